"""People at a table: a seated player, a held seat, and someone who is asking for a seat."""

from dataclasses import dataclass

from msgspec import Struct

from bot.wording.texts import Language
from engine.agents import Level


class Player(Struct, array_like=True):
    name: str
    user: int | None
    """None for a computer player, and for a person who has asked to be forgotten."""
    language: Language
    level: Level | None = None
    seated: int = 0
    """When they last took the seat. News of a departure that is older than this has come late."""
    username: str = ""
    """So that an @mention of them can be understood."""
    gone: bool = False
    """They have left a room, or a game that they were out of, and it writes to them no more."""
    unasked: bool = False
    """They were seated with the last game's company, and have done nothing here yet."""


class Hold(Struct, array_like=True):
    """A seat that is kept for someone from the queue."""

    name: str
    until: float


@dataclass(frozen=True, slots=True)
class Guest:
    user: int
    name: str
    language: Language
    """For someone we have not met."""
    fuller_names: tuple[str, ...] = ()
    """To tell them from a namesake."""
    username: str = ""
