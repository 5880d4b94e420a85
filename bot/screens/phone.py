"""What the host needs from a game that one person can lead at a real table, from one phone.

All of it is pure. A button's data here is only its action, up to 20 ASCII characters: the host
adds which game and which screen it belongs to.
"""

from typing import Final, NamedTuple, Protocol

from msgspec import Struct

from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.game import Setup

SHOW: Final = "show"
"""The screen as it is."""
RECALL: Final = "recall"
STOP: Final = "stop"
LEAVE: Final = "leave"
"""The actions of `/status`, `/stop` and `/leave`. They go into a new message, which may pop up as
a notification, so what they show holds no secret."""
AGAIN: Final = "again"
REDEAL: Final = "redeal"
"""These two are the host's to carry out, as they need a new seed."""


class Sheet(Struct, frozen=True):
    """All there is to a game: the rest is found by playing the entries again."""

    setup: Setup
    entries: tuple[int | str, ...] = ()
    covered: bool = False
    """The screen's secrets are hidden until the mayor asks for them."""


class Pressed(NamedTuple):
    sheet: Sheet
    page: Message
    moved: bool = False
    """It is another screen, so the last one's buttons no longer count."""
    over: bool = False
    toast: str = ""
    alert: bool = False


class Phone(Protocol):
    def press(self, scene: Scene, sheet: Sheet, action: str) -> Pressed | None:
        """None if the screen takes no such action."""
