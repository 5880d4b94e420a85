"""Which tables use a chat, and what may not be played side by side.

A claim is a pointer. It binds only while the table it points to is live, so none can be left stuck.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from bot.community.groups import Claims
from bot.community.people import SeatClaim
from bot.store.codec import Unreadable
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running, Table
from engine.game import Standing

MAX_IN_TOPIC = 6
MAX_SEATS = 20
"""Tables that one person may be at."""


async def readable(store: Store, name: str | None) -> Table | None:
    """A table at any stage, only to be read. A damaged one counts as gone."""
    with suppress(Unreadable):
        return await store.read(Table, name) if name else None
    return None


async def peek(store: Store, name: str | None) -> Live | None:
    """A live table, only to be read."""
    return live(await readable(store, name))


async def peek_all(store: Store, names: Iterable[str]) -> list[Live]:
    return [t for t in await asyncio.gather(*(peek(store, name) for name in names)) if t]


async def tables_of(store: Store, user: int) -> list[Live]:
    """The live tables where this person has a seat or has asked for one, the oldest first."""
    claimed, seat = await store.read_many([(Claims, user), (SeatClaim, user)])
    # Format 1 kept only the seat claim.
    names = dict.fromkeys([*(claimed.tables if claimed else ()), *([seat.table] if seat else ())])
    return [table for table in await peek_all(store, names) if _concerns(table, user)]


def live(table: Table | None) -> Live | None:
    return table if isinstance(table, Live) else None


def takes_part(table: Table, user: int) -> bool:
    """They are waiting in the lobby or still playing."""
    seat = table.seat_of(user)
    if seat is None or not isinstance(table, Running):
        return seat is not None and isinstance(table, Live)
    with suppress(Unreadable):
        return Position(table).standing(seat) is Standing.PLAYING
    return False


async def rival(tx: Transaction, table: Live) -> Live | None:
    """Another table in its chat or topic that people would take for this one."""
    claimed = await tx.load(Claims, table.chat) or Claims()
    others = await peek_all(tx.store, set(claimed.at(table.thread)) - {table.id})
    return next((other for other in others if other.rivals(table)), None)


async def claim_chat(tx: Transaction, table: Table) -> None:
    claimed = await tx.load(Claims, table.chat) or Claims()
    if len(await peek_all(tx.store, claimed.at(table.thread))) >= MAX_IN_TOPIC:
        raise Decline("tables-enough", most=MAX_IN_TOPIC)
    claimed.tables[table.id] = table.thread or 0
    tx.save(table.chat, claimed)


async def release_chat(tx: Transaction, chat: int, table: str) -> None:
    if claimed := await tx.load(Claims, chat):
        claimed.tables.pop(table, None)
        if claimed.tables:
            tx.save(chat, claimed)
        else:
            tx.delete(Claims, chat)


async def claim_private_chat(tx: Transaction, table: Table, user: int) -> None:
    """Tables that are over are struck off here, which spares a game's end a write a player."""
    claimed = await tx.load(Claims, user) or Claims()
    others = await peek_all(tx.store, [name for name in claimed.tables if name != table.id])
    kept = [other.id for other in others if _concerns(other, user)]
    if len(kept) >= MAX_SEATS:
        raise Decline("seats-enough", most=MAX_SEATS)
    tx.save(user, Claims(dict.fromkeys([*kept, table.id], 0)))


async def claim_seat(tx: Transaction, table: Table, user: int) -> None:
    """A solo game waits for an exclusive one, but lays no claim itself."""
    if not table.urgent_secrets:
        return
    claim = await tx.load(SeatClaim, user)
    # The other table is only read: two joins that each locked the other's table would deadlock.
    other = await peek(tx.store, claim.table) if claim and claim.table != table.id else None
    if other and other.exclusive and takes_part(other, user):
        raise Decline("join-elsewhere")
    if table.exclusive:
        tx.save(user, SeatClaim(table.id))


def _concerns(table: Live, user: int) -> bool:
    if (seat := table.seat_of(user)) is None:
        return isinstance(table, Lobby) and user in table.invited
    # A seat with no secret to it is kept by the computer, and can be taken back.
    for_good = table.registered.game.secret_roles or user in table.banned
    return not (table.players[seat].gone and for_good)
