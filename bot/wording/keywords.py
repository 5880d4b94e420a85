"""The words that people type in commands, from each language's `keywords.toml`.

The key words of every language are understood in every chat, so a language may leave out any of
them. `bot/locales/en/keywords.toml` explains each section.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from bot.wording import locales
from bot.wording.locales import LANGUAGES, Language

_CAPTURING_GROUP = re.compile(r"(?<!\\)\((?!\?)")
_NEVER_MATCHES = "(?!)"


def section(language: Language, name: str) -> Mapping[str, Any]:
    """Returns one section of one language's file, empty if it is missing."""
    found: Mapping[str, Any] = locales.data(language, "keywords.toml").get(name, {})
    return found


@locales.cached
def patterns(name: str) -> Mapping[str, str]:
    """Returns, for each key of a section, a regular expression for its words in all languages.

    Each expression is one group, and captures nothing.
    """
    choices: dict[str, list[str]] = {}
    for key, expression in _entries(name):
        choices.setdefault(key, []).append(_CAPTURING_GROUP.sub("(?:", expression))
    return {key: f"(?:{'|'.join(each)})" for key, each in choices.items()}


def pattern(name: str, key: str) -> str:
    return patterns(name).get(key, _NEVER_MATCHES)


@locales.cached
def words(name: str, key: str) -> tuple[str, ...]:
    """Returns the words that all languages list under this key of a section."""
    return tuple(word for each, listed in _entries(name) if each == key for word in listed)


@locales.cached
def meanings(name: str) -> Mapping[str, str]:
    """Maps each word of a section to the key that lists it. The first language to list it wins."""
    return {word: key for key, listed in reversed([*_entries(name)]) for word in listed}


def fold(text: str) -> str:
    """Returns the text in lower case, with interchangeable letters (ё and е) made the same."""
    return text.casefold().translate(_same_letters())


@locales.cached
def _same_letters() -> Mapping[int, str]:
    return {ord(letter): other for letter, other in _entries("same_letters")}


def _entries(name: str) -> Iterator[tuple[str, Any]]:
    for language in LANGUAGES:
        yield from section(language, name).items()
