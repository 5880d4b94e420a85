"""The protocol for the mayor's phone, with which one person leads a game at a real table.

It is pure. A button's data here is only its action, up to 20 ASCII characters. The bot adds the ids
of the game and the screen.
"""

from typing import Final, NamedTuple, Protocol

from msgspec import Struct

from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.game import Setup

SHOW: Final = "show"
"""The action that shows the current screen again."""
RECALL: Final = "recall"
STOP: Final = "stop"
LEAVE: Final = "leave"
"""`RECALL`, `STOP` and `LEAVE` are the actions of `/status`, `/stop` and `/leave`.

Their screen is sent as a new message, which may appear in a notification, so it must hold no
secret.
"""
AGAIN: Final = "again"
REDEAL: Final = "redeal"
"""The bot handles `AGAIN` and `REDEAL` itself, because they need a new seed."""


class Sheet(Struct, frozen=True):
    """A stored game: its setup and the mayor's inputs. Replaying them gives the rest."""

    setup: Setup
    entries: tuple[int | str, ...] = ()
    covered: bool = False
    """True if the current screen's secrets are hidden until the mayor asks to see them."""


class Pressed(NamedTuple):
    """The result of a button press: the game to store, and the screen to show."""

    sheet: Sheet
    page: Message
    moved: bool = False
    """True if this is a different screen, so the previous screen's buttons are stale."""
    over: bool = False
    toast: str = ""
    alert: bool = False


class Phone(Protocol):
    def take_options(self, text: str) -> tuple[dict[str, str], str]:
        """Returns the options that the words after `/mayor` begin with, and the other words."""

    def press(self, scene: Scene, sheet: Sheet, action: str) -> Pressed | None:
        """Handles a button press. Returns None if the current screen has no such action."""
