"""The discussion: nominations, and agreeing to move on to the vote."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia.events import DiscussionOpened, Nominated, Readied, StepBuilder
from engine.mafia.moves import Nominate, Ready
from engine.mafia.refusals import Reason, refuse_if
from engine.mafia.state import Stage, State, per_stage

TIME_TO_ANSWER = 20
"""Seconds that the discussion still lasts after a new candidate is nominated."""
MAX_TIME_ADDED = 60
"""The most seconds that nominations and lines may add to one discussion."""


def begin(state: State, step: StepBuilder) -> State:
    step.announce(DiscussionOpened(state.day))
    return replace(state, stage=Stage.DISCUSSION)


def moves(state: State, seat: Seat) -> list[Nominate | Ready]:
    today = state.today
    offers: dict[Seat | None, Nominate] = _nominations(state).copy()
    del offers[seat]
    offers.pop(today.nominations.get(seat), None)
    return [*offers.values()] if seat in today.ready else [*offers.values(), Ready()]


def play(state: State, step: StepBuilder, seat: Seat, move: Nominate | Ready) -> State:
    refuse_if(_why_refused(state, seat, move))
    if isinstance(move, Ready):
        step.announce(Readied(seat))
        return state.with_today(ready=(*state.today.ready, seat))
    if move.target not in state.today.nominations.values():
        step.hold = TIME_TO_ANSWER
    step.announce(Nominated(seat, move.target))
    return state.with_today(nominations={**state.today.nominations, seat: move.target})


def nominees(state: State) -> tuple[Seat, ...]:
    return tuple(sorted(set(state.today.nominations.values())))


def ready_needed(state: State) -> int:
    """Returns how many more players must be ready before the vote can start.

    It takes a majority of all players and also a majority of the people, so that computer players
    cannot end the discussion by themselves.
    """
    in_game, humans, ready = state.in_game, state.humans, state.today.ready
    needed = len(in_game) // 2 + 1 - len(ready) if in_game else 0
    if humans:
        needed = max(needed, len(humans) // 2 + 1 - len(set(ready).intersection(humans)))
    return needed if needed > 0 else 0


def awaited(state: State) -> list[Seat]:
    """Returns those who are not ready. Once enough are, returns everyone if nobody is nominated."""
    if ready_needed(state):
        ready = state.today.ready
        return [seat for seat in state.in_game if seat not in ready] if ready else [*state.in_game]
    return [] if state.today.nominations else [*state.in_game]


@per_stage
def _nominations(state: State) -> dict[Seat | None, Nominate]:
    return {seat: Nominate(seat) for seat in state.in_game}


def _why_refused(state: State, seat: Seat, move: Nominate | Ready) -> Reason | None:
    if isinstance(move, Ready):
        return Reason.ALREADY_READY if seat in state.today.ready else None
    repeated = state.today.nominations.get(seat) == move.target
    return Reason.REPEATED if repeated else state.target_refusal(seat, move.target)
