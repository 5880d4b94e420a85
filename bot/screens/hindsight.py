"""The protocol for answering a lone player about a game that has been played to its end."""

from collections.abc import Sequence
from typing import Any, Protocol

from markupsafe import Markup

from bot.hearing import Meaning
from bot.screens.scene import Scene
from engine.game import Seat


class Hindsight(Protocol):
    """Both methods get the final public view, and all of the public events."""

    def before_result(
        self, scene: Scene, view: Any, events: Sequence[Any], asker: Seat, meaning: Meaning
    ) -> Markup:
        """Tells how the players in question, or else the asker, left.

        It shows nobody's role, and nothing that happened after the asker had left.
        """

    def after_result(
        self, scene: Scene, view: Any, events: Sequence[Any], meaning: Meaning
    ) -> Markup:
        """Tells the role and fate of the players in question. It is empty if there are none."""
