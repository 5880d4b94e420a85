"""Which tables use a chat, and what may not be played side by side.

A claim is a pointer. It binds only while the table it points to is live, so none can be left stuck.
"""

from bot.community.groups import Claims
from bot.community.people import SeatClaim
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Table

MAX_IN_TOPIC = 6
MAX_SEATS = 20
"""Tables that one person may be at."""


async def rival(tx: Transaction, table: Live) -> Live | None:
    """Another table in its chat or topic that people would take for this one."""
    reserved = await tx.load(Claims, table.chat) or Claims()
    others = await lookup.live_tables(tx.store, set(reserved.at(table.thread)) - {table.id})
    return next((other for other in others if other.rivals(table)), None)


async def claim_chat(tx: Transaction, table: Table) -> None:
    reserved = await tx.load(Claims, table.chat) or Claims()
    if len(await lookup.live_tables(tx.store, reserved.at(table.thread))) >= MAX_IN_TOPIC:
        raise Decline("tables-enough", most=MAX_IN_TOPIC)
    reserved.tables[table.id] = table.thread or 0
    tx.save(table.chat, reserved)


async def release_chat(tx: Transaction, chat: int, table: str) -> None:
    if reserved := await tx.load(Claims, chat):
        reserved.tables.pop(table, None)
        if reserved.tables:
            tx.save(chat, reserved)
        else:
            tx.delete(Claims, chat)


async def claim_private_chat(tx: Transaction, table: Table, user: int) -> None:
    """Tables that are over are struck off here, which spares a game's end a write a player."""
    reserved = await tx.load(Claims, user) or Claims()
    others = await lookup.live_tables(
        tx.store, [name for name in reserved.tables if name != table.id]
    )
    kept = [other.id for other in others if lookup.concerns(other, user)]
    if len(kept) >= MAX_SEATS:
        raise Decline("seats-enough", most=MAX_SEATS)
    tx.save(user, Claims(dict.fromkeys([*kept, table.id], 0)))


async def claim_seat(tx: Transaction, table: Table, user: int) -> None:
    """A solo game waits for an exclusive one, but lays no claim itself."""
    if not table.urgent_secrets:
        return
    claim = await tx.load(SeatClaim, user)
    # The other table is only read: two joins that each locked the other's table would deadlock.
    other = (
        await lookup.live_table(tx.store, claim.table)
        if claim and claim.table != table.id
        else None
    )
    if other and other.exclusive and lookup.takes_part(other, user):
        raise Decline("join-elsewhere")
    if table.exclusive:
        tx.save(user, SeatClaim(table.id))
