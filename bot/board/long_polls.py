"""Requests that wait for a table to change, with limits on their number."""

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
"""The longest wait, in seconds. Heroku's router times a request out after 30."""
PER_PERSON = 4
PER_PROCESS = 5000


class LongPolls:
    def __init__(self, store: Store) -> None:
        self._changes = Changes(store)
        self._by_user: dict[int, list[asyncio.Event]] = {}
        self._closed = False
        self._count = 0
        # Each poll holds a connection. Half of the open-file limit is left for the webhook.
        self._max_polls = open_files.allow(2 * PER_PROCESS) // 2

    async def wait(
        self, user: int, table: str, check: Callable[[], Awaitable[T | None]]
    ) -> T | None:
        """Calls `check` now and after each change to the table, and returns its first result.

        Returns None after `WAIT` seconds, or at shutdown.
        """
        if self._count >= min(self._max_polls, PER_PROCESS):
            raise Decline("board-full")
        until = asyncio.get_running_loop().time() + WAIT
        with self._changes.watch(table) as changed:
            polls = self._by_user.setdefault(user, [])
            polls.append(changed)
            self._count += 1
            # End this user's oldest poll, which most likely belongs to a closed page.
            if len(polls) > PER_PERSON:
                polls.pop(0).set()
            try:
                while not self._closed:
                    if changed not in polls:
                        raise Decline("board-displaced")
                    changed.clear()
                    if (found := await check()) is not None:
                        return found
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(until):
                            await changed.wait()
                    if not changed.is_set():
                        break
                return None
            finally:
                self._count -= 1
                if changed in polls:
                    polls.remove(changed)
                    if not polls:
                        del self._by_user[user]

    async def close(self) -> None:
        """Ends every poll at shutdown. The pages then poll another process."""
        self._closed = True
        await self._changes.close()
