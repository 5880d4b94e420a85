"""Leads from one board to the viewer's next game: their other table, or Play again.

Telegram Desktop and Web A bring an open board to the front, whichever game's button was pressed. So
the page asks which other table its viewer is at, and offers to open it.
"""

import secrets

from msgspec import Struct
from telegram.error import TelegramError

from bot.board.auth import Caller
from bot.handlers.commands.play_again import open_next
from bot.handlers.request import Request
from bot.handlers.routing import access
from bot.handlers.services import Services
from bot.store.due import Address
from bot.store.keys import Kind
from bot.store.store import Store
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Live, Running, Table
from bot.telegram import buttons
from bot.telegram.api import PROBE_TIMEOUT
from bot.telegram.updates import Chat, Message, Tap, Tapped, Update


class OtherTable(Struct, frozen=True):
    table: str
    text: str
    running: bool
    """False for a lobby, which has no board yet."""
    follows: bool
    """Whether it is the finished game's successor in the same chat or room. It replaces Play again.
    """
    turn: bool


async def other_table(store: Store, caller: Caller, here: Table) -> OtherTable | None:
    """Returns the caller's other table that they most likely want, if there is one.

    This game's successor comes first, then a game where it is their turn, then the newest.
    """
    offers = [
        _offer(caller, table, _follows(table, here))
        for table in reversed(await lookup.tables_of(store, caller.user))
        if table.id != here.id and table.registered.board
    ]
    worthwhile = (offer for offer in offers if offer.running or offer.follows)
    return max(worthwhile, key=lambda offer: (offer.follows, offer.turn), default=None)


def _offer(caller: Caller, table: Live, follows: bool) -> OtherTable:
    t, seat, running = caller.t, table.seat_of(caller.user), isinstance(table, Running)
    turn = isinstance(table, Running) and not table.paused and seat in Position(table).awaited
    where = t.plain(f"board-where-{table.venue.name}", title=table.title)
    kind = "turn" if turn else "running" if running else "lobby"
    return OtherTable(table.id, t.plain(f"board-other-{kind}", where=where), running, follows, turn)


def _follows(table: Table, last: Table) -> bool:
    """Whether `table` is the next game in the chat or room of the finished game `last`."""
    alike = table.way_to_play == last.way_to_play
    if not (alike and isinstance(last, Finished) and table.opened >= last.opened):
        return False
    if table.venue.regroups_players:  # a room's `chat` is the user who opened it
        return table.chat in last.humans.values()
    return (table.chat, table.thread) == (last.chat, last.thread)


async def play_again(services: Services, caller: Caller, last: Table) -> str:
    """Acts as a tap on Play again under the game's result in the chat. Returns the toast's text."""
    if not isinstance(last, Finished):
        raise Decline("board-again-early")
    if last.seat_of(caller.user) is None:
        raise Decline("board-again-in-chat")
    result = await _result_message(services, caller.user, last)
    tap = Update(0, callback_query=Tap("", caller.profile, result))
    if await access.refusal(services, tap) is not None:
        raise Decline("board-again-in-chat")
    request = await Request.of(services, (Kind.TAP, secrets.token_hex(8)), caller.profile, result)
    return (await open_next(request, buttons.Open(last.game, last.id))).text


async def _result_message(services: Services, user: int, last: Finished) -> Tapped:
    """Acts as a tap on Play again under the result in the chat. Returns the toast's text."""
    in_group = last.venue.has_group_chat
    chat = await _group(services, user, last) if in_group else Chat(user, "private")
    place = (last.place or 0) if in_group or user == last.chat else 0
    post = Message(message_id=-place, chat=chat, is_automatic_forward=True) if place < 0 else None
    topic = last.thread or (place if place > 0 else None)
    return Tapped(
        message_id=0,
        chat=chat,
        message_thread_id=topic,
        is_topic_message=bool(topic),
        reply_to_message=post,
    )


async def _group(services: Services, user: int, last: Finished) -> Chat:
    """Returns the game's group, after checking with Telegram that the user is still a member.

    Only a member could press the button in the group itself.
    """
    moved, bot = await services.store.read(Address, last.chat), services.api.bot
    address = moved.chat if moved else last.chat
    try:
        member = await bot.get_chat_member(address, user, read_timeout=PROBE_TIMEOUT)
        chat = await bot.get_chat(address, read_timeout=PROBE_TIMEOUT)
    except TelegramError:
        raise Decline("board-again-in-chat") from None
    if member.status in (member.LEFT, member.BANNED) or not getattr(member, "is_member", True):
        raise Decline("board-again-outsider")
    return Chat(address, chat.type, chat.title or "", chat.username or "")
