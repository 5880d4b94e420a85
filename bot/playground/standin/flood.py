"""Telegram's flood limits, as sliding windows over sends and edits."""

import math
from collections import deque
from dataclasses import dataclass

from bot.playground.standin.calls import too_many_requests
from bot.runtime.clock import Clock, SteadyClock

ROUNDING = 1e-6
"""Tolerance for float error, so that a send exactly one window after another is allowed."""


@dataclass(frozen=True, slots=True)
class Rate:
    messages: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Limits:
    """The rate limits for any one chat, for a group, and for the whole bot. None turns one off."""

    chat: Rate | None = Rate(1, 1)
    group: Rate | None = Rate(20, 60)
    overall: Rate | None = Rate(30, 1)


NO_LIMITS = Limits(None, None, None)


class Flood:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self.limits = limits
        self.clock = SteadyClock(clock)
        """A monotonic clock, so that setting the time of day does not affect rate limits."""
        self._windows: dict[tuple[str, int], deque[float]] = {}

    def admit(self, chat_id: int) -> None:
        """Counts one message, or raises a 429 with the time until every window has room."""
        now = self.clock.now()
        windows = [
            (rate, self._windows.setdefault(key, deque()))
            for key, rate in (
                (("chat", chat_id), self.limits.chat),
                (("group", chat_id), self.limits.group if chat_id < 0 else None),
                (("overall", 0), self.limits.overall),
            )
            if rate
        ]
        wait = max((self._wait(rate, times, now) for rate, times in windows), default=0)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for rate, times in windows:
            times.append(now)
            if len(times) > rate.messages:
                times.popleft()

    def forget(self, chat_id: int) -> None:
        for kind in ("chat", "group"):
            self._windows.pop((kind, chat_id), None)

    def _wait(self, rate: Rate, times: deque[float], now: float) -> float:
        if len(times) < rate.messages:
            return 0
        return times[-rate.messages] + self.clock.span(rate.seconds) - now - ROUNDING
