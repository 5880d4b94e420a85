"""The grammatical forms of words, from pymorphy3's dictionaries."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from bot.wording import locales
from bot.wording.locales import LANGUAGES

if TYPE_CHECKING:
    from pymorphy3 import MorphAnalyzer
    from pymorphy3.analyzer import Parse


def readings(word: str) -> Sequence["Parse"]:
    """Returns the ways to parse a word, the likeliest first. An unknown word's are guessed.

    It is empty unless a language that has a `dictionary` can spell the word.
    """
    if word.isascii() or not word.isalpha():
        return []
    codes = filter(None, (locales.locale(language).dictionary for language in LANGUAGES))
    parses = (parse for code in codes for parse in _analyzer(code).parse(word))
    return [parse for parse in parses if parse.tag.POS]


@cache
def _analyzer(code: str) -> "MorphAnalyzer":
    # Imported late: it takes 20 MB, and helper processes load this module but never call it.
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer(lang=code)
