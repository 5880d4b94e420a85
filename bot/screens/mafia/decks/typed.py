"""Parses a deck that a person types: its name, or roles as in "judy, yax, tiger, 2 bandit".

The words of every language are understood in every chat.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

import regex

from bot.screens.mafia import role_names
from bot.wording import keywords, locales
from bot.wording.stems import stem
from bot.wording.texts import LANGUAGES, Texts, texts
from engine.game import Refusal
from engine.mafia import decks
from engine.mafia.decks import own
from engine.mafia.roles import Role

MAX_TEXT = 1000
_LONGEST_NAME = 3
"""In words."""

_NUMBERING = regex.compile(r"(?<![^\s,;])\d{1,2}[.)](?!\d)(?=[^\n,;\p{L}]*\p{L})")
_SEPARATOR = r"[,;+&|/、\n\r\v\f\x85\u2028\u2029]"
_TIMES = r"[xх×*✖]"
_TOKEN = regex.compile(
    rf"(?P<after>(?:[×*✖]|(?<!\p{{L}})[xх]) ?)?(?P<number>[0-9]+)(?: ?{_TIMES}(?![\p{{L}}\d]))?"
    r"|(?P<word>\p{L}+)"
)
_SIGN = regex.compile(r"\A\s*\+|(?:\A|[,;\n])\s*[\p{Pd}−]\s*\d*\s*[\p{L}\p{So}]|\s[\p{Pd}−]\p{L}")
_BULLET = regex.compile(r"^[^\S\n]*[\p{Pd}−+]", regex.MULTILINE)
_FEWEST_BULLETS = 3
"""Fewer lines that begin with a sign are more likely changes to a deck than a whole list."""
_GLUED_TIMES = regex.compile(r"(?<=\p{L}{4})(?=[xх]\d)")


class TextFlaw(StrEnum):
    """Why a text is no deck, besides a `Flaw`. The comments name the facts of its `Refusal`."""

    EMPTY = auto()
    TOO_LONG = auto()  # most
    STRAY_NUMBER = auto()  # word
    NAME_AMONG_ROLES = auto()  # word
    CHANGE = auto()  # it adds to a deck or takes from it, as in "-tiger"


class _Count(NamedTuple):
    number: int
    follows: bool
    """It is written like "x2", which follows its role."""


def read(text: str) -> str:
    """Returns a value of the "deck" option, or `decks.OWN` for a word such as "own".

    Raises `Refusal` with a `TextFlaw` or a `Flaw`.
    """
    if len(text) <= MAX_TEXT and (name := named(text)):
        return name
    roles = roles_in(text)
    own.check(roles)
    return own.written(roles)


def named(text: str) -> str | None:
    """Returns the name of the deck that the whole text names, which may be `decks.OWN`."""
    name, rest = take_name(text)
    return None if _words(rest) or any(map(str.isdigit, rest)) else name


def take_name(text: str) -> tuple[str | None, str]:
    """Returns the first deck that the text names, if any, and the text without that name."""
    folded = _folded(text)
    if found := _name_pattern().search(folded):
        rest = f"{folded[: found.start()]} {folded[found.end() :]}"
        return _deck_names()[_words(found["name"])], " ".join(rest.split())
    return None, text


def roles_in(text: str) -> list[Role]:
    """Returns the roles that the text lists, playable or not. Raises `Refusal` as `read` does."""
    if len(text) > MAX_TEXT:
        raise Refusal(TextFlaw.TOO_LONG, most=MAX_TEXT)
    text = _folded(text)
    if len(_BULLET.findall(text)) >= _FEWEST_BULLETS:
        text = _BULLET.sub("", text)
    if _SIGN.search(text) or regex.search(rf"\b{keywords.pattern('decks', 'change')}\b", text):
        raise Refusal(TextFlaw.CHANGE)
    text = _GLUED_TIMES.sub(" ", _NUMBERING.sub(",", text))
    parts = regex.split(rf"{_SEPARATOR}|\b{keywords.pattern('lists', 'and')}\b", text)
    counted = [entry for part in parts for entry in _counted(list(_items(part)))]
    if (total := sum(count for _, count in counted)) > own.SIZES[-1]:
        raise Refusal(own.Flaw.TOO_MANY, count=total, most=own.SIZES[-1])
    if not total:
        raise Refusal(TextFlaw.EMPTY)
    return [role for role, count in counted for _ in range(count)]


def nearest(word: str) -> Role | None:
    """Returns the role whose name the word is probably a typo of."""
    # Imported late: the drawing helper loads this module with the games, and never calls this.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    known = {" ".join(words): role for words, role in _role_names().items()}
    found = process.extractOne(word, list(known), scorer=OSA.distance, score_cutoff=len(word) // 4)
    return known[found[0]] if found else None


def _items(part: str) -> Iterator[Role | _Count]:
    """Yields the roles and counts between two separators. An icon counts only without words."""
    if not any(token["word"] for token in _TOKEN.finditer(part)):
        part = regex.sub(r"\X", lambda found: _spelt(found[0]), part)
    tokens = list(_TOKEN.finditer(part))
    while tokens:
        token, taken = tokens[0], 1
        if digits := token["number"]:
            if len(digits) > 3:
                raise Refusal(TextFlaw.STRAY_NUMBER, word=digits)
            yield _Count(int(digits), bool(token["after"]))
        elif found := _role_at([each["word"] or "" for each in tokens[:_LONGEST_NAME]]):
            role, taken = found
            yield role
        elif number := _number(token["word"]):
            yield _Count(number, follows=False)
        elif take_name(token["word"])[0]:
            raise Refusal(TextFlaw.NAME_AMONG_ROLES, word=token["word"])
        elif (token["word"],) not in _listed_everywhere("mafia-deck-words"):
            raise Refusal(own.Flaw.UNKNOWN_ROLE, word=token["word"])
        del tokens[:taken]


def _counted(items: Sequence[Role | _Count]) -> list[tuple[Role, int]]:
    """Gives each count to the role before or after it: to one that may repeat, if only one may."""
    roles = {place: item for place, item in enumerate(items) if isinstance(item, Role)}
    counts_follow = 0 in roles and len(items) - 1 not in roles
    counts: dict[int, int] = {}
    for place, item in enumerate(items):
        if isinstance(item, _Count):
            step = -1 if item.follows or counts_follow else 1
            free = [at for at in (place + step, place - step) if at in roles and at not in counts]
            if not free:
                raise Refusal(TextFlaw.STRAY_NUMBER, word=str(item.number))
            repeating = [at for at in free if roles[at].repeats and item.number > 1]
            counts[(repeating or free)[0]] = item.number
    return [(role, counts.get(place, 1)) for place, role in roles.items()]


def _role_at(words: list[str]) -> tuple[Role, int] | None:
    """Returns the role with the longest name that the words begin with, and that name's length."""
    for length in range(len(words), 0, -1):
        name = tuple(words[:length])
        if role := _role_names().get(name) or _role_stems().get(_stems(name)):
            return role, length
    return None


def _number(word: str) -> int | None:
    numbers = keywords.patterns("numbers").items()
    return next((int(n) for n, forms in numbers if n.isdigit() and re.fullmatch(forms, word)), None)


def _spelt(grapheme: str) -> str:
    """Returns a role's id in place of its icon, and anything else unchanged."""
    icons = {_folded(role_names.icon(texts(locales.BASE), role)): role for role in Role}
    return f" {icons[grapheme]} " if grapheme in icons else grapheme


def _folded(text: str) -> str:
    plain = regex.sub(r"(?!\u200d\p{So})\p{DI}|\u20e3", "", unicodedata.normalize("NFKC", text))
    return regex.sub(r"\p{M}", "", keywords.fold(plain))


def _words(text: str) -> tuple[str, ...]:
    return tuple(regex.findall(r"\p{L}+", _folded(text)))


def _stems(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(min((stem(word, code) for code in LANGUAGES), key=len) for word in words)


def _listed(t: Texts, key: str) -> list[tuple[str, ...]]:
    return [_words(name) for name in t.plain(key).split(",")] if t.has(key) else []


def _listed_everywhere(key: str) -> list[tuple[str, ...]]:
    return [name for code in LANGUAGES for name in _listed(texts(code), key)]


@locales.cached
def _role_names() -> Mapping[tuple[str, ...], Role]:
    """If two roles share a name, the one whose kind of name is listed last here has it."""
    kinds = ("deck-words", "words", "alias", "short", "role")
    keys = ((f"mafia-{kind}-{role}", role) for kind in kinds for role in Role)
    names = {name: role for key, role in keys for name in _listed_everywhere(key)}
    return names | {_words(role): role for role in Role}


@locales.cached
def _role_stems() -> Mapping[tuple[str, ...], Role]:
    return {_stems(name): role for name, role in _role_names().items()}


@locales.cached
def _deck_names() -> Mapping[tuple[str, ...], str]:
    names = (*decks.NAMED, decks.OWN)
    return {each: name for name in names for each in _listed_everywhere(f"mafia-deck-words-{name}")}


@locales.cached
def _name_pattern() -> regex.Pattern[str]:
    """Matches a deck's name, with the word for "deck" if that stands beside it."""
    names = "|".join(r"\s+".join(name) for name in sorted(_deck_names(), key=len, reverse=True))
    deck = "|".join(word for [word] in _listed_everywhere("mafia-deck-words"))
    return regex.compile(rf"\b(?:(?:{deck})[\s:=]+)?(?P<name>{names})(?:\s+(?:{deck}))?\b")
