"""Outgoing messages as plain data, which can be stored in an outbox."""

import hashlib
from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

Style: TypeAlias = Literal["primary", "success", "danger"]


class Button(Struct, frozen=True, omit_defaults=True):
    text: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None
    board: str | None = None
    """The id of a table whose web board the button opens. `MiniApp.target` picks the link."""


Keyboard: TypeAlias = tuple[tuple[Button, ...], ...]


class Picture(Struct, frozen=True, omit_defaults=True):
    """The description of a picture, which is drawn when it is sent."""

    game: str
    """Its drawer's name in `games.DRAWERS`."""
    spec: str
    fallback: str = ""
    """HTML that replaces both picture and caption where there can be no photo.

    If it is empty, the caption is enough.
    """
    fixed: bool = False
    """It is the same in every game, so it is uploaded once and then sent by its `file_id`."""
    spoiler: bool = False
    """It is blurred until tapped."""
    shared: bool = False
    """It goes to several chats, so its `file_id` is stored for a few minutes."""


class Message(Struct, frozen=True, omit_defaults=True):
    text: str
    """Telegram HTML; the caption, if there is a picture."""
    keyboard: Keyboard = ()
    picture: Picture | None = None
    scenery: bool = False
    """It is a panel that only sets the scene, so a crowded bot may add its text to a notice."""

    def under(self, heading: str) -> "Message":
        """Returns a copy with a line of HTML above the text."""
        picture = self.picture
        if picture and picture.fallback:
            picture = replace(picture, fallback=f"{heading}\n{picture.fallback}")
        return replace(self, text=f"{heading}\n{self.text}", picture=picture)

    def digest(self) -> str:
        """Returns a short hash that is equal for messages that would look the same."""
        picture = self.picture and replace(self.picture, shared=False)
        content = repr((str(self.text), self.keyboard, picture))
        return hashlib.blake2s(content.encode(), digest_size=6).hexdigest()


def rows(buttons: Iterable[Button], width: int) -> Keyboard:
    """Lays buttons out in rows of `width`."""
    flat = tuple(buttons)
    return tuple(flat[start : start + width] for start in range(0, len(flat), width))


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def utf16_length(text: str) -> int:
    """Returns the length in the units that Telegram's limits are given in."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
