"""Quiet hours: the part of each day, in one time zone, during which slow games' clocks stop."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple, Self

from bot.wording import time_zones
from bot.wording.texts import Texts

MINUTES_A_DAY = 24 * 60
MAX_HOURS = 16
"""The longest quiet hours. Longer ones are more likely a slip, such as "11-8" for "23-8"."""
_STORED = re.compile(r"([01][0-9]|2[0-3])([0-5][0-9])-([01][0-9]|2[0-3])([0-5][0-9])")


class Hours(NamedTuple):
    """A part of the day, in minutes since midnight. It crosses midnight if `end` is the smaller."""

    start: int
    end: int

    @classmethod
    def read(cls, stored: str) -> Self | None:
        """Returns the hours that a text such as "2300-0800" stands for, if they are allowed."""
        if not (found := _STORED.fullmatch(stored)):
            return None
        hours = cls(int(found[1]) * 60 + int(found[2]), int(found[3]) * 60 + int(found[4]))
        return hours if 0 < hours.minutes <= MAX_HOURS * 60 else None

    @property
    def minutes(self) -> int:
        return (self.end - self.start) % MINUTES_A_DAY

    @property
    def stored(self) -> str:
        return "-".join(time_of_day(minute).replace(":", "") for minute in self)

    @property
    def label(self) -> str:
        return "–".join(map(time_of_day, self))


class QuietHours(NamedTuple):
    hours: Hours
    zone: str
    """A name that `time_zones.load` knows."""

    def label(self, t: Texts) -> str:
        return f"{self.hours.label} ({time_zones.label(self.zone, t.language)})"

    def periods(self, since: float) -> Iterator[tuple[float, float]]:
        """Yields, for ever, the start and end of each quiet period that ends after a Unix time."""
        zone = time_zones.load(self.zone)
        day = datetime.fromtimestamp(since, zone).date() - timedelta(days=1)
        while True:
            start = min(_moments(day, self.hours.start, zone))
            end = max(_moments(day, self.hours.start + self.hours.minutes, zone))
            if end > since:
                yield start, end
            day += timedelta(days=1)


def time_of_day(minute: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute, 60))


def _moments(day: date, minute: int, zone: tzinfo) -> tuple[float, float]:
    """Returns the two Unix times that a local time can mean.

    They differ only if a daylight saving change repeats or skips that time.
    """
    local = datetime(day.year, day.month, day.day, tzinfo=zone) + timedelta(minutes=minute)
    return local.timestamp(), local.replace(fold=1).timestamp()
