"""The part of a game that computer players finished alone, told with every secret shown."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup
from msgspec.structs import replace

from bot.screens.mafia import day, ending, layout, narrator, role_names, vote
from bot.screens.mafia.talk import computer_speech
from bot.screens.protocol import PlayedPhase
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Deed, Event, Out, Said
from engine.mafia.state import VOTING, Stage
from engine.mafia.view import View

PAGE_LINES = layout.SCREEN - 2 * layout.BUTTON_ROW - 2
"""A page leaves room on the screen for two rows of buttons, and for the table's name."""


def pages(scene: Scene, final: View, phases: Sequence[PlayedPhase[View, Event]]) -> list[Markup]:
    """Returns who is who and the nights so far, and then each round from a new page.

    No page gives away anything that happens on a later one.
    """
    told = layout.paged(_so_far(scene, final, phases[0].before), PAGE_LINES)
    for _, of_round in groupby(phases, key=lambda phase: phase.before.day):
        told += layout.paged((_phase(scene, final, phase) for phase in of_round), PAGE_LINES)
    return told


def _so_far(scene: Scene, final: View, start: View) -> Iterator[Markup]:
    def line(seat: Seat) -> Markup:
        role, was = ending.role_in(final, seat, start.day), final.residents[seat].was
        out = start.residents[seat].out
        return ending.player_line(scene, seat, role, out, was=None if was is role else was)

    yield lines(scene.t("mafia-watch-roles"), *map(line, range(len(final.residents))))
    past = (deed for deed in final.deeds if deed.night < start.day)
    yield from ending.nights(scene, final, past, "mafia-unveiled-night")


def _phase(scene: Scene, final: View, phase: PlayedPhase[View, Event]) -> Markup:
    view, events = phase.before, [_with_role(final, event) for event in phase.events]
    scene = replace(scene, story=phase.story)
    ballots = vote.closed(scene, view, events) if view.stage in VOTING else None
    deeds = (event for event in events if isinstance(event, Deed))
    return paragraphs(
        _discussion(scene, final, view, events) if view.stage is Stage.DISCUSSION else None,
        ballots.text if ballots else None,
        *ending.nights(scene, final, deeds, "mafia-night"),
        narrator.facts(scene, phase.after, events),
    )


def _discussion(scene: Scene, final: View, view: View, events: Sequence[Event]) -> Markup:
    """Lists the computers' lines, each under its speaker's true role."""
    said = [event for event in events if isinstance(event, Said)]
    view = replace(view, lines=(*view.lines, *said))

    def speech(number: int, text: str) -> Markup:
        seat = view.lines[number].seat
        role = role_names.short(scene.t, ending.role_in(final, seat, view.day))
        return Markup("<b>{}</b> ({}): {}").format(scene.names[seat], role, text)

    spoken = computer_speech.of_the_day(scene, view)
    speeches = [speech(number, text) for number, text in spoken.items()]
    return lines(day.title(scene, view), *speeches) if speeches else Markup()


def _with_role(final: View, event: Event) -> Event:
    """Adds the role to an exit that was announced without one."""
    if not isinstance(event, Out):
        return event
    resident = final.residents[event.seat]
    return replace(event, role=resident.role, was=resident.was)
