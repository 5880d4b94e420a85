"""An optimistic transaction: load documents, collect writes, and commit them atomically."""

import asyncio
import os
from typing import Any, Literal, TypeAlias

from bot.runtime.logs import log
from bot.store.codec import REVISION_BYTES, Document, pack
from bot.store.keys import LIFETIMES, Kind, Queue
from bot.store.reader import D, Reader
from bot.store.scripts import COMMIT, Values, lua_time

Mark: TypeAlias = tuple[Literal[Kind.TAP, Kind.MESSAGE], int | str]
"""An update's kind and id, as an idempotency key: a change with a mark commits at most once."""
SEPARATE_PREFIX = "~"
"""Outbox items whose keys start with this are counted separately against the size limit."""


class Conflict(Exception):
    """A document that the transaction loaded has changed since, or may have."""


class Repeated(Exception):
    """This update has been handled before."""


class Transaction:
    """Collects writes, and commits them together unless a loaded document has changed."""

    def __init__(self, store: Reader, mark: Mark | None, cache: bool, retry: bool) -> None:
        self.store: Any = store
        self.clock = store.clock
        self.now = store.clock.now()
        self.silent = False
        """While it is set, the messages that are posted will be sent without a sound."""
        self._used_cache = False
        self._reads_cache = cache and not retry
        self._fills_cache = cache
        self._mark = mark
        self._revision = os.urandom(8).hex()
        self._locks: dict[str, asyncio.Lock] = {}
        self._values = Values()
        self._guards: dict[str, int] = {}
        self._loaded: dict[str, Document | None] = {}
        self._writes: dict[tuple[Kind, str], Document | bytes | None] = {}
        self._appends: list[dict[str, object]] = []
        self._recorded: list[tuple[str, object]] = []
        self._log_lines: list[tuple[str, dict[str, object]]] = []
        self._posts: list[object] = []
        self._timers: dict[str, float | None] = {}
        self._changed: dict[str, str] = {}

    async def load(self, kind: type[D], name: object) -> D | None:
        """Returns a document or None. The commit fails with `Conflict` if it changes meanwhile.

        Loading it again returns the same object.
        """
        key = self.store.keys(kind.kind, name)
        if key not in self._loaded:
            cached = None
            if kind.kind is Kind.TABLE and key not in self._locks:
                await self._lock(key)
                # It leaves the cache, as it is about to be changed and may never be committed.
                cached = self.store.cached.pop(key, None)
            if cached and self._reads_cache:
                raw, self._loaded[key] = cached
                self._used_cache = True
            else:
                raw, self._loaded[key] = await self.store.fetch(kind, name)
            self._guards[key] = self._values.add((raw or b"")[:REVISION_BYTES])
        document = self._loaded[key]
        assert document is None or isinstance(document, kind)
        return document

    def save(self, name: object, document: Document) -> None:
        self._loaded[self.store.keys(document.kind, name)] = document
        self._writes[document.kind, str(name)] = document

    def delete(self, kind: type[Document], name: object) -> None:
        self._loaded[self.store.keys(kind.kind, name)] = None
        self._writes[kind.kind, str(name)] = None

    def overwrite(self, kind: Kind, name: object, value: bytes | None) -> None:
        """Replaces a key, or deletes it for None, without reading it, as it may be corrupt."""
        self._writes[kind, str(name)] = value

    def record(self, table: str, entry: object) -> None:
        self._recorded.append((table, entry))
        self.append(Kind.RECORD, table, entry)

    async def whole_record(self, table: str) -> list[bytes]:
        """Returns a loaded table's packed record, with the entries that this transaction adds."""
        added = [pack(entry) for name, entry in self._recorded if name == table]
        return [*await self.store.record(table), *added]

    def replace_record(self, table: str, items: list[bytes]) -> None:
        """Stores these items in place of all that `whole_record` returns."""
        key = self.store.keys(Kind.RECORD, table)
        self.overwrite(Kind.RECORD, table, None)
        self._appends = [append for append in self._appends if append["key"] != key]
        self._appends += [self._write(Kind.RECORD, table, item) for item in items]

    def append(self, kind: Kind, name: object, entry: object) -> None:
        self._appends.append(self._write(kind, name, pack(entry)))

    def log(self, event: str, **facts: object) -> None:
        """Adds a log line that is written only if the transaction commits."""
        self._log_lines.append((event, facts))

    def post(self, chat: int, item: object, key: str | None, queue_limit: int | None) -> None:
        """Adds an item to a chat's outbox, replacing any item with this key.

        With `queue_limit`, the item is dropped if the outbox already holds about that many.
        """
        field = key or f"{self._revision[:8]}{len(self._posts)}"
        where = {"chat": str(chat), "field": field, "limit": queue_limit or 0}
        self._posts.append(self._write(Kind.OUTBOX, chat, pack(item)) | where)

    def schedule(self, timer: str, at: float | None) -> None:
        """Sets when this member of the tables' queue is due. None removes it."""
        self._timers[timer] = at

    def announce(self, table: str) -> None:
        """Notifies this table's watchers, in every process, when the transaction commits."""
        self._changed[table] = self.store.keys.changes

    def distrust_cache(self) -> None:
        """Raises `Conflict` if a cached table was loaded: only a commit can vouch for it."""
        if self._used_cache:
            raise Conflict

    async def commit(self) -> None:
        if not (self._writes or self._posts or self._timers or self._log_lines):
            self.distrust_cache()
            return
        writes, to_cache = [], []
        for (kind, name), saved in self._writes.items():
            writes.append(write := self._write(kind, name, packed := self._packed(saved)))
            if self._fills_cache and kind is Kind.TABLE and isinstance(saved, Document):
                to_cache.append((write["key"], (packed[:REVISION_BYTES], saved)))
        result = await COMMIT(
            self.store.run,
            *self._values,
            now=lua_time(self.now),
            mark=self.store.keys.expiring(*self._mark) if self._mark else False,
            guards=self._guards,
            writes=writes,
            appends=self._appends,
            posts=self._posts,
            changed=self._changed,
            timers={timer: lua_time(at) for timer, at in self._timers.items()},
            constants=self.store.commit_constants,
        )
        if result == b"conflict":
            raise Conflict
        if result == b"repeated":
            raise Repeated
        for event, facts in self._log_lines:
            log.info(event, **facts)
        if result == b"posted":
            self.store.due.wakeups[Queue.CHATS].announce(self.now)
        for at in self._timers.values():
            self.store.due.wakeups[Queue.TABLES].announce(at)
        for key, cached in to_cache:
            self.store.cached.put(key, cached)

    def close(self) -> None:
        """Releases the transaction's locks."""
        for lock in self._locks.values():
            lock.release()

    async def _lock(self, key: str) -> None:
        """Takes this process's lock on a table, so that taps queue instead of conflicting."""
        if (lock := self.store.locks.get(key)) is None:
            self.store.locks.put(key, lock := asyncio.Lock())
        await lock.acquire()
        self._locks[key] = lock
        self.now = self.clock.now()

    def _packed(self, saved: Document | bytes | None) -> bytes:
        """Returns the bytes to store. Empty bytes tell the script to delete the key."""
        return pack(saved, self._revision) if isinstance(saved, Document) else saved or b""

    def _write(self, kind: Kind, name: object, value: bytes) -> dict[str, object]:
        key = self.store.keys(kind, name)
        return {"key": key, "lifetime": LIFETIMES[kind], "value": self._values.add(value)}
