"""What a profile card shows. Its picture and its caption are both made from this."""

import msgspec
from msgspec import Struct

from bot.telegram.messages import Picture
from bot.wording.texts import Language

NAME = "profile"
"""Used in place of a game's name in a `Picture`, to mark it as a profile card."""


class Place(Struct, frozen=True, array_like=True):
    """A person's line of the group's standings."""

    number: int
    points: int
    among: int


class Totals(Struct, frozen=True, omit_defaults=True):
    """A person's results in one game."""

    game: str
    games: int
    wins: int
    streaks: tuple[int, int] | None = None
    """The current streak and the best. None where only this group's games are shown."""
    place: Place | None = None


class Sticker(Struct, frozen=True, array_like=True):
    """One role in the album."""

    game: str
    role: str
    games: int
    wins: int


class Progress(Struct, frozen=True):
    """What a person has gained over all chats."""

    level: int
    title: str
    gained: int
    needed: int
    """The experience from the start of this level to the next, of which they have `gained`."""
    album: tuple[Sticker, ...]
    achievements: int
    all_achievements: int
    latest: tuple[str, ...]
    """The text keys of the newest achievements."""


class Profile(Struct, frozen=True, omit_defaults=True):
    language: Language
    name: str
    totals: tuple[Totals, ...]
    progress: Progress | None = None
    """None on a card that someone else asked for."""

    def picture(self) -> Picture:
        return Picture(NAME, msgspec.json.encode(self).decode())
