"""The chaos deck: drawn anew for each game from all the roles, within a measured balance."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.mafia.role_parts import CRIMINALS, Slot
from engine.mafia.roles import Role, in_slot


class Balance(NamedTuple):
    """An even game: this many criminals, and roles whose `Card.strength` adds up to this."""

    criminals: int
    strength: int


# By the number of players. Stored games are replayed from these, so a change needs a new edition.
TWO_SIDES = {
    7: Balance(2, 34),
    8: Balance(2, 29),
    9: Balance(2, 24),
    10: Balance(2, 20),
    11: Balance(3, 38),
    12: Balance(3, 34),
    13: Balance(3, 35),
    14: Balance(3, 33),
    15: Balance(4, 47),
    16: Balance(4, 42),
    17: Balance(4, 38),
    18: Balance(4, 40),
    19: Balance(4, 36),
    20: Balance(4, 35),
    21: Balance(5, 50),
    22: Balance(5, 51),
    23: Balance(5, 48),
    24: Balance(5, 45),
}
WITH_A_HOSTILE_LONER = {
    10: Balance(2, 31),
    11: Balance(2, 24),
    12: Balance(2, 22),
    13: Balance(2, 20),
    14: Balance(3, 41),
    15: Balance(3, 39),
    16: Balance(3, 36),
    17: Balance(3, 36),
    18: Balance(3, 33),
    19: Balance(3, 31),
    20: Balance(3, 30),
    21: Balance(3, 24),
    22: Balance(3, 22),
    23: Balance(3, 20),
    24: Balance(3, 19),
}
SIZES = range(min(TWO_SIDES), max(TWO_SIDES) + 1)
TOLERANCE = 4
"""A draw's strength is at most this far from its balance."""
HOSTILE_LONER = 0.6
"""The chance that a draw has the Tiger, at a table that is large enough."""
NEUTRAL_LONER = 0.5
"""The same for the Peacock."""
MOST_PLAYERS_FOR_A_NEUTRAL_ALONE = 11
"""In a longer game with one expulsion a night, he would be voted out more often than not."""


def draw(players: int, rng: Random, edition: int) -> list[Role]:
    def pool(slot: Slot) -> list[Role]:
        return [role for role in in_slot(slot) if role.is_in(edition)]

    loners: list[Role] = []
    if players in WITH_A_HOSTILE_LONER and rng.random() < HOSTILE_LONER:
        loners.append(rng.choice([role for role in pool(Slot.LONER) if role.side.hostile]))
    criminals, strength = (WITH_A_HOSTILE_LONER if loners else TWO_SIDES)[players]
    if (loners or players <= MOST_PLAYERS_FOR_A_NEUTRAL_ALONE) and rng.random() < NEUTRAL_LONER:
        loners.append(rng.choice([role for role in pool(Slot.LONER) if not role.side.hostile]))

    def some(slot: Slot, most: int) -> list[Role]:
        roles = [role for role in pool(slot) if role.card.min_criminals <= criminals]
        return rng.sample(roles, rng.randint(0, min(most, len(roles))))

    while True:
        bosses = some(Slot.BOSS, criminals)
        roles = [rng.choice(pool(Slot.OFFICER)), *bosses, *loners]
        roles += [Role.BANDIT] * (criminals - len(bosses))
        roles += some(Slot.CELEBRITY, players - len(roles))
        roles += [Role.CITIZEN] * (players - len(roles))
        even = abs(sum(role.card.strength for role in roles) - strength) <= TOLERANCE
        if even and survives_a_wrong_vote(roles):
            return roles


def survives_a_wrong_vote(roles: Sequence[Role]) -> bool:
    """Whether the game reaches a second vote, even if all goes wrong for the town until then."""
    criminals = sum(role.side is CRIMINALS for role in roles)
    # The vote and the den each take one player. Each of these roles can cost the town one more.
    cards = [role.card for role in roles]
    losses = 2 + sum(card.takes_along or card.undercover or card.may_turn for card in cards)
    losses += sum(any(ability.expels for ability in card.abilities) for card in cards)
    return len(roles) - criminals - losses > criminals


def usual_criminals(players: int) -> int:
    """Returns how many enemies a computer player assumes while the deck is secret."""
    return TWO_SIDES[max(players, SIZES.start)].criminals
