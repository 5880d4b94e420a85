"""The words that may follow a game's command: its pace, and its computer players. Pure."""

import re
from typing import NamedTuple

from bot.tables.model.decline import Decline
from bot.tables.model.venue import Pace
from bot.wording import durations
from engine.agents import Level

MAX_HOURS = 48
_LEVELS = {"easy": Level.EASY, "hard": Level.HARD, "легкий": Level.EASY, "сильный": Level.HARD}
_PACES = {
    Pace.SLOW: r"slow(?:ly)?|(?:по )?переписк[еа]|медленн\w+|долг(?:о|ая|ую)",
    Pace.UNTIMED: r"aloud|untimed|вслух",
    Pace.LIVE: r"live|fast|быстр(?:о|ая|ую)|сейчас",
}


class Tempo(NamedTuple):
    pace: Pace | None
    hours: int | None
    rest: str
    """The words that were about something else."""


def tempo(command: str, words: str) -> Tempo:
    """A number after "slow" is the hours for a move."""
    words = " ".join(words.casefold().split())
    for pace, forms in _PACES.items():
        if found := re.search(rf"\b(?:{forms})\b[ ,.:;!]*", words):
            before, after = words[: found.start()], words[found.end() :].rstrip(" ,.;!")
            if pace is not Pace.SLOW or not re.match(r"[-+]?\d", after):
                return Tempo(pace, None, before + after)
            hours = (
                durations.read(f"{after}h" if after.isdecimal() else after) or 0
            ) / durations.HOUR
            if hours not in range(1, MAX_HOURS + 1):
                raise Decline("pace-usage", command=command)
            return Tempo(pace, int(hours), before)
    return Tempo(None, None, words)


def computers(command: str, words: str, usual: int) -> tuple[int, Level]:
    count, level = usual, Level.HARD
    for word in words.casefold().replace("ё", "е").replace(",", " ").split():
        if word in _LEVELS:
            level = _LEVELS[word]
        elif word.isdecimal() and len(word) < 3 and int(word):
            count = int(word)
        else:
            raise Decline("computer-usage", command=command)
    return count, level
