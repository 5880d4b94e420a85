"""Parses the lengths of time that people type, and formats lengths of time for messages."""

import math
import re
from collections.abc import Iterator

from bot.wording import keywords, locales
from bot.wording.texts import Texts

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONGEST = 3650 * DAY

_UNIT_SECONDS = {
    "second": 1,
    "minute": MINUTE,
    "hour": HOUR,
    "day": DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "year": 365 * DAY,
}


def find(text: str) -> Iterator[tuple[int, int, float]]:
    """Yields the start, end and seconds of each length of time in a line with single spaces.

    A bare unit counts only at the start or after "for": «флудит весь день» names no length.
    """
    for found in _length().finditer(text):
        if found[1] or found[2] or not found.start():
            parts = re.findall(
                _part(), text[found.start() + len(found[1] or "") : found.end()].lower()
            )
            yield *found.span(), sum(_count(number) * unit(word) for number, _, word in parts)


def read(words: str) -> int | None:
    """Returns the seconds in "2h" or "1ч 30м"; None if out of range or there are other words."""
    text = " ".join(words.split()).rstrip("., ")
    start, end, seconds = next(find(text), (0, 0, 0))
    return round(seconds) if end - start == len(text) and MINUTE <= seconds <= LONGEST else None


def unit(word: str) -> int:
    """Returns the seconds in the unit of time that the word names, or 0 if it names none."""
    units = keywords.patterns("units").items()
    return next((_UNIT_SECONDS[name] for name, forms in units if re.fullmatch(forms, word)), 0)


def number_word() -> str:
    """Returns a regular expression for a number that is written as a word."""
    return "|".join(keywords.patterns("numbers").values())


def tell(t: Texts, seconds: float) -> str:
    """Formats a length of time in its two largest units, rounded up: "2 h 5 min"."""
    step = HOUR if seconds > DAY else MINUTE
    days, rest = divmod(math.ceil(round(seconds) / step) * step or step, DAY)
    counts = {"days": days, "hours": rest // HOUR, "minutes": rest % HOUR // MINUTE}
    return " ".join(t.plain(f"length-{unit}", count=n) for unit, n in counts.items() if n)


@locales.cached
def _part() -> str:
    """Matches a number, an article or neither, and then a unit, and captures those three.

    A unit of one or two letters must have a number or an article.
    """
    article = keywords.pattern("durations", "article")
    return (
        rf"(?:(\d+(?:[.,]\d+)?|{number_word()})[ -]?|({article} )|(?=[^\W\d]{{3}}))"
        rf"({'|'.join(keywords.patterns('units').values())})(?![^\W\d])"
    )


@locales.cached
def _length() -> re.Pattern[str]:
    """Matches a whole length, such as "for 1 hour and 30 minutes". Group 1 is the "for"."""
    for_, and_, article = (keywords.pattern("durations", key) for key in ("for", "and", "article"))
    further_part = rf"[., ]*(?:{and_} )?(?=\d|{article} |{number_word()}){_part()}"
    return re.compile(rf"(?<![\w@])({for_} )?{_part()}(?:{further_part})*", re.IGNORECASE)


def _count(number: str) -> float:
    numbers = keywords.patterns("numbers").items()
    spelt = (count for count, forms in numbers if re.fullmatch(forms, number))
    return float(next(spelt, None) or number.replace(",", ".") or 1)
