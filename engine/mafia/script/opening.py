"""The script between the deal and the first phase: the introduction, and who meets whom."""

from msgspec.structs import replace

from engine.game import Setup
from engine.mafia import decks
from engine.mafia.options import BIG_CITY, BOX
from engine.mafia.roles import in_order
from engine.mafia.script import cues
from engine.mafia.script.cues import NOBODY, Awake, Script
from engine.mafia.state import State


def lead(setup: Setup, state: State, undoable: bool) -> Script[Awake]:
    """Returns who was woken last. `undoable` is for the first cue."""
    roles = in_order(player.role for player in state.players)
    speeches: list[cues.Cue] = []
    if decks.played(setup.players, setup.options, setup.edition) != BOX:
        speeches.append(cues.Cast(roles))
    if state.house.in_force and setup.edition >= BIG_CITY:
        speeches.append(cues.Rules(state.house))
    for speech in (*speeches, cues.Opening(roles)):
        yield replace(speech, undoable=undoable)
        undoable = True

    awake: Awake = NOBODY
    if state.den:
        yield cues.Meeting(state.den, players=state.players)
        awake = None
    for seat in sorted(state.in_game, key=state.role):
        if (known := state.known_to(seat)) is not None:
            yield cues.Introduction(seat, known, awake, players=state.players)
            awake = state.role(seat)
    return awake
