"""Finds the words that name a role, from `hearing/roles.toml`.

Many are also ordinary words or players' names. The network decides by the words around them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.hearing.spelling import in_every_language, sound_key, tokens
from bot.wording import locales

OFFICER = "officer"
"""The role claimed by "комиссар" or "cop": whichever officer is in the game."""
CITIZEN, BANDIT = "citizen", "bandit"
"""The network knows these two roles by itself, as they are said in too many ways to list."""

_SHORTEST_MISSPELT = 6
_VOWELS = str.maketrans("oe", "ai")


class Kind(StrEnum):
    """What a role is to the town. It is all that the network is told of a role's rules."""

    POLICE = auto()
    TOWN = auto()
    TURNCOAT = auto()  # with the town, but it may have changed sides
    UNDERCOVER = auto()  # with the town, but it must not name itself
    HOSTILE = auto()
    NEUTRAL = auto()


class RoleName(NamedTuple):
    """One of a role's names."""

    role: str
    kind: Kind
    name: str


@dataclass(frozen=True, slots=True)
class RoleWords:
    by_key: Mapping[tuple[str, ...], RoleName]
    beginnings: frozenset[tuple[str, ...]]
    """The first words of the names that have more."""

    def at_start(self, line: Sequence[Sequence[str]]) -> tuple[RoleName | None, int]:
        """Returns the longest name that the line begins with, and its length in words or 1.

        Each word of the line is given as its forms: as typed, and as in a dictionary.
        """
        phrases: list[tuple[str, ...]] = [()]
        found: tuple[RoleName | None, int] = None, 1
        for length, forms in enumerate(line, 1):
            phrases = [(*start, _key(form)) for start in phrases for form in forms]
            if name := next(filter(None, map(self.by_key.get, phrases)), None):
                found = name, length
            if not (phrases := [phrase for phrase in phrases if phrase in self.beginnings]):
                break
        return found


def role_words(in_game: Sequence[RoleName] = ()) -> RoleWords:
    """Returns the listed names, and those of a game's roles that are in no list."""
    known = {CITIZEN, BANDIT, *(name.role for name in _listed())}
    return _indexed(tuple(name for name in in_game if name.role not in known))


@locales.cached
def _indexed(unlisted: tuple[RoleName, ...]) -> RoleWords:
    """Decks share one index, unless they have a role that no list knows."""
    names = (*unlisted, *_listed())
    by_key = {tuple(map(_key, tokens(name.name))): name for name in names}
    return RoleWords(by_key, frozenset(key[:n] for key in by_key for n in range(1, len(key))))


def may_be_claimed(role: str | None) -> bool:
    """Whether a game that has this listed role lets a player claim it."""
    kinds = (name.kind for name in _listed() if name.role == role)
    return role == CITIZEN or any(kind in (Kind.POLICE, Kind.TOWN, Kind.TURNCOAT) for kind in kinds)


@locales.cached
def _listed() -> list[RoleName]:
    return [
        RoleName(role, kind, name)
        for kind in Kind
        for table in in_every_language("roles", kind)
        for role, names in table.items()
        for name in names.split(",")
    ]


def _key(word: str) -> str:
    """Ignores the usual misspellings of a long word: "камисар", "sherif"."""
    return sound_key(word).translate(_VOWELS) if len(word) >= _SHORTEST_MISSPELT else word
