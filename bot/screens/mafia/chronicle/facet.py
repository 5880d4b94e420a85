"""Mafia's implementation of the `Chronicle` protocol."""

from collections.abc import Sequence
from functools import cached_property

from markupsafe import Markup

from bot.screens.mafia.chronicle import awards, history, pages, words
from bot.screens.scene import Scene
from bot.telegram.messages import Picture
from engine.mafia.events import Event
from engine.mafia.view import View


class MafiaChronicle:
    """Works out the history and the awards when they are first needed, once for all languages."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view, self._events = view, events

    def highlights(self, scene: Scene) -> Markup:
        return words.award_titles(scene, self._awards)

    def pictures(self, scene: Scene) -> list[Picture]:
        return [page.picture() for page in pages.pages(scene, self._history, self._awards)]

    def texts(self, scene: Scene) -> list[Markup]:
        return words.pages(scene, self._history, self._awards)

    @cached_property
    def _history(self) -> history.History:
        return history.read(self._view, self._events)

    @cached_property
    def _awards(self) -> list[awards.Award]:
        return awards.given(self._history)
