"""Arithmetic on a table's time, which leaves out its quiet hours if it has any."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from bot.community.quiet_hours import QuietHours
from bot.wording.durations import DAY

Span: TypeAlias = Callable[[float], float]
"""Converts game seconds to clock seconds, which differ under `TIME_SCALE`."""


class Timeline(NamedTuple):
    """Moments are in the bot's own time, and lengths are in clock seconds."""

    span: Span = float
    quiet: QuietHours | None = None
    lead: float = 0
    """Seconds by which the bot's time is ahead of the real time, which quiet hours follow."""

    def is_quiet(self, moment: float) -> bool:
        return self.after(moment, 0) > moment

    def after(self, moment: float, length: float) -> float:
        """Returns the time at which `length` has been counted. It is never in quiet hours."""
        for start, end in self._periods(moment):
            if moment + length < start:
                break
            moment, length = end, length - max(0, start - moment)
        return moment + length

    def before(self, moment: float, length: float) -> float:
        """Returns the time from which `length` is counted until `moment`."""
        since = moment - length
        while self.between(since, moment) < length and self.quiet:
            since -= DAY
        return self.after(since, max(0, self.between(since, moment) - length))

    def between(self, since: float, until: float) -> float:
        """Returns the time counted between two moments, which is negative if `until` is first."""
        if until < since:
            return -self.between(until, since)
        return until - since - self.skipped(since, until)

    def skipped(self, since: float, until: float) -> float:
        """Returns the length of the quiet hours from `since` to `until`."""
        within = takewhile(lambda period: period[0] < until, self._periods(since))
        return sum(max(0, min(end, until) - max(start, since)) for start, end in within)

    def _periods(self, since: float) -> Iterator[tuple[float, float]]:
        for start, end in self.quiet.periods(since - self.lead) if self.quiet else ():
            yield start + self.lead, end + self.lead
