"""Parses the words after a game's command: its deck, its pace, and its computer players."""

import re
from contextlib import suppress
from typing import NamedTuple

from bot.games import DECKS
from bot.tables.model.decline import Decline
from bot.tables.model.pace import LIVE, SLOW, UNTIMED, Pace
from bot.wording import durations, keywords
from engine.agents import Level
from engine.game import Refusal

MAX_HOURS = 48
_PACES = {"slow": SLOW, "untimed": UNTIMED, "live": LIVE}
"""By their keys in `keywords.toml`. If several are named, the first of these wins."""


class Tempo(NamedTuple):
    pace: Pace | None
    hours: int | None
    rest: str
    """The words that are left once the pace and the hours are removed."""


def deck(game: str, words: str) -> tuple[str | None, str]:
    """Returns the name of the game's deck that is among the words, if any, and the other words."""
    name, rest = DECKS[game].take_name(words) if game in DECKS else (None, words)
    return name, re.sub(r"(^|\s)[,.;:+]+(?=\s|$)", " ", rest).strip(" ,.;:") if name else rest


def check_no_roles(game: str, words: str) -> None:
    """Declines words that list a deck's roles, which a lobby would otherwise ignore."""
    if game in DECKS and len(re.findall(r"\w+", words)) > 1:
        with suppress(Refusal):
            DECKS[game].read(words)
            raise Decline("deck-not-here", command=game)


def table_size(game: str, words: str) -> tuple[int, str]:
    """Returns the number of players that `/deck` is asked about, or 0, and the other words.

    A bare number is the table's size only if no role is named, as it would count that role.
    """
    before, after = (keywords.pattern("decks", key) for key in ("size_before", "size_after"))
    sized = rf"(?i)(\b{before}\s+)?\b(\d{{1,3}})\b(\s+{after}\b)?"
    for found in re.finditer(sized, words):
        rest = f"{words[: found.start()]} {words[found.end() :]}".strip(" \n,.:;!?")
        if found[1] or found[3] or not deck(game, rest)[1]:
            return int(found[2]), rest
    return 0, words


def tempo(command: str, words: str) -> Tempo:
    """Finds the pace that the words name. A number after "slow" is the hours for a move."""
    words = " ".join(words.casefold().split())
    for key, pace in _PACES.items():
        if found := re.search(rf"\b{keywords.pattern('paces', key)}\b[ ,.:;!]*", words):
            before, after = words[: found.start()], words[found.end() :].rstrip(" ,.;!")
            if not pace.has_long_turns or not re.match(r"[-+]?\d", after):
                return Tempo(pace, None, before + after)
            hours = (
                durations.read(f"{after}h" if after.isdecimal() else after) or 0
            ) / durations.HOUR
            if hours not in range(1, MAX_HOURS + 1):
                raise Decline("pace-usage", command=command)
            return Tempo(pace, int(hours), before)
    return Tempo(None, None, words)


def computers(command: str, words: str, usual: int) -> tuple[int, Level]:
    """Returns the number and level of computer players that the words ask for."""
    count, level = usual, Level.HARD
    for word in keywords.fold(words).replace(",", " ").split():
        if named := keywords.meanings("levels").get(word):
            level = Level(named)
        elif word.isdecimal() and len(word) < 3 and int(word):
            count = int(word)
        else:
            raise Decline("deck-usage" if command in DECKS else "computer-usage", command=command)
    return count, level
