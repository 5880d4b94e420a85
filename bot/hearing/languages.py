"""Decides which language a line is in, and which folders' files are used for it.

The files are in `bot/locales/CODE/hearing/`, and each is optional:

    words.toml      words and phrases, by the part that they play in a sentence
    guests.toml     the names of roles outside the printed game
    topics.toml     key words that show what a line is about
    names.toml      names that stand for the same person
    grammar.toml    sentence patterns, besides those in `bot/hearing/grammar.toml`
    spelling.toml   the endings of names, transliteration, and the languages it is mixed with
"""

import re
from typing import Any

from bot.wording import locales
from bot.wording.locales import LANGUAGES, Language

_ASCII = re.compile(r"[\x00-\x7f]+")


def language_of_line(text: str, preferred: Language) -> Language:
    """Returns the language whose alphabet has most of the line's letters.

    A tie goes to the `preferred` language, and then to its fallbacks. ASCII letters do
    not count, because people type any language in them.
    """
    letters = _ASCII.sub("", text.lower())
    alphabets = _alphabets(preferred)
    return max(alphabets, key=lambda language: len(alphabets[language].findall(letters)))


def word_lists(language: Language, file: str) -> list[dict[str, Any]]:
    """Returns the file of the languages it is mixed with, of its fallbacks, and last its own."""
    mixed_with = _file(language, "spelling").get("mixed_with", [])
    languages = dict.fromkeys([*locales.with_fallbacks(language), *mixed_with])
    return [_file(each, file) for each in reversed(languages)]


def setting(language: Language, file: str, key: str, default: Any) -> Any:
    """Returns a value from the language's file, or from the first fallback's that has the key."""
    files = (_file(each, file) for each in locales.with_fallbacks(language))
    return next((found[key] for found in files if key in found), default)


@locales.cached
def letter_table(key: str) -> dict[str, str]:
    """Returns a table of `spelling.toml` merged over all languages. The first in the menu wins."""
    tables = (_file(language, "spelling").get(key, {}) for language in reversed(LANGUAGES))
    return {letters: other for table in tables for letters, other in table.items()}


@locales.cached
def _alphabets(preferred: Language) -> dict[Language, re.Pattern[str]]:
    with_words = (language for language in LANGUAGES if _file(language, "words"))
    candidates = (*locales.with_fallbacks(preferred), *with_words)
    alphabets = {language: locales.locale(language).alphabet for language in candidates}
    return {code: re.compile(f"[{each}]" if each else "(?!)") for code, each in alphabets.items()}


def _file(language: Language, name: str) -> dict[str, Any]:
    return locales.data(language, f"hearing/{name}.toml")
