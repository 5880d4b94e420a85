"""What a computer player can tell of the town's enemies from the deck and the roles shown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.mafia.decks import chaos
from engine.mafia.role_parts import CRIMINALS, TOWN, Side
from engine.mafia.roles import Role


class Census(NamedTuple):
    players: int
    enemies: tuple[Side, ...]
    """The side of each hostile player, in the game or out. With a secret deck it is a guess."""
    enemies_left: tuple[Side, ...]
    """Those of them who have not been shown to be out."""
    partners: float
    """The chance that any two of the town's enemies are on one side."""
    disguises: bool
    """True if a check that shows a citizen may be wrong."""
    turncoats: bool
    """True if a player who was checked and cleared may have joined the den since."""
    neutrals: bool
    """True if a player may be neither town nor hostile."""
    secret_deck: bool


def take(
    players: int,
    deck: tuple[Role, ...],
    pool: tuple[Role, ...],
    shown: Iterable[Role],
    turned: int,
) -> Census:
    """`deck` is empty if it is secret.

    `shown` has the roles that the expelled had as they left, of whom `turned` had joined the den.
    """
    telling = tuple([role for role in shown if role.side.hostile or role.card.may_turn])
    return _take(players, deck, pool, telling, turned)


@lru_cache(maxsize=256)
def _take(
    players: int,
    deck: tuple[Role, ...],
    pool: tuple[Role, ...],
    shown: tuple[Role, ...],
    turned: int,
) -> Census:
    gone = Counter(role.side for role in shown if role.side.hostile)
    dealt = Counter(role.side for role in deck if role.side.hostile)
    if not deck:
        dealt = Counter({CRIMINALS: chaos.usual_criminals(players)})
    dealt += Counter({CRIMINALS: turned})
    # A secret deck may show more enemies than were guessed.
    enemies = dealt | gone
    left = enemies - gone or Counter([CRIMINALS])
    enemies = gone + left
    pairs = _pairs([enemies.total()])
    return Census(
        players,
        enemies=tuple(enemies.elements()),
        enemies_left=tuple(left.elements()),
        partners=_pairs([*enemies.values()]) / pairs if pairs else 1.0,
        disguises=any(each.disguises for role in pool for each in role.card.abilities),
        turncoats=not turned and any(role.card.may_turn for role in pool if role not in shown),
        neutrals=any(role.side is not TOWN and not role.side.hostile for role in pool),
        secret_deck=not deck,
    )


def _pairs(groups: Sequence[int]) -> int:
    return sum(size * (size - 1) // 2 for size in groups)
