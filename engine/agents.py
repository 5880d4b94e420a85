"""The interface of a computer player, and the loops that ask computer players for moves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import cycle
from random import Random
from types import MappingProxyType
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from engine.game import PUBLIC, E, Game, Input, M, Play, S, Seat, Step, Timeout, Told, visible

V = TypeVar("V")


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    HARD = "hard"


class Temper(StrEnum):
    """A computer player's lasting manner of play. It never depends on the role that it is dealt."""

    EVEN = "even"
    """No leaning. Self-play uses this one."""
    BOLD = "bold"  # speaks and nominates early
    RESERVED = "reserved"  # says little, and waits for evidence
    STUBBORN = "stubborn"  # keeps to its first suspect
    AGREEABLE = "agreeable"  # goes along with others
    TOUCHY = "touchy"  # turns on those who accuse it
    LOYAL = "loyal"  # stands up for those whom it trusts


NO_TEMPERS: Mapping[Seat, Temper] = MappingProxyType({})


class Knowledge(Struct, Generic[V, M, E], frozen=True):
    """Everything that one seat knows: its view, the events it was told, and its legal moves.

    `legal` is never empty.
    """

    seat: Seat
    view: V
    events: Sequence[E]
    legal: Sequence[M]
    temper: Temper = Temper.EVEN


Agent: TypeAlias = Callable[[Level, Knowledge[V, M, E], Random], M | None]
"""A computer player: returns a legal move, or None if it does not want to move now.

It keeps no state and is called again after every change, so it must soon return None if nobody else
moves. It must be a module-level function, because it runs in another process.
"""


def next_move(
    game: Game[S, M, E, V],
    agent: Agent[V, M, E],
    levels: Mapping[Seat, Level],
    state: S,
    history: Sequence[Told[E]],
    rng: Random,
    tempers: Mapping[Seat, Temper] = NO_TEMPERS,
) -> Play[M] | None:
    """Returns one computer player's move, or None if none of them wants to move.

    A seat that is not in `tempers` is `EVEN`.
    """
    phase = game.phase(state)
    seats = _asking_order(phase.computers, tempers, rng)
    for seat in sorted(seats, key=lambda seat: seat not in phase.first):
        if play := _ask(game, agent, levels, tempers, state, seat, visible(history, seat), rng):
            return play
    return None


def play_out(
    game: Game[S, M, E, Any],
    agent: Agent[Any, M, E],
    levels: Mapping[Seat, Level],
    state: S,
    history: Sequence[Told[E]],
    rng: Random,
    tempers: Mapping[Seat, Temper] = NO_TEMPERS,
) -> Iterator[tuple[Input[M], Step[S, E]]]:
    """Plays a game to its end, yielding each input with the resulting step.

    There is no clock: a phase times out when no computer player wants to move.
    """
    heard = {seat: visible(history, seat) for seat in levels}

    def inputs(seats: list[Seat]) -> Iterator[Input[M]]:
        """Yields moves, asking the seats in turn until none wants to move, and then a timeout."""
        content = 0
        for seat in cycle(seats):
            if play := _ask(game, agent, levels, tempers, state, seat, heard[seat], rng):
                content = 0
                yield play
            elif (content := content + 1) == len(seats):
                break
        yield Timeout()

    while game.outcome(state) is None:
        phase = game.phase(state)
        for action in inputs(_asking_order(phase.computers, tempers, rng)):
            step = game.apply(state, action)
            state = step.state
            for told in step.events:
                for seat in heard if told.audience is PUBLIC else heard.keys() & told.audience:
                    heard[seat].append(told.event)
            yield action, step
            if game.outcome(state) or game.phase(state).id != phase.id:
                break


def _asking_order(seats: Sequence[Seat], tempers: Mapping[Seat, Temper], rng: Random) -> list[Seat]:
    """Returns the bold seats and then the rest, each in random order, which reveals no role."""
    shuffled = list(seats)
    rng.shuffle(shuffled)
    return sorted(shuffled, key=lambda seat: tempers.get(seat) is not Temper.BOLD)


def _ask(
    game: Game[S, M, E, V],
    agent: Agent[V, M, E],
    levels: Mapping[Seat, Level],
    tempers: Mapping[Seat, Temper],
    state: S,
    seat: Seat,
    events: Sequence[E],
    rng: Random,
) -> Play[M] | None:
    if not (legal := game.legal_moves(state, seat)):
        return None
    temper = tempers.get(seat, Temper.EVEN)
    move = agent(levels[seat], Knowledge(seat, game.view(state, seat), events, legal, temper), rng)
    return None if move is None else Play(seat, move, by_computer=True)
