"""The queues of due work (tables to wake, chats to write to), their leases and the heartbeat.

Each queue is a sorted set scored by due time. A member is leased to one process at a time.
A third set holds the chats that wait for a spare message slot: one that no due chat needs.
"""

import asyncio
import math
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias, cast

from redis.asyncio import Redis

from bot.runtime.clock import SteadyClock
from bot.store import scripts
from bot.store.batcher import Batcher
from bot.store.codec import Document
from bot.store.keys import IDLE_OUTBOX, LIFETIMES, Keys, Kind, Queue
from bot.store.outbox import OutboxChanges, StoredOutbox, stored_outbox
from bot.store.scripts import Values, lua_time
from bot.store.wakeups import IDLE_POLL, URGENT_WITHIN, Wakeups

LEASE = 5.0
"""Seconds that a lease lasts unless renewed. After that, another process may take the work."""
HEARTBEAT_EVERY = 0.5
OUTAGE_GAP = 4.0
"""With a deadline near, this many seconds without a heartbeat from any process are an outage."""
SLOT_HOLD = 2.0
"""Seconds beyond the one-second window for which an unanswered call keeps its message slot."""
SPARE = "spare"
"""The name of the queue for spare slots."""
SPARE_RECHECK = 60.0
"""A chat in that queue is also due this many seconds after its score, in case the queue is lost."""
CROWDED_FROM = 2
"""The bot is crowded when the chats in that queue would use all its slots for this many seconds."""
REINDEX = "reindex"
"""A special member of the tables' queue. It is scheduled when the stored `INDEXES` differs."""
INDEXES = "1"
"""The version of the data derived from open tables.

Raise it when `tables/scheduler/key_expiry.py` derives something new.
"""


class Address(Document):
    """A group's id since its upgrade to a supergroup, stored under its first id."""

    kind = Kind.ADDRESS
    chat: int


class Load(NamedTuple):
    """The demand for the bot's message slots when a chat was leased."""

    share: float = 0
    """The share of the slots that was in use."""
    rival_due: float = math.inf
    """When the patience of the first chat that got no slot runs out.

    It is inf if every chat got a slot, and -inf if one that was already due did not.
    """
    crowded: bool = False
    """Whether so many chats wait for a spare slot that messages should be merged."""


@dataclass(frozen=True, slots=True, eq=False)
class Lease:
    """A worker's temporary, exclusive hold on one member of a queue."""

    queue: Queue
    member: str
    token: str
    since: float
    outbox: StoredOutbox = field(default_factory=lambda: StoredOutbox(None, []))
    address: bytes = b""
    """The chat's packed `Address`, if its id has changed."""
    load: Load = field(default_factory=Load)

    @property
    def identity(self) -> dict[str, str]:
        return {"member": self.member, "token": self.token}


Leased: TypeAlias = tuple[list[Lease], float]


class DueWork:
    def __init__(self, redis: Redis, run: Batcher, keys: Keys, clock: SteadyClock) -> None:
        self._run = run
        self._keys = keys
        self._clock = clock
        self.queues = {
            queue: keys.expiring(Kind.DUE, queue, leases=keys(Kind.LEASES, queue)) | {"name": queue}
            for queue in Queue
        }
        self.wakeups = Wakeups(redis, keys)
        self.any_tables = False
        """Whether the tables' queue had any member at the last poll."""
        self.in_use = asyncio.Event()
        """Set once this process has seen that there is a table, or has leased a chat."""

    async def lease_due(
        self, queue: Queue, limit: int, renew: Iterable[Lease], slots: int = 0
    ) -> Leased:
        """Renews the leases in `renew`, and leases up to `limit` members that are due.

        Returns the new leases and the time at which more work is due. `slots` is how many messages
        a second all processes together may send.
        """
        now, token = self._clock.now(), secrets.token_hex(6)
        args: dict[str, Any] = {"queue": self.queues[queue], "lease_end": lua_time(now + LEASE)}
        # Scripts that are started together share a round trip, and run in this order.
        held = [lease.identity for lease in renew]
        calls = [scripts.RENEW(self._run, held=held, **args)] if held else []
        args |= {"now": lua_time(now), "token": token, "limit": limit}
        if queue is Queue.CHATS:
            calls.append(self._lease_chats(args, now, slots))
            leased = cast(Leased, (await asyncio.gather(*calls))[-1])
            if leased[0]:
                self.in_use.set()
            return leased
        calls += self._heartbeat(now), scripts.LEASE_TABLES(self._run, **args)
        names, next_at = (await asyncio.gather(*calls))[-1]
        self.any_tables = bool(next_at)
        if self.any_tables:
            self.in_use.set()
        return [Lease(queue, name.decode(), token, now) for name in names], float(next_at or "inf")

    async def _lease_chats(self, args: dict[str, Any], now: float, slots: int) -> Leased:
        second, wakeup = self._clock.span(1), self.wakeups[Queue.CHATS]
        leased, next_at, free, free_at, rival_due, rivals = await scripts.LEASE_CHATS(
            self._run,
            **args,
            slots=self._keys.expiring(Kind.SLOTS),
            spare=self._keys.expiring(Kind.DUE, SPARE),
            slot_count=slots,
            slot_end=lua_time(now + second + SLOT_HOLD),
            outboxes=self._keys(Kind.OUTBOX),
            addresses=self._keys(Kind.ADDRESS),
        )
        share = (slots - free) / slots if slots else 0
        load = Load(share, float(rival_due or "inf"), rivals > CROWDED_FROM * slots)
        token = args["token"]
        leases = [
            Lease(Queue.CHATS, chat.decode(), token, now, stored_outbox(flat), address, load)
            for chat, flat, address in leased
        ]
        wakeup.urgent = float(next_at or "inf") < now + IDLE_POLL
        wakeup.not_before = min(float(free_at or 0), now + second)
        return leases, max(float(next_at or "inf"), wakeup.not_before)

    async def release(
        self, lease: Lease, next_at: float | None, changes: OutboxChanges | None = None
    ) -> None:
        """Ends a lease, unless it was lost, and makes the member due at `next_at` (None: never).

        A time that a commit scheduled during the lease overrides `next_at`.
        """
        now, values = self._clock.now(), Values()
        if changes and changes.place is not None:
            next_at = min(next_at or math.inf, changes.place + SPARE_RECHECK)
        args = {
            "queue": self.queues[lease.queue],
            "lease": lease.identity,
            "next_at": lua_time(next_at),
        }
        if lease.queue is Queue.TABLES:
            await scripts.RELEASE_TABLE(self._run, **args)
            return self.wakeups[lease.queue].announce(now)
        # The slot is held for a second from the answer, which is safe however long the call took.
        slot_end = now + self._clock.span(1.01) if changes and changes.used_slot else None
        if slot_end is None:
            self.wakeups[lease.queue].not_before = 0
        args |= {"slots": self._keys.expiring(Kind.SLOTS), "slot_end": lua_time(slot_end)}
        if changes:
            args["changes"] = self._keys.expiring(
                Kind.OUTBOX,
                lease.member,
                idle_lifetime=LIFETIMES[Kind.OUTBOX] if changes.worth_keeping else IDLE_OUTBOX,
                done={item.key.decode(): f"{item.serial}:" for item in changes.done},
                added=[values.add(item) for item in changes.added],
                state=values.add(changes.state),
                spare=self._keys.expiring(Kind.DUE, SPARE, place=lua_time(changes.place)),
            )
        await scripts.RELEASE_CHAT(self._run, *values, **args)
        return self.wakeups[lease.queue].announce(now)

    async def keep_slot(self, lease: Lease, seconds: float) -> None:
        """Keeps a chat's message slot for a call that may be made up to `seconds` from now."""
        until = lua_time(self._clock.now() + seconds + self._clock.span(1) + SLOT_HOLD)
        await self._run("ZADD", self._keys(Kind.SLOTS), "XX", until, lease.member + lease.token)

    async def _heartbeat(self, now: float) -> None:
        outage, urgent, reached = await scripts.HEARTBEAT(
            self._run,
            **self._keys.expiring(Kind.HEARTBEAT, now=lua_time(now), every=HEARTBEAT_EVERY),
            queue=self.queues[Queue.TABLES],
            horizon=URGENT_WITHIN,
            gap=OUTAGE_GAP,
            idle_gap=IDLE_POLL + OUTAGE_GAP,
            reindex=REINDEX,
            indexed=INDEXES,
        )
        if self._clock.catch_up(float(reached)):
            # The script could not detect an outage from a clock that was behind, so check here.
            outage = outage or float(reached) - now > OUTAGE_GAP
            for wakeup in self.wakeups.values():
                wakeup.event.set()
        self.wakeups[Queue.TABLES].urgent = bool(urgent)
        if outage:  # record the time again: the outage may have ended during the call, after `now`
            await self.note_outage()

    async def note_outage(self) -> None:
        """Records that an outage lasted until now, so players could not be expected to act."""
        key = self._keys(Kind.HEARTBEAT)
        await asyncio.gather(
            self._run("HSET", key, "outage", lua_time(self._clock.now())),
            self._run("EXPIRE", key, LIFETIMES[Kind.HEARTBEAT]),
        )

    async def time_reached(self) -> float:
        """Returns the latest time at which a process served this data, or 0 if none in a week."""
        times = await self._run("HMGET", self._keys(Kind.HEARTBEAT), "beat", "outage")
        return max(float(each or 0) for each in times)

    async def last_outage(self) -> float:
        """Returns when the last recorded outage ended, or 0."""
        return float(await self._run("HGET", self._keys(Kind.HEARTBEAT), "outage") or 0)

    async def count(self, queue: Queue, due_by: float = math.inf) -> int:
        """Returns how many members are due by that time."""
        return int(await self._run("ZCOUNT", self._keys(Kind.DUE, queue), "-inf", lua_time(due_by)))

    async def is_behind(self, seconds: float, for_spare: float) -> bool:
        """Returns whether the bot is late with its messages.

        It is if a due chat has waited `seconds` for a slot, or a chat that waits for a spare slot
        is `for_spare` seconds past its patience.
        """
        now = self._clock.now()
        late = self._run("ZCOUNT", self._keys(Kind.DUE, SPARE), "-inf", lua_time(now - for_spare))
        return any(await asyncio.gather(late, self.count(Queue.CHATS, now - seconds)))

    async def members(self, queue: Queue, limit: int = 0) -> list[str]:
        """Returns the `limit` members that are due soonest, or all of them if `limit` is 0."""
        found = await self._run("ZRANGE", self._keys(Kind.DUE, queue), 0, limit - 1)
        return [member.decode() for member in found]
