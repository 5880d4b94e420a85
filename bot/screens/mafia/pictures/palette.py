"""The colours of Mafia's pictures."""

from typing import NamedTuple

from bot.screens.drawing import city
from bot.screens.mafia import sides
from engine.mafia.roles import Role


class Colours(NamedTuple):
    strong: str
    """For a heading's background, or for text on paper."""
    glow: str
    """The sky at the horizon."""
    dark: str
    """Buildings against that sky."""
    tint: str
    """A pale background for dark text."""


TOWN = Colours(*city.BLUE, tint="#e2eeff")
GANG = Colours(*city.RED, tint="#ffe4e0")
LONER = Colours(*city.PURPLE, tint="#efe2ff")
NEUTRAL = Colours(*city.GREY, tint="#e9ebee")
_BY_GROUP = dict(zip(sides.GROUPS, (TOWN, GANG, LONER), strict=True))


def of(role: Role | None) -> Colours:
    """Returns the colours of the role's side, or neutral ones for a hidden role."""
    return NEUTRAL if role is None else _BY_GROUP[sides.group(role)]
