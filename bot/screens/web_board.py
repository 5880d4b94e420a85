"""The protocol that a game implements to have a web board.

Like screens, a board is pure, and gets a viewer's view, events and legal moves, never the state.
Its texts are plain, not HTML. Every page is told how many steps the game has taken, so a game in
which a whole step may be secret cannot have a board.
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
    """A line of the game's story, with the animations that the page may play for it."""

    text: str
    cues: Sequence[Struct] = ()


class WebBoard(Protocol[V_contra, M, E_contra]):
    def files(self) -> Mapping[str, Path]:
        """Returns the files to serve under the game's name. The page loads `board.js` and
        `board.css`."""

    def words(self, t: Texts) -> Mapping[str, object]:
        """Returns the texts that do not change during a game."""

    def show(self, scene: Scene, view: V_contra, legal: Sequence[M]) -> Struct:
        """Returns everything that the page draws, and every move that it may offer."""

    def tell(self, scene: Scene, events: Sequence[E_contra]) -> list[Line]:
        """Returns the story's lines for one step's events."""

    def advise(self, scene: Scene, view: V_contra, move: M) -> tuple[M, str]:
        """Returns the move to suggest, given the computer's choice, and the reason for it."""
