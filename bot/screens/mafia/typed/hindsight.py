"""Answers about single players, for a person who was alone in a game that has been played out."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.hearing import Meaning
from bot.screens.mafia import ending
from bot.screens.mafia.talk import role_words
from bot.screens.mafia.typed import recollections
from bot.screens.mafia.typed.reading import seats
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.events import DiscussionOpened, Event, NightFell, Out
from engine.mafia.role_parts import Exit
from engine.mafia.view import View

MOST_PLAYERS = 3


class MafiaHindsight:
    def before_result(
        self, scene: Scene, view: View, events: Sequence[Event], asker: Seat, meaning: Meaning
    ) -> Markup:
        t, me = scene.t, view.residents[asker]
        own_exit = _exit_of(asker, events)
        later = (n for n in range(own_exit, len(events)) if _begins_phase(events[n]))
        seen = events[: next(later, len(events))]
        about = seats(meaning.about)[:MOST_PLAYERS] or [asker]
        fates = (
            _fate(scene, view, seat, seen) or t("mafia-hindsight-stayed", name=scene.name(seat))
            for seat in about
        )
        prospects = None
        if asker in about and me.role and me.out and not me.out.forfeits:
            prospects = t(f"mafia-prospects-{me.role.side.name}", exit=me.out)
        return paragraphs(*fates, lines(prospects, t("mafia-hindsight-roles")))

    def after_result(
        self, scene: Scene, view: View, events: Sequence[Event], meaning: Meaning
    ) -> Markup:
        role = role_words.meant(view, meaning.about_role)
        holders = [
            seat
            for seat, each in enumerate(view.residents)
            if role and not role.repeats and role in (each.role, each.was)
        ]
        told = []
        for seat in (seats(meaning.about) or holders)[:MOST_PLAYERS]:
            each = view.residents[seat]
            assert each.role, "every role is shown at the end"
            fate = _fate(scene, view, seat, events, ended=True)
            fate = fate or scene.t("mafia-hindsight-lasted", name=scene.name(seat))
            told.append(lines(ending.player_line(scene, seat, each.role, None, was=each.was), fate))
        return paragraphs(*told)


def _begins_phase(event: Event) -> bool:
    return isinstance(event, NightFell | DiscussionOpened)


def _exit_of(seat: Seat, events: Sequence[Event]) -> int:
    exits = (n for n, event in enumerate(events) if isinstance(event, Out) and event.seat == seat)
    return next(exits, len(events))


def _fate(
    scene: Scene, view: View, seat: Seat, events: Sequence[Event], ended: bool = False
) -> Markup | None:
    """Tells when, how and why the player left. Returns None if they do not in these events."""
    if (end := _exit_of(seat, events)) == len(events):
        return None
    t, when = scene.t, None
    for event in events[:end]:
        if isinstance(event, NightFell):
            when = t("mafia-night", night=event.night)
        elif isinstance(event, DiscussionOpened):
            when = t("mafia-hindsight-day", day=view.house.day_number(event.day))
    how = t("mafia-answer-exit", name=scene.names[seat], exit=view.residents[seat].out or "none")
    if ended and view.residents[seat].out is Exit.NIGHT:
        return lines(when, how, t("mafia-hindsight-chronicle"))
    return lines(when, how, recollections.why_gone(scene, view, seat, events))
