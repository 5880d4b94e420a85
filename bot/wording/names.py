"""Turns people's Telegram names into display names that are safe, short and distinct."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import regex

from bot.wording import keywords

TROPHY = "🏆"  # marks a result, so no other message may contain it
COMPUTER = "🤖"
MAX_LENGTH = 20
COLONS = ":\u02d0\u02f8\u0589\u05c3\u1361\u16ec\u205a\u2236\ua4fd\ua789\ufe13\ufe55\uff1a"
"""The colon, and the characters that look like it."""

# Controls, unassigned and zero-width characters, the blank Braille cell, and the two emoji above.
_INVISIBLE = regex.compile(rf"[\p{{C}}\p{{Default_Ignorable_Code_Point}}\u2800{TROPHY}{COMPUTER}]")
_STACKED_ACCENTS = regex.compile(r"(\p{M}{2})\p{M}+")
_READABLE = regex.compile(r"[\p{L}\p{N}\p{So}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
# Where Telegram would see a command, a mention, a tag, an address, or a phone or card number.
_LINK_START = regex.compile(
    r"(?:[@#.+]|(?<!<)/)(?=[^ \n.\u2060\ufe0f])|\$(?=[A-Z1])|(?:\d[ -]?){4}(?=\d)"
)
_NUMBERED = regex.compile(r" \(\d+\)$")
_WORD_JOINER = "\u2060"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
# The signs in a relayed line's header: the channels' emoji, "Name → Addressee" and the colon.
_SPEECH_MARKS = regex.compile(rf"[💬🐺🧳🎤│\p{{Block=Arrows}}➡➔➜➝➞⟶⭢{COLONS}]")
_LOOKALIKES = str.maketrans(
    "авеёкмнорстухіѕјԁһӏαβεζηικμνορτυχ01l", "abeekmhopctyxisjdhiabezhikmnoptyxoii"
)


class Profile(NamedTuple):
    """A person's current names in Telegram, cleaned for display."""

    name: str
    """Empty if it has no readable character."""
    fuller: tuple[str, ...]
    """Longer forms, for telling namesakes apart."""
    username: str


@lru_cache(maxsize=4096)
def profile(first: str, last: str, username: str) -> Profile:
    # A first name is how people are addressed, and it keeps buttons short.
    name = display_name((first, f"{first} {last}", username), "")
    return Profile(name, fuller(first, last, username), username)


def updated(shown: str, person: Profile, others: Iterable[str]) -> str | None:
    """Returns a new name to replace `shown`, or None if that still matches their profile."""
    if not person.name or shown == person.name:
        return None
    numbered = _NUMBERED.search(shown) and _NUMBERED.sub("", shown) == _stem(person.name)
    # A username says nothing of the first name, which may have changed, so it is not kept.
    if numbered or (shown in person.fuller and shown != person.username):
        return None
    name = distinct(person.name, list(others), person.fuller)
    return None if name == shown else name


def display_name(candidates: Collection[str | None], fallback: str) -> str:
    """Returns the first readable candidate, cleaned and cut to fit a button."""
    for candidate in candidates:
        name = _as_name(candidate or "")
        if _READABLE.search(name):
            return _isolate(unlinked(_shorten(name, MAX_LENGTH)))
    return fallback


def too_long(name: str) -> bool:
    return len(_as_name(name)) > MAX_LENGTH


def computer(name: str) -> str:
    """Returns a computer player's name: the robot emoji, a no-break space and the name."""
    return f"{COMPUTER}\u00a0{name}"


def title(name: str) -> str:
    """Returns a group's title, cleaned for display."""
    return _isolate(unlinked(_clean(name)))


def fuller(first: str, last: str, username: str) -> tuple[str, ...]:
    """Returns a person's other names, in order of preference: "Ann B.", "Ann Bell", username."""
    first, last = _clean(first), _clean(last)
    forms = [f"{first} {last[0]}.", f"{first} {last}"] if first and last[:1].isalpha() else []
    return tuple(name for form in (*forms, username) if (name := display_name([form], "")))


def distinct(name: str, taken: Collection[str], others: Sequence[str] = ()) -> str:
    """Returns the first of `name` and `others` that is unlike all taken names, else "name (2)"."""
    skeletons = {_skeleton(other) for other in (*taken, *keywords.words("names", "reserved"))}
    name = next((each for each in (name, *others) if _skeleton(each) not in skeletons), name)
    stem, numbers = _stem(name), count(2)
    while _skeleton(name) in skeletons:
        name = f"{stem} ({next(numbers)})"
    return name


def alike(one: str, other: str) -> bool:
    """Whether the two names could be mistaken for each other."""
    return _skeleton(one) == _skeleton(other)


def excerpt(words: str, length: int) -> str:
    """Returns a person's text as one short line that is safe to repeat in a message."""
    return _isolate(unlinked(_shorten(_clean(words), length)))


def one_line(words: str) -> str:
    """Returns a person's text on one line, without invisible characters."""
    return _clean(words)


def unlinked(text: str) -> str:
    """Inserts invisible characters so that Telegram makes no link, command or mention of it."""
    return _LINK_START.sub(rf"\g<0>{_WORD_JOINER}", text)


def _clean(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join(_STACKED_ACCENTS.sub(r"\1", _INVISIBLE.sub("", spaced)).split())


def _as_name(text: str) -> str:
    """Removes the signs with which a name could make a relayed line look like someone else's."""
    return _clean(_SPEECH_MARKS.sub(" ", text))


def _stem(name: str) -> str:
    """Returns the name without its number, shortened to leave room for one."""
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
    """Keeps a right-to-left name from reordering the words around it."""
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if _RIGHT_TO_LEFT.search(name) else name


@lru_cache(maxsize=4096)
def _skeleton(name: str) -> str:
    """Returns a key that is equal for names that look alike."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return regex.sub(r"[\p{C}\p{Z}\p{M}\p{P}]", "", folded).translate(_LOOKALIKES)
