"""Finds which game a person's words name, in any language."""

from collections.abc import Mapping

from bot.games import DECKS
from bot.handlers import rules_index
from bot.wording import locales

USUAL_GAME = next(iter(DECKS))
"""The game that `/game` and `/roles` are about."""


def game_called(word: str) -> str | None:
    """Returns the game that has exactly this name."""
    return _games_by_name().get(rules_index.normalised(word))


def game_among(words: str) -> str | None:
    """Returns the first game that is named among the words, in any grammatical form."""
    return rules_index.first_game(rules_index.phrases_in(words))


def split_game(words: str) -> tuple[str, str]:
    """Returns the game that the first words name, or else `USUAL_GAME`, and the other words."""
    each = words.split()
    for end in range(min(len(each), rules_index.MAX_QUERY_WORDS), 0, -1):
        if named := game_called(" ".join(each[:end])):
            return named, " ".join(each[end:])
    return USUAL_GAME, words


@locales.cached
def _games_by_name() -> Mapping[str, str]:
    return {entry.words: entry.page.game for entry in rules_index.entries() if entry.names_a_game}
