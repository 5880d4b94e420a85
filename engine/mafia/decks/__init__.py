"""The decks. The "deck" option names one, or lists the roles of a deck of one's own.

A table that is too small for the chosen deck plays the box.
"""

from collections.abc import Mapping
from random import Random

from engine.game import Refusal
from engine.mafia.decks import box, chaos, city, classic, own
from engine.mafia.decks.box_table import DECKS
from engine.mafia.decks.plan import Plan
from engine.mafia.options import BIG_CITY, BOX, CHAOS, CITY, CLASSIC, OPTIONS
from engine.mafia.roles import Role

EDITION = max(BIG_CITY, *DECKS, *(role.card.edition or 0 for role in Role))
"""The newest edition of the rules, which new games get."""
NAMED = OPTIONS["deck"]
OWN = "own"

_SIZES = {CLASSIC: classic.SIZES, CITY: city.SIZES, CHAOS: chaos.SIZES}


def chosen(options: Mapping[str, str]) -> str:
    """Returns one of `NAMED`, or `OWN`. Like any option, a bad value counts as the default."""
    if (value := options.get("deck", BOX)) in NAMED:
        return value
    try:
        own.read(value)
    except Refusal:
        return BOX
    return OWN


def sizes(options: Mapping[str, str], edition: int = EDITION) -> range:
    """Returns the numbers of players that the chosen deck serves."""
    if (name := chosen(options)) == OWN:
        return own.sizes(own.read(options["deck"]))
    return _SIZES.get(name) or box.sizes(edition)


def played(players: int, options: Mapping[str, str], edition: int = EDITION) -> str:
    """Returns the name of the deck that this many players get."""
    return chosen(options) if edition >= BIG_CITY and players in sizes(options) else BOX


def pool(options: Mapping[str, str], edition: int = EDITION) -> list[Role]:
    """Returns each role that the chosen deck may hold, at any size."""
    if (name := chosen(options)) == OWN:
        return list(dict.fromkeys((Role.CITIZEN, *own.read(options["deck"]))))
    return {BOX: box.ROLES, CLASSIC: classic.ROLES}.get(name) or all_roles(edition)


def all_roles(edition: int) -> list[Role]:
    return [role for role in Role if role.is_in(edition)]


def plan(players: int, options: Mapping[str, str], edition: int = EDITION) -> Plan | None:
    """Returns what this many players are dealt, or None for the chaos deck, which has no plan."""
    name = played(players, options, edition)
    if name == OWN:
        return own.plan(players, own.read(options["deck"]))
    if name == CITY:
        return city.plan(players, edition)
    if name == CLASSIC:
        return classic.plan(players)
    return box.plan(players, options, edition) if name == BOX else None


def deal(
    players: int, options: Mapping[str, str], rng: Random, edition: int = EDITION
) -> list[Role]:
    """Returns a role for each seat."""
    planned = plan(players, options, edition)
    roles = planned.drawn(rng) if planned else chaos.draw(players, rng, edition)
    rng.shuffle(roles)
    return roles
