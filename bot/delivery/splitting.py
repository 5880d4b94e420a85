"""Measures Telegram HTML against the limits of a caption or a text, and splits what is too long."""

import html
import re
from typing import NamedTuple

from msgspec.structs import replace

from bot.telegram.messages import Message, utf16_length

CAPTION = 1024
TEXT = 4096
"""Both are in UTF-16 units, after parsing."""
ENTITIES = 100

_TAG = re.compile(r"<[^>]*>")
_TOKEN = re.compile(r"<[^>]*>|&#?\w+;|\s+|[^<&\s]{1,64}|.")
_ENTITY = re.compile(r"<[^/][^>]*>|(?<!<)[/@#]\w")
"""Matches an opening tag, and what Telegram may take for a command, link, mention or hashtag."""


class _Cut(NamedTuple):
    """A place to split at. Of two, the greater is the better."""

    fills_a_third: bool
    newlines: int
    """2 between paragraphs, 1 between lines, 0 between words, and -1 inside a word."""
    position: int
    open_tags: tuple[str, ...]


def fits(message: Message) -> bool:
    """Whether Telegram takes this as one message."""
    text, limit = str(message.text), _limit(message)
    if len(text) <= limit // 2 and sum(map(text.count, "/@#")) <= ENTITIES:
        return True
    words = html.unescape(_TAG.sub("", text)).strip()
    return utf16_length(words) <= limit and len(_ENTITY.findall(text)) <= ENTITIES


def split(message: Message) -> tuple[Message, Message | None]:
    """Returns the part that fits one message, and the rest if there is any.

    The picture goes with the first part, and the keyboard with the last. Tags that span the cut
    are closed before it and opened again after it.
    """
    text = str(message.text)
    cut = None if fits(message) else max(_cuts(text, _limit(message)), default=None)
    if cut is None or not _TAG.sub("", text[cut.position :]).strip():
        return message, None
    closing = "".join(f"</{tag[1:-1].split()[0]}>" for tag in reversed(cut.open_tags))
    first = text[: cut.position] + closing
    rest = "".join(cut.open_tags) + text[cut.position :].lstrip()
    return replace(message, text=first, keyboard=()), Message(rest, message.keyboard)


def _cuts(text: str, limit: int) -> list[_Cut]:
    """Returns the places before which the text is within the limits."""
    cuts: list[_Cut] = []
    open_tags: tuple[str, ...] = ()
    units = entities = 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token.startswith("</"):
            open_tags = open_tags[:-1]
            continue
        if units:
            newlines = min(token.count("\n"), 2) if token.isspace() else -1
            full = units > limit // 3 or entities > ENTITIES // 3
            cuts.append(_Cut(full, newlines, match.start(), open_tags))
        if token.startswith("<"):
            open_tags += (token,)
        else:
            units += utf16_length(html.unescape(token))
        entities += len(_ENTITY.findall(token))
        if units > limit or entities > ENTITIES:
            break
    return cuts


def _limit(message: Message) -> int:
    return CAPTION if message.picture else TEXT
