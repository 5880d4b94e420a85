"""What the host needs from a game that has a web board.

Like screens, a board is pure, and gets a viewer's view, events and legal moves, never the state.
Its texts are plain. Every page is told how many steps the game has taken, so a game whose steps
may be wholly secret cannot have one.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from msgspec import Struct

from bot.screens.scene import Scene
from bot.wording.texts import Texts

V_contra = TypeVar("V_contra", contravariant=True)
M = TypeVar("M")
E_contra = TypeVar("E_contra", contravariant=True)


class Line(Struct, frozen=True):
    """A line of the story, and what the page may act out for it."""

    text: str
    cues: Sequence[Struct] = ()


class WebBoard(Protocol[V_contra, M, E_contra]):
    def files(self) -> Mapping[str, Path]:
        """Served under the game's name. The page starts from `board.js` and `board.css`."""

    def words(self, t: Texts) -> Mapping[str, object]:
        """The texts that do not change in a game."""

    def show(self, scene: Scene, view: V_contra, legal: Sequence[M]) -> Struct:
        """All that the page draws, and every move that it may offer."""

    def tell(self, scene: Scene, events: Sequence[E_contra]) -> list[Line]:
        """The story of one step."""

    def advise(self, scene: Scene, view: V_contra, move: M) -> tuple[M, str]:
        """The move to suggest, given the computer's choice, and why."""
