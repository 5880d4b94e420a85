"""The pages that list a game's achievements, those still to be earned first."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from bot.telegram.buttons import Achievements
from bot.telegram.messages import Message, rows
from bot.wording.texts import Texts, lines, paragraphs

PER_PAGE = 8
MEDAL = "🎖"


class Entry(NamedTuple):
    key: str
    """The key of the achievement's name."""
    earned: bool
    progress: tuple[int, int] | None = None
    """For a milestone, the count so far and the goal."""


def icon(t: Texts, key: str) -> str:
    return t.plain(f"{key}-icon") if t.has(f"{key}-icon") else MEDAL


def page(
    t: Texts, game: str, entries: Sequence[Entry], number: int, other_games: Iterable[str]
) -> Message:
    """Returns the page with this number, counted from 1, or else the nearest that exists."""
    pages = max(1, ceil(len(entries) / PER_PAGE))
    number = min(max(number, 1), pages)
    shown = sorted(entries, key=lambda each: each.earned)[(number - 1) * PER_PAGE :][:PER_PAGE]
    count = sum(each.earned for each in entries)
    text = paragraphs(
        t("achievements-title", game=t(f"{game}-title"), count=count, all=len(entries)),
        *(
            lines(
                t("achievements-earned" if earned else "achievements-ahead"),
                *(_line(t, each) for each in group),
            )
            for earned, group in groupby(shown, key=lambda each: each.earned)
        ),
        t("achievements-page", page=number, pages=pages) if pages > 1 else None,
    )
    turns = [
        Achievements(game, to).button(t.plain(f"button-achievements-{way}"))
        for way, to in (("previous", number - 1), ("next", number + 1))
        if 1 <= to <= pages
    ]
    others = (Achievements(other, 1).button(t.plain(f"{other}-title")) for other in other_games)
    return Message(text, (*rows(turns, 2), *rows(others, 1)))


def _line(t: Texts, entry: Entry) -> Markup:
    key = entry.key
    line = t("achievements-line", icon=icon(t, key), feat=t(key), about=t(f"{key}-about"))
    if entry.earned or not entry.progress:
        return line
    return line + " " + t("achievements-progress", count=entry.progress[0], goal=entry.progress[1])
