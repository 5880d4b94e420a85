"""Enforcing a group's bans at its tables, including the short ban for leaving a game."""

from bot.community import bans
from bot.community.bans import Ban
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.table import Running
from bot.wording import durations
from bot.wording.texts import Texts
from engine.game import Seat


async def check(tx: Transaction, chat: int, user: int, t: Texts) -> None:
    """Declines if the person is banned in this group."""
    if ban := (await bans.in_force(tx, chat)).get(user):
        raise _ban_refusal(tx, ban, t)


def check_seat(tx: Transaction, table: Running, user: int) -> None:
    """Declines if the person may not take their seat back.

    A ban that has expired is lifted here, without waiting for the table's timer.
    """
    if (until := table.suspended.get(user)) is not None and until <= tx.now:
        readmit(table, user)
    if user in table.banned:
        raise refusal(tx, table, user)


def refusal(tx: Transaction, table: Running, user: int) -> Decline:
    """Returns the refusal for someone who was removed from this game by a ban or by `/kick`."""
    if user in table.suspended:
        return _ban_refusal(tx, Ban("", table.suspended[user]), table.t)
    return Decline("join-banned")


def readmit(table: Running, user: int) -> None:
    """Ends a person's suspension from this game."""
    del table.suspended[user]
    table.banned.remove(user)


def _ban_refusal(tx: Transaction, ban: Ban, t: Texts) -> Decline:
    if ban.until is None:
        return Decline("barred")
    key = "barred-walked-out" if ban.walked_out else "barred-until"
    return Decline(key, left=time_left(tx, ban.until, t))


def time_left(tx: Transaction, until: float, t: Texts) -> str:
    return durations.tell(t, (until - tx.now) / tx.clock.span(1))


async def ban_for_leaving(tx: Transaction, table: Running, seat: Seat) -> None:
    """Bans a player for the group's `walkout` minutes, unless they are banned already."""
    minutes, player = table.settings.walkout_minutes, table.players[seat]
    if minutes and player.user and player.user not in await bans.in_force(tx, table.chat):
        until = tx.now + tx.clock.span(minutes * durations.MINUTE)
        await bans.impose(tx, table.chat, player.user, Ban(player.name, until, walked_out=True))


async def lift_leaving_ban(tx: Transaction, table: Running, seat: Seat) -> None:
    """Lifts the ban for leaving, because the player has taken their seat back."""
    if table.settings.walkout_minutes and (user := table.players[seat].user):
        ban = (await bans.in_force(tx, table.chat)).get(user)
        if ban and ban.walked_out:
            await bans.lift(tx, table.chat, user)
