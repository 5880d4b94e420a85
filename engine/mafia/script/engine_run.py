"""Applies the moves of a real table's players in the engine."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.game import Input, Play, Seat, Timeout
from engine.mafia.events import Event
from engine.mafia.game import Mafia
from engine.mafia.moves import Move
from engine.mafia.state import State

GAME = Mafia()


class EngineRun(NamedTuple):
    """A state, and the events that led to it since the run began."""

    state: State
    events: tuple[Event, ...] = ()
    """Includes private events, because the mayor may know everything."""

    def then(self, action: Input[Move]) -> "EngineRun":
        step = GAME.apply(self.state, action)
        return EngineRun(step.state, (*self.events, *(told.event for told in step.events)))

    def through_stage(self, moves: Iterable[tuple[Seat, Move]]) -> "EngineRun":
        """Applies the moves, and ends the stage with a timeout that makes nobody idle."""
        run = self
        for seat, move in moves:
            run = run.then(Play(seat, move))
        still_open = run.state.stage is self.state.stage
        return run.then(Timeout(excused=True)) if still_open else run
