"""`/mayor`: hosting a game at a real table from one phone."""

from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from bot.delivery import items
from bot.games import GAMES
from bot.handlers.commands import new_game
from bot.handlers.parsing import Command, all_words
from bot.handlers.request import Request, WhichTable
from bot.handlers.rules_index import game_among
from bot.mayor import session
from bot.mayor.session import REGISTERED, Mayor, RealTable
from bot.screens import phone
from bot.store.codec import Unreadable
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live
from bot.tables.play import relays
from bot.tables.transact import Answer
from bot.telegram import buttons, updates
from bot.telegram.messages import Button, Keyboard
from bot.wording import company, names

CHOICE = "mayor"
"""Stands for a table's id, where a person is asked which table they mean."""
AWAITS_NAMES = 60 * 60
ACTIONS = {"status": phone.RECALL, "stop": phone.STOP, "leave": phone.LEAVE}
TEXT = ""
NEEDLESS = (TEXT, "role", "pause", "resume", "go")
"""What other tables take, and this game has no use for."""


class Listed(NamedTuple):
    entry: Markup
    key: Button


async def command(request: Request, words: str) -> None:
    if not request.private:
        raise Decline("private-only")
    if words and isinstance(request.anchor, updates.Message):
        await _open(request, all_words(request.anchor))
    else:
        await _ask(request)


async def open_tap(request: Request, data: buttons.OpenMayor) -> None:
    await command(request, "")


async def takes(request: Request, message: updates.Message, command: Command | None) -> bool:
    """Deals with a message that is meant for the mayor's game rather than for a table."""
    name = command.name if command else TEXT
    if name not in (*ACTIONS, *NEEDLESS) or request.chosen not in (None, CHOICE):
        return False
    if not (found := await _read(request)):
        return False
    clock = request.services.store.clock
    asking = found.asked and clock.now() - found.asked < clock.span(AWAITS_NAMES)
    tables = [] if request.chosen else await request.tables()
    named = {game} if (game := game_among(request.words)) else set(GAMES)

    if asking and name == TEXT:
        _unless_for(request, [table for table in tables if relays.is_open(table, request.user.id)])
        await _open(request, message.text)
    elif asking and name == "stop" and not tables:
        await _stop_asking(request)
    elif found.live and name in ACTIONS and REGISTERED.game.name in named:
        _unless_for(request, [table for table in tables if table.game in named])
        await bring_down(request, ACTIONS[name])
    elif found.live and name in NEEDLESS and not tables:
        raise Decline("mayor-use-keys")
    else:
        return False
    return True


def _unless_for(request: Request, rivals: list[Live]) -> None:
    if rivals:
        raise WhichTable(rivals, also=(buttons.Choose(CHOICE).button(_label(request)),))


async def listed(request: Request) -> Listed | None:
    """For `/games`."""
    if not ((found := await _read(request)) and found.live):
        return None
    entry = request.t("mayor-listed", label=_label(request), players=len(found.live.names))
    return Listed(entry, buttons.Show(CHOICE).button(_label(request)))


async def tap(request: Request, data: buttons.Mayor) -> Answer:
    t, tapped = request.t, request.anchor.message_id
    if data.action == phone.AGAIN:
        await new_game.check_may_open(request)

    async def decide(tx: Transaction) -> Answer:
        found = await tx.load(Mayor, request.chat)
        if not (found and (table := found.table) and table.id == data.table):
            raise Decline("game-over")
        if data.action == phone.AGAIN and table.over:
            session.release_panel(tx, request.chat, table)
            items.post(tx, request.chat, items.Disarm(tapped, at=tx.now, address=request.chat))
            _post(tx, request, await session.new_table(tx, table.names, table))
            return Answer()
        late = data.turn != table.turn
        if late and (table.posted or table.message not in (None, tapped)):  # an older copy
            session.wipe_message(tx, t, request.chat, tapped)
            return Answer(t.plain("mayor-moved"))
        session.release_panel(tx, request.chat, table)
        pressed = None if late else session.press(tx, t, table, data.action)
        # A late tap may mean that an edit was lost, so it is answered with the screen as it is.
        shown = pressed or session.press(tx, t, table, phone.SHOW)
        assert shown
        if table.message != tapped:
            session.wipe_screen(tx, t, request.chat, table)
        table.message = tapped
        tx.save(request.chat, Mayor(table))
        request.post_page(tx, shown.page)
        return Answer(pressed.toast, pressed.alert) if pressed else Answer(t.plain("mayor-late"))

    return await request.change(decide)


async def _ask(request: Request) -> None:
    t, rules = request.t, REGISTERED.game

    async def decide(tx: Transaction) -> None:
        found = await tx.load(Mayor, request.chat) or Mayor()
        if found.live:
            request.actor.reply(tx, t("mayor-unfinished"))
            _post(tx, request, found.live)
            return
        keys: Keyboard = ()
        if last := found.table:
            again = buttons.Mayor(last.id, last.turn, phone.AGAIN)
            keys = ((again.button(t.plain("mayor-key-again")),),)
        tx.save(request.chat, Mayor(last, asked=tx.now))
        question = t("mayor-ask", least=rules.min_players, most=rules.max_players)
        request.actor.reply(tx, question, keys)

    await request.change(decide)


async def _stop_asking(request: Request) -> None:
    async def decide(tx: Transaction) -> None:
        tx.save(request.chat, Mayor((await tx.load(Mayor, request.chat) or Mayor()).table))
        request.actor.reply(tx, request.t("mayor-not-asking"))

    await request.change(decide)


async def _open(request: Request, text: str) -> None:
    players = _players(text)
    await new_game.check_may_open(request)

    async def decide(tx: Transaction) -> None:
        found = await tx.load(Mayor, request.chat) or Mayor()
        if found.live and found.live.sheet.entries:
            raise Decline("mayor-busy")
        if found.live:  # nothing is dealt yet, so this mends the list
            session.wipe_screen(tx, request.t, request.chat, found.live)
        elif found.table:
            session.release_panel(tx, request.chat, found.table)
        _post(tx, request, await session.new_table(tx, players, found.table))

    await request.change(decide)


def _players(text: str) -> tuple[str, ...]:
    least, most = REGISTERED.game.min_players, REGISTERED.game.max_players
    if len(text) > company.MAX_TEXT:
        raise Decline("mayor-names-endless", most=most, limit=names.MAX_LENGTH)
    typed = company.split(text)
    if len(typed) > most:
        raise Decline("mayor-names-many", count=len(typed), most=most)
    if objection := company.objection(typed):
        key = f"mayor-names-{objection.reason}"
        raise Decline(key, name=objection.name, limit=names.MAX_LENGTH)
    players = tuple(map(company.shown, typed))
    if len(players) < least:
        raise Decline("mayor-names-few", count=len(players), least=least, names=" · ".join(players))
    return players


async def bring_down(request: Request, action: str = phone.RECALL) -> None:
    async def decide(tx: Transaction) -> None:
        if not ((found := await tx.load(Mayor, request.chat)) and found.live):
            raise Decline("game-over")
        _post(tx, request, found.live, action)

    await request.change(decide)


def _post(tx: Transaction, request: Request, table: RealTable, action: str = phone.RECALL) -> None:
    if not session.post_screen(tx, request.t, request.chat, table, action):
        raise Decline("mayor-leave-later")
    tx.save(request.chat, Mayor(table))


async def _read(request: Request) -> Mayor | None:
    with suppress(Unreadable):  # it must not stand between them and their other tables
        return await request.services.store.read(Mayor, request.chat) if request.private else None
    return None


def _label(request: Request) -> str:
    return request.t.plain("mayor-label")
