"""Names that can be shown and told apart, whatever people call themselves."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import regex

TROPHY = "🏆"  # marks a result, so no other message may contain it
COMPUTER = "🤖"
MAX_LENGTH = 20
COLONS = ":\u02d0\u02f8\u0589\u05c3\u1361\u16ec\u205a\u2236\ua4fd\ua789\ufe13\ufe55\uff1a"
"""The colon, and what looks like one."""

# Controls, unassigned and zero-width characters, the blank Braille cell, and our own two marks.
_UNSEEN = regex.compile(rf"[\p{{C}}\p{{Default_Ignorable_Code_Point}}\u2800{TROPHY}{COMPUTER}]")
_PILED_MARKS = regex.compile(r"(\p{M}{2})\p{M}+")
_READABLE = regex.compile(r"[\p{L}\p{N}\p{So}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
# Where Telegram would see a command, a mention, a tag, an address, or a phone or card number.
_LINK_JOINT = regex.compile(
    r"(?:[@#.+]|(?<!<)/)(?=[^ \n.\u2060\ufe0f])|\$(?=[A-Z1])|(?:\d[ -]?){4}(?=\d)"
)
_NUMBERED = regex.compile(r" \(\d+\)$")
_WORD_JOINER = "\u2060"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
# What heads a relayed line: the marks of the channels, "Name → Addressee" and the colon.
_SPEECH_MARKS = regex.compile(rf"[💬🐺🧳🎤│\p{{Block=Arrows}}➡➔➜➝➞⟶⭢{COLONS}]")
_LOOKALIKES = str.maketrans(
    "авеёкмнорстухіѕјԁһӏαβεζηικμνορτυχ01l", "abeekmhopctyxisjdhiabezhikmnoptyxoii"
)
_OUR_OWN = ("Игротека", "Igroteka", "Мэр Златогрив", "Mayor Lionheart")
"""Names that the bot speaks under, which are taken at every table."""


class Profile(NamedTuple):
    """What Telegram calls a person at present."""

    name: str
    """Empty if there is nothing to read in it."""
    fuller: tuple[str, ...]
    username: str


@lru_cache(maxsize=4096)
def profile(first: str, last: str, username: str) -> Profile:
    # A first name is how people are addressed, and it keeps buttons short.
    name = display_name((first, f"{first} {last}", username), "")
    return Profile(name, fuller(first, last, username), username)


def updated(shown: str, person: Profile, others: Iterable[str]) -> str | None:
    """The name to show in place of this one, or None if it is still a form of theirs."""
    if not person.name or shown == person.name:
        return None
    numbered = _NUMBERED.search(shown) and _NUMBERED.sub("", shown) == _stem(person.name)
    # A username says nothing of the first name, which may have changed, so it is not kept.
    if numbered or (shown in person.fuller and shown != person.username):
        return None
    name = distinct(person.name, list(others), person.fuller)
    return None if name == shown else name


def display_name(candidates: Collection[str | None], fallback: str) -> str:
    """The first candidate that has something to read, cleaned and cut to fit a button."""
    for candidate in candidates:
        name = _as_name(candidate or "")
        if _READABLE.search(name):
            return _isolate(unlinked(_shorten(name, MAX_LENGTH)))
    return fallback


def too_long(name: str) -> bool:
    return len(_as_name(name)) > MAX_LENGTH


def computer(name: str) -> str:
    """Marked, with a space at which a line does not break."""
    return f"{COMPUTER}\u00a0{name}"


def title(name: str) -> str:
    """A group's."""
    return _isolate(unlinked(_clean(name)))


def fuller(first: str, last: str, username: str) -> tuple[str, ...]:
    """What else a person could be called, the shortest first."""
    first, last = _clean(first), _clean(last)
    forms = [f"{first} {last[0]}.", f"{first} {last}"] if first and last[:1].isalpha() else []
    return tuple(name for form in (*forms, username) if (name := display_name([form], "")))


def distinct(name: str, taken: Collection[str], others: Sequence[str] = ()) -> str:
    """The name; if it could be mistaken for one that is taken, another, or else with a number."""
    skeletons = {_skeleton(other) for other in (*taken, *_OUR_OWN)}
    name = next((each for each in (name, *others) if _skeleton(each) not in skeletons), name)
    stem, numbers = _stem(name), count(2)
    while _skeleton(name) in skeletons:
        name = f"{stem} ({next(numbers)})"
    return name


def alike(one: str, other: str) -> bool:
    """They could be mistaken for each other."""
    return _skeleton(one) == _skeleton(other)


def excerpt(words: str, length: int) -> str:
    """What a person wrote, as one short line that is fit to be repeated."""
    return _isolate(unlinked(_shorten(_clean(words), length)))


def unlinked(text: str) -> str:
    """It looks the same, but Telegram finds nothing in it to make tappable."""
    return _LINK_JOINT.sub(rf"\g<0>{_WORD_JOINER}", text)


def _clean(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join(_PILED_MARKS.sub(r"\1", _UNSEEN.sub("", spaced)).split())


def _as_name(text: str) -> str:
    """Without the signs by which a name could make a relayed line look like another's."""
    return _clean(_SPEECH_MARKS.sub(" ", text))


def _stem(name: str) -> str:
    """Short enough to take a number."""
    return _isolate(unlinked(_shorten(_NUMBERED.sub("", _clean(name)), MAX_LENGTH - 5)))


def _shorten(name: str, length: int) -> str:
    if len(name) <= length:
        return name
    kept = ""
    for grapheme in regex.findall(r"\X", name):
        if len(kept + grapheme) >= length:
            break
        kept += grapheme
    return kept.rstrip() + "…"


def _isolate(name: str) -> str:
    """Keep a right-to-left name from reordering the words around it."""
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if _RIGHT_TO_LEFT.search(name) else name


@lru_cache(maxsize=4096)
def _skeleton(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return regex.sub(r"[\p{C}\p{Z}\p{M}\p{P}]", "", folded).translate(_LOOKALIKES)
