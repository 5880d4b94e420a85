"""Reservations: which tables use a chat, and which tables cannot run side by side.

A reservation only names a table. It is ignored once that table is not live, so a missed release
never blocks anyone.
"""

from bot.community.groups import Reservations
from bot.community.people import SeatReservation
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Table

MAX_IN_TOPIC = 6
"""How many live tables a group or topic may have."""
MAX_SEATS = 20
"""How many tables one person may be at."""


async def conflicting_table(tx: Transaction, table: Live) -> Live | None:
    """Returns a live table in the same chat or topic that this one cannot run beside."""
    reserved = await tx.load(Reservations, table.chat) or Reservations()
    others = await lookup.live_tables(tx.store, set(reserved.at(table.thread)) - {table.id})
    return next((other for other in others if other.conflicts_with(table)), None)


async def reserve_chat(tx: Transaction, table: Table) -> None:
    reserved = await tx.load(Reservations, table.chat) or Reservations()
    if len(await lookup.live_tables(tx.store, reserved.at(table.thread))) >= MAX_IN_TOPIC:
        raise Decline("tables-enough", most=MAX_IN_TOPIC)
    reserved.tables[table.id] = table.thread or 0
    tx.save(table.chat, reserved)


async def release_chat(tx: Transaction, chat: int, table: str) -> None:
    if reserved := await tx.load(Reservations, chat):
        reserved.tables.pop(table, None)
        if reserved.tables:
            tx.save(chat, reserved)
        else:
            tx.delete(Reservations, chat)


async def reserve_private_chat(tx: Transaction, table: Table, user: int) -> None:
    """Adds the table to this person's list.

    Finished tables are dropped from the list here, which saves one write per player when a game
    ends.
    """
    reserved = await tx.load(Reservations, user) or Reservations()
    others = await lookup.live_tables(
        tx.store, [name for name in reserved.tables if name != table.id]
    )
    kept = [other.id for other in others if lookup.concerns(other, user)]
    if len(kept) >= MAX_SEATS:
        raise Decline("seats-enough", most=MAX_SEATS)
    tx.save(user, Reservations(dict.fromkeys([*kept, table.id], 0)))


async def reserve_seat(tx: Transaction, table: Table, user: int) -> None:
    """Declines if this table and another of this person's both have timed secret prompts.

    A table whose venue yields to other games makes the check, but reserves nothing itself.
    """
    if not table.has_timed_secrets:
        return
    reservation = await tx.load(SeatReservation, user)
    # The other table is only read: two joins that each locked the other's table would deadlock.
    other = (
        await lookup.live_table(tx.store, reservation.table)
        if reservation and reservation.table != table.id
        else None
    )
    if other and other.exclusive and lookup.takes_part(other, user):
        raise Decline("join-elsewhere")
    if table.exclusive:
        tx.save(user, SeatReservation(table.id))
