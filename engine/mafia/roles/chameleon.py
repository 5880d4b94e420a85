"""The Chameleon is town until the den's attempt reaches him. He then stays, as a bandit."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Card, Guard, Night


def change_colour(night: Night, seat: Seat) -> None:
    night.guard(seat, Guard("turned", only_den=True, then=lambda: night.turn(seat, "bandit")))


CARD = Card(TOWN, passive=change_colour, may_turn=True, min_criminals=1, strength=-10, edition=4)
