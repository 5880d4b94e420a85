"""Splits a line into words, and normalises words so that variant spellings compare equal."""

import re
import unicodedata

import regex

from bot.hearing.languages import letter_table
from bot.wording import keywords, locales

_TOKEN = regex.compile(r"""@\w+|\p{L}+|\d+|["«»“”„]|\?+|,+|[.!;)(\n…]+|^\++1?$""")
_SILENT = regex.compile(r"['’`ʼ\p{M}\p{Cf}]")
_LINK = re.compile(r"https?://\S+")
_REPEATS = re.compile(r"(.)\1+")


def tokens(text: str) -> list[str]:
    """Returns the words, @mentions and significant punctuation, in lower case."""
    folded = keywords.fold(unicodedata.normalize("NFKC", text))
    return _TOKEN.findall(_SILENT.sub("", _LINK.sub(" ", folded)))


def loose_key(word: str) -> str:
    """Returns a key that ignores repeated letters, and confusable vowels before the ending.

    "мафияяя", "падазрительный" and "inocent" get the keys of the words that were meant.
    """
    single = _REPEATS.sub(r"\1", word)
    return single[:-2].translate(_translation("confused")) + single[-2:]


def sound_key(word: str) -> str:
    """Returns a key in Latin letters that is the same for Максим, Maxim and Maksim."""
    latin = _SILENT.sub("", unicodedata.normalize("NFD", word.translate(_translation("in_latin"))))
    same_sound = letter_table("same_sound")
    return _REPEATS.sub(r"\1", _same_sound().sub(lambda found: same_sound[found[0]], latin))


def edit_distance(word: str, other: str) -> int:
    """Returns how many letters must be added, dropped, changed or swapped."""
    # Imported late: helper processes load this module with the games, and never call this.
    from rapidfuzz.distance import OSA

    return OSA.distance(word, other)


@locales.cached
def _translation(table: str) -> dict[int, str]:
    return str.maketrans(letter_table(table))


@locales.cached
def _same_sound() -> re.Pattern[str]:
    return re.compile("|".join(sorted(letter_table("same_sound"), key=len, reverse=True)))
