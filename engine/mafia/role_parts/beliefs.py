"""What an ability may ask of the computer player that is choosing its target."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from engine.game import Seat
from engine.mafia.role_parts.side import Side, Slot


class Recollection(NamedTuple):
    """What a computer player knows of a past night on which it used an ability."""

    targets: tuple[Seat, ...]
    told: tuple[Seat, ...]
    """The players whom the ability's `Night.tell` was about."""
    expelled: tuple[Seat, ...]
    attackers: int
    """How many hostile sides were in the game, each of which could expel a player."""
    acting_alone: float
    """The share of the hostile players who had no partner in the game."""


class Beliefs(Protocol):
    """Only what that seat may know. `computer.mind.Mind` implements this."""

    @property
    def side(self) -> Side:
        """Its own side."""

    @property
    def den(self) -> Sequence[Seat]:
        """The members of the den if it is one of them, or else nobody."""

    @property
    def suspicion(self) -> Sequence[float]:
        """By seat: the chance, from 0 to 1, that the player is on a hostile side."""

    @property
    def public_suspicion(self) -> Sequence[float]:
        """The same chances, as someone who knows no secret would judge them."""

    def rivalry(self, seat: Seat) -> float:
        """Returns the chance that the player is on a hostile side other than its own."""

    def threat(self, seat: Seat) -> float:
        """Returns how dangerous the player is to a hostile side, from about -1 to 2."""

    def claimed(self, seat: Seat) -> Slot:
        """Returns the kind of role that the player claims, or `CITIZEN` if they claim none."""

    def importance(self, seat: Seat) -> float:
        """Returns how much the town would lose with the player, from 0 to 4."""

    def is_guarded(self, seat: Seat) -> bool:
        """Whether the player is sure to be guarded: a known officer, while a guard is in."""

    def is_arrested(self, seat: Seat) -> bool: ...

    def is_identified(self, seat: Seat) -> bool:
        """Whether it has seen the player's role, or an arrest has shown them to be a criminal."""

    def has_compared(self, one: Seat, other: Seat) -> bool: ...
