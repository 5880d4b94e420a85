"""An index of the phrases that refer to a game or to a page of its rules, in all languages.

A page's names come from its game's `Screens.rules_words`, and its topics from the text
`GAME-topics`, where a line that begins `PAGE#QUESTION` lists the words of a question that has a
short answer. `game_names.py` and `commands/rules/search.py` use the index.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bot.games import GAMES
from bot.wording import keywords, locales
from bot.wording.stems import stem
from bot.wording.texts import LANGUAGES, Language, texts

MAX_QUERY_WORDS = 16


class Page(NamedTuple):
    game: str
    name: str
    """Empty for the game's first page."""


class Entry(NamedTuple):
    words: str
    page: Page
    is_name: bool
    """The words are a name of the page, and not just one of its topics."""
    language: Language
    question: str = ""

    @property
    def names_a_game(self) -> bool:
        return self.is_name and not self.page.name


def normalised(words: str) -> str:
    """Returns the words in lower case, with single spaces and no punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", keywords.fold(words)))


def phrases_in(query: str) -> Iterator[list[Entry]]:
    """Yields, from left to right, the entries for the longest phrase that begins at each word.

    Words match in any grammatical form. Entries that are spelt exactly as typed come first.
    """
    words = normalised(query).split()[:MAX_QUERY_WORDS]
    stems = {language: _stems(words, language) for language in LANGUAGES}
    start = 0
    while start < len(words):
        shortest = 2 if words[start] in keywords.words("rules", "ignored") else 1
        for end in range(len(words), start + shortest - 1, -1):
            keys = ((language, each[start:end]) for language, each in stems.items())
            if numbers := sorted(number for key in keys for number in _by_stems().get(key, ())):
                typed = " ".join(words[start:end])
                yield sorted((entries()[n] for n in numbers), key=lambda e: e.words != typed)
                start = end
                break
        else:
            start += 1


def first_game(phrases: Iterable[list[Entry]]) -> str | None:
    """Returns the first game that one of these phrases names."""
    return next((e.page.game for phrase in phrases for e in phrase if e.names_a_game), None)


@locales.cached
def entries() -> list[Entry]:
    found = []
    for game, registered in GAMES.items():
        for t in map(texts, LANGUAGES):
            names = {game: "", t.plain(f"{game}-title"): "", **registered.screens.rules_words(t)}
            for words, page in names.items():
                found.append(Entry(normalised(words), Page(game, page), True, t.language))
            for line in t.plain(f"{game}-topics").splitlines():
                head, _, topics = line.partition(":")
                page, _, question = head.partition("#")
                for words in map(normalised, topics.split(",")):
                    found.append(Entry(words, Page(game, page), False, t.language, question))
    return found


@locales.cached
def _by_stems() -> Mapping[tuple[Language, tuple[str, ...]], list[int]]:
    """Maps a language and a phrase's stems in that language to indexes into `entries()`."""
    index: dict[tuple[Language, tuple[str, ...]], list[int]] = {}
    for number, entry in enumerate(entries()):
        key = entry.language, _stems(entry.words.split(), entry.language)
        index.setdefault(key, []).append(number)
    return index


def _stems(words: Iterable[str], language: Language) -> tuple[str, ...]:
    return tuple(stem(word, language) for word in words)
