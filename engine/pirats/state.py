"""A game in progress: the board that everyone sees, and what is hidden around it."""

from enum import StrEnum, auto
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat
from engine.pirats.events import Ending, Event
from engine.pirats.pieces import (
    CAPTAIN,
    NO_CARDS,
    SHIPS,
    SHORE,
    Berth,
    Booty,
    Cards,
    Colour,
    Figure,
    Group,
    Ship,
    Species,
    put,
)


class Feat(StrEnum):
    BOARDER = auto()  # captain straight from shore
    FAMILY = auto()  # three figures on a ship as it sails
    RACER = auto()  # a snail slides twice in one move
    TAXMAN = auto()  # a raccoon is paid three times
    GOURMET = auto()  # points in all five colours
    CANNERY = auto()  # twenty points from cans


class Player(Struct, frozen=True, omit_defaults=True):
    crew: tuple[Species, ...]
    booty: tuple[Booty, ...] = ()
    bonuses: tuple[Colour, ...] = ()
    tolls: int = 0
    """Cards that their raccoon has been paid."""
    feats: tuple[Feat, ...] = ()
    """Those earned in passing; the rest are judged at the end."""


class Pier(Struct, frozen=True):
    """A ship and the treasure before it."""

    berths: tuple[Figure | None, ...]
    """From the stern to the captain."""
    near: Group | None
    far: Group | None

    def at(self, berth: Berth) -> Figure | None:
        return self.berths[berth - 1]

    def seated(self, berth: Berth, figure: Figure | None) -> "Pier":
        return Pier(put(self.berths, berth - 1, figure), self.near, self.far)


class Question(StrEnum):
    ACTION = auto()
    SECOND_ACTION = auto()  # the weasel's
    DISCARD = auto()
    BOOTY = auto()
    SECOND_BOOTY = auto()  # the rat's


SHARING = (Question.BOOTY, Question.SECOND_BOOTY)
SMALL_CHOICES = (*SHARING, Question.DISCARD)


class Ask(Struct, frozen=True, omit_defaults=True):
    """The decision that the game waits for."""

    question: Question
    seat: Seat
    ship: Ship = Ship.FISH
    berth: Berth = SHORE
    """With `ship`, where the figure choosing booty sits."""


class Board(Struct, frozen=True, omit_defaults=True):
    """The public facts of the game."""

    order: tuple[Seat, ...]
    players: tuple[Player, ...]
    piers: tuple[Pier, ...]
    market: Cards
    abilities: bool = True
    by_the_book: bool = False
    """The weasel's second action may move any figure, as in print, and not only the weasel."""
    spent: Cards = NO_CARDS
    """Face-up discards."""
    sunk: tuple[Group, ...] = ()
    """Tokens that nobody claimed."""
    turn: int = 0
    """Counted from 1."""
    stirred: int = 0
    """The last turn that was more than a draw."""
    ask: Ask | None = None
    finale: tuple[Ship, ...] | None = None
    """Once the end has been called, the ships that have yet to sail."""
    ending: Ending | None = None

    @property
    def mover(self) -> Seat:
        """Whose turn it is. While a ship sails, others are asked too."""
        return self.order[(self.turn - 1) % len(self.order)]

    def acts_as(self, figure: Figure, species: Species) -> bool:
        return self.abilities and figure.species is species

    def locate(self, figure: Figure) -> tuple[Ship | None, Berth]:
        for ship in SHIPS:
            berths = self.piers[ship].berths
            if figure in berths:
                return ship, berths.index(figure) + 1
        return None, SHORE

    def ashore(self, seat: Seat) -> list[Species]:
        crew = self.players[seat].crew
        return [species for species in crew if self.locate(Figure(seat, species))[0] is None]

    def opens_turn(self, ask: Ask) -> bool:
        """Sailing needs no decision, so a captain's turn opens with the choice of booty."""
        if ask.question is Question.BOOTY:
            return ask.berth == CAPTAIN and self.finale is None
        return ask.question is Question.ACTION


class Attendance(Struct, frozen=True, omit_defaults=True):
    """Who is at the table. By default, computers only."""

    humans: tuple[Seat, ...] = ()
    away: tuple[Seat, ...] = ()
    missed: tuple[Seat, ...] = ()
    """Those who missed their last turn."""
    covered: tuple[Seat, ...] = ()
    """Those whose time ran out: the computer decides for them until this turn ends."""
    seen: int = 0
    """The last turn in which a human acted."""
    delegating: tuple[Seat, ...] = ()
    """Those who leave `SMALL_CHOICES` to the computer, so that no sailing waits for them."""
    waits: bool = False
    """From edition 2: the computers do not play on without a person."""

    @property
    def paused(self) -> bool:
        return self.waits and bool(self.humans) and set(self.humans) <= set(self.away)

    def by_computer(self, seat: Seat) -> bool:
        return seat not in self.humans or seat in self.away or seat in self.covered

    def computer_decides(self, ask: Ask) -> bool:
        delegated = ask.question in SMALL_CHOICES and ask.seat in self.delegating
        return not self.paused and (delegated or self.by_computer(ask.seat))


class State(Struct, frozen=True, omit_defaults=True):
    """The fields without a default are enough to play on from a view and a guess."""

    board: Board
    hands: tuple[Cards, ...]
    deck: tuple[Ship, ...]
    """Top card first."""
    supply: tuple[Group, ...]
    seed: int
    """For the next shuffle."""
    buried: Cards = NO_CARDS
    """Face-down discards."""
    attendance: Attendance = Attendance()
    decision: int = 0
    recent: tuple[Event, ...] = ()
    """The latest public events."""


def with_board(state: State, **changes: Any) -> State:
    return replace(state, board=replace(state.board, **changes))


def with_pier(state: State, ship: Ship, pier: Pier) -> State:
    return with_board(state, piers=put(state.board.piers, ship, pier))


def with_player(state: State, seat: Seat, **changes: Any) -> State:
    players = state.board.players
    return with_board(state, players=put(players, seat, replace(players[seat], **changes)))


def with_attendance(state: State, **changes: Any) -> State:
    return replace(state, attendance=replace(state.attendance, **changes))


def with_feat(state: State, seat: Seat, feat: Feat) -> State:
    feats = state.board.players[seat].feats
    return state if feat in feats else with_player(state, seat, feats=(*feats, feat))
