"""Answering what a lone player types after their game, or while they may watch the rest of it.

No answer makes a move, so the likely reading of the line is enough.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from bot import hearing
from bot.community.groups import LastGame
from bot.handlers.events import typed_rules
from bot.handlers.request import Request
from bot.hearing import Intent
from bot.screens.listener import Response
from bot.store.codec import Unreadable
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Running, Table
from bot.tables.output import enqueue
from bot.tables.results import finish, played_out, withheld
from bot.telegram import buttons, updates
from bot.telegram.messages import Keyboard, Message
from engine.game import PUBLIC

_WHAT_HAPPENED = (
    *(Intent.SUSPECT, Intent.OTHERS, Intent.TRUST, Intent.OPINION, Intent.CHARGE, Intent.ROLE),
    *(Intent.MY_ROLE, Intent.MY_TEAM, Intent.MY_RESULTS, Intent.ENEMIES, Intent.ALIVE),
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
    intent = _intent(table, message)
    if intent in _RULES:
        asked: Response[Any] = Response(page="", search=True)
        page = typed_rules.added(request, _as_running(table), table.t, asked, message.text)
        await request.reply(page.text or Markup(), page.keyboard)
    elif intent in _WHAT_HAPPENED and (told := await _what_happened(request, table)):
        await request.reply(told.text, told.keyboard)
    else:
        key = _REPLIES.get(intent, "after-game-watching" if table.withheld else "after-game-over")
        await request.reply(table.t(key), _buttons(table))


def _intent(table: Finished, message: updates.Message) -> Intent | None:
    seat = table.seat_of(message.author)
    if seat is None or not table.settings.hearing or message.forward_origin:
        return None
    names = [player.name for player in table.players]
    return hearing.hear(message.text, names, seat).likely.intent


async def _what_happened(request: Request, table: Finished) -> Message | None:
    """Returns the result or, so as not to spoil a withheld one, the first page of the rest."""
    if table.withheld:
        if not request.services.chronicle_pages.spend(request.user.id):
            return None
        pages = played_out.pages(table, await request.services.store.record(table.id))
        return withheld.page(table, pages, 0) if pages else None
    with suppress(Unreadable):
        position = Position(_as_running(table))
        if position.over:  # a table that was closed after a fault has no result
            scene = enqueue.scene_for(position.table, PUBLIC)
            text = position.screens.result(scene, position.view(PUBLIC))
            return Message(text, _buttons(table, chronicle=bool(position.screens.chronicle)))
    return None


def _buttons(table: Finished, chronicle: bool = False) -> Keyboard:
    t, row = table.t, [finish.again_button(table)]
    if table.withheld:
        row.append(buttons.ShowResult(table.id).button(t.plain("button-show-result")))
    elif chronicle:
        row.append(buttons.Chronicle(table.id, "text").button(t.plain("button-chronicle-text")))
    return (tuple(row),)


def _as_running(table: Finished) -> Running:
    """Returns a copy that screens can be given. It must not be saved."""
    return table.become(Running, timing=PhaseClock("", 0, 0, 0))
