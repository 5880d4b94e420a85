"""Reads a bot's data as it was at one moment, in short steps, while the bot goes on changing it.

1. Scan the keys in pages. Redis reports which keys change meanwhile, and those are read again.
2. Read the last few changed keys in one script. That script is the snapshot's moment.
3. Some keys may have changed just before that moment, too late to be included. Read them now.
   If none of them has changed again since the moment, every key was last read with the value that
   it had at the moment. Otherwise go back to step 2.

The queues of due work grow with the games and change all the time, so they are never read whole.
Each member is a separate entry, which is renewed whenever the key that it belongs to is read again.
"""

import secrets
from collections.abc import Callable, Collection, Iterable
from typing import TypeAlias

from redis.exceptions import ResponseError

from bot.store import snapshots
from bot.store.codec import NewerFormat, Unreadable
from bot.store.keys import Kind, Queue
from bot.store.raw_connection import RawConnection, raw_connection
from bot.store.reader import Reader
from bot.store.snapshots import TRANSIENT, Page, Reading, timer_entry, timer_name
from bot.store.tracking import Flushed, Tracker

TimerOf: TypeAlias = Callable[[bytes], tuple[str, float] | None]
"""Returns a packed table's member of the tables' queue and its score, or None if it has none."""

PAGE = 500
"""About how many keys, or members of a queue, one command asks for."""
BUDGET = 1_000_000
"""A script stops once it has read about this many bytes, which takes a few milliseconds."""
ATTEMPTS = 500
"""How many times steps 2 and 3 are tried. The first or second attempt usually succeeds."""
_NOT_READ = (*TRANSIENT, *(f"{Kind.DUE}:{queue}" for queue in Queue))


class Inconsistent(Exception):
    """The pages that were saved do not add up to one moment. The message says why."""


async def take(store: Reader, timer_of: TimerOf, save: Callable[[Page], None]) -> None:
    """Passes the data to `save` in pages, which `snapshots.merged` puts together.

    Raises `Inconsistent`, or `tracking.Unavailable` before the first page.
    """
    async with raw_connection(store.redis) as run, raw_connection(store.redis) as listen:
        tracker = Tracker(listen, store.keys.prefix)
        try:
            await tracker.start()
            await _Snapshot(store, run, tracker, timer_of, save).take()
        except Flushed:
            raise Inconsistent("a database in Redis was emptied during the backup") from None


class _Snapshot:
    def __init__(
        self,
        store: Reader,
        run: RawConnection,
        tracker: Tracker,
        timer_of: TimerOf,
        save: Callable[[Page], None],
    ) -> None:
        self._keys = store.keys
        self._run = run
        self._tracker = tracker
        self._timer_of = timer_of
        self._save = save
        self._changed: set[str] = set()
        """The keys that have changed since they were last read."""

    async def take(self) -> None:
        for queue in Queue:
            await self._scan_queue(queue)
        await self._scan_keys()
        for _ in range(ATTEMPTS):
            if await self._finish():
                return
        raise Inconsistent("the data changes faster than it can be read from here")

    async def _scan_queue(self, queue: Queue) -> None:
        cursor, key = b"0", self._keys(Kind.DUE, queue)
        while True:
            try:
                cursor, flat = await self._run("ZSCAN", key, cursor, "COUNT", PAGE)
            except ResponseError as error:
                if str(error).startswith("WRONGTYPE"):  # a damaged queue has no members
                    return
                raise
            pairs = zip(map(bytes.decode, flat[::2]), flat[1::2], strict=True)
            self._save({timer_name(queue, name): timer_entry(name, at) for name, at in pairs})
            await self._keep_up()
            if cursor == b"0":
                return

    async def _scan_keys(self) -> None:
        cursor, prefix = b"0", self._keys.prefix
        while True:
            cursor, keys = await self._run("SCAN", cursor, "MATCH", f"{prefix}*", "COUNT", PAGE)
            await self._copy(_wanted(key.decode().removeprefix(prefix) for key in keys))
            await self._keep_up()
            if cursor == b"0":
                return

    async def _keep_up(self) -> None:
        """Reads the changed keys again once they fill a page, so that they never pile up."""
        self._changed |= _wanted(*await self._tracker.changes())
        if len(self._changed) >= PAGE:
            names, self._changed = self._changed, set()
            await self._copy(names, with_timers=True)

    async def _finish(self) -> bool:
        """Tries steps 2 and 3, and returns whether the snapshot is now complete."""
        await self._keep_up()
        marker = f"{Kind.BACKUP}:{secrets.token_hex(8)}"
        reading = await self._read(self._changed, with_timers=True, marker=marker)
        turns = await self._tracker.changes()

        # Changes in the marker's own turn may have come before or after it. Without a marker,
        # that is true of them all.
        before = after = turns
        if reading.marked:
            turn = next((index for index, names in enumerate(turns) if marker in names), None)
            if turn is None:
                raise Inconsistent("Redis does not report the keys that change")
            before, after = turns[: turn + 1], turns[turn:]
        late = _wanted(self._changed, *before) - reading.page.keys()
        self._save_reading(reading, with_timers=True)
        await self._copy(late, with_timers=True)
        self._changed = _wanted(*after, *await self._tracker.changes())
        return late.isdisjoint(self._changed)

    async def _copy(self, names: Collection[str], with_timers: bool = False) -> None:
        """Reads and saves the keys, in as many steps as their size needs."""
        left = list(names)
        while left:
            reading = await self._read(left[:PAGE], with_timers)
            self._save_reading(reading, with_timers)
            del left[: len(reading.page)]

    async def _read(self, names: Collection[str], with_timers: bool, marker: str = "") -> Reading:
        timers = {name: timer for name in names if with_timers and (timer := _own_timer(name))}
        return await snapshots.read(self._run, self._keys, names, BUDGET, timers, marker)

    def _save_reading(self, reading: Reading, with_timers: bool) -> None:
        self._save(reading.page | self._timers(reading) if with_timers else reading.page)

    def _timers(self, reading: Reading) -> Page:
        """Returns the members of the queues that belong to the keys that were read."""
        timers: Page = {}
        for name, entry in reading.page.items():
            kind, _, table = name.partition(":")
            if own := _own_timer(name):
                score = reading.scores.get(name)
                timers[timer_name(*own)] = timer_entry(own[1], score) if score else None
            elif kind == Kind.TABLE:
                # Its member's name does not follow from the key's, so the table has to be opened.
                try:
                    due = self._timer_of(entry.parts[0]) if entry else None
                except (Unreadable, NewerFormat):
                    continue  # the member that the scan found stays
                found = timer_entry(due[0], repr(due[1]).encode()) if due else None
                timers[timer_name(Queue.TABLES, table)] = found
        return timers


def _own_timer(name: str) -> tuple[Queue, str] | None:
    """Returns the queue and the member that belong to a key, if its name alone tells them."""
    kind, _, chat = name.partition(":")
    if kind == Kind.OUTBOX:
        return Queue.CHATS, chat
    return (Queue.TABLES, name) if kind == Kind.DAMAGED else None


def _wanted(*groups: Iterable[str]) -> set[str]:
    return {name for names in groups for name in names if not name.startswith(_NOT_READ)}
