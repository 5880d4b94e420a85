"""The words for roles outside the printed game, from `hearing/guests.toml`.

Most of them are also ordinary words or players' names. So a word counts as a role only if the
game may have that role, and only where the words beside it allow that reading.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from bot.hearing.languages import word_lists
from bot.hearing.line import BREAKS
from bot.hearing.spelling import loose_key, tokens
from bot.hearing.vocabulary import Kind, Word, forms
from bot.wording import locales
from bot.wording.locales import Language

DEED = Word("DEED")
"""A verb for a night move. `in_context` turns it into OTHER, so no pattern ever sees it."""

_PARTS = {Kind.TOWN: "ROLE", Kind.TURNCOAT: "ROLE", Kind.HOSTILE: "BAD"}
_LONGEST_PHRASE = 3
_SHORTEST_MISSPELT = 6


class Guest(NamedTuple):
    """A role that the game may have."""

    role: str
    kind: Kind
    names: tuple[str, ...] = ()
    """What it is called. These are used only if `guests.toml` does not list the role."""


@dataclass(frozen=True, eq=False)
class GuestWords:
    """The guests' words for one language and one game."""

    phrases: Mapping[str, Word]
    """Each has the part GUEST, or DECLINED for a case in which no role is claimed."""
    deeds: frozenset[str]
    pet_names: frozenset[str]
    """Words that are also a pet form of a common name."""

    def phrase(self, line: Sequence[str]) -> tuple[Word | None, int]:
        """Returns the longest phrase that the line begins with, and its length in words."""
        for length in range(min(len(line), _LONGEST_PHRASE), 0, -1):
            if found := self.phrases.get(" ".join(line[:length])):
                return found, length
        long_enough = len(line[0]) >= _SHORTEST_MISSPELT
        return self._by_loose_key.get(loose_key(line[0])) if long_enough else None, 1

    @cached_property
    def _by_loose_key(self) -> dict[str, Word]:
        long = (phrase for phrase in self.phrases if len(phrase) >= _SHORTEST_MISSPELT)
        return {loose_key(phrase): self.phrases[phrase] for phrase in long}


def guest_words(language: Language, guests: tuple[Guest, ...] | None) -> GuestWords:
    """With None for `guests`, the game may have any role that is listed."""
    return _listed(language) if guests is None else _in_game(_listed(language), guests)


@lru_cache(maxsize=64)
def _in_game(listed: GuestWords, guests: tuple[Guest, ...]) -> GuestWords:
    kinds: dict[str | None, Kind] = {guest.role: guest.kind for guest in guests}
    phrases = {
        phrase: word._replace(kind=kinds.get(word.role, Kind.ABSENT))
        for phrase, word in listed.phrases.items()
    }
    known = {word.role for word in phrases.values()}
    for role, kind, names in guests:
        for name in () if role in known else names:
            phrases.setdefault(" ".join(tokens(name)), Word("GUEST", role, kind=kind))
    return replace(listed, phrases=phrases)


@locales.cached
def _listed(language: Language) -> GuestWords:
    files = word_lists(language, "guests")
    phrases: dict[str, Word] = {}
    for file in files:
        for kind in Kind:
            for role, entry in file.get(kind, {}).items():
                names, _, declined = entry.partition(";")
                phrases |= dict.fromkeys(forms(declined), Word("DECLINED", role, kind=kind))
                phrases |= dict.fromkeys(forms(names), Word("GUEST", role, kind=kind))
    deeds, pet_names = (
        frozenset(form for file in files for form in forms(file.get(key, "")))
        for key in ("deeds", "pet_names")
    )
    return GuestWords(phrases, deeds, pet_names)


def in_context(words: Sequence[Word]) -> Iterator[Word]:
    """Yields the words, with each guest's word tagged as a role, a name or an ordinary word."""
    for place, word in enumerate(words):
        if word == DEED:
            yield Word("OTHER")
        elif not word.kind:
            yield word
        elif _is_a_role(word, _parts(words[:place][::-1]), _parts(words[place + 1 :])):
            yield Word(_PARTS.get(word.kind, "OTHER"), word.role, kind=word.kind)
        else:
            yield Word("NAME" if word.part == "NAME" else "OTHER", seat=word.seat)


def _parts(words: Sequence[Word]) -> list[str]:
    """Returns the parts of the first three words of a clause, with "" for any that it lacks."""
    parts = [word.part for word in words[:3]]
    end = next((place for place, part in enumerate(parts) if part in BREAKS), len(parts))
    return [*parts[:end], "", "", ""][:3]


def _is_a_role(word: Word, before: list[str], after: list[str]) -> bool:
    """`before` and `after` are the parts on each side of the word, the nearest first."""
    subject = next((part for part in before if part not in ("IS", "NOT")), "")
    if word.part == "NAME":  # A player has this name, but nobody says "I am" of another player.
        said_of = subject == "ME" or (subject == "NAME" and "IS" in before)
        return said_of and not after[0] and word.kind is not Kind.ABSENT
    if word.part == "DECLINED":  # пошутил про сову; я играю за сову
        return before[0] == "ABOUT" or (before[0] == "ME" and not after[0])
    if word.kind is Kind.NEUTRAL:
        return True
    if before[0] == "NAME" and (before[1] in ("ME", "IS") or after[0] == "IS"):
        return False  # I'm Pete's lawyer
    match after:
        case ["DEED" | "CHECKED", *_] | ["NOT", "OTHER" | "DEED" | "TOLD" | "DID", _]:
            return subject != "NAME"  # in "Машу тигр не тронул", the name is the object
        case ["OTHER" | "TOWN" | "NO", *_] | ["ABOUT", "OTHER", _]:  # a cat person, кот в мешке
            return False
        case ["NAME", "", _]:  # Петя адвокат Маши
            return subject not in ("ME", "NAME", "YOU", "THEY")
    return True
