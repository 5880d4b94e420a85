"""Reads stored data, outside any transaction."""

import asyncio
from collections.abc import Iterable
from typing import Any, TypeVar

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from bot.runtime.clock import Clock, SteadyClock
from bot.runtime.recent import Recent
from bot.store import compression, scripts
from bot.store.batcher import Batcher
from bot.store.codec import Document, Unreadable, unpack
from bot.store.due import DueWork
from bot.store.keys import LIFETIMES, Keys, Kind
from bot.store.outbox import StoredOutbox, stored_outbox

D = TypeVar("D", bound=Document)

CACHED_TABLES = 500
"""More tables than Telegram's limits let people play at once."""


class Reader:
    def __init__(self, redis: Redis, bot_id: int, clock: Clock) -> None:
        self.redis = redis
        self.run = Batcher(redis)
        self.clock = SteadyClock(clock)
        self.keys = Keys(bot_id)
        self.due = DueWork(redis, self.run, self.keys, self.clock)
        self.locks = Recent[str, asyncio.Lock](CACHED_TABLES)
        """By a table's key. Dropping one that is held can only cause a conflict and a retry."""
        self.cached = Recent[str, tuple[bytes, Document]](CACHED_TABLES)
        """By key: a table's revision and the table, which may be stale. See `Store.change`."""

    async def fetch(self, kind: type[D], name: object) -> tuple[bytes | None, D | None]:
        """Returns the stored bytes and the decoded document. Both are None if there is none."""
        raw = await self.raw(kind.kind, name)
        document = await self.open(kind, name, raw)
        return raw if document else None, document

    async def raw(self, kind: Kind, name: object) -> bytes | None:
        """Returns a key's bytes: None if it does not exist, and b"" if it is not a string."""
        try:
            found: bytes | None = await self.run("GET", self.keys(kind, name))
        except ResponseError as error:
            if not _is_wrong_type(error):
                raise
            return b""
        return found

    async def open(self, kind: type[D], name: object, raw: bytes | None) -> D | None:
        """Decodes a document. A corrupt one is set aside, and None is returned as if it were
        absent.

        A corrupt table raises `Unreadable` instead, as its players have to be told.
        """
        try:
            return None if raw is None else unpack(raw, kind)
        except Unreadable:
            if kind.kind is Kind.TABLE:
                raise
        await scripts.SET_ASIDE(self.run, raw or b"", key=self.keys(kind.kind, name))
        return None

    async def read(self, kind: type[D], name: object) -> D | None:
        """Returns a document or None.

        Unlike `Transaction.load`, it does not guard against changes.
        """
        return (await self.fetch(kind, name))[1]

    async def read_many(self, wanted: Iterable[tuple[type[Document], object]]) -> list[Any]:
        """Like `read` for each, in one round trip."""
        pairs = list(wanted)
        if not pairs:
            return []
        raws = await self.run("MGET", *(self.keys(kind.kind, name) for kind, name in pairs))
        return [await self.open(*pair, raw) for pair, raw in zip(pairs, raws, strict=True)]

    async def record(self, table: str, start: int = 0, stop: int = 0) -> list[bytes]:
        """Returns a game's record entries, still packed. With `stop` 0, it reads to the end."""
        key = self.keys(Kind.RECORD, table)
        # The head is read last, in case the record is compressed between the two reads.
        entries, head = await asyncio.gather(
            self._parts("LRANGE", key, start, stop - 1), self._parts("LRANGE", key, 0, 1)
        )
        if head[:1] == [compression.HEADER]:
            return compression.decompress_record(head, start, stop)
        return entries

    async def entries(self, kind: Kind, name: object) -> list[bytes]:
        return await self._parts("LRANGE", self.keys(kind, name), 0, -1)

    async def outboxes(self, chats: Iterable[int]) -> list[StoredOutbox]:
        reads = (self._parts("HGETALL", self.keys(Kind.OUTBOX, chat)) for chat in chats)
        return [stored_outbox(flat) for flat in await asyncio.gather(*reads)]

    async def prolong(self, keys: Iterable[tuple[Kind, object]]) -> None:
        """Resets the expiry of those keys that exist to their kind's full lifetime."""
        await asyncio.gather(
            *(self.run("EXPIRE", self.keys(kind, name), LIFETIMES[kind]) for kind, name in keys)
        )

    async def _parts(self, *command: str | int) -> list[bytes]:
        """Runs a command that returns a list.

        A key of the wrong type reads as empty, until a script touches it and sets it aside.
        """
        try:
            return list(await self.run(*command))
        except ResponseError as error:
            if _is_wrong_type(error):
                return []
            raise


def _is_wrong_type(error: ResponseError) -> bool:
    return str(error).startswith("WRONGTYPE")
