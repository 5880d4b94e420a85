"""Which page of the rules somebody's words ask for, in any language. Pure.

A page is found by its names, which its game gives, and by its topics in `rules_topics.ftl`.
"""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bot.games import GAMES
from bot.wording import locales
from bot.wording.stems import stem
from bot.wording.texts import LANGUAGES, texts

SUGGESTIONS = 3
MAX_WORDS = 16
CLOSE_ENOUGH = 0.75
"""How alike two words must be for one to pass as a slip of the other."""
NO_TOPIC = {"rule", "rules", "can"}
"""Common words that share their stem with a name or a topic."""


class Page(NamedTuple):
    game: str
    name: str


class _Entry(NamedTuple):
    words: str
    page: Page
    is_name: bool


def game_called(word: str) -> str | None:
    """The game that goes by exactly this name in some language."""
    return _games().get(_plain(word))


def game_among(words: str) -> str | None:
    """The first game that is named among the words, in any form."""
    return _game_in(_phrases(words))


def named(query: str, current: str | None) -> list[Page]:
    """The pages that the words ask for. A word that games share goes to the game meant."""
    found = list(_phrases(query))
    game = _game_in(found)
    # A word that only one game has says which game the others are about.
    implied = {e[0].page.game for e in found if len({entry.page.game for entry in e}) == 1}
    likely = game or (implied.pop() if len(implied) == 1 else current)
    meant = [_pick(entries, likely) for entries in found]
    if any(entry.page.game == (game or current) for entry in meant):
        meant = [entry for entry in meant if entry.page.game == (game or current)]
    # "Judy's check" asks for Judy: a page that is named goes before one that is only touched on.
    exact = {entry.page.game for entry in meant if entry.is_name and entry.page.name}
    pages = [*dict.fromkeys(e.page for e in meant if e.is_name or e.page.game not in exact)]
    # "Mafia deck for 9" names three pages, each within the one before.
    return [p for p in pages if not any(q != p and _within(q, p) for q in pages)][:SUGGESTIONS]


def nearest(query: str) -> list[Page]:
    """The pages whose names the words nearly are. Better none than a far-fetched one."""
    words = _plain(query).split()[:MAX_WORDS]
    pages = {e.words: e.page for e in reversed(_entries()) if not re.search(r"\d", e.words)}
    close = (
        name
        for asked in (" ".join(words), *(word for word in words if len(word) > 3))
        for name in difflib.get_close_matches(asked[:64], pages, SUGGESTIONS, CLOSE_ENOUGH)
    )
    return [*dict.fromkeys(pages[name] for name in close)][:SUGGESTIONS]


def _pick(entries: list[_Entry], game: str | None) -> _Entry:
    """That game's, or else a name before a topic."""
    own = (entry for entry in entries if entry.page.game == game)
    return next(own, None) or max(entries, key=lambda entry: entry.is_name)


def _within(inner: Page, outer: Page) -> bool:
    return inner.game == outer.game and inner.name.startswith(outer.name)


def _game_in(found: Iterable[list[_Entry]]) -> str | None:
    return next(
        (e.page.game for each in found for e in each if e.is_name and not e.page.name), None
    )


def _phrases(query: str) -> Iterator[list[_Entry]]:
    """From left to right, the entries for the longest phrase that begins at each word.

    Those that are spelt exactly so come first.
    """
    words = _plain(query).split()[:MAX_WORDS]
    while words:
        stems = [*map(stem, words)]
        sizes = range(len(words), words[0] in NO_TOPIC, -1)
        size = next((size for size in sizes if tuple(stems[:size]) in _index()), 0)
        if size:
            typed = " ".join(words[:size])
            yield sorted(_index()[tuple(stems[:size])], key=lambda entry: entry.words != typed)
        words = words[size or 1 :]


@locales.cached
def _games() -> Mapping[str, str]:
    return {e.words: e.page.game for e in _entries() if e.is_name and not e.page.name}


@locales.cached
def _index() -> Mapping[tuple[str, ...], list[_Entry]]:
    index: dict[tuple[str, ...], list[_Entry]] = {}
    for entry in _entries():
        index.setdefault(tuple(map(stem, entry.words.split())), []).append(entry)
    return index


@locales.cached
def _entries() -> list[_Entry]:
    entries = []
    for game, registered in GAMES.items():
        for t in map(texts, LANGUAGES):
            names = {game: "", t.plain(f"{game}-title"): "", **registered.screens.rules_words(t)}
            entries += [_Entry(_plain(w), Page(game, page), True) for w, page in names.items()]
            for line in t.plain(f"{game}-topics").splitlines():
                page, _, topics = line.partition(":")
                entries += [_Entry(_plain(w), Page(game, page), False) for w in topics.split(",")]
    return entries


def _plain(words: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+", words.casefold().replace("ё", "е")))
