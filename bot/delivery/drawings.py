"""Draws pictures in the helper process: each once, however many chats wait for it."""

import asyncio
from collections import Counter
from typing import TypeAlias

from cachetools import TTLCache

from bot.delivery import drawing_jobs
from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.runtime.pool import Pool
from bot.telegram.messages import Picture

KEPT_BYTES = 4 * 2**20
KEPT_FOR = 60.0
"""Seconds for which a JPEG is kept, in case its upload has to be repeated."""

Job: TypeAlias = tuple[str, str]
"""The name of a drawer, and a spec."""


class Drawings:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._drawn: TTLCache[Job, bytes] = TTLCache(KEPT_BYTES, KEPT_FOR, getsizeof=len)
        self._tasks: dict[Job, asyncio.Task[bytes | None]] = {}
        self._waiting = Counter[Job]()

    async def jpeg(self, picture: Picture, seconds: float) -> bytes | None:
        """Returns the picture, or None if it cannot be drawn within that time."""
        job = picture.game, picture.spec
        if drawn := self._drawn.get(job):
            return drawn
        if job not in self._tasks:
            self._tasks[job] = asyncio.create_task(self._draw(job))
        task = self._tasks[job]
        self._waiting[job] += 1
        try:
            # A late drawing is not cancelled, as that would kill the helper.
            await asyncio.wait([task], timeout=seconds)
        finally:
            self._waiting -= Counter([job])
        return task.result() if task.done() else None

    async def warm_up(self) -> None:
        """Starts the helper, so that the first picture need not wait for that."""
        try:
            async with self._pool.turn() as helper:
                await helper.run(drawing_jobs.load)
        except Exception as error:
            _report(error)

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._pool.close()

    async def _draw(self, job: Job) -> bytes | None:
        try:
            async with self._pool.turn() as helper:
                if not self._waiting[job]:  # it has been sent as text meanwhile
                    return None
                jpeg = self._drawn[job] = await helper.run(drawing_jobs.draw, *job)
                return jpeg
        except Exception as error:
            _report(error)
            return None
        finally:
            del self._tasks[job]


def _report(error: Exception) -> None:
    FAULTS.labels("picture").inc()
    log.error("a picture could not be drawn", **fault(error))
