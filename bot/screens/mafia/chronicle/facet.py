"""Mafia's implementation of the `Chronicle` protocol."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.mafia.chronicle import history, pages, words
from bot.screens.scene import Scene
from bot.telegram.messages import Picture
from engine.mafia.events import Event
from engine.mafia.view import View


class MafiaChronicle:
    def highlights(self, scene: Scene, view: View, events: Sequence[Event]) -> Markup:
        return words.award_titles(scene, history.read(view, events))

    def pictures(self, scene: Scene, view: View, events: Sequence[Event]) -> list[Picture]:
        return [page.picture() for page in pages.pages(scene, history.read(view, events))]

    def texts(self, scene: Scene, view: View, events: Sequence[Event]) -> list[Markup]:
        return words.pages(scene, history.read(view, events))
