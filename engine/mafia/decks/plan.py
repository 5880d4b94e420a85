"""A deck before its random draws are made."""

from random import Random
from typing import NamedTuple

from engine.mafia.roles import Role


class Draw(NamedTuple):
    """`size` roles, to be drawn at random from `pool`."""

    pool: list[Role]
    size: int


class Plan(NamedTuple):
    certain: list[Role]
    draws: list[Draw]

    def drawn(self, rng: Random) -> list[Role]:
        return self.certain + [role for pool, size in self.draws for role in rng.sample(pool, size)]
