"""People at a table: a seated player, a held seat, and someone who is asking for a seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from bot.screens import cast
from bot.wording.texts import Language
from engine.agents import Level
from engine.game import Seat


class Player(Struct, array_like=True):
    name: str
    user: int | None
    """None for a computer player, and for a person who has asked to be forgotten."""
    language: Language
    level: Level | None = None
    """How well a computer player plays; None for a person."""
    seated: int = 0
    """When they last took the seat. An update that says they left before then is ignored."""
    username: str = ""
    """So that an @mention of them can be understood."""
    gone: bool = False
    """They have left a room, or a game that they were out of, and get no more of its messages."""
    unasked: bool = False
    """Play again seated them without asking, and they have done nothing at this table yet."""


def characters(players: Sequence[Player]) -> dict[Seat, str]:
    """Returns each computer player's character, by seat."""
    computers = [seat for seat, player in enumerate(players) if player.level]
    return cast.seated([player.name for player in players], computers)


class HeldSeat(Struct, array_like=True):
    """A seat that is kept for someone from the queue."""

    name: str
    until: float


@dataclass(frozen=True, slots=True)
class Guest:
    """A person who is asking for a seat or a place in the queue."""

    user: int
    name: str
    language: Language
    """Their language according to Telegram, used if none is stored for them."""
    fuller_names: tuple[str, ...] = ()
    """Longer forms of their name, used if another player has the same one."""
    username: str = ""
