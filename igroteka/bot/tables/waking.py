"""Attending to a table whose time has come: a computer's move, a reminder or a deadline."""

from igroteka.bot.api import Api
from igroteka.bot.pool import Pool
from igroteka.bot.store.codec import NewerFormat, Unreadable
from igroteka.bot.store.due import Lease
from igroteka.bot.store.store import AWAY, Store
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import claims, computers, deadlines, troubles
from igroteka.bot.tables.table import Table
from igroteka.bot.texts import Language

RETRY = 30.0
"""Seconds before a table that met a bug is tried again."""


class Waker:
    def __init__(self, store: Store, api: Api, pool: Pool, language: Language) -> None:
        self._store = store
        self._api = api
        self._pool = pool
        self._language = language

    async def __call__(self, lease: Lease) -> None:
        """A commit schedules the table's next turn, which overrides the time given on release."""
        store = self._store
        name, chat, thread = lease.member.split(":")
        try:
            table = claims.live(await store.read(Table, name))
        except Unreadable as error:
            await troubles.write_off(store, name, int(chat), int(thread), self._language, error)
            table = None
        next_at = table.wakes if table else None
        try:
            if table:
                await self._attend(table)
        except (*AWAY, NewerFormat):
            raise
        except Exception as error:
            await troubles.report(store, name, error, counts=True)
            next_at = store.clock.now() + store.clock.span(RETRY)
        await store.due.release(lease, next_at)

    async def _attend(self, seen: Table) -> None:
        now, timing = self._store.clock.now(), seen.timing
        if seen.thinks is not None and seen.thinks <= now and not _stalled(seen, now):
            await computers.move(self._store, self._pool, seen)
            return
        expiring = timing.ends <= now
        service = None
        if expiring and not timing.ripe:
            service = await deadlines.assess(self._store, self._api, seen)

        async def decide(tx: Transaction) -> None:
            table = claims.live(await tx.load(Table, seen.id))
            if not table or (table.timing.began, table.timing.ends) != (timing.began, timing.ends):
                return
            if expiring:
                await deadlines.expire(tx, table, service)
            elif table.timing.reminds is not None and table.timing.reminds <= tx.now:
                deadlines.remind(tx, table)

        await self._store.change(decide)


def _stalled(table: Table, now: float) -> bool:
    """The deadline fell due first, and computers that go on moving must not hold it off."""
    return table.timing.ends <= min(now, table.thinks or now)
