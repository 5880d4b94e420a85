"""The chaos deck: drawn anew for each game from all the roles, within a measured balance."""

from random import Random

from engine.mafia.decks import city
from engine.mafia.roles import Role

SIZES = city.SIZES


def draw(players: int, rng: Random, edition: int) -> list[Role]:
    return city.plan(players, edition).drawn(rng)


def usual_criminals(players: int) -> int:
    return int(players / 4.6 + 0.9)
