"""The colours of Mafia's pictures."""

from typing import NamedTuple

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


TOWN = Colours("#1d5bb8", "#5aa6f5", "#1b4a8c", "#e2eeff")
GANG = Colours("#a81f2d", "#f0703c", "#451019", "#ffe4e0")
LONER = Colours("#6b2fb3", "#d9704f", "#351560", "#efe2ff")
NEUTRAL = Colours("#4b5563", "#aab3c0", "#2b313a", "#e9ebee")
_BY_GROUP = dict(zip(sides.GROUPS, (TOWN, GANG, LONER), strict=True))


def of(role: Role | None) -> Colours:
    """Returns the colours of the role's side, or neutral ones for a hidden role."""
    return NEUTRAL if role is None else _BY_GROUP[sides.group(role)]
