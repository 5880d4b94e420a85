"""The patterns in `words/grammar.toml`, as regular expressions over one letter for each word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

import regex

from bot.hearing.vocabulary import Word, data, vocabulary

Pattern: TypeAlias = regex.Pattern[str]
Occasion: TypeAlias = Literal["day", "answer", "den"]

_RULES = {"day": ["day"], "answer": ["answer", "day"], "den": ["answer", "den", "day"]}
_UNLISTED = ("STOP", "QUERY", "QUOTE", "UNSAID")
_SPANS = ("unsaid", "called", "withdrawn", "joked")
_PART = regex.compile(r"\b[A-Z]{2,}\b")


@dataclass(frozen=True, slots=True)
class Grammar:
    letters: dict[str, str]
    spans: dict[str, list[Pattern]]
    statement: Pattern
    """A match has a group named for what it means, and may have `who`."""
    question: Pattern

    def spell(self, words: Iterable[Word]) -> str:
        return "".join(self.letters[word.part] for word in words)

    def places(self, kind: str, words: Sequence[Word]) -> set[int]:
        """The words that lie in a span of this kind."""
        line = self.spell(words)
        found = (match.span() for pattern in self.spans[kind] for match in pattern.finditer(line))
        return {place for span in found for place in range(*span)}


@cache
def grammar(language: str, occasion: Occasion) -> Grammar:
    rules = data("grammar")
    parts = sorted({*_UNLISTED, *(word.part for word in vocabulary().phrases.values())})
    letters = {part: chr(ord("Ā") + number) for number, part in enumerate(parts)}

    def expand(pattern: str) -> str:
        spelt = _PART.sub(lambda part: letters.get(part[0]) or shorthand(part[0]), pattern)
        return "".join(spelt.split())

    def shorthand(name: str) -> str:
        return f"(?:{expand(rules['shorthand'][name])})"

    def compiled(*patterns: str) -> Pattern:
        return regex.compile(expand("|".join(patterns)))

    spans = rules["spans"]
    if occasion != "den":  # where "может, Лося?" is a proposal
        spans["unsaid"] += spans["asked"]
    statements = (
        f"(?P<{rule['means']}>{'|'.join(rule['patterns'])})"
        for section in _RULES[occasion]
        for rule in rules[section]
        if rule.get("only", language) == language
    )
    return Grammar(
        letters,
        {kind: list(map(compiled, spans[kind])) for kind in _SPANS},
        compiled(*statements),
        compiled(*rules["questions"]["patterns"]),
    )
