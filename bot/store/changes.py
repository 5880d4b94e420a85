"""Notifies this process of changes to a table, whichever process made them."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bot.store.store import REDIS_ERRORS, Store

QUIET = 60.0
"""Seconds without a message after which the subscription is dropped.

It is renewed if anyone is still watching, which also replaces a connection that died silently.
"""
RETRY = 1.0


class Changes:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._listening: asyncio.Task[None] | None = None

    @contextmanager
    def watch(self, table: str) -> Iterator[asyncio.Event]:
        """Yields an event that is set whenever the table may have changed."""
        changed, watchers = asyncio.Event(), self._watchers.setdefault(table, set())
        watchers.add(changed)
        if self._listening is None or self._listening.done():
            self._listening = asyncio.create_task(self._listen())
        try:
            yield changed
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._watchers[table]

    async def close(self) -> None:
        self._wake(self._watchers)
        while self._listening and self._listening.cancel():  # redis-py may swallow a cancellation
            await asyncio.wait([self._listening], timeout=0.5)

    async def _listen(self) -> None:
        while self._watchers:
            try:
                async with self._store.redis.pubsub() as channel:
                    await channel.subscribe(self._store.keys.changes)
                    while heard := await channel.get_message(timeout=QUIET):
                        # On the confirmation, wake all: earlier changes may have been missed.
                        news = heard["type"] == "message"
                        self._wake([heard["data"].decode()] if news else self._watchers)
            except REDIS_ERRORS:
                # Redis may forbid pub/sub. Then waking the watchers makes them poll.
                await asyncio.sleep(RETRY)
                self._wake(self._watchers)

    def _wake(self, tables: Iterable[str]) -> None:
        for table in tables:
            for changed in self._watchers.get(table, ()):
                changed.set()
