"""Requests that wait for a table to change, and how many of them there may be."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from bot.runtime import open_files
from bot.store.changes import Changes
from bot.store.store import Store
from bot.tables.model.decline import Decline

T = TypeVar("T")

WAIT = 25.0
"""Seconds. Heroku's router gives up on an answer after 30."""
PER_PERSON = 4
PER_PROCESS = 5000


class LongPolls:
    def __init__(self, store: Store) -> None:
        self._changes = Changes(store)
        self._posted: dict[int, list[asyncio.Event]] = {}
        self._closed = False
        self._count = 0
        # Each holds a connection open, and the webhook must never run short of those.
        self._room = open_files.allow(2 * PER_PROCESS) // 2

    async def wait(
        self, user: int, table: str, look: Callable[[], Awaitable[T | None]]
    ) -> T | None:
        """Look now and after every change, until something is found or the time is up."""
        if self._count >= min(self._room, PER_PROCESS):
            raise Decline("board-full")
        until = asyncio.get_running_loop().time() + WAIT
        with self._changes.watch(table) as changed:
            theirs = self._posted.setdefault(user, [])
            theirs.append(changed)
            self._count += 1
            # The oldest gives way, as it is most likely a page that has been closed.
            if len(theirs) > PER_PERSON:
                theirs.pop(0).set()
            try:
                while not self._closed:
                    if changed not in theirs:
                        raise Decline("board-displaced")
                    changed.clear()
                    if (found := await look()) is not None:
                        return found
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(until):
                            await changed.wait()
                    if not changed.is_set():
                        break
                return None
            finally:
                self._count -= 1
                if changed in theirs:
                    theirs.remove(changed)
                    if not theirs:
                        del self._posted[user]

    async def close(self) -> None:
        """Every page is let go, to ask again of whichever process is left."""
        self._closed = True
        await self._changes.close()
