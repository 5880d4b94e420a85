"""`/mayor`: routing commands, text and taps to the mayor's phone, which is in `bot.mayor`."""

from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from bot.community.groups import Group
from bot.community.settings import Settings
from bot.games import GAMES
from bot.handlers.commands import new_game
from bot.handlers.game_names import game_among
from bot.handlers.parsing import Command, all_words
from bot.handlers.request import Request, WhichTable
from bot.mayor import actions, players
from bot.mayor.model import REGISTERED, Mayor
from bot.screens import phone
from bot.screens.decks import DECK, OWN
from bot.store.codec import Unreadable
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live
from bot.tables.play import relays
from bot.tables.transact import Answer
from bot.telegram import buttons, updates
from bot.telegram.messages import Button

CHOICE = "mayor"
"""Stands for the mayor's game where a button needs a table's id."""
AWAITS_NAMES = 60 * 60
"""For this many seconds after the question, a private message is read as the players' names."""
ACTIONS = {"status": phone.RECALL, "stop": phone.STOP, "leave": phone.LEAVE}
"""The phone's action for each table command that it supports."""
TEXT = ""
"""Stands for a command's name when the message is not a command."""
UNSUPPORTED = (TEXT, "role", "pause", "resume", "go")
"""What tables accept and the mayor's phone does not."""


class Listed(NamedTuple):
    entry: Markup
    key: Button


async def command(request: Request, words: str) -> None:
    if not request.private:
        raise Decline("private-only")
    typed = (
        all_words(request.anchor) if words and isinstance(request.anchor, updates.Message) else ""
    )
    options, names = players.take_options(typed)
    if options.get(DECK) == OWN:
        mine = await request.services.store.read(Group, request.chat) or Group()
        if not (own := Settings(mine.settings).own_deck(REGISTERED.game.name)):
            raise Decline("deck-no-own")
        options[DECK] = own
    if names:
        await _open(request, names, options)
    else:
        await request.change(lambda tx: actions.ask_for_names(tx, request.actor, options))


async def open_tap(request: Request, data: buttons.OpenMayor) -> None:
    await command(request, "")


async def intercept(request: Request, message: updates.Message, command: Command | None) -> bool:
    """Handles a message that is meant for the mayor's game. Returns False if it is not."""
    name = command.name if command else TEXT
    if name not in (*ACTIONS, *UNSUPPORTED) or request.chosen not in (None, CHOICE):
        return False
    if not (found := await _read(request)):
        return False
    clock = request.services.store.clock
    asking = found.asked and clock.now() - found.asked < clock.span(AWAITS_NAMES)
    tables = [] if request.chosen else await request.tables()
    named = {game} if (game := game_among(request.words)) else set(GAMES)

    if asking and name == TEXT:
        _ask_which_if_any(
            request, [table for table in tables if relays.is_open(table, request.user.id)]
        )
        await _open(request, message.text, {})
    elif asking and name == "stop" and not tables:
        await request.change(lambda tx: actions.stop_asking(tx, request.actor))
    elif found.live and name in ACTIONS and REGISTERED.game.name in named:
        _ask_which_if_any(request, [table for table in tables if table.game in named])
        await repost(request, ACTIONS[name])
    elif found.live and name in UNSUPPORTED and not tables:
        raise Decline("mayor-use-keys")
    else:
        return False
    return True


def _ask_which_if_any(request: Request, tables: list[Live]) -> None:
    """Asks which is meant, if the message could also be for one of these tables."""
    if tables:
        raise WhichTable(tables, also=(buttons.Choose(CHOICE).button(_label(request)),))


async def listed(request: Request) -> Listed | None:
    """Returns the entry and the button for `/games`, if they are hosting a game."""
    if not ((found := await _read(request)) and found.live):
        return None
    entry = request.t("mayor-listed", label=_label(request), players=len(found.live.names))
    return Listed(entry, buttons.Show(CHOICE).button(_label(request)))


async def tap(request: Request, data: buttons.Mayor) -> Answer:
    if data.action == phone.AGAIN:
        await new_game.check_may_open(request)

    async def decide(tx: Transaction) -> Answer:
        answer, page = await actions.tap(tx, request.actor, data, request.anchor.message_id)
        if page:
            request.post_page(tx, page)
        return answer

    return await request.change(decide)


async def _open(request: Request, text: str, options: dict[str, str]) -> None:
    names = players.parse(text)
    await new_game.check_may_open(request)
    await request.change(lambda tx: actions.open_game(tx, request.actor, names, options))


async def repost(request: Request, action: str = phone.RECALL) -> None:
    await request.change(lambda tx: actions.repost(tx, request.actor, action))


async def _read(request: Request) -> Mayor | None:
    with suppress(Unreadable):  # damaged data here must not block their other tables
        return await request.services.store.read(Mayor, request.chat) if request.private else None
    return None


def _label(request: Request) -> str:
    return request.t.plain("mayor-label")
