"""Due work: tables to wake and chats to write to, leased to one process at a time."""

import asyncio
import math
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from redis.asyncio import Redis

from igroteka.bot.clock import Clock
from igroteka.bot.store.batcher import Batcher
from igroteka.bot.store.codec import Document
from igroteka.bot.store.keys import IDLE_OUTBOX, LIFETIMES, Keys, Kind, Queue
from igroteka.bot.store.scripts import CLAIM, RELEASE, moment

LEASE = 5.0
"""Seconds after which a dead process's work is picked up."""
PULSE_EVERY = 1.0
OUTAGE_GAP = 4.0
"""Seconds without a pulse from any process that count as an outage."""
SLOT_HOLD = 2.0
"""Seconds for which a call with no answer yet keeps its message slot, beyond the window."""


class Address(Document):
    """Under a group's first id: the one it has had since it became a supergroup."""

    kind = Kind.ADDRESS
    chat: int


class StoredItem(NamedTuple):
    serial: int
    key: bytes
    packed: bytes


class StoredOutbox(NamedTuple):
    notes: bytes | None
    items: list[StoredItem]


@dataclass(frozen=True, slots=True, eq=False)
class Lease:
    queue: Queue
    member: str
    token: str
    since: float
    outbox: StoredOutbox
    address: bytes
    """The chat's packed `Address`, if its id has changed."""
    load: float
    """The share of the bot's message slots that was in use."""


@dataclass(slots=True)
class Receipt:
    """What a sender did with a chat's outbox."""

    notes: bytes
    done: Sequence[StoredItem] = ()
    added: Sequence[bytes] = ()
    used_slot: bool = False
    worth_keeping: bool = True
    """The notes matter even with nothing left to send."""


@dataclass(slots=True)
class Alarm:
    """Lets a commit wake this process's worker, rather than wait for its next look."""

    event: asyncio.Event = field(default_factory=asyncio.Event)
    set_for: float = math.inf
    not_before: float = 0


class DueWork:
    def __init__(self, redis: Redis, run: Batcher, keys: Keys, clock: Clock) -> None:
        self._redis = redis
        self._run = run
        self._keys = keys
        self._clock = clock
        self.keys_of = {q: (keys(Kind.DUE, q), keys(Kind.LEASES, q)) for q in Queue}
        self.alarms = {queue: Alarm() for queue in Queue}

    def announce(self, queue: Queue, at: float | None) -> None:
        alarm = self.alarms[queue]
        if at is not None and max(at, alarm.not_before) < alarm.set_for:
            alarm.event.set()

    async def claim(
        self, queue: Queue, limit: int, renew: Iterable[Lease], slots: int = 0
    ) -> tuple[list[Lease], float]:
        """Lease up to `limit` members that are due, and say when more will be.

        `slots` is how many messages a second all processes together may send.
        """
        now = self._clock.now()
        token = secrets.token_hex(6)
        pulse = (self._keys(Kind.PULSE), str(PULSE_EVERY), str(OUTAGE_GAP))
        metering = (
            self._keys(Kind.SLOTS),
            str(slots),
            moment(now + self._clock.span(1) + SLOT_HOLD),
            str(LIFETIMES[Kind.SLOTS]),
            self._keys(Kind.OUTBOX),
            self._keys(Kind.ADDRESS),
        )
        plan = (
            *self.keys_of[queue],
            moment(now),
            moment(now + LEASE),
            token,
            str(limit),
            str(LIFETIMES[Kind.DUE]),
            [(lease.member, lease.token) for lease in renew],
            pulse if queue is Queue.TABLES else (),
            metering if queue is Queue.CHATS else (),
        )
        claimed, next_at, free_at, used, resumed = await CLAIM(self._run, plan)
        if resumed:  # the call may have waited out the outage's last seconds, after `now`
            await self.note_outage()
        load = (used + len(claimed)) / slots if slots else 0
        leases = [
            Lease(queue, member.decode(), token, now, _outbox(flat), address, load)
            for member, flat, address in claimed
        ]
        self.alarms[queue].not_before = min(float(free_at or 0), now + self._clock.span(1))
        return leases, max(float(next_at or math.inf), self.alarms[queue].not_before)

    async def release(
        self, lease: Lease, next_at: float | None, receipt: Receipt | None = None
    ) -> None:
        """End a lease, unless it was lost. A commit made meanwhile overrides `next_at`."""
        now = self._clock.now()
        slot: Sequence[str] = ()
        delivery: Sequence[object] = ()
        values: Sequence[bytes] = ()
        if lease.queue is Queue.CHATS:
            # Counting from the answer, not the request, is safe however long the call took.
            free_at = now + self._clock.span(1.01) if receipt and receipt.used_slot else None
            slot = self._keys(Kind.SLOTS), moment(free_at), str(LIFETIMES[Kind.SLOTS])
            if free_at is None:
                self.alarms[lease.queue].not_before = 0
        if receipt:
            lifetime = LIFETIMES[Kind.OUTBOX]
            delivery = (
                self._keys(Kind.OUTBOX, lease.member),
                str(lifetime),
                str(lifetime if receipt.worth_keeping else IDLE_OUTBOX),
                [(item.key.decode(), f"{item.serial}:") for item in receipt.done],
                [f"{lease.token}{index}" for index in range(len(receipt.added))],
            )
            values = receipt.notes, *receipt.added
        plan = (
            *self.keys_of[lease.queue],
            lease.member,
            lease.token,
            moment(next_at),
            str(LIFETIMES[Kind.DUE]),
            slot,
            delivery,
        )
        await RELEASE(self._run, plan, *values)
        self.announce(lease.queue, now)

    async def note_outage(self) -> None:
        """Until now, players could not be expected to act."""
        async with self._redis.pipeline() as pipe:
            pipe.hset(self._keys(Kind.PULSE), "outage", moment(self._clock.now()))
            pipe.expire(self._keys(Kind.PULSE), LIFETIMES[Kind.PULSE])
            await pipe.execute()

    async def last_outage(self) -> float:
        """When the bot was last found unable to serve."""
        return float(await self._redis.hget(self._keys(Kind.PULSE), "outage") or 0)

    async def count(self, queue: Queue, due_by: float = math.inf) -> int:
        return int(await self._redis.zcount(self.keys_of[queue][0], "-inf", due_by))

    async def members(self, queue: Queue, limit: int) -> list[str]:
        """The ones that are due soonest."""
        found: Any = await self._redis.zrange(self.keys_of[queue][0], 0, limit - 1)
        return [member.decode() for member in found]


def stored_outbox(fields: Iterable[tuple[bytes, bytes]]) -> StoredOutbox:
    notes = None
    items = []
    for key, value in fields:
        if key == b"#notes":
            notes = value
        elif key != b"#serial":
            serial, _, packed = value.partition(b":")
            items.append(StoredItem(int(serial) if serial.isdigit() else 0, key, packed))
    return StoredOutbox(notes, sorted(items))


def _outbox(flat: list[bytes]) -> StoredOutbox:
    return stored_outbox(zip(flat[::2], flat[1::2], strict=True))
