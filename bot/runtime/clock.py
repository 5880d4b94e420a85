"""`Clock`, the injected source of time, and `SteadyClock`, which never runs backwards."""

import asyncio
import math
import time
from contextlib import suppress

TOLERANCE = 2.0
"""Seconds by which the clock may differ from Telegram's before it is corrected."""
ROUNDING = 0.001
"""A backward change of less than this many seconds is a rounding error, not a clock step."""


class Clock:
    """An estimate of Telegram's time.

    It starts from the machine's clock, ignores later steps in that, and is corrected from
    Telegram's answers. Telegram's time dates messages and drives countdowns, and all processes
    agree on it.
    """

    def __init__(self, scale: float = 1.0, start: float | None = None) -> None:
        self.scale = scale
        self._origin = (time.time() if start is None else start) - time.monotonic()

    def now(self) -> float:
        """Returns the Unix time."""
        return self._origin + time.monotonic()

    @property
    def lead(self) -> int:
        """Seconds by which this clock is ahead of Telegram's."""
        return 0

    def set_by(self, second: float, within: float) -> None:
        """Corrects the clock: Telegram's showed `second` at most `within` seconds ago."""
        behind = second + 0.5 - self.now()
        if behind > TOLERANCE:
            self._origin += behind
        elif behind + within < -TOLERANCE:
            self._origin += behind + within

    def span(self, seconds: float) -> float:
        """Scales a duration, such as a game timer or a rate limit window, by `TIME_SCALE`."""
        return seconds * self.scale

    def real(self, seconds: float) -> float:
        """Returns how long to sleep for `now` to advance by this much."""
        return seconds

    async def wait(self, event: asyncio.Event, seconds: float) -> bool:
        """Sleeps until the event is set or the time has passed. Returns whether it is set."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.real(seconds)):
                await event.wait()
        return event.is_set()


class SteadyClock(Clock):
    """The bot's own time, used for every stored timestamp. It never runs backwards.

    When Telegram's clock steps, this one runs on evenly and `lead` absorbs the difference. So
    deadlines, leases and rate limits can ignore clock steps: only dates that come from Telegram,
    and countdowns that go to it, are converted.
    """

    def __init__(self, source: Clock) -> None:
        super().__init__(source.scale)
        self._source = source
        self._lead = 0.0
        self._latest = -math.inf
        self._ever_set = False

    def now(self) -> float:
        reading = self._source.now()
        if (now := reading + self._lead) >= self._latest:
            self._latest = now
        elif now < self._latest - ROUNDING:
            self._lead = self._latest - reading
        return self._latest

    @property
    def lead(self) -> int:
        """Seconds by which this clock is ahead of Telegram's."""
        self.now()
        return round(self._lead)

    def set_by(self, second: float, within: float) -> None:
        before = self._source.now()
        self._source.set_by(second, within)
        after = self._source.now()
        if not self._ever_set:  # so far it showed the machine's time, which may be wrong
            self._ever_set, self._lead, self._latest = True, 0, after
        elif abs(after - before) > TOLERANCE / 2:
            self._lead -= after - before
        # If the machine's clock agrees with a forward step, the machine was asleep: accept it.
        if self._lead < -TOLERANCE and abs(time.time() - after) < 2 * TOLERANCE:
            self._lead = 0

    def catch_up(self, reached: float) -> bool:
        """Advances to a time that another process has reached, if later. Returns whether it did."""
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
