"""What an ability may ask of the computer player that is choosing its target."""

from collections.abc import Sequence
from typing import Protocol

from engine.game import Seat
from engine.mafia.role_parts.side import Side, Slot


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

    def threat(self, seat: Seat) -> float:
        """Returns how dangerous the player is to a hostile side, from about -1 to 2."""

    def claimed(self, seat: Seat) -> Slot:
        """Returns the kind of role that the player claims, or `CITIZEN` if they claim none."""

    def is_arrested(self, seat: Seat) -> bool: ...

    def is_identified(self, seat: Seat) -> bool:
        """Whether it has seen the player's role, or an arrest has shown them to be a criminal."""

    def has_compared(self, one: Seat, other: Seat) -> bool: ...
