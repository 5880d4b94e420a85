"""The city deck: the box and the guests, with more of the guests as the table grows."""

from typing import NamedTuple

from engine.mafia.decks.plan import Draw, Plan
from engine.mafia.role_parts import Slot
from engine.mafia.roles import Role, in_slot


class Shape(NamedTuple):
    """The places in one deck. It also has one officer, and citizens fill the seats left over."""

    celebrities: int
    guests: int
    """Guests who play for the town."""
    bosses: int
    bandits: int
    loners: str = ""


SHAPES = {
    7: Shape(celebrities=2, guests=2, bosses=1, bandits=1),
    8: Shape(celebrities=2, guests=2, bosses=1, bandits=1),
    9: Shape(celebrities=2, guests=2, bosses=1, bandits=1, loners="peacock"),
    10: Shape(celebrities=2, guests=2, bosses=1, bandits=1, loners="tiger"),
    11: Shape(celebrities=1, guests=3, bosses=1, bandits=1, loners="tiger"),
    12: Shape(celebrities=1, guests=3, bosses=1, bandits=1, loners="tiger peacock"),
    13: Shape(celebrities=1, guests=3, bosses=2, bandits=0, loners="tiger peacock"),
    14: Shape(celebrities=3, guests=3, bosses=2, bandits=1, loners="tiger peacock"),
    15: Shape(celebrities=2, guests=4, bosses=2, bandits=1, loners="tiger peacock"),
    16: Shape(celebrities=2, guests=4, bosses=2, bandits=1, loners="tiger peacock"),
    17: Shape(celebrities=2, guests=4, bosses=2, bandits=1, loners="tiger peacock"),
    18: Shape(celebrities=2, guests=5, bosses=2, bandits=1, loners="tiger peacock"),
    19: Shape(celebrities=1, guests=5, bosses=2, bandits=1, loners="tiger peacock"),
    20: Shape(celebrities=2, guests=5, bosses=3, bandits=0, loners="tiger peacock"),
    21: Shape(celebrities=1, guests=5, bosses=3, bandits=0, loners="tiger peacock"),
    22: Shape(celebrities=1, guests=6, bosses=3, bandits=0, loners="tiger peacock"),
    23: Shape(celebrities=1, guests=6, bosses=3, bandits=0, loners="tiger peacock"),
    24: Shape(celebrities=0, guests=7, bosses=3, bandits=0, loners="tiger peacock"),
}
"""By the number of players. Stored games are replayed from it, so a change needs a new edition."""
SIZES = range(min(SHAPES), max(SHAPES) + 1)


def plan(players: int, edition: int) -> Plan:
    shape = SHAPES[players]

    def pool(slot: Slot) -> list[Role]:
        roles = (role for role in in_slot(slot) if role.is_in(edition))
        return [role for role in roles if role.card.min_criminals <= shape.bosses + shape.bandits]

    draws = [
        Draw(pool(Slot.OFFICER), 1),
        Draw([role for role in pool(Slot.CELEBRITY) if role.is_printed], shape.celebrities),
        Draw([role for role in pool(Slot.CELEBRITY) if not role.is_printed], shape.guests),
        Draw(pool(Slot.BOSS), shape.bosses),
    ]
    certain = [*[Role.BANDIT] * shape.bandits, *map(Role, shape.loners.split())]
    citizens = players - len(certain) - sum(draw.size for draw in draws)
    return Plan([Role.CITIZEN] * citizens + certain, draws)
