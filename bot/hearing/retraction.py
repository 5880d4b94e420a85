"""Finds what a player takes back: a claim, an accusation, a good word or a reported check."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from bot.hearing.line import FAVOURABLE, Line

_CHECK = {"CHECKED", "FINDING"}
_HOSTILE = {"CHARGE", "BAD", "SHADY", "SUSPECT", "EXPEL", "OUT"}


class Sort(Enum):
    CLAIM = auto()
    ACCUSATION = auto()
    GOOD_WORD = auto()
    CHECK = auto()
    ANY = auto()
    """Everything that was said about one player."""


class Withdrawn(NamedTuple):
    sort: Sort
    seat: int | None = None
    """Whom it was about, if that is said."""
    role: str | None = None
    """The role that was claimed, if that is said."""


def within(line: Line, places: Collection[int]) -> list[Withdrawn]:
    """Returns what the words at these indexes refer to. Their order and any "not" are ignored."""
    words = [line.words[place] for place in sorted(places)]
    # In "свои слова" the first word is not praise.
    parts = {word.part for word in words[:-1] if word.part != "GOOD"} | {w.part for w in words[-1:]}
    people = (line.meant(place) for place in sorted(places))
    seats = list(dict.fromkeys(seat for seat in people if seat not in (None, line.speaker)))
    sort = _sort(parts)
    found = [Withdrawn(sort, seat) for seat in seats]
    # With a name, a role may be that player's.
    own_role = "ME" in parts or not seats
    roles = [
        word.role for word in words if word.part == "ROLE" or (word.part == "TOWN" and not seats)
    ]
    if own_role and (roles or "CLAIM" in parts):
        return [Withdrawn(Sort.CLAIM, role=next(iter(roles), None)), *found]
    unnamed = not parts.isdisjoint({"CHARGE", "PRAISE", *_CHECK}) and "NAME" not in parts
    return found or ([Withdrawn(sort)] if unnamed else [])


def _sort(parts: set[str]) -> Sort:
    if not parts.isdisjoint(_CHECK):
        return Sort.CHECK
    hostile, friendly = (
        not parts.isdisjoint(_HOSTILE),
        not parts.isdisjoint({"PRAISE", *FAVOURABLE}),
    )
    return Sort.ANY if hostile == friendly else Sort.ACCUSATION if hostile else Sort.GOOD_WORD
