"""What the host needs from a game whose computer players follow typed talk. Pure, like screens."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from markupsafe import Markup

from bot.screens.scene import Scene
from engine.game import M, Seat

V_contra = TypeVar("V_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Typed:
    """A line that a player wrote. It is never stored or logged."""

    text: str = field(repr=False)
    usernames: tuple[str, ...]
    """By seat, and empty for those who have none."""
    reply_to: Seat | None = None
    quoted: str = field(default="", repr=False)
    """The text that it replies to."""
    undisturbed: bool = False
    """Nothing has been written in the group since their own last line to the computers."""
    presumed: bool = False
    """It was not sent as a reply, and only follows that seat's line."""


class Listener(Protocol[V_contra, M]):
    def listening(self, view: V_contra) -> bool:
        """A computer player would hear what this seat says now."""

    def understand(self, scene: Scene, view: V_contra, typed: Typed) -> list[Sequence[M]]:
        """For each thing said, the moves that could say it. The first that is legal is made."""

    def echo(self, scene: Scene, view: V_contra, made: Sequence[M]) -> Markup:
        """For the writer's private chat: what was understood or, if nothing, what would be."""
