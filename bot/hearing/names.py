"""Finds which player a word means. Names are compared by sound, so the alphabet does not matter.

Each look-up returns all the seats that fit best: none, one, or several namesakes.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from bot.hearing.languages import setting, word_lists
from bot.hearing.spelling import edit_distance, sound_key, tokens
from bot.hearing.vocabulary import Vocabulary
from bot.wording import locales
from bot.wording.locales import Language

Index: TypeAlias = Mapping[str, list[int]]

_SHORTEST_ABBREVIATION = 3
_SHORTEST_MISSPELT = 4
_LONG_ENOUGH_FOR_TWO_TYPOS = 8


@dataclass(frozen=True)
class NameForms:
    """How a language varies names. Names and endings are held as their `sound_key`."""

    variants: Mapping[str, set[str]]
    """For each name in `names.toml`, all the names that are listed with it."""
    endings: frozenset[str]
    """Case and pet endings. Empty if the language does not decline names."""
    possessive: str
    stem_drops: Sequence[re.Pattern[str]]

    def stems(self, names: Iterable[str]) -> set[str]:
        """Returns the names, and their shortened forms that an ending may follow."""
        names = set(names)
        return names | {dropped.sub("", name) for name in names for dropped in self.stem_drops}

    @cached_property
    def listed_stems(self) -> set[str]:
        return self.stems(self.variants)


@dataclass(frozen=True, slots=True)
class Players:
    """The names at one table, indexed for look-up. Each index maps a key to seats."""

    forms: NameForms
    full_names: Sequence[list[str]]
    """Each name as tokens, which tell "Саша К." from "Саша"."""
    first_words: Index
    handles: Index
    """Usernames, and full names written without spaces."""
    own: Index
    own_stems: Index
    variants: Index
    """The other names that `names.toml` gives for theirs: Саша for Александр."""
    variant_stems: Index
    initials: Index

    def by_full_name(self, line: Sequence[str]) -> tuple[list[int], int]:
        """Returns whose name of several words the line begins with, and its length in words."""
        names = ((seat, self.full_names[seat]) for seat in self.first_words.get(line[0], ()))
        fits = {seat: len(name) for seat, name in names if line[: len(name)] == name}
        longest = max(fits.values(), default=0)
        return [seat for seat, length in fits.items() if length == longest > 1], longest

    def by_mention(self, mention: str) -> list[int]:
        handle = _handle(mention)
        return self.handles.get(handle) or self.own.get(sound_key(handle), [])

    def by_name(self, word: str) -> list[int]:
        """Matches any grammatical form of a player's name, or of a variant of it."""
        key = sound_key(word)
        if seats := self.own.get(key) or self.handles.get(word):
            return seats
        if not self.forms.endings:
            bare = key.removesuffix(self.forms.possessive)
            return self.variants.get(key) or self.own.get(bare) or self.variants.get(bare, [])
        # A listed name is not a pet form of another: Роман is Рома, but Иван is not Ива.
        shortest = len(key) - 2 if key in self.forms.variants and key not in self.variants else 0
        for cut in range(len(key), max(shortest, 2) - 1, -1):
            stem = key[:cut]
            seats = self.own_stems.get(stem) or self.variant_stems.get(stem)
            if seats and key[cut:] in self.forms.endings:
                return seats
        return []

    def by_beginning(self, letters: str) -> list[int]:
        """Matches the names with a word that begins with exactly these letters."""
        names = enumerate(self.full_names)
        return [seat for seat, name in names if any(word.startswith(letters) for word in name)]

    def by_near_name(self, word: str) -> list[int]:
        """Matches an abbreviation or a typo. A listed name is never a typo: Миша is not Маша."""
        key = sound_key(word)
        if len(key) < _SHORTEST_ABBREVIATION or key[0] not in self.initials:
            return []
        alike = [name for name in self.own if name[0] == key[0]]
        fits = [name for name in alike if name.startswith(key)]
        may_be_typo = not fits and len(word) >= _SHORTEST_MISSPELT
        if may_be_typo and not self.forms.stems([key]) & self.forms.listed_stems:
            allowed = 2 if len(key) >= _LONG_ENOUGH_FOR_TWO_TYPOS else 1
            fits = [name for name in alike if edit_distance(name, key) <= allowed]
        return sorted({seat for name in fits for seat in self.own[name]})


@lru_cache(maxsize=64)
def players(names: tuple[str, ...], usernames: tuple[str, ...], vocabulary: Vocabulary) -> Players:
    forms = _name_forms(vocabulary.language)
    full = [[word for word in tokens(name.replace("@", " ")) if word.isalnum()] for name in names]
    handles = zip(full, usernames or [""] * len(names), strict=True)
    own = [_answers_to(name, vocabulary) for name in full]
    variants = [{other for name in each for other in forms.variants.get(name, ())} for each in own]
    return Players(
        forms,
        full,
        first_words=_index(name[:1] for name in full),
        handles=_index({"".join(name), _handle(username)} for name, username in handles),
        own=_index(own),
        own_stems=_index(map(forms.stems, own)),
        variants=_index(variants),
        variant_stems=_index(map(forms.stems, variants)),
        initials=_index({name[:1] for name in each} for each in own),
    )


def _answers_to(name: list[str], vocabulary: Vocabulary) -> set[str]:
    """Returns the keys of the words in a full name that can stand for it alone."""
    if len(name) > 1:  # "Не твой Вася" is not called "не", nor "Саша К." "к"
        name = [word for word in name if len(word) > 1 and word not in vocabulary.phrases]
    return {sound_key(word) for word in name if word.isalpha()}


def _index(by_seat: Iterable[Iterable[str]]) -> Index:
    seats: dict[str, list[int]] = {}
    for seat, words in enumerate(by_seat):
        for word in filter(None, words):
            seats.setdefault(word, []).append(seat)
    return seats


def _handle(mention: str) -> str:
    return "".join(tokens(mention.removeprefix("@")))


@locales.cached
def _name_forms(language: Language) -> NameForms:
    variants: dict[str, set[str]] = {}
    for file in word_lists(language, "names"):
        for line in file.get("same", "").splitlines():
            names = {sound_key(name) for name in tokens(line)}
            for name in names:
                variants.setdefault(name, set()).update(names)
    cases = setting(language, "spelling", "case_endings", [])
    pets = setting(language, "spelling", "pet_endings", [])
    drops = (file.get("stem_drops", []) for file in word_lists(language, "spelling"))
    return NameForms(
        variants,
        frozenset(pet + case for pet in ("", *pets) for case in ("", *cases) if cases),
        setting(language, "spelling", "possessive", ""),
        [re.compile(pattern) for each in drops for pattern in each],
    )
