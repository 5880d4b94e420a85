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
R = TypeVar("R")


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


class PublicLog(Generic[V, E]):
    """A game's public events, shared by its computer players so that they are read only once.

    It is only a cache: a player must choose the same move without it.
    """

    def __init__(self, view: V, events: list[E]) -> None:
        self._view = view
        self._readers: dict[object, Any] = {}
        self.events = events
        """It grows as the game goes on."""

    def reader(self, make: Callable[[V, Sequence[E]], R]) -> R:
        """Calls `make` with the public view and `events`, once, and returns the result to all.

        The view is as it was when the log was begun.
        """
        if make not in self._readers:
            self._readers[make] = make(self._view, self.events)
        reader: R = self._readers[make]
        return reader


class Knowledge(Struct, Generic[V, M, E], frozen=True):
    """Everything that one seat knows: its view, the events it was told, and its legal moves.

    `legal` is never empty.
    """

    seat: Seat
    view: V
    events: Sequence[E]
    legal: Sequence[M]
    temper: Temper = Temper.EVEN
    public: PublicLog[V, E] | None = None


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
    players = _Players(game, agent, levels, tempers, state, history, rng)
    seats = _asking_order(phase.computers, tempers, rng)
    for seat in sorted(seats, key=lambda seat: seat not in phase.first):
        if play := players.ask(state, seat):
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
    players = _Players(game, agent, levels, tempers, state, history, rng)

    def inputs(seats: list[Seat]) -> Iterator[Input[M]]:
        """Yields moves, asking the seats in turn until none wants to move, and then a timeout."""
        content = 0
        for seat in cycle(seats):
            if play := players.ask(state, seat):
                content = 0
                yield play
            elif (content := content + 1) == len(seats):
                break
        yield Timeout()

    outcome = game.outcome(state)
    while outcome is None:
        phase = game.phase(state)
        for action in inputs(_asking_order(phase.computers, tempers, rng)):
            step = game.apply(state, action)
            state = step.state
            players.tell(step.events)
            yield action, step
            if (outcome := game.outcome(state)) or game.phase_id(state) != phase.id:
                break


def _asking_order(seats: Sequence[Seat], tempers: Mapping[Seat, Temper], rng: Random) -> list[Seat]:
    """Returns the bold seats and then the rest, each in random order, which reveals no role."""
    shuffled = list(seats)
    rng.shuffle(shuffled)
    bold = [seat for seat, temper in tempers.items() if temper is Temper.BOLD]
    return sorted(shuffled, key=lambda seat: seat not in bold) if bold else shuffled


class _Players(Generic[S, M, E, V]):
    """A game's computer players, and the events that each has been told."""

    def __init__(
        self,
        game: Game[S, M, E, V],
        agent: Agent[V, M, E],
        levels: Mapping[Seat, Level],
        tempers: Mapping[Seat, Temper],
        state: S,
        history: Sequence[Told[E]],
        rng: Random,
    ) -> None:
        self._game, self._agent, self._rng = game, agent, rng
        self._levels = levels
        self._tempers = dict.fromkeys(levels, Temper.EVEN) | dict(tempers)
        self._history = list(history)
        self._public = PublicLog(game.view(state, PUBLIC), visible(history, PUBLIC))
        self._heard: dict[Seat, list[E]] = {}
        """Only for the seats that have been asked."""

    def tell(self, events: Sequence[Told[E]]) -> None:
        self._history += events
        for told in events:
            event = told.event
            if told.audience is PUBLIC:
                self._public.events.append(event)
                for heard in self._heard.values():
                    heard.append(event)
            else:
                for seat in self._heard.keys() & told.audience:
                    self._heard[seat].append(event)

    def ask(self, state: S, seat: Seat) -> Play[M] | None:
        if not (legal := self._game.legal_moves(state, seat)):
            return None
        if seat not in self._heard:
            self._heard[seat] = visible(self._history, seat)
        view, temper = self._game.view(state, seat), self._tempers[seat]
        knowledge = Knowledge(seat, view, self._heard[seat], legal, temper, self._public)
        move = self._agent(self._levels[seat], knowledge, self._rng)
        return None if move is None else Play(seat, move, by_computer=True)
