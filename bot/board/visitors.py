"""Authenticates a request and loads the table for it. Only Telegram's signature decides the seat."""

from typing import NamedTuple

from aiohttp import web

from bot.board.frames import Sight
from bot.community.people import Person, language_of
from bot.handlers.services import Services
from bot.store.store import Store
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Running, Table
from bot.telegram import init_data
from bot.telegram.updates import User
from bot.wording.texts import Texts, texts
from engine.game import PUBLIC

MAX_AGE = 24 * 60 * 60
"""How long a signature is accepted, in seconds. Every opening of the board gets a new one."""
RECENT_TABLES = 20


class Visitor(NamedTuple):
    profile: User
    t: Texts
    expired: bool

    @property
    def user(self) -> int:
        return self.profile.id


def identify(services: Services, request: web.Request) -> Visitor | None:
    """Returns the request's sender, or None if Telegram's signature is missing or wrong."""
    given = request.headers.get("Authorization", "").removeprefix("tma ")
    if (signed := init_data.verify(given, services.config.token)) is None:
        return None
    t = texts(language_of(signed.user.language_code, services.config.default_language))
    clock = services.store.clock
    return Visitor(signed.user, t, clock.now() - clock.lead - signed.date > MAX_AGE)


async def look_at(store: Store, visitor: Visitor, name: str) -> Sight:
    """Loads the table for this visitor. Raises `Decline` if it is missing or has no board."""
    if sight := _sight(visitor, await store.read(Table, name)):
        return sight
    raise Decline("board-no-table")


async def look_for(store: Store, visitor: Visitor) -> Sight:
    """Returns the visitor's newest running game, or else their newest finished one.

    Used when the app is opened from the bot's profile, which names no table.
    """
    person = await store.read(Person, visitor.user)
    sat = person.tables if person else {}
    newest = sorted(sat, key=sat.__getitem__, reverse=True)[:RECENT_TABLES]
    tables = await store.read_many((Table, name) for name in newest)
    if sights := [sight for table in tables if (sight := _sight(visitor, table))]:
        return min(sights, key=lambda sight: isinstance(sight.table, Finished))
    raise Decline("board-no-tables")


def _sight(visitor: Visitor, table: Table | None) -> Sight | None:
    if not (isinstance(table, Running | Finished) and table.setup and table.registered.board):
        return None
    seat = table.seat_of(visitor.user)
    t = visitor.t if seat is PUBLIC else table.t_for(seat)
    return Sight(table, table.setup, table.registered.board, seat, t)
