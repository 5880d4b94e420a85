"""Dealing: fills the places of `deck_table` with roles, as the group's options allow."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from engine.mafia.deck_table import DECKS, Shape
from engine.mafia.options import ALWAYS, AUTO, EXTRA_CRIMINALS, PRINTED_VOTE, RANDOM, choice
from engine.mafia.role_parts import Slot
from engine.mafia.roles import Role

EDITION = max(PRINTED_VOTE, *DECKS, *(role.card.edition or 0 for role in Role))
"""The newest edition of the rules, which new games get."""


class Draw(NamedTuple):
    """`size` roles, to be drawn at random from `pool`."""

    pool: list[Role]
    size: int


class Plan(NamedTuple):
    """A deck before its random draws are made."""

    certain: list[Role]
    draws: list[Draw]


def shapes(edition: int = EDITION) -> Mapping[int, Shape]:
    """Returns the edition's decks, by the number of players."""
    return DECKS[max(since for since in DECKS if since <= edition)]


def roles_in_play(options: Mapping[str, str], edition: int = EDITION) -> list[Role]:
    """Returns the edition's default roles, and any others that the options turn on."""
    return [
        role
        for role in Role
        if role.is_default_in(edition)
        or options.get(role) in (AUTO, ALWAYS)
        or options.get("officer") == role
    ]


def plan(players: int, options: Mapping[str, str], edition: int = EDITION) -> Plan:
    """Whatever the options are, at least one player is a criminal, and fewer than half are."""
    shape = shapes(edition)[players]
    wanted = shape.bandits + shape.bosses + EXTRA_CRIMINALS[choice(options, "criminals")]
    criminals = max(1, min(wanted, (players - 1) // 2))
    available = [
        role for role in roles_in_play(options, edition) if role.card.min_criminals <= criminals
    ]

    def fill(slot: Slot, usual: int, most: int) -> tuple[list[Role], Draw]:
        """Returns the roles set to "always", and a draw that brings them up to the usual number."""
        roles = [role for role in available if role.slot is slot]
        invited = [role for role in roles if choice(options, role) == ALWAYS]
        if len(invited) > most:
            return [], Draw(invited, most)
        pool = [role for role in roles if choice(options, role) == AUTO]
        return invited, Draw(pool, min(len(pool), max(0, min(usual, most) - len(invited))))

    bosses, boss_draw = fill(Slot.BOSS, shape.bosses, criminals)
    bandits = criminals - len(bosses) - boss_draw.size
    if boss_draw.size == len(boss_draw.pool):  # older releases used no random number for Mr. Big
        bosses, boss_draw = bosses + boss_draw.pool, Draw([], 0)

    seats = players - criminals - 1
    loners, loner_draw = fill(Slot.LONER, shape.loners, seats)
    seats -= len(loners) + loner_draw.size
    celebrities, celebrity_draw = fill(Slot.CELEBRITY, shape.celebrities, seats)
    seats -= len(celebrities) + celebrity_draw.size

    # The chosen officer may need more criminals than this deck has. Then any officer is drawn.
    officers = [role for role in available if role.slot is Slot.OFFICER]
    named = [role for role in officers if choice(options, "officer") in (RANDOM, role)]
    return Plan(
        [Role.CITIZEN] * seats + celebrities + [Role.BANDIT] * bandits + bosses + loners,
        [Draw(named or officers, 1), celebrity_draw, boss_draw, loner_draw],
    )


def deal(
    players: int, options: Mapping[str, str], rng: Random, edition: int = EDITION
) -> list[Role]:
    """Returns a role for each seat."""
    certain, draws = plan(players, options, edition)
    roles = certain + [role for pool, size in draws for role in rng.sample(pool, size)]
    rng.shuffle(roles)
    return roles
