"""Compiles the sentence patterns to regular expressions in which each tagged word is one letter.

The patterns that all languages share are in `grammar.toml`, beside this file. A language adds its
own in its `hearing/grammar.toml`.
"""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal, TypeAlias

import regex

from bot.hearing.languages import setting
from bot.hearing.vocabulary import Word
from bot.wording import locales
from bot.wording.locales import Language

Pattern: TypeAlias = regex.Pattern[str]
Occasion: TypeAlias = Literal["day", "answer", "den"]
Rule: TypeAlias = dict[str, Any]

_SECTIONS = {"day": ["day"], "answer": ["answer", "day"], "den": ["answer", "den", "day"]}
_SPANS = ("unsaid", "called", "withdrawn", "joked", "self_named")
_PART = regex.compile(r"\b[A-Z]{2,}\b")


@dataclass(frozen=True, slots=True)
class Grammar:
    letters: dict[str, str]
    """The letter that stands for each part."""
    spans: dict[str, list[Pattern]]
    statement: Pattern
    """A match has a group named for what it means, and may have `who`."""
    question: Pattern

    def encode(self, words: Iterable[Word]) -> str:
        """Returns the string that the patterns are matched against: one letter for each word."""
        return "".join(self.letters[word.part] for word in words)

    def places(self, kind: str, words: Sequence[Word]) -> set[int]:
        """Returns the indexes of the words that lie in a span of this kind."""
        line = self.encode(words)
        found = (match.span() for pattern in self.spans[kind] for match in pattern.finditer(line))
        return {place for span in found for place in range(*span)}


@locales.cached
def grammar(language: Language, occasion: Occasion) -> Grammar:
    shared = tomllib.loads((files(__package__) / "grammar.toml").read_text("utf-8"))
    letters = {part: chr(ord("Ā") + number) for number, part in enumerate(shared["parts"])}

    def expand(pattern: str) -> str:
        spelt = _PART.sub(lambda part: letters.get(part[0]) or shorthand(part[0]), pattern)
        return "".join(spelt.split())

    def shorthand(name: str) -> str:
        return f"(?:{expand(shared['shorthand'][name])})"

    def compiled(*patterns: str) -> Pattern:
        return regex.compile(expand("|".join(patterns)))

    spans = shared["spans"]
    if occasion != "den":  # in the den, "может, Лося?" is a proposal
        spans["unsaid"] += spans["asked"]
    statements = (
        f"(?P<{rule['means']}>{'|'.join(rule['patterns'])})"
        for section in _SECTIONS[occasion]
        for rule in _merged(shared[section], setting(language, "grammar", section, []))
    )
    return Grammar(
        letters,
        {kind: list(map(compiled, spans[kind])) for kind in _SPANS},
        compiled(*statements),
        compiled(*shared["questions"]["patterns"]),
    )


def _merged(shared: list[Rule], own: list[Rule]) -> list[Rule]:
    """Puts each of a language's rules after the last rule with its meaning, or else at the end."""
    rules = list(shared)
    for rule in own:
        same = [number for number, other in enumerate(rules) if other["means"] == rule["means"]]
        rules.insert(same[-1] + 1 if same else len(rules), rule)
    return rules
