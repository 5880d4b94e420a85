"""Decides when each worker next polls for due work, and wakes it early through pub/sub.

An idle process polls Redis rarely, as some plans charge by the command. That is safe because a
commit in any process publishes a message when it schedules work sooner than all other work.
"""

import asyncio
import math
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from redis.asyncio import Redis
from redis.exceptions import RedisError

from bot.store.connection import TIMEOUT
from bot.store.keys import Keys, Queue

URGENT_WITHIN = 120.0
"""A deadline within this many seconds is urgent: even a short outage must then be detected."""
URGENT_POLL, IDLE_POLL = 1.0, 30.0
"""Seconds between polls with and without urgent work."""
FAST_POLL = 0.25
"""Seconds between polls while work is in progress, or while pub/sub is unavailable."""
RESUBSCRIBE = 2.0


@dataclass(slots=True)
class Wakeup:
    """One worker's wake-up: an event that ends its sleep, and what decides when to set it."""

    event: asyncio.Event = field(default_factory=asyncio.Event)
    wakes_at: float = math.inf
    """When the worker will wake by itself."""
    not_before: float = 0
    """When a message slot frees up. Waking earlier would be useless."""
    urgent: bool = False
    """Whether some work is due soon."""

    def announce(self, at: float | None) -> None:
        """Wakes the worker for work due at `at`, unless it has urgent work and wakes in time."""
        if at is not None and (max(at, self.not_before) < self.wakes_at or not self.urgent):
            self.event.set()


class Wakeups(dict[Queue, Wakeup]):
    """The `Wakeup` of each queue, and the subscription that sets them."""

    def __init__(self, redis: Redis, keys: Keys) -> None:
        super().__init__((queue, Wakeup()) for queue in Queue)
        self._redis = redis
        self._listening = False
        self.publisher = {"channel": f"{keys.prefix}wake", "origin": secrets.token_hex(4)}
        """The channel on which this process's commits publish, and its id as their sender."""

    def sleep_time(self, queue: Queue) -> float:
        """Returns how long this queue's idle worker may sleep."""
        if not self._listening:
            return FAST_POLL
        return URGENT_POLL if self[queue].urgent else IDLE_POLL

    async def listen(self) -> None:
        """Follows other processes' messages forever, and resubscribes after an error."""
        while True:
            with suppress(RedisError, TimeoutError):
                await self._follow()
            self._set_listening(False)
            await asyncio.sleep(RESUBSCRIBE)

    async def _follow(self) -> None:
        async with self._redis.pubsub() as channel:
            await channel.subscribe(self.publisher["channel"])
            while True:
                if (message := await channel.get_message(timeout=IDLE_POLL)) is None:
                    await channel.ping()  # detects a connection that died silently
                    if (message := await channel.get_message(timeout=TIMEOUT)) is None:
                        return
                if message["type"] == "subscribe":
                    self._set_listening(True)
                elif message["type"] == "message":
                    self._on_message(message["data"])

    def _on_message(self, data: bytes) -> None:
        with suppress(ValueError):
            origin, queue, at = data.decode().split()
            if origin != self.publisher["origin"]:
                self[Queue(queue)].announce(float(at))

    def _set_listening(self, listening: bool) -> None:
        """Wakes every worker, as a message may have been missed before or after this change."""
        self._listening = listening
        for wakeup in self.values():
            wakeup.event.set()
