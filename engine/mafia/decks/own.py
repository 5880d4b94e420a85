"""A deck of one's own: any roles, with citizens in the seats left over.

As the value of the "deck" option, it is the roles' ids joined by commas.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from engine.game import Refusal
from engine.mafia.decks.plan import Plan
from engine.mafia.role_parts import CRIMINALS, Slot
from engine.mafia.roles import Role, in_order
from engine.mafia.victory import ending_with

SIZES = range(5, 25)


class Flaw(StrEnum):
    """Why a deck cannot be played. The comments name the facts of its `Refusal`."""

    UNKNOWN_ROLE = auto()  # word
    TOO_MANY = auto()  # count, most
    REPEATED = auto()  # role
    TWO_OFFICERS = auto()  # role, other
    NO_ENEMY = auto()
    NEEDS_OFFICER = auto()  # role
    NEEDS_CRIMINALS = auto()  # role, count
    WON_AT_THE_DEAL = auto()  # side, most


def written(roles: Iterable[Role]) -> str:
    """Returns the value of the "deck" option for these roles."""
    return ",".join(in_order(roles))


def read(value: str) -> tuple[Role, ...]:
    """Returns the roles in a value of the "deck" option, or raises `Refusal` with a `Flaw`."""
    words = value.split(",")
    if unknown := [word for word in words if word not in tuple(Role)]:
        raise Refusal(Flaw.UNKNOWN_ROLE, word=unknown[0])
    roles = in_order(map(Role, words))
    check(roles)
    return roles


def check(roles: Sequence[Role]) -> None:
    """Raises `Refusal` with a `Flaw` if no table can play these roles."""
    if len(roles) > SIZES[-1]:
        raise Refusal(Flaw.TOO_MANY, count=len(roles), most=SIZES[-1])
    if twice := [role for role in roles if not role.repeats and roles.count(role) > 1]:
        raise Refusal(Flaw.REPEATED, role=twice[0])
    officers = [role for role in roles if role.slot is Slot.OFFICER]
    if len(officers) > 1:
        raise Refusal(Flaw.TWO_OFFICERS, role=officers[0], other=officers[1])
    for role in roles:
        if role.card.knows and not any(other.slot is role.card.knows for other in roles):
            raise Refusal(Flaw.NEEDS_OFFICER, role=role)
        if role.card.min_criminals > sum(other.side is CRIMINALS for other in roles):
            raise Refusal(Flaw.NEEDS_CRIMINALS, role=role, count=role.card.min_criminals)
    if not any(role.side.hostile for role in roles):
        raise Refusal(Flaw.NO_ENEMY)
    if ending := ending_with(plan(SIZES[-1], roles).certain):
        raise Refusal(Flaw.WON_AT_THE_DEAL, side=ending, most=SIZES[-1])


def sizes(roles: Sequence[Role]) -> range:
    """Returns the tables that seat every role but the citizens, and are not won at the deal."""
    seated = (players for players in SIZES if players >= len(_special(roles)))
    fewest = next(players for players in seated if not ending_with(plan(players, roles).certain))
    return range(fewest, SIZES.stop)


def plan(players: int, roles: Sequence[Role]) -> Plan:
    """Any citizens in `roles` are ignored, so a club that is one short still plays its deck."""
    special = _special(roles)
    return Plan([Role.CITIZEN] * (players - len(special)) + special, [])


def _special(roles: Sequence[Role]) -> list[Role]:
    return [role for role in roles if role is not Role.CITIZEN]
