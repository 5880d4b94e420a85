"""`Store.change`: runs a transaction, and retries it after a conflict."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.store.health import REDIS_ERRORS as REDIS_ERRORS
from bot.store.reader import Reader
from bot.store.transaction import Conflict, Mark, Transaction

T = TypeVar("T")

MAX_ATTEMPTS = 50


class Store(Reader):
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
