"""Mafia's screens behind the protocol that the host speaks."""

from collections.abc import Mapping, Sequence
from typing import NoReturn

from bot.screens.mafia import (
    cards,
    day,
    ending,
    narrator,
    night,
    private_panel,
    reference,
    retelling,
    talk,
    taps,
    vote,
    words,
)
from bot.screens.protocol import Reminder
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.game import Refusal
from engine.mafia.events import Chose, Event, Nominated, Picked, Readied, Voted, VotedInSecret
from engine.mafia.state import DARK, LAST_WORDS, VOTING, Stage
from engine.mafia.view import View


class MafiaScreens:
    options: Mapping[str, tuple[str, ...]] = {}
    minor_events: tuple[type, ...] = (Nominated, Readied, Voted, VotedInSecret, Picked, Chose)

    private_panel_key = staticmethod(private_panel.key)
    private_panel_draft = staticmethod(private_panel.draft)
    explain = staticmethod(cards.explain)
    tap = staticmethod(taps.tap)
    result = staticmethod(ending.result)
    recap = staticmethod(ending.recap)
    retell = staticmethod(retelling.retell)
    rules = staticmethod(reference.page)
    rules_words = staticmethod(reference.words)

    def narrate(self, scene: Scene, view: View, events: Sequence[Event]) -> list[Message]:
        if view.me:
            notice = cards.whisper(scene, view, view.me, events)
        else:
            notice = narrator.announce(scene, view, events) or talk.aloud(scene, view, events)
        return [Message(notice)] if notice else []

    def card(self, scene: Scene, view: View) -> Message | None:
        text = cards.card(scene, view)
        return Message(text) if text else None

    def panel_key(self, view: View) -> str | None:
        """The group always has a panel; a player has one at night."""
        awake = view.me is None or (view.stage in DARK and view.me.seat in view.in_game)
        live = not (view.ending or words.deserted(view))
        return f"{view.stage[:4]}{view.day}" if awake and live else None

    def panel(self, scene: Scene, view: View) -> Message:
        if view.me:
            return (night.prompt if view.stage in DARK else private_panel.panel)(
                scene, view, view.me
            )
        if view.stage in DARK:
            return night.curfew(scene, view)
        if view.stage in VOTING:
            return vote.panel(scene, view)
        if view.stage in LAST_WORDS:
            return day.last_words(scene, view)
        return day.panel(scene, view)

    def closed_panel(
        self, scene: Scene, before: View, after: View, events: Sequence[Event]
    ) -> Message | None:
        if before.me:
            return night.closed(scene, before, before.me, events) if before.stage in DARK else None
        if before.stage in VOTING:
            return vote.closed(scene, before, events)
        if before.stage is Stage.DISCUSSION:
            return day.closed(scene, before)
        return None

    def refusal(self, scene: Scene, refusal: Refusal) -> str:
        return scene.t.plain(f"mafia-refusal-{refusal.reason}", **refusal.facts)

    def reminder(self, scene: Scene, view: View) -> Reminder | None:
        if view.stage in VOTING:
            return Reminder(before=15)  # it calls the late voters, and restores a deleted panel
        return Reminder(before=30) if view.stage is Stage.DISCUSSION else None

    def draw(self, spec: str) -> NoReturn:
        raise LookupError("Mafia's screens ask for no pictures")
