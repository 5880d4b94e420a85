"""The classic deck: a commissioner, a doctor, a don, the mafia and citizens."""

from engine.mafia.decks.plan import Plan
from engine.mafia.roles import Role

ROLES = [Role.CITIZEN, Role.JUDY, Role.YAX, Role.BANDIT, Role.MR_BIG]
BANDITS = (
    dict.fromkeys(range(5, 10), 0)
    | dict.fromkeys(range(10, 20), 1)
    | dict.fromkeys(range(20, 25), 2)
)
"""By the number of players. Stored games are replayed from it, so a change needs a new edition."""
SIZES = range(min(BANDITS), max(BANDITS) + 1)


def plan(players: int) -> Plan:
    roles = [Role.JUDY, Role.YAX, Role.MR_BIG, *[Role.BANDIT] * BANDITS[players]]
    return Plan([Role.CITIZEN] * (players - len(roles)) + roles, [])
