"""Answering what a lone player types after their game, or while they may watch the rest of it.

No answer makes a move, so the likely reading of the line is enough.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from bot import hearing
from bot.community.groups import LastGame
from bot.handlers.commands import watching
from bot.handlers.commands.rules import search
from bot.handlers.events import typed_rules
from bot.handlers.request import Request
from bot.hearing import Intent, Meaning
from bot.screens.listener import Response
from bot.store.codec import Unreadable
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Running, Table
from bot.tables.output import enqueue
from bot.tables.results import chronicle, finish, played_out, withheld
from bot.telegram import buttons, updates
from bot.telegram.messages import Keyboard, Message
from bot.wording.texts import paragraphs
from engine.game import PUBLIC, Seat

_WHO_IS_WHO = (Intent.SUSPECT, Intent.CHARGE, Intent.ROLE, Intent.MY_ROLE, Intent.MY_TEAM)
_WHAT_HAPPENED = (
    *_WHO_IS_WHO,
    *(Intent.OTHERS, Intent.TRUST, Intent.OPINION, Intent.NAME),
    *(Intent.MY_RESULTS, Intent.ENEMIES, Intent.ALIVE),
    *(Intent.OUT, Intent.OUT_NIGHT, Intent.OUT_VOTE, Intent.VOTED, Intent.NIGHT, Intent.WHY),
    *(Intent.CLAIMS, Intent.DECK, Intent.SUMMARY),
)
_RULES = (Intent.RULES, Intent.GOAL, Intent.HOW_VOTE)
_REPLIES: dict[Intent | None, str] = {
    **dict.fromkeys((Intent.AGAIN, Intent.READY, Intent.YES), "after-game-again"),
    **dict.fromkeys((Intent.BYE, Intent.THANKS, Intent.PRAISE, Intent.CHEER), "after-game-thanks"),
    **dict.fromkeys((Intent.COMPLAIN, Intent.INSULT), "after-game-upset"),
    **dict.fromkeys((Intent.NO, Intent.QUIT, Intent.PAUSE), "after-game-enough"),
}


async def last_solo_table(request: Request, others: Sequence[Table]) -> Finished | None:
    """Returns the sender's solo table, if they are watching it or have only just finished it.

    Once its result has been shown, a line is more likely about any other game that is running.
    """
    store = request.services.store
    last = await store.read(LastGame, LastGame.name(request.chat, None))
    table = await lookup.any_table(store, last.table if last else None)
    if not (isinstance(table, Finished) and table.venue.has_one_reader):
        return None
    is_busy = any(isinstance(other, Running) for other in others)
    return table if table.withheld or (table.ended_recently(store.clock) and not is_busy) else None


def was_alone(table: Finished, user: int) -> bool:
    """Returns whether the game was played, and this was its only person."""
    return table.setup is not None and [*table.humans.values()] == [user]


async def answer(request: Request, table: Finished, message: updates.Message) -> None:
    if not request.services.taps.spend(request.user.id):
        raise Decline("relay-slow")
    table = table.translated(request.t)
    meaning = _meaning(table, message)
    intent = meaning.intent
    if table.withheld and _wants_result(table, intent, message.text):
        await watching.result_tap(request, buttons.ShowResult(table.id))
        return
    of_own_chances = table.withheld and intent is Intent.GOAL and not meaning.about_role
    asks = intent in _WHAT_HAPPENED or of_own_chances
    if asks and (told := await _what_happened(request, table, meaning)):
        await request.reply(told.text, told.keyboard)
    elif intent in _RULES:
        asked: Response[Any] = Response(page="", search=True)
        page = typed_rules.added(request, _as_running(table), table.t, asked, message.text)
        await request.reply(page.text or Markup(), page.keyboard)
    else:
        key = _REPLIES.get(intent, "after-game-watching" if table.withheld else "after-game-over")
        await request.reply(table.t(key), _buttons(table))


def _meaning(table: Finished, message: updates.Message) -> Meaning:
    seat = table.seat_of(message.author)
    if seat is None or not table.settings.hearing or message.forward_origin:
        return Meaning()
    names = [player.name for player in table.players]
    heard = hearing.hear(message.text, names, seat)
    meaning = heard.likely.resolved(seat)
    return replace(meaning, about=meaning.about or heard.named)


def _wants_result(table: Finished, intent: Intent | None, words: str) -> bool:
    """Returns whether the line asks to skip, or asks for news and mentions winning or the end."""
    pages = search.named(words, table.game) if intent is Intent.SUMMARY else ()
    return intent is Intent.SKIP or any(not page.name for page in pages)


async def _what_happened(request: Request, table: Finished, meaning: Meaning) -> Message | None:
    """While the result is withheld, tells no more than was asked and nothing of the ending."""
    if table.withheld and not request.services.chronicle_pages.spend(request.user.id):
        return None
    record = await request.services.store.record(table.id)
    if table.withheld and (meaning.about_role or meaning.intent in _WHO_IS_WHO):
        pages = played_out.pages(table, record)
        return withheld.page(table, pages, 0) if pages else None
    with suppress(Unreadable):
        position = Position(_as_running(table))
        if position.over:  # a table that was closed after a fault has no result
            events = chronicle.public_events(table, record)
            text = _told(position, events, table.seat_of(request.user.id), meaning, table)
            keyboard = _buttons(table, has_chronicle=bool(position.screens.chronicle))
            return Message(text, keyboard) if text else None
    return None


def _told(
    position: Position,
    events: Sequence[Any] | None,
    asker: Seat | None,
    meaning: Meaning,
    table: Finished,
) -> Markup | None:
    scene, view = enqueue.scene_for(position.table, PUBLIC), position.view(PUBLIC)
    hindsight, screens = table.registered.hindsight, position.screens
    if hindsight and events is not None and asker is not None:
        if table.withheld:
            return hindsight.before_result(scene, view, events, asker, meaning)
        if of_players := hindsight.after_result(scene, view, events, meaning):
            return of_players
    if table.withheld:
        return None
    awards = (
        screens.chronicle(view, events).highlights(scene) if screens.chronicle and events else None
    )
    return paragraphs(screens.result(scene, view), awards)


def _buttons(table: Finished, has_chronicle: bool = False) -> Keyboard:
    t, row = table.t, [finish.again_button(table)]
    if table.withheld:
        row.append(buttons.ShowResult(table.id).button(t.plain("button-show-result")))
    elif has_chronicle:
        row.append(buttons.Chronicle(table.id, "text").button(t.plain("button-chronicle-text")))
    return (tuple(row),)


def _as_running(table: Finished) -> Running:
    """Returns a copy that screens can be given. It must not be saved."""
    return table.become(Running, timing=PhaseClock("", 0, 0, 0))
