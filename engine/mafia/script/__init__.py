"""The script for the mayor's phone: what a person who leads a game at a real table does next.

The script is a generator. It yields a cue (one step, shown as one screen) and is sent an entry (the
mayor's input). It has no rules of its own, and applies the players' moves in the engine. Entries
are stored, so the order of the cues and the entries that they accept must not change.
"""

from collections.abc import Sequence

from engine.game import PUBLIC, Setup
from engine.mafia import spectators
from engine.mafia.script import day, dealing, night, opening
from engine.mafia.script.cues import STOP, Cue, Dusk, Entry, Morning, Over, Script, Stopped
from engine.mafia.view import view


def follow(setup: Setup, entries: Sequence[Entry]) -> Cue:
    """Runs the script from the start with these entries, and returns the current cue."""
    script = run(setup)
    cue = next(script)
    for entry in entries:
        cue = Stopped(players=cue.players) if entry == STOP else script.send(entry)
    return cue


def entered(entries: Sequence[Entry], cue: Cue, entry: Entry) -> tuple[Entry, ...]:
    """Returns the entries with this one added.

    Entering a ticked name again removes it instead, so the entries cannot grow without limit.
    """
    if entry not in cue.ticked:
        return (*entries, entry)
    return (*entries[: -len(cue.ticked)], *(seat for seat in cue.ticked if seat != entry))


def run(setup: Setup) -> Script[None]:
    """Yields each cue of a game."""
    state, undoable = yield from dealing.deal(setup)
    awake = yield from opening.lead(setup, state, undoable)
    if state.house.night_first:
        dusk = Dusk(state.day, awake, opens_game=True, players=state.players)
        state = yield from night.lead(state, dusk)
    else:
        yield Morning(state.day, awake, players=state.players)
    while not state.ending:
        state = yield from day.lead(state)
        if not state.ending:
            dusk = Dusk(state.day, watched=bool(spectators.seats(state)), players=state.players)
            state = yield from night.lead(state, dusk)
    yield Over(view(state, PUBLIC), players=state.players)
