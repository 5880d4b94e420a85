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
    """The first edition of the rules whose named decks may draw it. The printed roles have 1.

    Without an edition, it is dealt only in a deck of one's own. A released edition's deals must
    never change.
    """
    slot: Slot | None = None
    """Its place in a deck, if that is not the usual one for its side."""
    strength: int = 0
    """How much the town gains if this card replaces a citizen, a bandit or, as officer, McHorn.

    One point is about 1% of games at twelve players. The chaos deck balances its draws by it, so a
    change needs a new edition.
    """
    min_criminals: int = 0
    """It is dealt only in decks with at least this many criminals."""
    passive: Callable[[Night, Seat], None] | None = None
    """Something that needs no choice. It is applied every night, before any turn.

    A guard that it sets is the last that an attempt meets.
    """
    knows: Slot | None = None
    """Its holder is told at the deal who has the role in this slot. A deck must have one."""
    votes: int = 1
    takes_along: bool = False
    """If voted out, its holder may name a player who leaves too."""
    leads_den: bool = False
    """Under the house rule "the boss decides", its holder's pick breaks a tie."""
    may_turn: bool = False
    """Its holder may join the criminals, through `Night.turn`. No public count includes them."""
    undercover: bool = False
    """Nick's rule: town, but a member of the den, which gets a second pick if it expels him."""

    def __post_init__(self) -> None:
        if len({ability.turn for ability in self.abilities}) > 1:
            raise ValueError("a role wakes once a night, so its abilities must share a turn")
