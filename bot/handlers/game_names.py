"""Finds which game a person's words name, in any language."""

from collections.abc import Mapping

from bot.handlers import rules_index
from bot.wording import locales


def game_called(word: str) -> str | None:
    """Returns the game that has exactly this name."""
    return _games_by_name().get(rules_index.normalised(word))


def game_among(words: str) -> str | None:
    """Returns the first game that is named among the words, in any grammatical form."""
    return rules_index.first_game(rules_index.phrases_in(words))


@locales.cached
def _games_by_name() -> Mapping[str, str]:
    return {entry.words: entry.page.game for entry in rules_index.entries() if entry.names_a_game}
