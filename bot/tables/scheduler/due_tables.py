"""The worker's handler for a table that is due: a computer's move, a reminder or a deadline."""

from collections.abc import Collection
from contextlib import suppress

from bot.runtime.pool import Pool
from bot.store.codec import NewerFormat, Unreadable
from bot.store.due import REINDEX, Lease
from bot.store.keys import Kind
from bot.store.store import REDIS_ERRORS, Store
from bot.store.transaction import Transaction
from bot.tables import faults, lost_data
from bot.tables.control import suspension
from bot.tables.lobby import seating
from bot.tables.model.table import Finished, Live, Lobby, Running, Table
from bot.tables.play import computer_turns
from bot.tables.results import withheld
from bot.tables.scheduler import deadlines, key_expiry
from bot.tables.transact import SYSTEM, Actor, Gone, act
from bot.telegram.api import Api
from bot.wording.texts import Language

RETRY = 30.0
"""Seconds before a table that met a bug is tried again."""


class DueTableHandler:
    def __init__(
        self, store: Store, api: Api, pool: Pool, language: Language, owners: Collection[int] = ()
    ) -> None:
        self._store = store
        self._api = api
        self._pool = pool
        self._language = language
        self._owners = owners

    async def __call__(self, lease: Lease) -> None:
        """Handles a leased item: a table's timer, a notice of lost data, or a full renewal."""
        kind, _, key = lease.member.partition(":")
        next_at = None
        if kind == Kind.DAMAGED:
            await lost_data.tell(self._store, key, self._owners, self._language)
        elif kind == REINDEX:
            await key_expiry.renew_all(self._store, self._api)
        else:
            next_at = await self._wake(lease.member)
        await self._store.due.release(lease, next_at)

    async def _wake(self, timer: str) -> float | None:
        """Returns when the table is next due.

        If a commit has scheduled it meanwhile, that time wins.
        """
        store = self._store
        name, chat, thread = timer.split(":")
        try:
            found = await store.read(Table, name)
        except Unreadable as error:
            await faults.close_unreadable(
                store, name, int(chat), int(thread), self._language, error
            )
            found = None
        table = found if isinstance(found, Live) else None
        held = found.withheld if isinstance(found, Finished) else None
        next_at = table.wakes if table else held.until if held else None
        try:
            with suppress(Gone):
                if table:
                    await self._run_due(table)
                elif held:
                    await act(store, SYSTEM, name, Finished, withheld.expire)
        except (*REDIS_ERRORS, NewerFormat):
            raise
        except Exception as error:
            await faults.report(store, name, error, counts=True)
            next_at = store.clock.now() + store.clock.span(RETRY)
        return next_at

    async def _run_due(self, seen: Live) -> None:
        now, timing = self._store.clock.now(), seen.timing
        if seen.renew_at <= now:
            await key_expiry.renew(self._store, self._api, seen)
            return
        if isinstance(seen, Running) and seen.next_ban_end <= now:
            await act(self._store, SYSTEM, seen.id, Running, suspension.review)
            return
        if seen.paused:
            await act(self._store, SYSTEM, seen.id, Running, deadlines.end_pause)
            return
        if isinstance(seen, Running) and _computers_first(seen, now):
            await computer_turns.move(self._store, self._pool, seen)
            return
        expiring = timing.ends <= now
        delivery = None
        if expiring and not (timing.ripe or timing.untimed):
            delivery = await deadlines.check_delivery(self._store, self._api, seen)

        async def handle_due(tx: Transaction, table: Live, actor: Actor) -> None:
            if table.paused or (table.timing.began, table.timing.ends) != (
                timing.began,
                timing.ends,
            ):
                return
            if expiring:
                await deadlines.expire(tx, table, delivery)
            elif isinstance(table, Running) and (at := table.timing.reminds) and at <= tx.now:
                await deadlines.remind(tx, table)
            elif isinstance(table, Lobby):
                await seating.offer_seats(tx, table)

        await act(self._store, SYSTEM, seen.id, Live, handle_due)


def _computers_first(table: Running, now: float) -> bool:
    """Returns whether a computer's move is due, and fell due before the deadline.

    Otherwise computers that keep moving could postpone the deadline for ever.
    """
    return table.thinks is not None and table.thinks <= now and table.thinks < table.timing.ends
