"""A clock whose pace can change while the bot and the stand-in are reading it."""

import time

from igroteka.bot.clock import Clock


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
        """Time already gained is kept, so `now` never goes back."""
        self._reading, self._read_at = self.now(), time.monotonic()
        self.speed = speed
