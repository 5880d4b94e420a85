"""People joining and leaving a lobby."""

from bot.community import subscriptions
from bot.community.people import Person
from bot.delivery import items
from bot.store.due import OUTAGE_GAP
from bot.store.transaction import Transaction
from bot.tables.admission import ban_checks, reservations
from bot.tables.lobby import calls, computer_seats, lifecycle, lobby_clock, queue
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest, Player
from bot.tables.model.table import Lobby
from bot.tables.output import enqueue
from bot.tables.results import withheld
from bot.wording import names
from engine.game import PUBLIC

MAX_INVITED = 50


class Full(Decline):
    """Every seat is taken by a person, or held for one."""


async def join(tx: Transaction, table: Lobby, guest: Guest) -> bool:
    """Seats a person whom the caller has checked may join.

    Returns False if they are only invited, because they must open the bot's private chat first.
    """
    if table.seat_of(guest.user) is not None:
        raise Decline("join-already")
    if guest.user in table.banned:
        raise Decline("join-banned")
    if table.venue.has_group_chat:
        await ban_checks.check(tx, table.chat, guest.user, table.t)
    cap = table.settings.cap(table.game)
    if not table.has_seat_for(guest.user):
        raise Full("join-full", cap=cap)

    person = await tx.load(Person, guest.user) or Person(guest.language)
    person.note_table(table.id, tx.now)
    await reservations.reserve_private_chat(tx, table, guest.user)
    person.reachable |= not table.venue.has_group_chat
    seated = person.reachable or not table.registered.game.secret_roles
    table.invited.pop(guest.user, None)
    if seated:
        await reservations.reserve_seat(tx, table, guest.user)
        await withheld.announce_in(tx, guest.user)
        if len(table.players) >= cap:
            computer_seats.remove_one(tx, table)
        name = names.distinct(guest.name, [p.name for p in table.players], guest.fuller_names)
        player = Player(name, guest.user, person.language, None, int(tx.now), guest.username)
        table.players.append(player)
        table.held.pop(guest.user, None)
        if table.queues:
            await queue.remove(tx, table.chat, guest.user, table.game)
        elif table.venue.copies_public_messages and (panel := table.panel_of(PUBLIC)):
            items.post(tx, guest.user, items.Open(panel, at=tx.now))
    else:
        table.invited = dict([*table.invited.items(), (guest.user, guest.name)][-MAX_INVITED:])
    tx.save(guest.user, person)
    lobby_clock.save_changes(tx, table)
    return seated


async def leave(tx: Transaction, table: Lobby, user: int) -> None:
    if table.seat_of(user) is None and user not in (*table.invited, *table.held):
        raise Decline("leave-no-seat")
    if user == table.host:
        await lifecycle.close(tx, table, "room-closed")
        return
    if (seat := table.seat_of(user)) is not None:
        enqueue.dismiss(tx, table, seat, "room-removed" if user in table.banned else "room-left")
    if table.held.pop(user, None):
        await queue.remove(tx, table.chat, user)
    table.invited.pop(user, None)
    table.players = [player for player in table.players if player.user != user]
    if not (table.humans or table.invited or table.held):
        await lifecycle.close(tx, table, "lobby-deserted")
        return
    if table.venue.has_group_chat:
        await subscriptions.skip(tx, table.chat, [user], table.id)
    if table.opener == user:
        table.opener = next(iter([*table.humans.values(), *table.invited]), None)
    await offer_seats(tx, table)


async def offer_seats(tx: Transaction, table: Lobby) -> None:
    """Ends the holds that have expired, holds free seats for the queue, and calls subscribers."""
    for user in [user for user, hold in table.held.items() if hold.until <= tx.now]:
        # A hold that expired longer ago than this means that the bot was down, so it is renewed.
        if tx.now - table.held.pop(user).until < OUTAGE_GAP:
            await queue.expire_hold(tx, table, user)
    await queue.hold_seats(tx, table)
    await calls.queue_due(tx, table)
    lobby_clock.save_changes(tx, table)


def unseat_until_unblocked(tx: Transaction, table: Lobby, user: int) -> None:
    """Makes a seated player an invited one, because the bot can no longer send them a role."""
    if (seat := table.seat_of(user)) is not None:
        table.invited[user] = table.players.pop(seat).name
        lobby_clock.save_changes(tx, table)
