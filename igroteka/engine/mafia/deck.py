"""Which roles a table of each size plays with."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from igroteka.engine.mafia.options import ALWAYS, AUTO, RANDOM, choice
from igroteka.engine.mafia.roles import CELEBRITIES, OFFICERS, Role


class Shape(NamedTuple):
    """A deck apart from its one officer."""

    citizens: int
    celebrities: int
    bandits: int
    mr_big: int


SHAPES = {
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
}


class Plan(NamedTuple):
    """A deck as agreed on, before chance has its say."""

    certain: list[Role]
    officers: list[Role]
    """One of these is drawn."""
    celebrities: list[Role]
    draws: int
    """So many of the celebrities are drawn."""


def plan(players: int, options: Mapping[str, str]) -> Plan:
    """Agreement only swaps roles within a team, so it can never deal a game already won."""
    shape = SHAPES[players]
    criminals = shape.bandits + shape.mr_big
    mr_big = {AUTO: shape.mr_big, ALWAYS: 1}.get(choice(options, Role.MR_BIG), 0)

    # A lone criminal would know Nick at a glance.
    possible = [role for role in CELEBRITIES if role is not Role.NICK or criminals >= 2]
    invited = [role for role in possible if choice(options, role) == ALWAYS]
    pool = [role for role in possible if choice(options, role) == AUTO]
    draws = min(len(pool), max(0, shape.celebrities - len(invited)))
    citizens = shape.citizens + shape.celebrities - len(invited) - draws

    officer = choice(options, "officer")
    return Plan(
        certain=[Role.CITIZEN] * citizens
        + invited
        + [Role.BANDIT] * (criminals - mr_big)
        + [Role.MR_BIG] * mr_big,
        officers=list(OFFICERS) if officer == RANDOM else [Role(officer)],
        celebrities=pool,
        draws=draws,
    )


def deal(players: int, options: Mapping[str, str], rng: Random) -> list[Role]:
    """A role for each seat."""
    certain, officers, celebrities, draws = plan(players, options)
    roles = [*certain, rng.choice(officers), *rng.sample(celebrities, draws)]
    rng.shuffle(roles)
    return roles
