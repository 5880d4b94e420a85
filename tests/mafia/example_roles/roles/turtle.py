"""A role with nothing to choose: the first attempt on the Turtle in a game fails."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Card, Guard, Night


def hide_in_shell(night: Night, seat: Seat) -> None:
    if not night.has_happened("shell", seat):
        night.guard(seat, Guard("shell", once=True))


CARD = Card(TOWN, passive=hide_in_shell)
