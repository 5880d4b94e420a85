"""A clock whose speed can change while the bot and the stand-in are using it."""

import asyncio
import time

from bot.runtime.clock import Clock

WAIT_INTERVAL = 0.2


class FastClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self.speed = 1.0
        self._reading = time.time()
        self._read_at = time.monotonic()

    def now(self) -> float:
        return self._reading + (time.monotonic() - self._read_at) * self.speed

    def real(self, seconds: float) -> float:
        return seconds / self.speed

    def set_speed(self, speed: float) -> None:
        """Changes the speed from now on, so that `now` never jumps or goes back."""
        self._reading, self._read_at = self.now(), time.monotonic()
        self.speed = speed

    def skip_to(self, moment: float) -> None:
        """Jumps forward to `moment`. Does nothing if it has passed."""
        self._reading += max(0, moment - self.now())

    async def wait(self, event: asyncio.Event, seconds: float) -> bool:
        """Waits in short intervals, so that a skip or a change of speed takes effect promptly."""
        until = self.now() + seconds
        while not event.is_set() and (left := until - self.now()) > 0:
            await super().wait(event, min(left, WAIT_INTERVAL * self.speed))
        return event.is_set()
