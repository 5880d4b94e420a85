"""Lengths of time, as people type them and as we tell them."""

import math
import re
from collections.abc import Iterator

from bot.wording.texts import Texts

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONGEST = 3650 * DAY

_NUMBERS = {
    0.5: r"half(?: an?)?|пол",
    1: r"one|один|одн[уаи]",
    1.5: r"полтор[аы]",
    2: r"two|(?:a )?couple(?: of)?|дв[ае]|двое|пар[уа]",
    3: r"three|три|трое",
    4: r"four|четыре",
    5: r"five|пять",
    6: r"six|шесть",
    7: r"seven|семь",
    8: r"eight|восемь",
    9: r"nine|девять",
    10: r"ten|десять",
    12: r"twelve|двенадцать",
    15: r"fifteen|пятнадцать",
    20: r"twenty|двадцать",
    30: r"thirty|тридцать",
    40: r"forty|сорок",
}
NUMBER_WORD = "|".join(_NUMBERS.values())
_UNITS = {
    1: r"s|secs?|seconds?|сек|секунд[ауы]?",
    MINUTE: r"m|mins?|minutes?|м|мин|минут[ауы]?",
    HOUR: r"h|hrs?|hours?|ч|час(?:а|ов|ик|ок)?",
    DAY: r"d|days?|д|дн(?:я|ей)?|день|ден[её]к|сут(?:ки|ок)?",
    7 * DAY: r"w|wks?|weeks?|н|нед|недел(?:[яиью]|ьку)",
    30 * DAY: r"mo|months?|мес|месяц(?:а|ев)?",
    365 * DAY: r"y|yrs?|years?|г|года?|лет",
}
_PART = (
    rf"(?:(\d+(?:[.,]\d+)?|{NUMBER_WORD})[ -]?|(an? )|(?=[^\W\d]{{3}}))"
    rf"({'|'.join(_UNITS.values())})(?![^\W\d])"
)
"""A number, an article or neither, and a unit. A unit of one or two letters needs its number."""
_LENGTH = re.compile(
    rf"(?<![\w@])((?:for|на) )?{_PART}(?:[., ]*(?:(?:and|и) )?(?=\d|an? |{NUMBER_WORD}){_PART})*",
    re.IGNORECASE,
)


def find(text: str) -> Iterator[tuple[int, int, float]]:
    """The start, the end and the seconds of each length of time in a line with single spaces.

    A bare unit counts only at the start or after "for": «флудит весь день» names no length.
    """
    for found in _LENGTH.finditer(text):
        if found[1] or found[2] or not found.start():
            parts = re.findall(
                _PART, text[found.start() + len(found[1] or "") : found.end()].lower()
            )
            yield *found.span(), sum(_count(number) * unit(word) for number, _, word in parts)


def read(words: str) -> int | None:
    """Seconds in "2h", "1ч 30м" or "на неделю". None if that is not all the words say."""
    text = " ".join(words.split()).rstrip("., ")
    start, end, seconds = next(find(text), (0, 0, 0))
    return round(seconds) if end - start == len(text) and MINUTE <= seconds <= LONGEST else None


def unit(word: str) -> int:
    """Its seconds, or 0 if the word is no unit of time."""
    return next((seconds for seconds, forms in _UNITS.items() if re.fullmatch(forms, word)), 0)


def _count(number: str) -> float:
    spelt = (count for count, forms in _NUMBERS.items() if re.fullmatch(forms, number))
    return next(spelt, None) or float(number.replace(",", ".") or 1)


def tell(t: Texts, seconds: float) -> str:
    """In its two largest units, rounded up: "2 h 5 min"."""
    step = HOUR if seconds > DAY else MINUTE
    days, rest = divmod(math.ceil(round(seconds) / step) * step or step, DAY)
    counts = {"days": days, "hours": rest // HOUR, "minutes": rest % HOUR // MINUTE}
    return " ".join(t.plain(f"length-{unit}", count=n) for unit, n in counts.items() if n)
