"""Zootopia Mafia's implementation of the `Screens` protocol. It delegates to the other modules."""

from collections.abc import Mapping, Sequence

from bot.screens.mafia import (
    alerts,
    day,
    ending,
    narrator,
    night,
    parting,
    private_notices,
    private_panel,
    replay,
    role_card,
    rules_pages,
    taps,
    view_queries,
    vote,
)
from bot.screens.mafia.chronicle.facet import MafiaChronicle
from bot.screens.mafia.talk import transcript
from bot.screens.protocol import Reminder
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.game import Refusal
from engine.mafia.events import Chose, Event, Nominated, Picked, Readied, Voted, VotedInSecret
from engine.mafia.state import AT_NIGHT, LAST_WORDS, VOTING, Stage
from engine.mafia.view import View


class MafiaScreens:
    options: Mapping[str, tuple[str, ...]] = {}
    minor_events: tuple[type, ...] = (Nominated, Readied, Voted, VotedInSecret, Picked, Chose)

    private_panel_key = staticmethod(private_panel.key)
    private_panel_draft = staticmethod(private_panel.draft)
    explain = staticmethod(alerts.explain)
    tap = staticmethod(taps.tap)
    result = staticmethod(ending.result)
    chronicle = MafiaChronicle
    retell = staticmethod(replay.retell)
    rules = staticmethod(rules_pages.page)
    rules_words = staticmethod(rules_pages.search_words)

    def narrate(self, scene: Scene, view: View, events: Sequence[Event]) -> list[Message]:
        if view.me:
            return private_notices.notices(scene, view, view.me, events)
        if told := narrator.notice(scene, view, events):
            return [told]
        notice = transcript.reply_notice(scene, view, events)
        return [Message(notice)] if notice else []

    def card(self, scene: Scene, view: View) -> Message | None:
        text = role_card.card(scene, view)
        return (
            Message(text, picture=role_card.picture(scene, view.me)) if text and view.me else None
        )

    def panel_key(self, view: View) -> str | None:
        """The group has a panel throughout the game. A player has one for a secret choice."""
        choosing = view.in_game if view.stage in AT_NIGHT else (view.parting,)
        awake = view.me is None or view.me.seat in choosing
        live = not (view.ending or view_queries.only_computers_left(view))
        return f"{view.stage[:4]}{view.day}" if awake and live else None

    def panel(self, scene: Scene, view: View) -> Message:
        if view.stage is Stage.PARTING:
            return parting.prompt(scene, view.me) if view.me else parting.group_panel(scene, view)
        if view.me:
            return (night.prompt if view.stage in AT_NIGHT else private_panel.panel)(
                scene, view, view.me
            )
        if view.stage in AT_NIGHT:
            return night.group_panel(scene, view)
        if view.stage in VOTING:
            return vote.panel(scene, view)
        if view.stage in LAST_WORDS:
            return day.last_words(scene, view)
        return day.panel(scene, view)

    def closed_panel(
        self, scene: Scene, before: View, after: View, events: Sequence[Event]
    ) -> Message | None:
        if before.me and before.stage is Stage.PARTING:
            return parting.closed(scene, after, before.me, events)
        if before.me:
            return (
                night.closed(scene, before, before.me, events) if before.stage in AT_NIGHT else None
            )
        if before.stage in VOTING:
            return vote.closed(scene, before, events)
        if before.stage is Stage.DISCUSSION:
            return day.closed(scene, before)
        return None

    def refusal(self, scene: Scene, refusal: Refusal) -> str:
        return scene.t.plain(f"mafia-refusal-{refusal.reason}", **refusal.facts)

    def reminder(self, scene: Scene, view: View) -> Reminder | None:
        if view.stage in VOTING:
            return Reminder(before=15)  # reposts the panel, which mentions the late voters
        if view.parting in view_queries.people(view):
            return Reminder(before=10)  # likewise
        return Reminder(before=30) if view.stage is Stage.DISCUSSION else None

    def draw(self, spec: str) -> bytes:
        # Imported here so that only the process that draws loads Pillow and the fonts.
        from bot.screens.mafia.pictures.draw import draw

        return draw(spec)
