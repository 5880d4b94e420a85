"""Finding tables and reading them, outside a transaction. What is read here must not be saved."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from bot.community.groups import Reservations
from bot.community.people import SeatReservation
from bot.store.codec import Unreadable
from bot.store.store import Store
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Live, Lobby, Running, Table
from engine.game import Standing


async def any_table(store: Store, name: str | None) -> Table | None:
    """Returns the table at any stage, or None if it is missing or damaged."""
    with suppress(Unreadable):
        return await store.read(Table, name) if name else None
    return None


async def live_table(store: Store, name: str | None) -> Live | None:
    """Returns the table if it is a lobby or a running game."""
    table = await any_table(store, name)
    return table if isinstance(table, Live) else None


async def live_tables(store: Store, names: Iterable[str]) -> list[Live]:
    """Returns those of the named tables that are lobbies or running games."""
    return [t for t in await asyncio.gather(*(live_table(store, name) for name in names)) if t]


async def tables_of(store: Store, user: int) -> list[Live]:
    """Returns the live tables where this person has a seat or has asked for one, oldest first."""
    reserved, seat = await store.read_many([(Reservations, user), (SeatReservation, user)])
    # Format 1 stored only the seat reservation.
    names = dict.fromkeys([*(reserved.tables if reserved else ()), *([seat.table] if seat else ())])
    return [table for table in await live_tables(store, names) if concerns(table, user)]


async def still_talking(store: Store, user: int) -> list[Finished]:
    """Returns this person's finished tables whose players can still talk.

    Joining another table removes the reservation by which they are found.
    """
    reserved = await store.read(Reservations, user) or Reservations()
    tables = await asyncio.gather(*(any_table(store, name) for name in reserved.tables))
    return [
        table
        for table in tables
        if isinstance(table, Finished) and table.is_talking(store.clock) and table.shows_in(user)
    ]


def takes_part(table: Table, user: int) -> bool:
    """Returns whether this person is seated in the lobby, or still playing in the game."""
    seat = table.seat_of(user)
    if seat is None or not isinstance(table, Running):
        return seat is not None and isinstance(table, Live)
    with suppress(Unreadable):
        return Position(table).standing(seat) is Standing.PLAYING
    return False


def concerns(table: Live, user: int) -> bool:
    """Returns whether the table belongs in this person's list of tables."""
    if (seat := table.seat_of(user)) is None:
        return isinstance(table, Lobby) and user in table.invited
    # In a game without secret roles a computer keeps the seat, and it can be taken back.
    for_good = table.registered.game.secret_roles or user in table.banned
    return not (table.players[seat].gone and for_good)
