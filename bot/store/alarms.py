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

HORIZON = 120.0
"""A deadline within this many seconds is urgent: even a short outage must then be detected."""
BRISK, CALM = 1.0, 30.0
"""Seconds between polls with and without urgent work."""
POLL = 0.25
"""Seconds between polls while work is in progress, or while pub/sub is unavailable."""
RESUBSCRIBE = 2.0


@dataclass(slots=True)
class Alarm:
    """One worker's wake-up: an event that ends its sleep, and what decides when to set it."""

    event: asyncio.Event = field(default_factory=asyncio.Event)
    set_for: float = math.inf
    """When the worker will wake by itself."""
    not_before: float = 0
    """When a message slot frees up. Waking earlier would be useless."""
    pressing: bool = False
    """Whether some work is due soon."""

    def announce(self, at: float | None) -> None:
        """Wakes the worker for work due at `at`, unless it is polling fast and wakes in time."""
        if at is not None and (max(at, self.not_before) < self.set_for or not self.pressing):
            self.event.set()


class Alarms(dict[Queue, Alarm]):
    """The `Wakeup` of each queue, and the subscription that sets them."""

    def __init__(self, redis: Redis, keys: Keys) -> None:
        super().__init__((queue, Alarm()) for queue in Queue)
        self._redis = redis
        self._listening = False
        self.news = {"channel": f"{keys.prefix}wake", "origin": secrets.token_hex(4)}
        """The channel on which this process's commits publish, and the id that marks its messages.
        """

    def rest(self, queue: Queue) -> float:
        """Returns how long this queue's idle worker may sleep."""
        if not self._listening:
            return POLL
        return BRISK if self[queue].pressing else CALM

    async def listen(self) -> None:
        """Follows other processes' messages forever, and resubscribes after an error."""
        while True:
            with suppress(RedisError, TimeoutError):
                await self._follow()
            self._set_listening(False)
            await asyncio.sleep(RESUBSCRIBE)

    async def _follow(self) -> None:
        async with self._redis.pubsub() as channel:
            await channel.subscribe(self.news["channel"])
            while True:
                if (message := await channel.get_message(timeout=CALM)) is None:
                    await channel.ping()  # detects a connection that died silently
                    if (message := await channel.get_message(timeout=TIMEOUT)) is None:
                        return
                if message["type"] == "subscribe":
                    self._set_listening(True)
                elif message["type"] == "message":
                    self._hear(message["data"])

    def _hear(self, news: bytes) -> None:
        with suppress(ValueError):
            origin, queue, at = news.decode().split()
            if origin != self.news["origin"]:
                self[Queue(queue)].announce(float(at))

    def _set_listening(self, listening: bool) -> None:
        """Wakes every worker, as a message may have been missed before or after this change."""
        self._listening = listening
        for alarm in self.values():
            alarm.event.set()
