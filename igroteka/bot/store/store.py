"""Reading documents, and the one way to change them."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from redis.asyncio import Redis
from redis.exceptions import RedisError

from igroteka.bot.clock import Clock
from igroteka.bot.store.batcher import Batcher
from igroteka.bot.store.codec import Document, unpack
from igroteka.bot.store.due import DueWork, StoredOutbox, stored_outbox
from igroteka.bot.store.keys import Keys, Kind
from igroteka.bot.store.transaction import Conflict, Mark, Transaction

D = TypeVar("D", bound=Document)
T = TypeVar("T")

AWAY = (RedisError, TimeoutError)
"""What is raised while Redis cannot be used. The work is sound and should be tried again."""

MAX_ATTEMPTS = 50


class Store:
    def __init__(self, redis: Redis, bot_id: int, clock: Clock) -> None:
        self.redis = redis
        self.run = Batcher(redis)
        self.clock = clock
        self.keys = Keys(bot_id)
        self.due = DueWork(redis, self.run, self.keys, clock)
        self.locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def change(
        self, decide: Callable[[Transaction], Awaitable[T]], mark: Mark | None = None
    ) -> T:
        """Run `decide` and commit what it wrote, from the top again after a conflict.

        Nothing is written if it raises. Raises `Repeated` if the mark has been committed before.
        """
        for attempt in count():
            tx = Transaction(self, mark)
            try:
                result = await decide(tx)
                await tx.commit()
                return result
            except Conflict:
                if attempt == MAX_ATTEMPTS:
                    break
            finally:
                tx.close()
            await asyncio.sleep(random.uniform(0, 0.002 * attempt))
        raise TimeoutError("too many conflicts")

    async def get(self, key: str) -> bytes | None:
        raw: bytes | None = await self.run("GET", key)
        return raw

    async def read(self, kind: type[D], name: object) -> D | None:
        """A document as it is now, with no promise that it stays so."""
        raw = await self.get(self.keys(kind.kind, name))
        return None if raw is None else unpack(raw, kind)

    async def read_many(self, wanted: Iterable[tuple[type[Document], object]]) -> list[Any]:
        """Like `read` for each, in one round trip."""
        pairs = list(wanted)
        if not pairs:
            return []
        raws = await self.run("MGET", *(self.keys(kind.kind, name) for kind, name in pairs))
        return [raw and unpack(raw, kind) for (kind, _), raw in zip(pairs, raws, strict=True)]

    async def record(self, table: str) -> list[bytes]:
        """A game's entries, still packed."""
        entries: Any = await self.redis.lrange(self.keys(Kind.RECORD, table), 0, -1)
        return list(entries)

    async def outboxes(self, chats: Iterable[int]) -> list[StoredOutbox]:
        async with self.redis.pipeline(transaction=False) as pipe:
            for chat in chats:
                pipe.hgetall(self.keys(Kind.OUTBOX, chat))
            return [stored_outbox(fields.items()) for fields in await pipe.execute()]

    async def ping(self) -> None:
        await self.redis.ping()
