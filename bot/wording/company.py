"""A list of players' names, as people type one."""

from typing import NamedTuple

import regex

from bot.wording import names

_SEPARATOR = regex.compile(r"[,;|/，；、\r\n\t\v\f\x85\u2028\u2029]")
_AND = regex.compile(r"(?:^|(?<=\S)\s+)(?:и|and|&|\+)\s+(?=\S)", regex.IGNORECASE)
_SPACE = regex.compile(r"(?<!\p{L}\s*)\s+|\s+(?!\s|\p{L}\.|\d+(?:\s|$))")
"""An initial or a number belongs to the name before it."""
_NUMBERING = regex.compile(r"(?<!\S)\d+[.)](?=\s*\p{L})")
_COUNTING = regex.compile(r"(?<![^\s,;])\d+[\p{Zs}\p{Pd}:.)]+(?=\p{L})")
"""Numbering of any kind, in a list that begins with it. Elsewhere "Sasha 2" is a name."""
_HEADING = regex.compile(r"^[\p{L}\s]+:(?=\s[^:]*$)")
_TRIMMED = regex.compile(r"^[\s\p{P}\p{Cf}]+|(?:(?!\))[\s\p{P}\p{Cf}])+$")
MAX_TEXT = 1000


class Objection(NamedTuple):
    """Why a list will not do."""

    reason: str
    name: str = ""


def split(text: str) -> list[str]:
    """At commas and line ends, or, if there are none, at spaces."""
    text = _HEADING.sub("", text).strip()
    numbering = _COUNTING if _COUNTING.match(text) else _NUMBERING
    parts = _trimmed(_SEPARATOR.split(numbering.sub(",", text)))
    joined = [name for part in parts for name in _AND.split(part)]
    return _trimmed(joined if len(parts) > 1 else _SPACE.split(" ".join(joined)))


def shown(name: str) -> str:
    return names.display_name([name], "")


def objection(typed: list[str]) -> Objection | None:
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
