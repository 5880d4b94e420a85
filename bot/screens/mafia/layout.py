"""Fits a panel's text to a phone's screen. Heights are counted in lines of text."""

from collections.abc import Iterable, Iterator
from math import ceil

from markupsafe import Markup

from bot.telegram.messages import Message
from bot.wording.texts import lines, paragraphs

SCREEN = 32
"""The height of a small phone's screen."""
WIDTH = 38
"""The characters in one line."""
BUTTON_ROW = 2
"""The height of a row of buttons."""
MESSAGE_LINES = 45
"""This many lines stay within Telegram's limits on length and formatting, with any names."""


def height(text: str) -> int:
    shown = (Markup(line).striptags() for line in text.split("\n"))
    return sum(max(1, ceil(len(line) / WIDTH)) for line in shown)


def room_beside(message: Message) -> int:
    """Returns how many lines of the screen are left free by this message."""
    return SCREEN - height(message.text) - BUTTON_ROW * len(message.keyboard)


def latest(speeches: Iterable[Markup], room: int) -> Markup:
    """Returns as many of the last speeches as fit in `room` lines, and at least one."""
    kept: list[Markup] = []
    for speech in reversed(list(speeches)):
        if (room := room - height(speech)) < 0 and kept:
            break
        kept.append(speech)
    return lines(*reversed(kept))


def paged(
    sections: Iterable[Markup], most: int = MESSAGE_LINES, headed: bool = False
) -> list[Markup]:
    """Fills pages of `most` lines with whole sections. Only a longer section is split.

    If sections are `headed`, each piece of a split one begins with its first line.
    """
    filled: list[Markup] = []
    room = 0
    for part in (part for each in sections if each for part in _split(each, most, headed)):
        needed = height(part) + 1
        if needed > room:
            filled.append(Markup())
            room = most
        filled[-1], room = paragraphs(filled[-1], part), room - needed
    return filled


def _split(section: Markup, most: int, headed: bool) -> Iterator[Markup]:
    first, *rest = section.split("\n")
    part, room = [first], most - height(first)
    for line in rest:
        if height(line) > room:
            yield Markup("\n").join(part)
            part, room = ([first], most - height(first)) if headed else ([], most)
        part.append(line)
        room -= height(line)
    yield Markup("\n").join(part)
