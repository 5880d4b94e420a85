"""The one source of time, injected everywhere."""

import asyncio
import time
from contextlib import suppress


class Clock:
    def __init__(self, scale: float = 1.0) -> None:
        self.scale = scale

    def now(self) -> float:
        """Unix time."""
        return time.time()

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
