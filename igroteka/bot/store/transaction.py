"""One attempt at load, decide, commit."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar

from igroteka.bot.store.codec import REVISION_BYTES, Document, pack, unpack
from igroteka.bot.store.keys import LIFETIMES, Kind, Queue
from igroteka.bot.store.scripts import COMMIT, moment

if TYPE_CHECKING:
    from igroteka.bot.store.store import Store

D = TypeVar("D", bound=Document)
Mark: TypeAlias = tuple[Literal[Kind.TAP, Kind.MESSAGE], int]
"""An update, by its kind and id: a change that carries one is committed at most once."""


class Conflict(Exception):
    """Something that was loaded has changed since."""


class Repeated(Exception):
    """This update has been handled before."""


class Transaction:
    """Collects writes. They are committed together, if all that was loaded is still the same."""

    def __init__(self, store: "Store", mark: Mark | None) -> None:
        self.store = store
        self.clock = store.clock
        self.now = store.clock.now()
        self._mark = mark
        self._revision = secrets.token_hex(8)
        self._locks: dict[str, asyncio.Lock] = {}
        self._guards: dict[str, bytes] = {}
        self._loaded: dict[str, Document | None] = {}
        self._writes: dict[str, tuple[Kind, Document | None]] = {}
        self._appends: list[tuple[str, bytes]] = []
        self._posts: list[tuple[int, str, bytes, int | None]] = []
        self._timers: dict[str, float | None] = {}

    async def load(self, kind: type[D], name: object) -> D | None:
        """A document, to be changed or relied on. Loading it again gives the same object."""
        key = self.store.keys(kind.kind, name)
        if key not in self._loaded:
            if kind.kind is Kind.TABLE and key not in self._locks:
                await self._queue_for(key)
            raw = await self.store.get(key)
            self._guards[key] = (raw or b"")[:REVISION_BYTES]
            self._loaded[key] = None if raw is None else unpack(raw, kind)
        document = self._loaded[key]
        assert document is None or isinstance(document, kind)
        return document

    def save(self, name: object, document: Document) -> None:
        key = self.store.keys(document.kind, name)
        self._loaded[key] = document
        self._writes[key] = document.kind, document

    def delete(self, kind: type[Document], name: object) -> None:
        key = self.store.keys(kind.kind, name)
        self._loaded[key] = None
        self._writes[key] = kind.kind, None

    def record(self, table: str, entry: object) -> None:
        self._appends.append((self.store.keys(Kind.RECORD, table), pack(entry)))

    def post(self, chat: int, item: object, key: str | None, room: int | None) -> None:
        """Add to a chat's outbox, in place of any item with this key.

        With `room`, the item is dropped if the outbox already holds about that many.
        """
        field = key or f"{self._revision[:8]}{len(self._posts)}"
        self._posts.append((chat, field, pack(item), room))

    def schedule(self, timer: str, at: float | None) -> None:
        self._timers[timer] = at

    async def commit(self) -> None:
        if not (self._writes or self._posts or self._timers):
            return
        result = await COMMIT(self.store.run, *self._arguments())
        if result == b"conflict":
            raise Conflict
        if result == b"repeated":
            raise Repeated
        if result == b"posted":
            self.store.due.announce(Queue.CHATS, self.now)
        for at in self._timers.values():
            self.store.due.announce(Queue.TABLES, at)

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release()

    async def _queue_for(self, key: str) -> None:
        """Taps on one table come at once; taking turns here saves them from endless conflicts."""
        lock = self.store.locks.setdefault(key, asyncio.Lock())
        await lock.acquire()
        self._locks[key] = lock
        self.now = self.clock.now()

    def _arguments(self) -> tuple[Sequence[object], *tuple[bytes, ...]]:
        keys = self.store.keys
        values: list[bytes] = []

        def passed(value: bytes) -> str:
            values.append(value)
            return str(len(values) + 1)

        def lifetime(kind: Kind) -> str:
            return str(LIFETIMES[kind])

        plan = (
            (keys(*self._mark), lifetime(self._mark[0])) if self._mark else (),
            [(key, str(REVISION_BYTES - 1), passed(seen)) for key, seen in self._guards.items()],
            [
                (key, passed(b"" if value is None else pack(value, self._revision)), lifetime(kind))
                for key, (kind, value) in self._writes.items()
            ],
            [(key, passed(entry), lifetime(Kind.RECORD)) for key, entry in self._appends],
            [
                (
                    keys(Kind.OUTBOX, chat),
                    str(chat),
                    field,
                    passed(item),
                    str(room or ""),
                    lifetime(Kind.OUTBOX),
                )
                for chat, field, item, room in self._posts
            ],
            [(timer, moment(at)) for timer, at in self._timers.items()],
            (
                moment(self.now),
                lifetime(Kind.DUE),
                *self.store.due.keys_of[Queue.TABLES],
                *self.store.due.keys_of[Queue.CHATS],
            ),
        )
        return plan, *values
