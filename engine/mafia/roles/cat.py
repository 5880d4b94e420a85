"""The first attempt to expel the Cat at night fails, and she is told."""

from engine.game import Seat
from engine.mafia.role_parts import TOWN, Card, Guard, Night


def land_on_her_feet(night: Night, seat: Seat) -> None:
    if not night.has_happened("luck", seat):
        night.guard(seat, Guard("luck", once=True, then=lambda: night.tell(seat, "luck")))


CARD = Card(TOWN, passive=land_on_her_feet, strength=8, edition=4)
