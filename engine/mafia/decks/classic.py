"""The classic deck: a commissioner, a doctor, a don, the mafia and citizens."""

from engine.mafia.decks.plan import Plan
from engine.mafia.roles import Role

ROLES = [Role.CITIZEN, Role.JUDY, Role.YAX, Role.BANDIT, Role.MR_BIG]
BANDITS = {
    5: 0,
    6: 0,
    7: 1,
    8: 1,
    9: 1,
    10: 1,
    11: 1,
    12: 2,
    13: 2,
    14: 2,
    15: 2,
    16: 2,
    17: 2,
    18: 3,
    19: 3,
    20: 3,
    21: 3,
    22: 3,
    23: 3,
    24: 4,
}
"""By the number of players. Stored games are replayed from it, so a change needs a new edition."""
SIZES = range(min(BANDITS), max(BANDITS) + 1)


def plan(players: int) -> Plan:
    roles = [Role.JUDY, Role.YAX, Role.MR_BIG, *[Role.BANDIT] * BANDITS[players]]
    return Plan([Role.CITIZEN] * (players - len(roles)) + roles, [])
