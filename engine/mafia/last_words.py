"""The house rule that lets the expelled speak once more."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.game import Refusal, Seat
from engine.mafia.events import FloorGiven, Spoke, StepBuilder
from engine.mafia.moves import Done
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage, State


def entitled(state: State, expelled: Iterable[Seat]) -> tuple[Seat, ...]:
    """Returns those of the expelled who get last words.

    Nick gets none, because he knows the den, unless roles are hidden and his silence would reveal
    him. Computer players get none, and nobody does if no person is left in the game to listen.
    """
    if not state.house.last_words or not state.humans:
        return ()
    people = (seat for seat in expelled if not state.players[seat].computer)
    return tuple(s for s in people if not ((role := state.shown(s)) and role.card.undercover))


def begin(state: State, step: StepBuilder, stage: Stage, speakers: tuple[Seat, ...]) -> State:
    step.announce(FloorGiven(speakers))
    return replace(state, stage=stage).with_today(speakers=speakers)


def moves(state: State, seat: Seat) -> list[Done]:
    return [Done()] if seat in state.today.speakers else []


def finish(state: State, step: StepBuilder, seat: Seat, move: Done) -> State:
    if move not in moves(state, seat):
        raise Refusal(Reason.NOT_YOUR_WORD)
    step.announce(Spoke(seat))
    return state.with_today(speakers=tuple(s for s in state.today.speakers if s != seat))
