"""Authenticates a request and loads its table. Only Telegram's signature decides the seat."""

from typing import NamedTuple

from aiohttp import web

from bot.board.frames import ViewerContext
from bot.community.people import Person
from bot.handlers.services import Services
from bot.store.store import Store
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Running, Table
from bot.telegram import init_data
from bot.telegram.updates import User
from bot.wording.locales import language_of
from bot.wording.texts import Texts, texts
from engine.game import PUBLIC

MAX_AGE = 24 * 60 * 60
"""How long a signature is accepted, in seconds. Every opening of the board gets a new one."""
RECENT_TABLES = 20


class Caller(NamedTuple):
    profile: User
    t: Texts
    expired: bool

    @property
    def user(self) -> int:
        return self.profile.id


def identify(services: Services, request: web.Request) -> Caller | None:
    """Returns the request's sender, or None if Telegram's signature is missing or wrong."""
    given = request.headers.get("Authorization", "").removeprefix("tma ")
    if (signed := init_data.verify(given, services.config.token)) is None:
        return None
    t = texts(language_of(signed.user.language_code, services.config.default_language))
    clock = services.store.clock
    return Caller(signed.user, t, clock.now() - clock.lead - signed.date > MAX_AGE)


async def load_context(store: Store, caller: Caller, name: str) -> ViewerContext:
    """Loads the table for this caller. Raises `Decline` if it is missing or has no board."""
    if context := _context(caller, await store.read(Table, name)):
        return context
    raise Decline("board-no-table")


async def find_latest_game(store: Store, caller: Caller) -> ViewerContext:
    """Returns the caller's newest running game, or else their newest finished one.

    Used when the app is opened from the bot's profile, which names no table.
    """
    person = await store.read(Person, caller.user)
    sat = person.tables if person else {}
    newest = sorted(sat, key=sat.__getitem__, reverse=True)[:RECENT_TABLES]
    tables = await store.read_many((Table, name) for name in newest)
    if contexts := [context for table in tables if (context := _context(caller, table))]:
        return min(contexts, key=lambda context: isinstance(context.table, Finished))
    raise Decline("board-no-tables")


def _context(caller: Caller, table: Table | None) -> ViewerContext | None:
    if not (isinstance(table, Running | Finished) and table.setup and table.registered.board):
        return None
    seat = table.seat_of(caller.user)
    t = caller.t if seat is PUBLIC else table.t_for(seat)
    return ViewerContext(table, table.setup, table.registered.board, seat, t)
