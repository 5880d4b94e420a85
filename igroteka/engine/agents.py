"""What a computer player is given, and the loop that lets computer players finish a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from igroteka.engine.game import E, Game, Input, M, Play, S, Seat, Step, Timeout, Told, visible

V = TypeVar("V")


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    HARD = "hard"


class Knowledge(Struct, Generic[V, M, E], frozen=True):
    """All that a seat knows: its view, every event it was told, and its legal moves (some)."""

    seat: Seat
    view: V
    events: Sequence[E]
    legal: Sequence[M]


Agent: TypeAlias = Callable[[Level, Knowledge[V, M, E], Random], M | None]
"""Picks a legal move, or none while content.

It keeps no memory and is asked again after every change, so it must come to rest: with nobody
else moving, it soon answers none. It is a module-level function, as it runs in another process.
"""


def next_move(
    game: Game[S, M, E, V],
    agent: Agent[V, M, E],
    levels: Mapping[Seat, Level],
    state: S,
    history: Sequence[Told[E]],
    rng: Random,
) -> Play[M] | None:
    """The move of one computer-played seat that wants to move, if any does.

    Seats are asked in random order, so who moves first says nothing about their roles.
    """
    seats = list(game.phase(state).computers)
    rng.shuffle(seats)
    for seat in seats:
        if legal := game.legal_moves(state, seat):
            knowledge = Knowledge(seat, game.view(state, seat), visible(history, seat), legal)
            if (move := agent(levels[seat], knowledge, rng)) is not None:
                return Play(seat, move, by_computer=True)
    return None


def play_out(
    game: Game[S, M, E, Any],
    agent: Agent[Any, M, E],
    levels: Mapping[Seat, Level],
    state: S,
    history: Sequence[Told[E]],
    rng: Random,
) -> Iterator[tuple[Input[M], Step[S, E]]]:
    """Play to the end with no clock: a phase times out when no computer wants to move."""
    history = list(history)
    while game.outcome(state) is None:
        action: Input[M] = next_move(game, agent, levels, state, history, rng) or Timeout()
        step = game.apply(state, action)
        state = step.state
        history += step.events
        yield action, step
