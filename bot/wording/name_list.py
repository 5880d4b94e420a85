"""Parses and checks the list of players' names that is typed after `/mayor`."""

from typing import NamedTuple

import regex

from bot.wording import keywords, names

_SEPARATOR = regex.compile(r"[,;|/，；、\r\n\t\v\f\x85\u2028\u2029]")
_SPACE = regex.compile(r"(?<!\p{L}\s*)\s+|\s+(?!\s|\p{L}\.|\d+(?:\s|$))")
"""A space between two names. An initial or a number belongs to the name before it."""
_NUMBERING = regex.compile(r"(?<!\S)\d+[.)](?=\s*\p{L})")
_LOOSE_NUMBERING = regex.compile(r"(?<![^\s,;])\d+[\p{Zs}\p{Pd}:.)]+(?=\p{L})")
"""Used only if the list begins with a number. In other lists "Sasha 2" is a name."""
_HEADING = regex.compile(r"^[\p{L}\s]+:(?=\s[^:]*$)")
_TRIMMED = regex.compile(r"^[\s\p{P}\p{Cf}]+|(?:(?!\))[\s\p{P}\p{Cf}])+$")
MAX_TEXT = 1000


class Objection(NamedTuple):
    """Why a list cannot be used."""

    reason: str
    """Ends the key of the text `mayor-names-REASON`."""
    name: str = ""


def split(text: str) -> list[str]:
    """Splits the text into names at commas and line ends or, if there are none, at spaces."""
    text = _HEADING.sub("", text).strip()
    numbering = _LOOSE_NUMBERING if _LOOSE_NUMBERING.match(text) else _NUMBERING
    parts = _trimmed(_SEPARATOR.split(numbering.sub(",", text)))
    and_word = rf"(?i)(?:^|(?<=\S)\s+)(?:{keywords.pattern('lists', 'and')}|&|\+)\s+(?=\S)"
    joined = [name for part in parts for name in regex.split(and_word, part)]
    return _trimmed(joined if len(parts) > 1 else _SPACE.split(" ".join(joined)))


def shown(name: str) -> str:
    """Returns the name as it will be displayed, or "" if nothing in it is readable."""
    return names.display_name([name], "")


def objection(typed: list[str]) -> Objection | None:
    """Returns the first problem with the names, or None if they can all be used."""
    taken: list[str] = []
    for each in typed:
        if not (name := shown(each)):
            return Objection("unreadable", str(len(taken) + 1))
        if names.too_long(each):
            return Objection("long", name)
        if names.distinct(name, taken) != name:
            return Objection("same", name)
        taken.append(name)
    return None


def _trimmed(parts: list[str]) -> list[str]:
    return [name for part in parts if (name := _TRIMMED.sub("", part))]
