"""Bans during a game: the person is removed from it, and readmitted when the ban ends.

A ban is a group's (`/ban`) or the bot's (`/block`). `/kick` is neither, and lasts the whole game.
"""

from contextlib import suppress

from markupsafe import Markup

from bot.community import bans
from bot.community.bans import Ban
from bot.community.people import Person
from bot.community.policy import policy_of
from bot.delivery import items
from bot.screens.scene import mention
from bot.store.transaction import Transaction
from bot.tables.admission import ban_checks, reservations
from bot.tables.control import kicking
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running
from bot.tables.output import enqueue, headings
from bot.tables.transact import Actor, save
from bot.telegram.messages import Message
from bot.wording.texts import Texts, lines
from engine.game import PUBLIC, Seat, Standing


async def impose(user: int, tx: Transaction, table: Live, actor: Actor) -> None:
    """Take a person who has just been banned out of this table."""
    if not (user in kicking.removable(table) and (ban := await _ban_on(tx, table, user))):
        return
    if not isinstance(table, Running):
        await kicking.kick(tx, table, user, for_good=False)
    elif user in table.suspended:
        table.suspended[user] = ban.until
        save(tx, table)
    else:
        table.suspended[user] = ban.until
        await kicking.kick(tx, table, user)


async def review(tx: Transaction, table: Live, actor: Actor) -> None:
    """Readmits and notifies everyone whose ban has been lifted or has expired."""
    if not (isinstance(table, Running) and table.suspended):
        return
    for user in list(table.suspended):
        if ban := await _ban_on(tx, table, user):
            table.suspended[user] = ban.until
            continue
        ban_checks.readmit(table, user)
        if (seat := table.seat_of(user)) is not None:
            await _welcome_back(tx, table, seat)
    save(tx, table)


def describe_seat(t: Texts, table: Live, user: int) -> Markup | None:
    """Returns a line for the admin who lifts a ban, on what becomes of the person's seat here."""
    if user not in table.banned:
        return None
    key = "unbanned-kicked"
    if isinstance(table, Running) and user in table.suspended:
        seat = table.seat_of(user)
        key = "unbanned-seat" if seat is not None and _is_kept(table, seat) else "unbanned-out"
    return t(key, game=headings.label(t, table, where=False))


async def _ban_on(tx: Transaction, table: Live, user: int) -> Ban | None:
    if user in (await policy_of(tx.store)).blocked:
        return Ban("")
    ban = (await bans.in_force(tx, table.chat)).get(user)
    return None if ban and ban.walked_out else ban


def _is_kept(table: Running, seat: Seat) -> bool:
    """Returns whether a computer is keeping the seat, so that it can be taken back."""
    return Position(table).standing(seat) is Standing.AWAY


async def _welcome_back(tx: Transaction, table: Running, seat: Seat) -> None:
    """Tells a player that their ban is over.

    The notice is private. If that is not possible and they have a seat to take back, they are
    mentioned in the group.
    """
    user, player, kept = table.humans[seat], table.players[seat], _is_kept(table, seat)
    if kept:
        enqueue.refresh(tx, table, PUBLIC)  # it offers the seat again
    elif not table.venue.leaving_stops_messages:
        player.gone = False  # they may talk with the others who are out
    with suppress(Decline):
        await reservations.reserve_private_chat(tx, table, user)

    person = await tx.store.read(Person, user)
    if person and person.reachable:
        t = table.t_for(seat)
        text = lines(headings.heading(t, table), t("ban-over-seat" if kept else "ban-over-out"))
        items.post(tx, user, items.Notice(Message(text, enqueue.group_button(t, table)), at=tx.now))
    elif kept and table.venue.has_group_chat:
        enqueue.tell(tx, table, "ban-over-by-name", name=mention(player.name, user))
