"""Which roles a table of each size plays with."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from engine.mafia.options import ALWAYS, AUTO, GANGS, PRINTED_VOTE, RANDOM, choice
from engine.mafia.roles import CELEBRITIES, OFFICERS, Role


class Shape(NamedTuple):
    """A deck apart from its one officer."""

    citizens: int
    celebrities: int
    bandits: int
    mr_big: int


DECKS = {
    1: {
        5: Shape(3, 0, 1, 0),
        6: Shape(4, 0, 1, 0),
        7: Shape(4, 0, 2, 0),
        8: Shape(4, 1, 2, 0),
        9: Shape(5, 1, 2, 0),
        10: Shape(4, 2, 2, 1),
        11: Shape(6, 1, 2, 1),
        12: Shape(6, 2, 2, 1),
        13: Shape(6, 2, 3, 1),
        14: Shape(7, 2, 3, 1),
        15: Shape(7, 3, 3, 1),
        16: Shape(7, 4, 3, 1),
    },
    # Up to 16 players a deck stays within the box. Beyond, only citizens and bandits are added.
    2: {
        5: Shape(2, 1, 1, 0),
        6: Shape(3, 1, 1, 0),
        7: Shape(1, 3, 2, 0),
        8: Shape(2, 3, 1, 1),
        9: Shape(3, 3, 2, 0),
        10: Shape(3, 3, 2, 1),
        11: Shape(3, 4, 2, 1),
        12: Shape(3, 4, 3, 1),
        13: Shape(5, 4, 2, 1),
        14: Shape(6, 3, 3, 1),
        15: Shape(6, 4, 3, 1),
        16: Shape(7, 4, 3, 1),
        17: Shape(8, 4, 3, 1),
        18: Shape(8, 4, 4, 1),
        19: Shape(9, 4, 5, 0),
        20: Shape(10, 4, 4, 1),
        21: Shape(11, 4, 4, 1),
        22: Shape(12, 4, 4, 1),
        23: Shape(13, 4, 4, 1),
        24: Shape(14, 4, 4, 1),
    },
}
"""By the edition that brought each table in. A released table must never change."""
SHAPES = DECKS[max(DECKS)]
EDITION = max(PRINTED_VOTE, *DECKS, *(role.card.edition for role in Role))


class Plan(NamedTuple):
    """A deck as agreed on, before chance has its say."""

    certain: list[Role]
    officers: list[Role]
    """One of these is drawn."""
    celebrities: list[Role]
    draws: int
    """So many of the celebrities are drawn."""


def plan(players: int, options: Mapping[str, str], edition: int = EDITION) -> Plan:
    """Whatever is agreed, there is a criminal, and the town outnumbers the gang."""
    shape = DECKS[max(since for since in DECKS if since <= edition)][players]
    box = [role for role in Role if role.card.edition <= edition]
    wanted = shape.bandits + shape.mr_big + GANGS[choice(options, "criminals")]
    criminals = max(1, min(wanted, (players - 1) // 2))
    mr_big = {AUTO: shape.mr_big, ALWAYS: 1}.get(choice(options, Role.MR_BIG), 0)

    # A lone criminal would know Nick at a glance.
    possible = [r for r in CELEBRITIES if r in box and (criminals >= 2 or not r.card.undercover)]
    invited = [role for role in possible if choice(options, role) == ALWAYS]
    pool = [role for role in possible if choice(options, role) == AUTO]
    room = players - criminals - 1
    if len(invited) > room:
        invited, pool, draws = [], invited, room
    else:
        draws = min(len(pool), max(0, min(shape.celebrities, room) - len(invited)))
    citizens = room - len(invited) - draws

    officer = choice(options, "officer")
    return Plan(
        certain=[Role.CITIZEN] * citizens
        + invited
        + [Role.BANDIT] * (criminals - mr_big)
        + [Role.MR_BIG] * mr_big,
        officers=[role for role in OFFICERS if role in box and officer in (RANDOM, role)],
        celebrities=pool,
        draws=draws,
    )


def deal(
    players: int, options: Mapping[str, str], rng: Random, edition: int = EDITION
) -> list[Role]:
    """A role for each seat."""
    certain, officers, celebrities, draws = plan(players, options, edition)
    roles = [*certain, rng.choice(officers), *rng.sample(celebrities, draws)]
    rng.shuffle(roles)
    return roles
