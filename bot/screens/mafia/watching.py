"""The part of a game that computer players finished alone, told with every secret shown."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup
from msgspec.structs import replace

from bot.screens.mafia import day, ending, layout, narrator, role_names, vote
from bot.screens.mafia.talk import computer_speech
from bot.screens.protocol import PlayedOut, PlayedPhase
from bot.screens.scene import Scene
from bot.wording.texts import lines, paragraphs
from engine.game import Seat
from engine.mafia.events import Deed, Event, Out, Said
from engine.mafia.state import VOTING
from engine.mafia.view import View

PAGE_LINES = layout.SCREEN - 2 * layout.BUTTON_ROW - 2
"""A page leaves room on the screen for two rows of buttons, and for the table's name."""


def pages(scene: Scene, played: PlayedOut[View, Event]) -> list[Markup]:
    """Returns who is who and the nights so far, and then each round from a new page.

    No page gives away anything that happens on a later one.
    """
    parts = [list(_so_far(scene, played.final, played.phases[0].before))]
    for _, of_round in groupby(played.phases, key=lambda phase: phase.before.day):
        parts.append([each for phase in of_round for each in _sections(scene, played, phase)])
    return [page for part in parts for page in layout.paged(part, PAGE_LINES, headed=True)]


def _so_far(scene: Scene, final: View, start: View) -> Iterator[Markup]:
    def line(seat: Seat) -> Markup:
        role, was = ending.role_in(final, seat, start.day), final.residents[seat].was
        out = start.residents[seat].out
        return ending.player_line(scene, seat, role, out, was=None if was is role else was)

    yield lines(scene.t("mafia-watch-roles"), *map(line, range(len(final.residents))))
    past = (deed for deed in final.deeds if deed.night < start.day)
    yield from ending.nights(scene, final, past, "mafia-unveiled-night")


def _sections(
    scene: Scene, played: PlayedOut[View, Event], phase: PlayedPhase[View, Event]
) -> list[Markup]:
    """Returns what was done in a phase and what came of it, as one section if that fits a page."""
    final, view = played.final, phase.before
    events = [_with_role(final, event) for event in phase.events]
    ballots = vote.closed(scene, view, events) if view.stage in VOTING else None
    deeds = (event for event in events if isinstance(event, Deed))
    sections = [
        _discussion(scene, played, view, events),
        Markup(ballots.text if ballots else ""),
        *ending.nights(scene, final, deeds, "mafia-night"),
        narrator.facts(scene, phase.after, events),
    ]
    whole = paragraphs(*sections)
    return [whole] if layout.height(whole) <= PAGE_LINES else sections


def _discussion(
    scene: Scene, played: PlayedOut[View, Event], before: View, events: Sequence[Event]
) -> Markup:
    """Lists the lines among these events, each under its speaker's true role."""
    if not (said := [event for event in events if isinstance(event, Said)]):
        return Markup()
    view = replace(before, lines=(*before.lines, *said))
    if phrasings := played.phrasings.get(view.day):
        spoken = computer_speech.as_phrased(scene, view, phrasings)
    else:  # the game began in a release that kept none
        spoken = computer_speech.of_the_day(scene, view)

    def speech(number: int) -> Markup:
        seat = view.lines[number].seat
        role = role_names.short(scene.t, ending.role_in(played.final, seat, view.day))
        return Markup("<b>{}</b> ({}): {}").format(scene.names[seat], role, spoken[number])

    return lines(day.title(scene, view), *(speech(n) for n in spoken if n >= len(before.lines)))


def _with_role(final: View, event: Event) -> Event:
    """Adds the role to an exit that was announced without one."""
    if not isinstance(event, Out):
        return event
    resident = final.residents[event.seat]
    return replace(event, role=resident.role, was=resident.was)
