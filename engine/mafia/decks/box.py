"""The box deck: fills the places of `box_table` with printed roles, as the options allow."""

from collections.abc import Mapping

from engine.mafia.decks.box_table import DECKS
from engine.mafia.decks.plan import Draw, Plan
from engine.mafia.options import ALWAYS, AUTO, BIG_CITY, EXTRA_CRIMINALS, RANDOM, choice
from engine.mafia.role_parts import Slot
from engine.mafia.roles import Role

ROLES = [role for role in Role if role.is_printed]


def sizes(edition: int) -> range:
    table = DECKS[_table_for(edition)]
    return range(min(table), max(table) + 1)


def plan(players: int, options: Mapping[str, str], edition: int) -> Plan:
    """Whatever the options are, at least one player is a criminal, and fewer than half are."""
    shape = DECKS[_table_for(edition)][players]
    wanted = shape.bandits + shape.bosses + EXTRA_CRIMINALS[choice(options, "criminals")]
    criminals = max(1, min(wanted, (players - 1) // 2))
    available = [role for role in ROLES if role.card.min_criminals <= criminals]

    def fill(slot: Slot, usual: int, most: int) -> tuple[list[Role], Draw]:
        """Returns the roles set to "always", and a draw that brings them up to the usual number."""
        roles = [role for role in available if role.slot is slot]
        invited = [role for role in roles if choice(options, role) == ALWAYS]
        if len(invited) > most:
            return [], Draw(invited, most)
        pool = [role for role in roles if choice(options, role) == AUTO]
        return invited, Draw(pool, min(len(pool), max(0, min(usual, most) - len(invited))))

    usual_bosses = max(shape.bosses, edition >= BIG_CITY and criminals > 1)
    invited, (pool, size) = fill(Slot.BOSS, usual_bosses, criminals)
    bosses = invited + pool[:size]  # the box has only Mr. Big, so there is nothing to draw
    celebrities, draw = fill(Slot.CELEBRITY, shape.celebrities, players - criminals - 1)
    citizens = players - criminals - 1 - len(celebrities) - draw.size

    officers = [role for role in available if role.slot is Slot.OFFICER]
    named = [role for role in officers if choice(options, "officer") in (RANDOM, role)]
    gang = [Role.BANDIT] * (criminals - len(bosses)) + bosses
    return Plan([Role.CITIZEN] * citizens + celebrities + gang, [Draw(named, 1), draw])


def _table_for(edition: int) -> int:
    return max(since for since in DECKS if since <= edition)
