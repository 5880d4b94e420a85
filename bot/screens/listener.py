"""The protocol for a game whose computer players understand typed talk. It must be pure."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from markupsafe import Markup

from bot.screens.scene import Scene
from engine.game import M, Seat

V_contra = TypeVar("V_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class Typed:
    """A message that a player typed. It is never stored or logged."""

    text: str = field(repr=False)
    usernames: tuple[str, ...]
    """The players' usernames by seat, with "" for those who have none."""
    reply_to: Seat | None = None
    quoted: str = field(default="", repr=False)
    """The text of the message that it replies to."""
    undisturbed: bool = False
    """True if nobody has written in the group since this player's last line to the computers."""
    presumed: bool = False
    """True if `reply_to` is a guess: the message follows that seat's line, but is not a reply."""


class Listener(Protocol[V_contra, M]):
    def listening(self, view: V_contra) -> bool:
        """Whether a computer player would hear what this seat types now."""

    def understand(self, scene: Scene, view: V_contra, typed: Typed) -> list[Sequence[M]]:
        """Returns, for each statement in the message, the moves that could express it, best first.

        The bot makes the first legal move of each.
        """

    def echo(self, scene: Scene, view: V_contra, made: Sequence[M]) -> Markup:
        """Returns a private reply: what was understood or else examples of what to type."""
