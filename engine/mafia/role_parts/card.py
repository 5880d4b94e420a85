"""The definition of a role. Each module in `roles` has one, named `CARD`."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from engine.game import Seat
from engine.mafia.role_parts.ability import Ability
from engine.mafia.role_parts.night import Night
from engine.mafia.role_parts.side import Side, Slot


@dataclass(frozen=True, slots=True)
class Card:
    side: Side
    abilities: tuple[Ability, ...] = ()
    """The player may use one of these each night."""
    _: KW_ONLY
    edition: int | None = None
    """The first edition of the rules that deals it by default.

    Leave it out for a role that is not in the printed game: that is dealt only where its setting
    has been turned on. A released edition's deals must never change.
    """
    slot: Slot | None = None
    """Its place in a deck, if that is not the usual one for its side."""
    min_criminals: int = 1
    """It is dealt only in decks with at least this many criminals."""
    passive: Callable[[Night, Seat], None] | None = None
    """Something that needs no choice. It is applied every night, before any turn.

    A guard that it sets is the last that an attempt meets.
    """
    votes: int = 1
    undercover: bool = False
    """Nick's rule: town, but a member of the den, which gets a second pick if it expels him."""

    def __post_init__(self) -> None:
        if len({ability.turn for ability in self.abilities}) > 1:
            raise ValueError("a role wakes once a night, so its abilities must share a turn")
