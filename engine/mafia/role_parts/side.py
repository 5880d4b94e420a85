"""Sides: who wins together, when they win, and where their roles go in a deck."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Exit(StrEnum):
    """How a player went out. It never says who expelled them at night."""

    VOTE = "vote"
    NIGHT = "night"
    LEFT = "left"
    IDLE = "idle"
    TAKEN = "taken"  # a player who was voted out took them along

    @property
    def forfeits(self) -> bool:
        """Whether the player loses, whatever happens to their side."""
        return self in (Exit.LEFT, Exit.IDLE)


class Slot(Enum):
    """A kind of place in a deck. Roles with the same slot are drawn from one pool."""

    CITIZEN = auto()
    OFFICER = auto()
    CELEBRITY = auto()
    BANDIT = auto()
    BOSS = auto()  # a criminal with an ability of their own
    LONER = auto()  # neither town nor criminal


class HeadCount(NamedTuple):
    """The players still in the game, as one side counts them."""

    own: int
    others: int
    hostile_others: int
    """How many of the others are on a hostile side."""


class Side:
    """Subclass this for a role that has its own way to win."""

    name: str
    """Stored in results and statistics, and used in text keys, so it must never change."""
    hostile = False
    """No other side can end the game while a member is in it, and computer players hunt them."""
    slot = Slot.LONER
    """The place of its roles in a deck, unless a role's card names another."""

    def ends_game(self, left: HeadCount) -> bool:
        """Whether the game is over, with this side as its winner.

        It is asked after each vote, at dawn and when someone leaves by day, as long as the side
        has a member in the game. The town is always asked.
        """
        return False

    def has_won(self, ending: str, exit: Exit | None) -> bool:
        """Whether a member who did not forfeit has won a finished game.

        `ending` is the name of the side that ended the game, or "draw". `exit` is None for a
        member who is still in the game.
        """
        return ending == self.name


class _Town(Side):
    name = "town"
    slot = Slot.CELEBRITY

    def ends_game(self, left: HeadCount) -> bool:
        return left.hostile_others == 0


class _Criminals(Side):
    name = "criminals"
    hostile = True
    slot = Slot.BOSS

    def ends_game(self, left: HeadCount) -> bool:
        return left.hostile_others == 0 and left.own >= left.others


TOWN: Side = _Town()
CRIMINALS: Side = _Criminals()
