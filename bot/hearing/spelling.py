"""Splits a line into words, and normalises words so that variant spellings compare equal."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import regex

from bot.wording import keywords, locales
from bot.wording.locales import LANGUAGES

_TOKEN = regex.compile(r"@\w+|\p{L}+|\d+|[?,.!:()\"+=%-]|\p{So}")
_SILENT = regex.compile(r"['’`ʼ\p{M}\p{Cf}]")
_SAME_SIGNS = str.maketrans("«»“”„—–\n;", '"""""--..')
_LINK = re.compile(r"https?://\S+")
_DRAWN_OUT = regex.compile(r"(\p{L})\1{2,}|([^\w\s])\2+")
_REPEATS = re.compile(r"(.)\1+")


def tokens(text: str) -> list[str]:
    """Returns the words, @mentions, punctuation marks and emoji, in lower case.

    A repeated sign, or a letter that comes three times or more, is kept once: "мафияяя!!".
    """
    folded = keywords.fold(unicodedata.normalize("NFKC", text.strip())).translate(_SAME_SIGNS)
    return _TOKEN.findall(_DRAWN_OUT.sub(r"\1\2", _SILENT.sub("", _LINK.sub(" ", folded))))


def in_latin(word: str) -> str:
    """Returns the word in Latin letters, without accents."""
    return _SILENT.sub("", unicodedata.normalize("NFD", word.translate(_in_latin())))


def sound_key(word: str) -> str:
    """Returns a key in Latin letters that is the same for Максим, Maxim and Maksim."""
    same_sound, spellings = _same_sound()
    return _REPEATS.sub(r"\1", spellings.sub(lambda found: same_sound[found[0]], in_latin(word)))


def edit_distance(word: str, other: str) -> int:
    """Returns how many letters must be added, dropped, changed or swapped."""
    # Imported late: the drawing helper loads this module with the games, and never calls this.
    from rapidfuzz.distance import OSA

    return OSA.distance(word, other)


def in_every_language(file: str, key: str) -> Iterator[Any]:
    """Yields the key's value in `hearing/FILE.toml` of each language that has it.

    People mix languages, so all of their files apply to every line. The menu's first comes last.
    """
    files = (locales.data(language, f"hearing/{file}.toml") for language in reversed(LANGUAGES))
    return (found[key] for found in files if key in found)


def _letter_table(key: str) -> dict[str, str]:
    return {old: new for table in in_every_language("spelling", key) for old, new in table.items()}


@locales.cached
def _in_latin() -> dict[int, str]:
    return str.maketrans(_letter_table("in_latin"))


@locales.cached
def _same_sound() -> tuple[dict[str, str], re.Pattern[str]]:
    table = _letter_table("same_sound")
    return table, re.compile("|".join(sorted(table, key=len, reverse=True)))
