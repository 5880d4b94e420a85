"""The state of a game: the public board, the hidden piles, and who is present."""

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
    """The number of cards that their raccoon has been paid."""
    feats: tuple[Feat, ...] = ()
    """Achievements earned during play. The others are worked out when the game ends."""


class Pier(Struct, frozen=True):
    """A ship with its two treasures: `near` for its next sailing, and `far` for the one after."""

    berths: tuple[Figure | None, ...]
    """The figure on each berth, from the stern to the captain."""
    near: Group | None
    far: Group | None

    def at(self, berth: Berth) -> Figure | None:
        return self.berths[berth - 1]

    def seated(self, berth: Berth, figure: Figure | None) -> "Pier":
        """Returns a copy with this figure, or nobody, on the berth."""
        return Pier(put(self.berths, berth - 1, figure), self.near, self.far)


class Question(StrEnum):
    ACTION = auto()
    SECOND_ACTION = auto()  # after the weasel's move
    DISCARD = auto()
    BOOTY = auto()
    SECOND_BOOTY = auto()  # the rat's second token


SHARING = (Question.BOOTY, Question.SECOND_BOOTY)
SMALL_CHOICES = (*SHARING, Question.DISCARD)


class Ask(Struct, frozen=True, omit_defaults=True):
    """The decision that the game waits for."""

    question: Question
    seat: Seat
    ship: Ship = Ship.FISH
    berth: Berth = SHORE
    """With `ship`, the place of the figure that is choosing booty."""


class Board(Struct, frozen=True, omit_defaults=True):
    """The public facts of the game."""

    order: tuple[Seat, ...]
    players: tuple[Player, ...]
    piers: tuple[Pier, ...]
    market: Cards
    abilities: bool = True
    by_the_book: bool = False
    """Whether the weasel's second action may move any figure, as in print, or only the weasel."""
    spent: Cards = NO_CARDS
    """Face-up discards."""
    sunk: tuple[Group, ...] = ()
    """Tokens that were discarded because nobody took them."""
    turn: int = 0
    """The current turn's number, counted from 1."""
    stirred: int = 0
    """The last turn in which a figure moved or a ship sailed."""
    ask: Ask | None = None
    finale: tuple[Ship, ...] | None = None
    """The ships that have yet to make their last sailing. None until the last sailings begin."""
    ending: Ending | None = None

    @property
    def mover(self) -> Seat:
        """The seat whose turn it is. During a sailing, other seats make decisions too."""
        return self.order[(self.turn - 1) % len(self.order)]

    def acts_as(self, figure: Figure, species: Species) -> bool:
        """Whether the figure has this species' ability. Always false if abilities are off."""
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
        """Whether this is a turn's first decision.

        A ship sails without a decision, so a captain's turn begins with the choice of booty.
        """
        if ask.question is Question.BOOTY:
            return ask.berth == CAPTAIN and self.finale is None
        return ask.question is Question.ACTION


class Attendance(Struct, frozen=True, omit_defaults=True):
    """Which seats are people's, and which of those the computer plays. By default, no people."""

    humans: tuple[Seat, ...] = ()
    away: tuple[Seat, ...] = ()
    missed: tuple[Seat, ...] = ()
    """Seats that missed their last turn."""
    covered: tuple[Seat, ...] = ()
    """Seats whose time ran out. The computer decides for them until this turn ends."""
    seen: int = 0
    """The last turn in which a human acted."""
    delegating: tuple[Seat, ...] = ()
    """Seats that leave `SMALL_CHOICES` to the computer, so that no sailing waits for them."""
    waits: bool = False
    """Whether the game pauses when every person is away. True from edition 2."""
    computer_turns: dict[Seat, int] = {}
    """How many of each person's turns the computer has played."""

    @property
    def paused(self) -> bool:
        return self.waits and bool(self.humans) and set(self.humans) <= set(self.away)

    def by_computer(self, seat: Seat) -> bool:
        return seat not in self.humans or seat in self.away or seat in self.covered

    def computer_decides(self, ask: Ask) -> bool:
        delegated = ask.question in SMALL_CHOICES and ask.seat in self.delegating
        return not self.paused and (delegated or self.by_computer(ask.seat))


class State(Struct, frozen=True, omit_defaults=True):
    """The whole game. The fields without a default are all that the computer's search needs."""

    board: Board
    hands: tuple[Cards, ...]
    deck: tuple[Ship, ...]
    """Top card first."""
    supply: tuple[Group, ...]
    seed: int
    """The seed of the next shuffle."""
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
