"""People and chats that go away: leaving, blocking, removal, and a group's change of id."""

from contextlib import suppress

from bot.community.groups import Claims, Origin, group_url
from bot.community.people import Person
from bot.delivery import items
from bot.store.codec import Unreadable
from bot.store.due import Address
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.admission import bans, reservations
from bot.tables.clock import pause
from bot.tables.lobby import seating
from bot.tables.model.table import Live, Lobby, Running, save
from bot.tables.model.venue import OnBlock
from bot.tables.output import enqueue
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, Actor, act_on_each
from bot.telegram.messages import Message
from engine.game import PUBLIC, Leave, Seat, Standing


async def remove(tx: Transaction, table: Live, user: int) -> None:
    """Take a person out of the lobby or the game, if they are in it."""
    seat = table.seat_of(user)
    if isinstance(table, Lobby) and (seat is not None or user in (*table.invited, *table.held)):
        await seating.leave(tx, table, user)
    elif isinstance(table, Running) and seat is not None:
        match = Match(tx, table)
        enqueue.dismiss(tx, table, seat, _farewell(match, seat))
        if match.standing(seat) is Standing.PLAYING:
            match.apply(Leave(seat))
            if user not in table.banned:
                await bans.walk_out(tx, table, seat)
        elif match.standing(seat) is Standing.AWAY:
            enqueue.refresh(tx, table, PUBLIC)  # it may no longer offer them their seat back
        elif seat in match.awaited:
            match.apply(Leave(seat))
        # Those who are out can still write to others through the bot, and be written to.
        table.players[seat].gone |= match.standing(seat) is Standing.OUT
        await match.save()


def _farewell(match: Match, seat: Seat) -> str:
    """The last to leave a room is the only one who can be told that it pauses."""
    table = match.table
    if table.humans[seat] in table.banned:
        return "room-removed"
    if match.game.secret_roles:
        return "room-left"
    return "room-left-last" if set(match.at_the_board) <= {seat} else "room-left-for-now"


async def stop(tx: Transaction, table: Live, actor: Actor = SYSTEM) -> None:
    if isinstance(table, Running):
        await Match(tx, table).stop()
    else:
        await seating.close(tx, table, "lobby-cancelled")


async def abandon(tx: Transaction, table: Live, actor: Actor = SYSTEM) -> None:
    """The bot can no longer write where the game is played."""
    if table.registered.game.secret_roles and isinstance(table, Running):
        for seat in table.humans:
            enqueue.notify(tx, table, seat, lambda table: Message(table.t("table-cut-off")))
    await stop(tx, table)


async def blocked(store: Store, user: int, date: float) -> None:
    """A group's game plays on, and learns nothing of it: a player can still talk and vote."""

    async def note(tx: Transaction) -> None:
        if (person := await tx.load(Person, user)) and person.reachable:
            person.reachable = False
            tx.save(user, person)

    async def unseat(tx: Transaction, table: Live, actor: Actor) -> None:
        if not table.predates(date, user):
            return
        if table.venue.on_block is OnBlock.PAUSE:
            if isinstance(table, Running) and not table.paused:
                pause.pause(tx, table, "paused-quiet")
                save(tx, table)
        elif table.venue.on_block is OnBlock.REMOVE_PLAYER:
            await remove(tx, table, user)
        elif isinstance(table, Lobby) and table.registered.game.secret_roles:
            seating.await_again(tx, table, user)

    with suppress(Unreadable):
        await store.change(note)
    await act_on_each(
        store, [table.id for table in await reservations.tables_of(store, user)], unseat
    )


async def moved(store: Store, chat: int, address: int) -> None:
    """The group is a supergroup now. Either service message, or a failed send, may say so first."""

    async def link(tx: Transaction) -> None:
        if not await tx.load(Address, chat):
            tx.save(chat, Address(address))
            tx.save(address, Origin(chat, tx.now))
            items.withdraw_greeting(tx, address)
            items.post(tx, chat, items.Recheck(at=tx.now))

    async def relink(tx: Transaction, table: Live, actor: Actor) -> None:
        table.group_url = group_url(address, None, table.thread)
        save(tx, table)

    await store.change(link)
    if claimed := await store.read(Claims, chat):
        await act_on_each(store, claimed.tables, relink)
    # A table opened under the new id before we knew whose it was could no longer be reached.
    if strays := await store.read(Claims, address):
        await act_on_each(store, strays.tables, stop)
