"""The loop that leases due work and runs it. Every process runs one for each queue."""

import asyncio
import math
from collections.abc import Awaitable, Callable

from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.store import health
from bot.store.codec import NewerFormat
from bot.store.due import LEASE, Lease
from bot.store.keys import Queue
from bot.store.store import REDIS_ERRORS, Store
from bot.store.wakeups import FAST_POLL

CAPACITY = 256
"""The most leases that a worker holds at once.

It exceeds the tables that Telegram's limits let play at once, so those waiting for a helper process
delay no other.
"""
RETRY = 30.0
"""Seconds before work that failed in this process is retried."""


class Worker:
    def __init__(
        self, store: Store, queue: Queue, work: Callable[[Lease], Awaitable[None]], slots: int = 0
    ) -> None:
        """`work` must release its lease. If it cannot, the lease expires and the work is redone."""
        self._store = store
        self._queue = queue
        self._work = work
        self._slots = slots
        self._tasks: dict[Lease, asyncio.Task[None]] = {}
        self._poll_due = -math.inf
        """When the next poll was due, as of the start or the last successful poll."""
        self._stopping = False

    @property
    def healthy(self) -> bool:
        """Whether the loop has polled Redis successfully and roughly on time."""
        return self._store.clock.now() - self._poll_due < 2 * LEASE

    async def run(self) -> None:
        """Works until `stop` is called, then finishes the work in progress."""
        clock, wakeups = self._store.clock, self._store.due.wakeups
        wakeup, trouble = wakeups[self._queue], None
        self._poll_due = clock.now()
        while self._tasks or not self._stopping:
            wakeup.event.clear()
            wakeup.wakes_at = math.inf
            try:
                next_at = await self._start_due()
                sleep_time = FAST_POLL if self._tasks else wakeups.sleep_time(self._queue)
                self._poll_due = wakeup.wakes_at = min(next_at, clock.now() + sleep_time)
                trouble = None
            except REDIS_ERRORS as error:
                if trouble is not (trouble := health.diagnose(error)):
                    log.error(trouble.value, queue=self._queue, error=type(error).__name__)
                wakeup.wakes_at = clock.now() + FAST_POLL
            except Exception as error:  # keep going: every table depends on this loop
                FAULTS.labels(self._queue).inc()
                log.error("due work could not be claimed", queue=self._queue, **fault(error))
                wakeup.wakes_at = clock.now() + FAST_POLL
            # Timers have a resolution of a millisecond, so a shorter wait would be a busy loop.
            await clock.wait(wakeup.event, max(wakeup.wakes_at - clock.now(), 0.002))

    def stop(self) -> None:
        self._stopping = True
        self._store.due.wakeups[self._queue].event.set()

    def abandon(self) -> None:
        """Cancels the work in progress, and leaves its leases to expire."""
        for task in self._tasks.values():
            task.cancel()

    async def drain(self) -> float:
        """Does all work that is due now, and returns when more will be.

        For tests' manual clocks.
        """
        while True:
            next_at = await self._start_due()
            if not self._tasks:
                return next_at
            await asyncio.wait(self._tasks.values())

    async def _start_due(self) -> float:
        now = self._store.clock.now()
        free = 0 if self._stopping else CAPACITY - len(self._tasks)
        renew = [lease for lease in self._tasks if now - lease.since > LEASE / 3]
        leases, next_at = await self._store.due.lease_due(self._queue, free, renew, self._slots)
        self._poll_due = now
        for lease in leases:
            self._tasks[lease] = asyncio.create_task(self._run_lease(lease))
        return next_at if len(leases) < free else math.inf

    async def _run_lease(self, lease: Lease) -> None:
        try:
            await self._work_or_postpone(lease)
        except REDIS_ERRORS:
            log.warning("work is left for its lease to run out", queue=self._queue)
        finally:
            del self._tasks[lease]

    async def _work_or_postpone(self, lease: Lease) -> None:
        try:
            return await self._work(lease)
        except REDIS_ERRORS:
            raise
        except NewerFormat:
            log.warning("data of a newer format is left for a newer process", queue=self._queue)
        except Exception as error:
            FAULTS.labels(self._queue).inc()
            log.error("due work failed", queue=self._queue, **fault(error))
        clock = self._store.clock
        return await self._store.due.release(lease, clock.now() + clock.span(RETRY))
