"""The grammatical forms of words, from pymorphy3's dictionaries."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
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
    # pymorphy3 raises for a letter that has no Unicode name, such as a Tangut one.
    if word.isascii() or not word.isalpha() or not all(unicodedata.name(c, "") for c in word):
        return []
    parses = (parse for analyzer in load() for parse in analyzer.parse(word))
    return [parse for parse in parses if parse.tag.POS]


@lru_cache(maxsize=1024)
def genitive(name: str) -> str | None:
    """Returns a name in the genitive case, or None unless the dictionary is sure of that form.

    It is sure of a known first name or animate noun that has one genitive whatever the gender.
    """
    wanted = {"NOUN", "anim", "sing", "nomn"}
    parses = [parse for parse in readings(name) if parse.is_known and wanted in parse.tag]
    if not parses or "Surn" in parses[0].tag or not (name.istitle() or name.islower()):
        return None
    forms = [parse.inflect({"gent"}) for parse in parses if "Surn" not in parse.tag]
    words: set[str] = {form.word for form in forms if form}
    if len(words) != 1:
        return None
    word = words.pop() if "ё" in name.lower() else words.pop().replace("ё", "е")
    return word.capitalize() if name.istitle() else word


def load() -> list["MorphAnalyzer"]:
    """Returns an analyzer for each language that has a dictionary. They are read only once."""
    codes = filter(None, (locales.locale(language).dictionary for language in LANGUAGES))
    return [_analyzer(code) for code in codes]


@cache
def _analyzer(code: str) -> "MorphAnalyzer":
    # Imported late: it takes 20 MB, and the drawing helper loads this module but never calls it.
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer(lang=code)
