"""Time zones: which there are, what each language calls them, and which one a person has typed.

A zone is stored as its IANA name, or as a fixed offset such as "UTC+5:30". Cities' names come from
Babel, and from each language's `time_zones.toml`.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from typing import Any
from zoneinfo import ZoneInfo

from anyascii import anyascii
from babel import Locale, UnknownLocaleError
from babel.core import get_global

from bot.wording import keywords, locales
from bot.wording.locales import LANGUAGES, Language
from bot.wording.stems import stem

UTC = "UTC"
OFFSETS = range(-12 * 60, 14 * 60 + 1, 15)
"""The fixed offsets that can be chosen, in minutes east of UTC."""
FILE = "time_zones.toml"


def fixed(minutes: int) -> str:
    """Returns the name of the zone that is always this many minutes east of UTC."""
    hours, rest = divmod(abs(minutes), 60)
    offset = f"{'-' if minutes < 0 else '+'}{hours}" + (f":{rest:02}" if rest else "")
    return UTC + offset if minutes else UTC


def exists(zone: str) -> bool:
    return zone in _fixed_zones() or zone in _iana_names()


@cache
def load(zone: str) -> tzinfo:
    """Returns the rules of a zone that `exists`."""
    minutes = _fixed_zones().get(zone)
    return ZoneInfo(zone) if minutes is None else timezone(timedelta(minutes=minutes))


def offset(zone: str, moment: float) -> int:
    """Returns how many minutes east of UTC the zone is at this Unix time."""
    east = datetime.fromtimestamp(moment, load(zone)).utcoffset() or timedelta()
    return east // timedelta(minutes=1)


def local_time(zone: str, moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, load(zone)):%H:%M}"


@cache
def cities() -> Mapping[str, str]:
    """Maps each zone that is named after a place to the code of its country."""
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {zone: country for country, _, zone, *_ in rows}


def label(zone: str, language: Language) -> str:
    """Returns the name of the zone's city in this language, or its offset."""
    if zone in _fixed_zones():
        return zone
    own = locales.data(language, FILE).get("labels", {}).get(zone)
    city = own or _babel(language).time_zones.get(zone, {}).get("city")
    return str(city or zone.rpartition("/")[2].replace("_", " "))


def listed(language: Language, name: str) -> list[str]:
    """Returns one of the lists of zones that the menu offers to this language's speakers."""
    found = (locales.data(x, FILE).get("menu", {}) for x in locales.with_fallbacks(language))
    zones: list[str] = next(menu[name] for menu in found if name in menu)
    return zones


def find(words: str) -> str | None:
    """Returns the zone that an IANA name, a city or a country stands for, if it is only one."""
    exact, by_stem = _index()
    found = exact.get(_key(words)) or {
        zone for x in LANGUAGES for zone in by_stem.get((x, _stems(words, x)), ())
    }
    return next(iter(found)) if len(found) == 1 else None


def load_names() -> None:
    """Builds the index of names that `find` would build on its first call."""
    _index()


@cache
def _fixed_zones() -> Mapping[str, int]:
    return {fixed(minutes): minutes for minutes in OFFSETS}


@cache
def _iana_names() -> frozenset[str]:
    """Leaves out names that mislead: "EST" has no summer time, and "Etc/GMT+3" is UTC-3."""
    names = files("tzdata").joinpath("zones").read_text("utf-8").split()
    return frozenset(name for name in names if "/" in name and not name.startswith("Etc/"))


@cache
def _babel(language: Language) -> Any:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(language, sep="-")
    return Locale(locales.BASE)


@locales.cached
def _index() -> tuple[dict[str, set[str]], dict[tuple[Language, str], set[str]]]:
    """Returns the zones by each of their names, and by the stems of those in each language."""
    exact: dict[str, set[str]] = {}
    by_stem: dict[tuple[Language, str], set[str]] = {}
    renamed = get_global("zone_aliases")
    for name in _iana_names():
        zone = name if name in cities() or renamed.get(name) not in cities() else renamed[name]
        exact[_key(name)] = {zone}
    for language in LANGUAGES:
        for name, zone in _names(language):
            exact.setdefault(_key(name), set()).add(zone)
            by_stem.setdefault((language, _stems(name, language)), set()).add(zone)
    return exact, by_stem


def _names(language: Language) -> Iterator[tuple[str, str]]:
    """Yields each name of a place in this language, with a zone that it is in."""
    countries = _babel(language).territories
    for zone, country in cities().items():
        yield label(zone, language), zone
        yield countries.get(country, zone), zone
    for zone, names in locales.data(language, FILE).get("places", {}).items():
        yield from ((name, zone) for name in names.split(", "))


def _key(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", anyascii(keywords.fold(name)).lower())


def _stems(name: str, language: Language) -> str:
    return " ".join(stem(word, language) for word in re.findall(r"\w+", keywords.fold(name)))
