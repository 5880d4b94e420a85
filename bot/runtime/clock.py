"""The one source of time, injected everywhere, and the steady time that is kept by it."""

import asyncio
import math
import time
from contextlib import suppress

TOLERANCE = 2.0
"""Seconds by which the clock may differ from Telegram's before it is set."""
ROUNDING = 0.001
"""Seconds of error in adding times up, which is no step."""


class Clock:
    """It starts from the machine's clock, ignores any step in that, and is set by Telegram's.

    Messages are dated, and deadlines shown, in Telegram's time, and all processes agree on it.
    """

    def __init__(self, scale: float = 1.0, start: float | None = None) -> None:
        self.scale = scale
        self._origin = (time.time() if start is None else start) - time.monotonic()

    def now(self) -> float:
        """Unix time."""
        return self._origin + time.monotonic()

    def set_by(self, second: float, within: float) -> None:
        """Telegram's clock showed this whole second at most `within` seconds ago."""
        behind = second + 0.5 - self.now()
        if behind > TOLERANCE:
            self._origin += behind
        elif behind + within < -TOLERANCE:
            self._origin += behind + within

    def span(self, seconds: float) -> float:
        """How long a game timer, a pause or a pacing window lasts under `TIME_SCALE`."""
        return seconds * self.scale

    def real(self, seconds: float) -> float:
        """How long to sleep for `now` to advance by this much."""
        return seconds

    async def wait(self, event: asyncio.Event, seconds: float) -> bool:
        """Sleep until the event is set or the time has passed; say whether it is set."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.real(seconds)):
                await event.wait()
        return event.is_set()


class SteadyClock(Clock):
    """The bot's own time, in which every stored moment is kept. It never runs backwards.

    When Telegram's clock steps, this one runs on, and `lead` takes up the difference. So deadlines,
    leases and rate limits need no care of their own: only the dates that come from Telegram, and
    the countdowns that go to it, are converted.
    """

    def __init__(self, source: Clock) -> None:
        super().__init__(source.scale)
        self._source = source
        self._lead = 0.0
        self._latest = -math.inf
        self._ever_set = False

    def now(self) -> float:
        reading = self._source.now()
        if reading + self._lead < self._latest - ROUNDING:
            self._lead = self._latest - reading
        self._latest = max(self._latest, reading + self._lead)
        return self._latest

    @property
    def lead(self) -> int:
        """Seconds by which it is ahead of Telegram's clock."""
        self.now()
        return round(self._lead)

    def set_by(self, second: float, within: float) -> None:
        before = self._source.now()
        self._source.set_by(second, within)
        after = self._source.now()
        if not self._ever_set:  # until now it showed the machine's time, which may be anything
            self._ever_set, self._lead, self._latest = True, 0, after
        elif abs(after - before) > TOLERANCE / 2:
            self._lead -= after - before
        # If the machine too says that it is later, then it is: the machine has been asleep.
        if self._lead < -TOLERANCE and abs(time.time() - after) < 2 * TOLERANCE:
            self._lead = 0

    def catch_up(self, reached: float) -> bool:
        """Advance to a time that another process has reached, if that is later. True if it is."""
        if (behind := reached - self.now()) < TOLERANCE / 2:
            return False
        self._lead += behind
        return True

    def span(self, seconds: float) -> float:
        return self._source.span(seconds)

    def real(self, seconds: float) -> float:
        return self._source.real(seconds)

    async def wait(self, event: asyncio.Event, seconds: float) -> bool:
        return await self._source.wait(event, seconds)
