"""Counting a player's talk as activity, so that they are not treated as idle."""

from contextlib import suppress

from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.model.position import Position
from bot.tables.model.table import Running
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, Actor, Gone, act
from engine.game import Presence, Seat


async def note(store: Store, seen: Running, user: int) -> None:
    """Tells the engine that the player is present.

    It commits only if the phase still lacks that.
    """
    seat = seen.seat_of(user)
    if seat is None or seen.pause or not _is_inactive(Position(seen), seat):
        return

    async def attend(tx: Transaction, table: Running, actor: Actor) -> None:
        if _is_inactive(match := Match(tx, table), seat):
            match.apply(Presence(seat))
            await match.save()

    with suppress(Gone):
        await act(store, SYSTEM, seen.id, Running, attend)


def _is_inactive(position: Position, seat: Seat) -> bool:
    return seat in position.phase.inactive
