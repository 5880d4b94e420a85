"""People and chats that go away: leaving, blocking, removal, and a group's change of id."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from igroteka.bot.delivery import items
from igroteka.bot.groups import Origin, Room, group_url
from igroteka.bot.messages import Message
from igroteka.bot.people import Person
from igroteka.bot.store.codec import Unreadable
from igroteka.bot.store.due import Address
from igroteka.bot.store.store import Store
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import claims, lobby, posting
from igroteka.bot.tables.match import Match
from igroteka.bot.tables.table import Stage, Table, save
from igroteka.bot.texts import texts
from igroteka.engine.game import Leave, Standing, Stop


async def each_table(
    store: Store, names: Iterable[str], act: Callable[[Transaction, Table], Awaitable[None]]
) -> None:
    """One commit for each live table. They carry no mark, so `act` must be safe to repeat."""
    for name in names:

        async def decide(tx: Transaction, name: str = name) -> None:
            if table := claims.live(await tx.load(Table, name)):
                await act(tx, table)

        with suppress(Unreadable):
            await store.change(decide)


async def remove(tx: Transaction, table: Table, user: int) -> None:
    """Take a person out of the lobby or the game, if they are in it."""
    seat = table.seat_of(user)
    if table.stage is Stage.LOBBY:
        if seat is not None or user in table.invited:
            await lobby.leave(tx, table, user)
    elif seat is not None:
        match = Match(tx, table)
        if match.standing(seat) is Standing.PLAYING:
            match.apply(Leave(seat))
        await match.save()


async def stop(tx: Transaction, table: Table) -> None:
    if table.stage is Stage.LOBBY:
        await lobby.close(tx, table, "lobby-cancelled")
    else:
        match = Match(tx, table)
        match.apply(Stop())
        await match.save()


async def abandon(tx: Transaction, table: Table) -> None:
    """The bot can no longer write where the game is played."""
    if table.hosted.game.secret_roles and table.stage is Stage.PLAYING and not table.solo:
        for seat in table.humans:
            t = texts(table.players[seat].language)
            posting.notify(tx, table, seat, Message(t("table-cut-off")))
    await stop(tx, table)


async def blocked(store: Store, user: int, date: float) -> None:
    """A group's game plays on, and learns nothing of it: a player can still talk and vote."""

    async def note(tx: Transaction) -> None:
        if (person := await tx.load(Person, user)) and person.reachable:
            person.reachable = False
            tx.save(user, person)

    async def unseat(tx: Transaction, table: Table) -> None:
        if not table.predates(date, user):
            return
        if table.solo:
            await stop(tx, table)
        elif table.stage is Stage.LOBBY:
            lobby.await_again(tx, table, user)

    with suppress(Unreadable):
        await store.change(note)
    if table := await claims.table_of(store, user):
        await each_table(store, [table.id], unseat)
    if room := await store.read(Room, user):
        await each_table(store, room.tables.values(), unseat)


async def moved(store: Store, chat: int, address: int) -> None:
    """The group is a supergroup now. Either service message, or a failed send, may say so first."""

    async def link(tx: Transaction) -> None:
        if not await tx.load(Address, chat):
            tx.save(chat, Address(address))
            tx.save(address, Origin(chat))
            items.post(tx, chat, items.Recheck(at=tx.now))

    async def relink(tx: Transaction, table: Table) -> None:
        table.group_url = group_url(address, None, table.thread)
        save(tx, table)

    await store.change(link)
    if room := await store.read(Room, chat):
        await each_table(store, room.tables.values(), relink)
    # A table opened under the new id before we knew whose it was could no longer be reached.
    if strays := await store.read(Room, address):
        await each_table(store, strays.tables.values(), stop)
