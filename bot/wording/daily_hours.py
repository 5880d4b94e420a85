"""Parses a typed part of the day and a time zone, such as «с 23 до 8 по Москве»."""

import re
from typing import NamedTuple

from bot.wording import keywords, locales, time_zones
from bot.wording.locales import LANGUAGES

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


class Typed(NamedTuple):
    """What a line says. Each part may be missing."""

    hours: tuple[int, int] | None = None
    """The start and the end, in minutes since midnight."""
    zone: str | None = None
    off: bool = False


class Unclear(Exception):
    """The line cannot be read. `cause` is "hours", "offset", "zone" or, if none fits, "words"."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


def read(words: str, now: float) -> Typed:
    """Raises `Unclear` unless every word is understood. `now` is the Unix time."""
    text = " ".join(keywords.fold(words).translate(_DASHES).split())
    text, named = re.subn(rf"\b{_words('setting')}\b", " ", text)
    if re.fullmatch(rf"\W*{_words('off')}\W*", text) and named:
        return Typed(off=True)
    hours = zone = None
    # An offset is taken first, but "МСК 23-8" and "UTC - 23-8" hold none.
    if found := _offset().search(text):
        zone, text = _fixed_zone(found, now), _without(found)
    if found := _range().search(text):
        hours = _minute(*found.group(1, 2, 3, 4)), _minute(*found.group(5, 6, 7, 8))
        text = _without(found)
    if re.search(r"\d", text):
        raise Unclear("offset" if re.search(r"(?<![\w:])[+-] ?\d|[a-z]\+\d", text) else "hours")
    place = re.sub(rf"\b{_words('filler')}\b", " ", text)
    if re.search(r"\w", place):
        city = time_zones.find(text) or time_zones.find(place) or _base(place.strip(" ,.;:()"))
        if zone or not city:
            raise Unclear("zone" if hours or zone or named or "/" in text else "words")
        zone = city
    return Typed(hours, zone)


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"


def _minute(word: str | None, hour: str | None, minute: str | None, half: str | None) -> int:
    """Returns the minutes since midnight. `half` is a word such as "pm"."""
    if word:
        return 0 if re.fullmatch(_words("midnight"), word) else 12 * 60
    hours, minutes = int(hour or 0), int(minute or 0)
    if minutes > 59 or hours * 60 + minutes > 24 * 60:
        raise Unclear("hours")
    if half and hours <= 12:
        late = re.fullmatch(_words("pm"), half) or (
            re.fullmatch(_words("night"), half) and 9 <= hours < 12
        )
        hours = hours % 12 + (12 if late else 0)
    return hours % 24 * 60 + minutes


def _fixed_zone(found: re.Match[str], now: float) -> str:
    base, sign, hours, minutes = found.groups("0")
    east = time_zones.offset(_base(base) or time_zones.UTC, now)
    east += int(f"{sign}1") * (int(hours) * 60 + int(minutes))
    if int(minutes) > 59 or east not in time_zones.OFFSETS:
        raise Unclear("offset")
    return time_zones.fixed(east)


def _base(word: str) -> str | None:
    """Returns the zone that a word such as "GMT" or «МСК» stands for."""
    return _bases().get(word)


@locales.cached
def _bases() -> dict[str, str]:
    found = (locales.data(x, time_zones.FILE).get("offsets_from", {}) for x in LANGUAGES)
    return {word: zone for bases in found for word, zone in bases.items()}


@locales.cached
def _words(key: str) -> str:
    """Returns a regular expression for one kind of word, in all languages."""
    found = (locales.data(x, time_zones.FILE).get("words", {}).get(key) for x in LANGUAGES)
    return f"(?:{'|'.join(filter(None, found))})"


@locales.cached
def _offset() -> re.Pattern[str]:
    """Matches "UTC+5:30", and captures its base, sign, hours and minutes."""
    return re.compile(
        rf"(?<![\w/])({'|'.join(_bases())}) ?([+-]) ?([0-9]{{1,2}})(?:[:.]?([0-9]{{2}}))?"
        rf"(?![0-9:]| ?(?:-|{_words('to')}) ?[0-9]{{1,2}}(?:[:.][0-9]{{2}})?$)"
    )


@locales.cached
def _range() -> re.Pattern[str]:
    """Matches two times of day, and captures the arguments of `_minute` for each."""
    half = f"{_words('am')}|{_words('pm')}|{_words('night')}"
    time = (
        rf"(?:({_words('midnight')}|{_words('noon')})|([0-9]{{1,2}})(?:[:.]?([0-9]{{2}}))?"
        rf"(?: ?{_words('hour')})?(?: ?({half}))?)"
    )
    between = rf"(?: ?(?:-+|\.\.+|…|{_words('to')}) ?|,? )"
    return re.compile(
        rf"(?<![\w+])(?<![0-9][:.])(?:{_words('from')} ?)?{time}{between}{time}(?!\w)"
    )
