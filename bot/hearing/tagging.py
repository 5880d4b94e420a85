"""Turns a line into words, each with its grammar and the player or role that it may name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.hearing.names import Players
from bot.hearing.roles import RoleName, RoleWords
from bot.hearing.spelling import tokens
from bot.wording import keywords, word_forms

_LONGEST_PARSED = 20


class Word(NamedTuple):
    text: str
    lemmas: tuple[str, ...] = ()
    """Its possible dictionary forms, the likeliest first."""
    grammar: frozenset[str] = frozenset()
    """Its likeliest part of speech, person, tense and so on, by pymorphy3's names."""
    cases: frozenset[str] = frozenset()
    """All the cases that it may be in."""
    seats: tuple[int, ...] = ()
    """The players whom it may name. Several are namesakes."""
    ambiguous: bool = False
    """It may name them, or be an ordinary word: "Will", or what looks like a typo."""
    role: RoleName | None = None


def parse(text: str) -> Word:
    """Returns one token with its grammar."""
    if len(text) > _LONGEST_PARSED or not (readings := word_forms.readings(text)):
        return Word(text)
    best = readings[0]
    lemmas = dict.fromkeys(keywords.fold(reading.normal_form) for reading in readings)
    cases = (each.tag.case for each in readings if each.normal_form == best.normal_form)
    return Word(
        text,
        tuple(lemmas),
        frozenset(map(str, best.tag.grammemes)),
        frozenset(map(str, filter(None, cases))),
    )


def tag(
    line: Sequence[Word], players: Players, roles: RoleWords, is_ordinary: Callable[[str], bool]
) -> list[Word]:
    """Returns the parsed words with their players and roles. A name of several becomes one word.

    `is_ordinary` says whether a word is common in Mafia talk other than as a name.
    """
    texts, forms = [word.text for word in line], [(word.text, *word.lemmas) for word in line]
    words: list[Word] = []
    place = 0
    while place < len(line):
        seats, length = players.by_full_name(texts[place:])
        if seats:
            words.append(Word(texts[place], seats=tuple(seats)))
        else:
            role, length = roles.at_start(forms[place:])
            word = line[place + length - 1]._replace(role=role)
            words += _with_player(word, players, is_ordinary) if length == 1 else [word]
        place += length
    return words


def parse_line(text: str) -> list[Word]:
    return list(map(parse, tokens(text)))


def _with_player(word: Word, players: Players, is_ordinary: Callable[[str], bool]) -> list[Word]:
    """Tries the most reliable look-ups first. A common word is never taken for a typo."""
    text = word.text
    if text.startswith("@"):
        return [word._replace(seats=tuple(players.by_mention(text)))]
    if not text.isalnum():
        return [word]
    common = not word.role and is_ordinary(text)
    if seats := players.by_name(text, word.lemmas):
        return [word._replace(seats=tuple(seats), ambiguous=common)]
    if common or word.role:
        return [word]
    if seats := players.by_name_and_s(text):
        return [Word(text[:-1], seats=tuple(seats)), Word("s")]
    seats = players.by_pet_name(text, word.lemmas) or players.by_near_name(text)
    return [word._replace(seats=tuple(seats), ambiguous=bool(seats))]
