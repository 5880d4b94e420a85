"""Finds which player a word means. Names are compared by sound, so the alphabet does not matter.

Each look-up returns all the seats that fit best: none, one, or several namesakes.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from bot.hearing.spelling import edit_distance, in_every_language, sound_key, tokens
from bot.wording import locales

Index: TypeAlias = Mapping[str, list[int]]

_SHORTEST_PART = 3
"""The fewest letters in an abbreviation, or in one word that stands for a name of several."""
_SHORTEST_MISSPELT = 4
_LONG_ENOUGH_FOR_TWO_TYPOS = 8


@dataclass(frozen=True)
class NameForms:
    """How people vary names, apart from declining them. All is held as a `sound_key`."""

    variants: Mapping[str, set[str]]
    """For each name in `names.toml`, all the names that are listed with it."""
    endings: frozenset[str]
    stem_drops: Sequence[re.Pattern[str]]

    def stems(self, names: Iterable[str]) -> set[str]:
        """Returns the names, and their shortened forms that an ending may follow."""
        names = set(names)
        return names | {dropped.sub("", name) for name in names for dropped in self.stem_drops}

    def pet_stems(self, keys: Iterable[str]) -> list[str]:
        """Returns the stems of which these may be pet forms, the longest first."""
        cuts = (
            (key[:cut], key[cut:]) for key in self.stems(keys) for cut in range(2, len(key) + 1)
        )
        stems = {stem for stem, ending in cuts if ending in self.endings}
        return sorted(stems, key=lambda stem: (-len(stem), stem))

    def others(self, name: str) -> set[str]:
        """Returns the listed names of someone who has this one, which may be a pet form."""
        bases = (self.listed_stems.get(stem) for stem in self.pet_stems([name]))
        listed = [name] if name in self.variants else next(filter(None, bases), [])
        return {other for each in listed for other in self.variants[each]}

    @cached_property
    def listed_stems(self) -> dict[str, list[str]]:
        """The listed names, by their stems."""
        names: dict[str, list[str]] = {}
        for name in self.variants:
            for stem in self.stems([name]):
                names.setdefault(stem, []).append(name)
        return names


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

    def by_full_name(self, line: Sequence[str]) -> tuple[list[int], int]:
        """Returns whose name of several words the line begins with, and its length in words."""
        names = ((seat, self.full_names[seat]) for seat in self.first_words.get(line[0], ()))
        fits = {seat: len(name) for seat, name in names if line[: len(name)] == name}
        longest = max(fits.values(), default=0)
        return [seat for seat, length in fits.items() if length == longest > 1], longest

    def by_mention(self, mention: str) -> list[int]:
        handle = _handle(mention)
        return self.handles.get(handle) or self.own.get(sound_key(handle), [])

    def by_name(self, word: str, lemmas: Sequence[str]) -> list[int]:
        """Matches a player's name or a variant of it. `lemmas` are the word's dictionary forms."""
        keys = [sound_key(form) for form in (word, *lemmas)]
        found = (index.get(key) for index in (self.own, self.variants) for key in keys)
        return self.own.get(keys[0]) or self.handles.get(word) or next(filter(None, found), [])

    def by_pet_name(self, word: str, lemmas: Sequence[str]) -> list[int]:
        """Matches a name's stem, alone or with an ending: Кать, Катюха, Bobby."""
        keys = [sound_key(form) for form in (word, *lemmas)]
        if any(key in self.forms.variants for key in keys[:2]):
            return []  # it is another name: Иван is no pet form of Ива
        indexes = self.own_stems, self.variant_stems
        found = (index.get(stem) for stem in self.forms.pet_stems(keys) for index in indexes)
        return next(filter(None, found), [])

    def by_name_and_s(self, word: str) -> list[int]:
        """Matches "Bob's", which is typed with or without the apostrophe."""
        return self.by_name(word[:-1], ()) if word.endswith("s") else []

    def by_near_name(self, word: str) -> list[int]:
        """Matches an abbreviation or a typo. A listed name is never a typo: Миша is not Маша."""
        key = sound_key(word)
        if len(word) < _SHORTEST_PART or not key:
            return []
        alike = [name for name in self.own if name[0] == key[0]]
        fits = [name for name in alike if name.startswith(key)]
        may_be_typo = alike and not fits and len(word) >= _SHORTEST_MISSPELT
        if may_be_typo and not self.forms.stems([key]) & self.forms.listed_stems.keys():
            allowed = 2 if len(key) >= _LONG_ENOUGH_FOR_TWO_TYPOS else 1
            fits = [name for name in alike if edit_distance(name, key) <= allowed]
        return sorted({seat for name in fits for seat in self.own[name]})


@lru_cache(maxsize=64)
def players(names: tuple[str, ...], usernames: tuple[str, ...] = ()) -> Players:
    forms = _name_forms()
    full = [[word for word in tokens(name.replace("@", " ")) if word.isalnum()] for name in names]
    handles = zip(full, usernames or [""] * len(names), strict=True)
    own = [_answers_to(name) for name in full]
    variants = [{other for name in each for other in forms.others(name)} for each in own]
    return Players(
        forms,
        full,
        first_words=_index(name[:1] for name in full),
        handles=_index({"".join(name), _handle(username)} for name, username in handles),
        own=_index(own),
        own_stems=_index(map(forms.stems, own)),
        variants=_index(variants),
        variant_stems=_index(map(forms.stems, variants)),
    )


def _answers_to(name: list[str]) -> set[str]:
    """Returns the keys of the words in a full name that can stand for it alone."""
    if len(name) > 1:  # "Не твой Вася" is not called "не", nor "Саша К." "к"
        name = [word for word in name if len(word) >= _SHORTEST_PART]
    return {sound_key(word) for word in name if word.isalpha()}


def _index(by_seat: Iterable[Iterable[str]]) -> Index:
    seats: dict[str, list[int]] = {}
    for seat, words in enumerate(by_seat):
        for word in filter(None, words):
            seats.setdefault(word, []).append(seat)
    return seats


def _handle(mention: str) -> str:
    return "".join(filter(str.isalnum, tokens(mention.removeprefix("@"))))


@locales.cached
def _name_forms() -> NameForms:
    variants: dict[str, set[str]] = {}
    for listed in in_every_language("names", "same"):
        for line in listed.splitlines():
            names = {sound_key(name) for name in tokens(line)}
            for name in names:
                variants.setdefault(name, set()).update(names)
    endings = (ending for each in in_every_language("spelling", "name_endings") for ending in each)
    drops = (pattern for each in in_every_language("spelling", "stem_drops") for pattern in each)
    return NameForms(variants, frozenset({"", *endings}), list(map(re.compile, drops)))
