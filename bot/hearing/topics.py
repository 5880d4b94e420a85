"""Guesses a line's topic and addressee from the key words in `hearing/topics.toml`.

This is too rough to make a move from. It is used to choose a computer player's answer.
"""

import re
from typing import NamedTuple

from bot.hearing.languages import language_of_line, word_lists
from bot.hearing.spelling import tokens
from bot.wording import locales
from bot.wording.locales import Language

TOPICS = (
    "vote",  # how the computer player voted
    "night",  # what it did or found in the night
    "plea",  # "why me?", which needs no name: it is addressed to the speaker's accuser
    "others",  # whom else it suspects
    "trust",  # whom it trusts
    "suspect",  # whom it suspects; also "say something", which gets the same answer
    "role",  # what its role is
    "insult",
    "machine",  # whether it is a bot
    "proof",  # why it should be believed
    "charge",  # an indirect accusation, such as "confess"
    "me",  # what it thinks of the speaker
    "why",  # its reason, asked for directly or by disagreeing
    "thanks",
    "greeting",
    "praise",  # or agreement
    "joke",
)
"""If a line has key words of several topics, the first of these wins."""

_LONG_REPEATS = re.compile(r"(\w)\1{2,}")
_NOTATION = {"(": "(?:", "*": r"\w*", " ": r"\b ?", "…": r"(?:\S+ ){0,3}"}


class Cues(NamedTuple):
    """What a line's key words suggest."""

    topic: str | None
    to_one: bool
    """It is in the second person."""
    to_computers: bool
    """It addresses all the computer players."""
    of_others: bool
    """It seems to be about the speaker, several people or nobody in particular."""


def cues(text: str, language: Language) -> Cues:
    """The line is taken to be in `language` unless its letters show another."""
    language = language_of_line(text, language)
    line = _LONG_REPEATS.sub(r"\1", " ".join(word for word in tokens(text) if word.isalnum()))

    def mentions(section: str, key: str) -> bool:
        return bool(_pattern(language, section, key).search(line))

    return Cues(
        next((topic for topic in TOPICS if mentions("topics", topic)), None),
        to_one=mentions("address", "one"),
        to_computers=mentions("address", "computers"),
        of_others=mentions("address", "others"),
    )


@locales.cached
def _pattern(language: Language, section: str, key: str) -> re.Pattern[str]:
    lists = (file.get(section, {}).get(key, "") for file in word_lists(language, "topics"))
    entries = (entry.strip() for listed in lists for entry in listed.split(","))
    either = "|".join(filter(None, entries)).translate(str.maketrans(_NOTATION))
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)")
