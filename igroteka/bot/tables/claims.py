"""One table to a chat or topic, and one game with secret roles to a person.

A claim is a pointer. It binds only while the table it points to is live, so none can be left stuck.
"""

from contextlib import suppress

from igroteka.bot.groups import Room
from igroteka.bot.people import SeatClaim
from igroteka.bot.store.codec import Unreadable, decode
from igroteka.bot.store.store import Store
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.table import Stage, Table
from igroteka.engine.game import Standing


async def table_at(tx: Transaction, chat: int, thread: int | None) -> Table | None:
    """The live table in this chat or topic, loaded for change."""
    room = await tx.load(Room, chat)
    if room and (name := room.tables.get(thread or 0)):
        with suppress(Unreadable):
            return live(await tx.load(Table, name))
    return None


async def peek(store: Store, name: str | None) -> Table | None:
    """A live table, only to be read."""
    with suppress(Unreadable):
        return live(await store.read(Table, name)) if name else None
    return None


async def table_of(store: Store, user: int) -> Table | None:
    """The live group game with secret roles that this person has, or had, a seat in."""
    claim = await store.read(SeatClaim, user)
    table = await peek(store, claim.table if claim else None)
    return table if table and table.seat_of(user) is not None else None


def live(table: Table | None) -> Table | None:
    return table if table and table.stage is not Stage.OVER else None


def takes_part(table: Table, user: int) -> bool:
    """They are waiting in the lobby or still playing."""
    seat = table.seat_of(user)
    if seat is None or table.stage is not Stage.PLAYING:
        return seat is not None and table.stage is Stage.LOBBY
    game = table.hosted.game
    with suppress(Unreadable):
        return game.standing(decode(table.state, game.state_type), seat) is Standing.PLAYING
    return False


async def claim_room(tx: Transaction, table: Table) -> None:
    room = await tx.load(Room, table.chat) or Room()
    room.tables[table.thread or 0] = table.id
    tx.save(table.chat, room)


async def release_room(tx: Transaction, chat: int, table: str) -> None:
    if room := await tx.load(Room, chat):
        room.tables = {thread: name for thread, name in room.tables.items() if name != table}
        if room.tables:
            tx.save(chat, room)
        else:
            tx.delete(Room, chat)


async def claim_seat(tx: Transaction, table: Table, user: int) -> None:
    """A solo game waits for a group's, but lays no claim itself."""
    if not table.hosted.game.secret_roles:
        return
    claim = await tx.load(SeatClaim, user)
    # The other table is only read: two joins that each locked the other's table would deadlock.
    other = await peek(tx.store, claim.table) if claim and claim.table != table.id else None
    if other and takes_part(other, user):
        raise Decline("join-elsewhere")
    if not table.solo:
        tx.save(user, SeatClaim(table.id))
