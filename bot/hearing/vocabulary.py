"""Loads `hearing/words.toml`, and looks up the part that a word or phrase plays in a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from bot.hearing.languages import setting, word_lists
from bot.hearing.spelling import edit_distance, loose_key, sound_key, tokens
from bot.wording import locales
from bot.wording.locales import Language

OFFICER = "officer"
"""The role claimed by "комиссар" or "cop": whichever officer is in the game."""
TOWN = "citizen"

_CHOICE = re.compile(r"\(([^()]*)\)")
_CORRECTED_PARTS = {"BAD", "SHADY", "GOOD", "TOWN", "ROLE", "EXPEL", "VOTE", "SUSPECT", "THINK"}
_SHORTEST_CORRECTED = 5


class Kind(StrEnum):
    """What a guest role is to the town. All but the last are tables in `guests.toml`."""

    TOWN = auto()
    TURNCOAT = auto()  # with the town, but it may have changed sides
    HOSTILE = auto()
    NEUTRAL = auto()
    ABSENT = auto()  # not in this game


class Word(NamedTuple):
    """A tagged word or phrase. `grammar.toml` lists the parts."""

    part: str
    role: str | None = None
    seat: int | None = None
    """The player whom a name means. None if it fits several."""
    guessed: bool = False
    """It matches a name only as an abbreviation or a typo."""
    kind: Kind | None = None
    """Set for a guest role's word. `role` is then set too, whatever the part."""


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """The words that are recognised in a line of one language."""

    language: Language
    phrases: dict[str, Word]
    prefixes: frozenset[str]
    """The first words of longer phrases."""
    by_loose_key: dict[str, Word]
    by_sound_key: dict[str, Word]
    """For words typed in Latin letters. Empty unless the language is `also_typed_in_latin`."""
    correctable: dict[str, list[str]]
    """By first and last letter. A typo in those is not corrected: it may be another word."""

    def phrase(self, line: Sequence[str]) -> tuple[Word | None, int]:
        """Returns the longest listed phrase that the line begins with, and its length in words."""
        found: tuple[Word | None, int] = None, 1
        for length in range(1, len(line) + 1):
            phrase = " ".join(line[:length])
            if phrase in self.phrases:
                found = self.phrases[phrase], length
            if phrase not in self.prefixes:
                break
        return found

    def misspelt(self, word: str) -> Word | None:
        """Returns the listed word of which this is a misspelling or a transliteration, if any."""
        if found := self.by_loose_key.get(loose_key(word)):
            return found
        if (
            self.by_sound_key
            and word.isascii()
            and (found := self.by_sound_key.get(sound_key(word)))
        ):
            return found
        if len(word) < _SHORTEST_CORRECTED:
            return None
        alike = self.correctable.get(word[0] + word[-1], [])
        return next((self.phrases[each] for each in alike if edit_distance(word, each) == 1), None)


@locales.cached
def vocabulary(language: Language) -> Vocabulary:
    phrases = dict(entry for file in word_lists(language, "words") for entry in entries(file))
    single = {phrase: word for phrase, word in phrases.items() if " " not in phrase}
    correctable: dict[str, list[str]] = {}
    for phrase, word in single.items():
        # One typo turns most five-letter words into other words, so those are not corrected.
        # BAD words are the exception, because "мафия" is typed so often.
        length = len(phrase) + (word.part == "BAD")
        if word.part in _CORRECTED_PARTS and length > _SHORTEST_CORRECTED:
            correctable.setdefault(phrase[0] + phrase[-1], []).append(phrase)
    in_latin = single if setting(language, "spelling", "also_typed_in_latin", False) else {}
    return Vocabulary(
        language,
        phrases,
        frozenset(phrase[: gap.start()] for phrase in phrases for gap in re.finditer(" ", phrase)),
        {key: word for phrase, word in single.items() if len(key := loose_key(phrase)) > 3},
        {sound_key(phrase): word for phrase, word in in_latin.items() if not phrase.isascii()},
        correctable,
    )


def entries(file: Mapping[str, Any]) -> Iterator[tuple[str, Word]]:
    """Yields every form of every phrase in a `words.toml`, with its tag."""
    tagged = [(Word(part), listed) for part, listed in file.items() if part != "roles"]
    for role, listed in file.get("roles", {}).items():
        tagged.append((Word("TOWN" if role == TOWN else "ROLE", role), listed))
    for word, listed in tagged:
        yield from ((form, word) for form in forms(listed))


def forms(listed: str) -> Iterator[str]:
    """Yields every form of every phrase in a list, as its tokens joined by spaces."""
    for entry in filter(str.strip, listed.split(",")):
        yield from (" ".join(tokens(form)) for form in _expanded(entry.strip()))


def _expanded(entry: str) -> set[str]:
    """Expands the brackets: "vot(e|ing)" gives "vote" and "voting"."""
    choice = _CHOICE.search(entry)
    if not choice:
        return {entry}
    before, after = entry[: choice.start()], entry[choice.end() :]
    return {form for each in choice[1].split("|") for form in _expanded(before + each + after)}
