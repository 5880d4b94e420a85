"""The moves, and the reasons for refusing one. The moves' tags are stored."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from engine.pirats.pieces import Berth, Booty, Cards, Ship, Species


class _Move(Struct, frozen=True, array_like=True):
    pass


class DrawDeck(_Move, frozen=True, tag="deck"):
    pass


class DrawMarket(_Move, frozen=True, tag="market"):
    cards: Cards


class Advance(_Move, frozen=True, tag="go"):
    """Move a figure to a crew berth, or make it captain."""

    species: Species
    ship: Ship
    berth: Berth


class Discard(_Move, frozen=True, tag="discard"):
    cards: Cards


class Take(_Move, frozen=True, tag="take"):
    booty: Booty


class Pass(_Move, frozen=True, tag="pass"):
    """Skip the weasel's second action or the rat's second token."""


class Stay(_Move, frozen=True, tag="stay"):
    """Keep the toad aboard instead of taking booty."""


class Delegate(_Move, frozen=True, tag="delegate"):
    """Turn on or off the computer's choosing of this player's booty and discards.

    A person may do so at any time. It answers no `Ask`, so it is never among the legal moves.
    """

    on: bool


Move: TypeAlias = DrawDeck | DrawMarket | Advance | Discard | Take | Pass | Stay | Delegate


class Reason(StrEnum):
    GAME_OVER = auto()
    NOT_YOUR_MOVE = auto()
    NOT_NOW = auto()
    AWAY = auto()
    NOT_AWAY = auto()
    NO_SUCH_FIGURE = auto()
    WEASEL_ONLY = auto()
    OTHER_SHIP = auto()  # facts: ship
    NOT_FORWARD = auto()
    BERTH_TAKEN = auto()
    GAP_AHEAD = auto()  # facts: berth
    TOO_FEW_CARDS = auto()  # facts: ship, cost, toll, held
    NOT_IN_MARKET = auto()
    WRONG_DISCARD = auto()  # facts: count
    NO_SUCH_BOOTY = auto()
