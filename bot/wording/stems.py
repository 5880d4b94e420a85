"""Removes word endings, so that the forms of a word compare equal."""

import re
from typing import NamedTuple

from bot.wording import keywords, locales
from bot.wording.locales import Language


class _Stemmer(NamedTuple):
    alphabet: re.Pattern[str]
    replacements: list[tuple[re.Pattern[str], str]]


def stem(word: str, language: Language) -> str:
    """Returns a key for comparing a lower-case word with others. It need not be a real word.

    It uses the rules of the language, or of its first fallback whose alphabet spells the word.
    """
    for stemmer in _stemmers(language):
        if stemmer.alphabet.fullmatch(word):
            for ending, replacement in stemmer.replacements:
                word = ending.sub(replacement, word)
            break
    return word


@locales.cached
def _stemmers(language: Language) -> list[_Stemmer]:
    stemmers = []
    for code in locales.with_fallbacks(language):
        if rules := keywords.section(code, "endings").get("replace"):
            alphabet = re.compile("[{}]+".format(locales.locale(code).alphabet or r"\w"))
            stemmers.append(_Stemmer(alphabet, [(re.compile(old), new) for old, new in rules]))
    return stemmers
