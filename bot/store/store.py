"""`Store.change`: runs a transaction, and retries it after a conflict."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TypeVar

from msgspec import Raw

from bot.store.codec import REVISION_BYTES, encode
from bot.store.health import REDIS_ERRORS as REDIS_ERRORS
from bot.store.keys import Queue
from bot.store.reader import Reader
from bot.store.transaction import SEPARATE_PREFIX, Conflict, Mark, Transaction

T = TypeVar("T")

MAX_ATTEMPTS = 50


class Store(Reader):
    @cached_property
    def commit_constants(self) -> Raw:
        """The arguments that `commit.lua` always gets, encoded once."""
        constants = {
            "revision_end": REVISION_BYTES - 1,
            "separate_prefix": SEPARATE_PREFIX,
            "publisher": self.due.wakeups.publisher,
            "tables": self.due.queues[Queue.TABLES],
            "chats": self.due.queues[Queue.CHATS],
        }
        return Raw(encode(constants))

    async def change(
        self,
        decide: Callable[[Transaction], Awaitable[T]],
        mark: Mark | None = None,
        cache: bool = False,
    ) -> T:
        """Runs `decide` and commits what it wrote. After a conflict it runs `decide` again.

        Nothing is written if `decide` raises. Raises `Repeated` if the mark was committed before.

        With `cache`, a table that it commits stays in memory, and the next such change starts from
        that object instead of reading Redis. `decide` must then neither keep nor return the table.
        Only a commit shows that a cached table was current. So if `decide` got one and then raised
        or wrote nothing, it runs again on the table in Redis.
        """
        for attempt in range(MAX_ATTEMPTS):
            tx = Transaction(self, mark, cache, retry=attempt > 0)
            try:
                try:
                    result = await decide(tx)
                except Exception:
                    tx.distrust_cache()
                    raise
                await tx.commit()
                return result
            except Conflict:
                pass
            finally:
                tx.close()
            await asyncio.sleep(random.uniform(0, 0.002 * attempt))
        raise TimeoutError("too many conflicts")
