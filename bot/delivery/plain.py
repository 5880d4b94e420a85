"""Simpler forms of a message, to try when Telegram refuses it for an unknown reason."""

import html
import re

from msgspec.structs import replace

from bot.delivery import splitting
from bot.telegram.messages import Message, Picture

SAFE_LENGTH = 2048
"""A length in characters that always fits: each may count as two of Telegram's 4096 units."""
UNCHANGED_PICTURE = Picture("", "")
"""Stands for a photo's present picture, in an edit of its caption alone."""


def forms(message: Message) -> list[Message]:
    """Returns the message, then each distinct simpler form, down to plain text with buttons."""
    found = [message]
    for simplify in (without_new_features, _without_extras, _without_markup):
        if (plainer := simplify(found[-1])) != found[-1]:
            found.append(plainer)
    return found


def without_new_features(message: Message) -> Message:
    """Removes what an older Bot API server lacks: live countdowns and coloured buttons."""
    keys = tuple(tuple(replace(key, style=None) for key in row) for row in message.keyboard)
    picture = message.picture
    picture = picture and replace(picture, fallback=_without_countdowns(picture.fallback))
    return replace(message, text=_without_countdowns(message.text), keyboard=keys, picture=picture)


def without_picture(message: Message) -> Message:
    if message.picture is None:
        return message
    return replace(message, text=message.picture.fallback or message.text, picture=None)


def in_one_message(message: Message) -> Message:
    """Removes the picture if the caption is too long. A panel or a page cannot have two parts."""
    return without_picture(message) if message.picture and not splitting.fits(message) else message


def without_mentions(message: Message) -> Message:
    """Turns mentions into plain names. A mention flags the chat even in a silent message."""
    text = re.sub(r'<a href="tg://user[^>]*>(.*?)</a>', r"\1", str(message.text))
    return replace(message, text=text)


def _without_countdowns(text: str) -> str:
    return re.sub(r"</?tg-time[^>]*>", "", str(text))


def _without_extras(message: Message) -> Message:
    rows = (tuple(key for key in row if key.data) for row in message.keyboard)
    return replace(without_picture(message), keyboard=tuple(row for row in rows if row))


def _without_markup(message: Message) -> Message:
    words = html.unescape(re.sub(r"<[^>]*>", "", message.text))
    return replace(message, text=html.escape(words[:SAFE_LENGTH], quote=False))
