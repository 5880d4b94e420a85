"""Finds the pages that the words after `/rules` ask for."""

import difflib
import re

from bot.handlers import rules_index
from bot.handlers.rules_index import Entry, Page

SUGGESTIONS = 3
CLOSE_ENOUGH = 0.75
"""How similar two words must be, from 0 to 1, for one to count as a typo of the other."""


def named(query: str, current: str | None) -> list[Page]:
    """Returns the pages that the query names. `current` is the game being played, if any.

    A word that several games share goes to the game that is named, implied or current.
    """
    found = list(rules_index.phrases_in(query))
    game = rules_index.first_game(found)
    # If a word belongs to only one game, the other words are taken to be about that game too.
    implied = {e[0].page.game for e in found if len({entry.page.game for entry in e}) == 1}
    likely = game or (implied.pop() if len(implied) == 1 else current)
    meant = [_pick(entries, likely) for entries in found]
    if any(entry.page.game == (game or current) for entry in meant):
        meant = [entry for entry in meant if entry.page.game == (game or current)]
    # "Judy's check" asks for Judy: a match by name overrides a match by topic.
    exact = {entry.page.game for entry in meant if entry.is_name and entry.page.name}
    pages = [*dict.fromkeys(e.page for e in meant if e.is_name or e.page.game not in exact)]
    # "Mafia deck for 9" names three pages, each within the one before. Only the last is kept.
    return [p for p in pages if not any(q != p and _within(q, p) for q in pages)][:SUGGESTIONS]


def questions(query: str, game: str) -> list[Entry]:
    """Returns the game's questions with short answers that the query has the words of.

    Those found by longer phrases come first, and then those that are mentioned later.
    """
    found = [e for phrase in rules_index.phrases_in(query) for e in phrase if e.question]
    own = (entry for entry in reversed(found) if entry.page.game == game)
    return sorted(own, key=lambda entry: -len(entry.words.split()))


def nearest(query: str) -> list[Page]:
    """Returns the pages whose names or topics the query may be a typo of. Often there are none."""
    words = rules_index.normalised(query).split()[: rules_index.MAX_QUERY_WORDS]
    entries = reversed(rules_index.entries())
    pages = {entry.words: entry.page for entry in entries if not re.search(r"\d", entry.words)}
    close = (
        name
        for asked in (" ".join(words), *(word for word in words if len(word) > 3))
        for name in difflib.get_close_matches(asked[:64], pages, SUGGESTIONS, CLOSE_ENOUGH)
    )
    return [*dict.fromkeys(pages[name] for name in close)][:SUGGESTIONS]


def _pick(entries: list[Entry], game: str | None) -> Entry:
    """Returns that game's entry if there is one, and otherwise prefers a name to a topic."""
    own = (entry for entry in entries if entry.page.game == game)
    return next(own, None) or max(entries, key=lambda entry: entry.is_name)


def _within(inner: Page, outer: Page) -> bool:
    return inner.game == outer.game and inner.name.startswith(outer.name)
