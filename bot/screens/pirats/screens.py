"""Sewer Pirats as `Screens`."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.screens.pirats import alerts, notices, panel, picture_spec, rules, story, taps
from bot.screens.protocol import Reaction, Reminder, RulesPage
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.texts import Texts
from engine.game import PUBLIC, Refusal
from engine.pirats.events import Event
from engine.pirats.moves import Move
from engine.pirats.view import View

OPTIONS = {"board": ("picture", "text")}


class PiratsScreens:
    options: Mapping[str, tuple[str, ...]] = OPTIONS
    minor_events: tuple[type, ...] = ()
    chronicle = None

    def narrate(self, scene: Scene, view: View, events: Sequence[Event]) -> list[Message]:
        return [Message(text) for text in notices.narrate(scene, view, events)]

    def private_panel_key(self, view: View) -> str | None:
        return None if view.board.ending else "board"

    def private_panel_draft(self, view: View) -> str:
        return ""

    def panel_key(self, view: View) -> str | None:
        return "board" if view.viewer is PUBLIC and view.board.ending is None else None

    def panel(self, scene: Scene, view: View) -> Message:
        return panel.panel(scene, view)

    def closed_panel(
        self, scene: Scene, before: View, after: View, events: Sequence[Event]
    ) -> Message | None:
        return panel.panel(scene, after)

    def card(self, scene: Scene, view: View) -> Message | None:
        return None

    def tap(self, scene: Scene, view: View, action: str, draft: str) -> Reaction[Move] | None:
        return taps.react(scene, view, action, draft)

    def explain(self, scene: Scene, view: View, topic: str) -> str | None:
        return alerts.explain(scene, view, topic)

    def refusal(self, scene: Scene, refusal: Refusal) -> str:
        return alerts.refusal(scene, refusal)

    def reminder(self, scene: Scene, view: View) -> Reminder | None:
        return panel.reminder(scene, view)

    def result(self, scene: Scene, view: View) -> Markup:
        return notices.result(scene, view)

    def retell(self, scene: Scene, event: Event) -> str | None:
        return story.retell(scene, event)

    def rules(self, t: Texts, page: str, options: Mapping[str, str]) -> RulesPage | None:
        return rules.page(t, page, options)

    def rules_words(self, t: Texts) -> Mapping[str, str]:
        return rules.words(t)

    def draw(self, spec: str) -> bytes:
        # Imported here so that only the process that draws loads Pillow and the fonts.
        from bot.screens.pirats.picture import draw

        return draw(picture_spec.decode(spec))
