"""Telegram's flood limits: sliding windows over sends and edits, and the spacing of uploads."""

import math
from collections import deque
from dataclasses import dataclass

from bot.playground.standin.calls import too_many_requests
from bot.runtime.clock import Clock, SteadyClock

ROUNDING = 1e-6
"""Tolerance for float error, so that a send exactly one window after another is allowed."""
SPACED_BYTES = 100_000
UPLOAD_GAP, UPLOAD_BURST, UPLOAD_BACKLOG = 0.2, 1.0, 5.0
"""In seconds: the gap between equal uploads, the time saved for a burst, and the longest wait."""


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
    spaced_uploads: bool = True
    """Whether uploads of the same size, if over `SPACED_BYTES`, have to wait for each other."""


NO_LIMITS = Limits(None, None, None, spaced_uploads=False)


class Flood:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self.limits = limits
        self.clock = SteadyClock(clock)
        """A monotonic clock, so that setting the time of day does not affect rate limits."""
        self._windows: dict[tuple[str, int], deque[float]] = {}
        self._uploaded: dict[int, float] = {}
        """By size: when the latest upload was let through, or will be."""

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

    def upload_delay(self, size: int) -> float:
        """Counts one upload and returns how long it must wait, or raises a 429."""
        if size <= SPACED_BYTES or not self.limits.spaced_uploads:
            return 0
        now, span = self.clock.now(), self.clock.span
        earliest = now - span(UPLOAD_BURST)
        at = max(self._uploaded.get(size, -math.inf) + span(UPLOAD_GAP), earliest)
        if at - now > span(UPLOAD_BACKLOG):
            raise too_many_requests(math.ceil(at - now))
        self._uploaded = {s: t for s, t in self._uploaded.items() if t > earliest} | {size: at}
        return max(at - now, 0)

    def forget(self, chat_id: int) -> None:
        for kind in ("chat", "group"):
            self._windows.pop((kind, chat_id), None)

    def _wait(self, rate: Rate, times: deque[float], now: float) -> float:
        if len(times) < rate.messages:
            return 0
        return times[-rate.messages] + self.clock.span(rate.seconds) - now - ROUNDING
