"""What a line is driving at, by its key words alone.

That is too rough to take anyone at their word, and enough to choose an answer.
"""

import re
from functools import cache
from typing import NamedTuple

from bot.hearing.spelling import tokens
from bot.hearing.vocabulary import LANGUAGES, data

_DRAWN_OUT = re.compile(r"(\w)\1{2,}")
_NOTATION = {"(": "(?:", "*": r"\w*", " ": r"\b ?", "…": r"(?:\S+ ){0,3}"}


class Drift(NamedTuple):
    topic: str | None
    """The first in `words/topics.toml` that the line touches."""
    to_one: bool
    """It is in the second person."""
    to_computers: bool
    """It calls on them all."""
    of_others: bool
    """It seems to be about the speaker, several people or nobody in particular."""


def drift(text: str) -> Drift:
    line = _DRAWN_OUT.sub(r"\1", " ".join(word for word in tokens(text) if word.isalnum()))
    topics, address = _patterns("topics"), _patterns("address")
    return Drift(
        next((topic for topic, pattern in topics.items() if pattern.search(line)), None),
        to_one=bool(address["one"].search(line)),
        to_computers=bool(address["computers"].search(line)),
        of_others=bool(address["others"].search(line)),
    )


@cache
def _patterns(section: str) -> dict[str, re.Pattern[str]]:
    def compiled(lists: dict[str, str]) -> re.Pattern[str]:
        entries = (entry.strip() for language in LANGUAGES for entry in lists[language].split(","))
        either = "|".join(entries).translate(str.maketrans(_NOTATION))
        return re.compile(rf"(?<!\w)(?:{either})(?!\w)")

    return {name: compiled(lists) for name, lists in data("topics")[section].items()}
