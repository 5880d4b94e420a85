"""Reads labelled lines, whose format docs/hearing-labels.md describes."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.hearing.intents import Intent
from bot.hearing.meaning import Mark, Pronoun, Scores, Target

PROBABLY = 0.5
"""The score of a mark that has a `~`."""

_MARK = re.compile(r"(?P<doubt>~?)(?P<sign>[-+>@?=])(?P<target>\w+)(?P<checked>!?)")


class Example(NamedTuple):
    text: str
    players: tuple[str, ...]
    """The other players. The writer has the seat after theirs."""
    labels: Scores
    source: str
    """The file and line, for messages."""
    speaker: str = ""


def read(path: Path) -> Iterator[Example]:
    """Yields a file's lines. Raises `ValueError`, naming the line, if one is malformed."""
    players: tuple[str, ...] = ()
    for number, row in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        text, arrow, labels = row.strip().rpartition("→")
        if row.startswith("players:"):
            players = tuple(name.strip() for name in row.removeprefix("players:").split(","))
        elif row.strip() and not row.startswith("#"):
            source = f"{path}:{number}"
            try:
                if not (arrow and text and labels):
                    raise ValueError("a line needs a text, an arrow and labels")
                yield Example(text.strip(), players, parse(labels, players), source)
            except ValueError as error:
                raise ValueError(f"{source}: {error}") from None


def parse(labels: str, players: Sequence[str]) -> Scores:
    """Returns one line's labels as the scores that a perfect network would give."""
    intents: list[Intent] = []
    marks: dict[tuple[Mark, Target], float] = {}
    for label in labels.split():
        if not (found := _MARK.fullmatch(label)):
            intents.append(Intent(label))
            continue
        mark, target = Mark(found["sign"]), _target(found["target"], players)
        implied = [Mark.ACCUSE] * (mark is Mark.VOTE) + [Mark.CHECKED] * bool(found["checked"])
        for each in (mark, *implied):
            marks[each, target] = PROBABLY if found["doubt"] else 1
        if isinstance(target, int):
            marks[Mark.NAMED, target] = 1
    if len(intents) > 1:
        raise ValueError("a line has at most one intent")
    return Scores({next(iter(intents), Intent.STATEMENT): 1}, marks)


def _target(name: str, players: Sequence[str]) -> Target:
    if name in players:
        return players.index(name)
    if not (name.isascii() and name.islower()):
        raise ValueError(f"{name} is not among the players")
    return Pronoun(name) if name in list(Pronoun) else name
