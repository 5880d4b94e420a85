"""A criminal's false claim, and the findings made up to go with it."""

from collections.abc import Iterator
from random import Random

from engine.mafia.computer.mind import Mind
from engine.mafia.events import Nominated
from engine.mafia.moves import Claim, Line, Report, ReportPair
from engine.mafia.role_parts import Finds
from engine.mafia.roles import OFFICERS, Role

WHEN_CORNERED = 0.9
UNPROMPTED = 0.04
OFFICER_APPEAL = 0.04
"""Posing as the officer at least draws the real one out."""


def lines(mind: Mind) -> Iterator[Line]:
    claim = mind.dossier.claim(mind.seat)
    if claim is not Role.CITIZEN:
        yield from _findings(mind, claim)
        return
    partner_bluffs = any(
        mind.dossier.claim(seat) is not Role.CITIZEN for seat in mind.me.den if seat in mind.others
    )
    roles = [role for role in mind.view.claimable if role is not Role.CITIZEN]
    if not roles or partner_bluffs or mind.seat in mind.dossier.arrested:
        return
    odds = WHEN_CORNERED if mind.cornered else UNPROMPTED if mind.view.day > 1 else 0
    if _temper(mind).random() < odds:
        yield Claim(mind.best(roles, lambda role: OFFICER_APPEAL * (role in OFFICERS)))


def _temper(mind: Mind) -> Random:
    """Dice that fall the same way all day. Fresh ones, rolled at every asking, would always win."""
    opening = next((event for event in mind.events if isinstance(event, Nominated)), None)
    return Random(f"{mind.me.den}/{mind.seat}/{mind.view.day}/{opening}")


def _findings(mind: Mind, claim: Role) -> Iterator[Line]:
    """No more than there have been nights, and never two checks of one player."""
    dossier = mind.dossier
    reports = {of: found for (by, of), found in dossier.reports.items() if by == mind.seat}
    told = len(reports) + sum(by == mind.seat for by, _ in dossier.pairs)
    today = sum(isinstance(line, Report | ReportPair) for line in mind.said_today)
    fresh = [seat for seat in mind.others if seat not in reports and seat not in dossier.arrested]
    outsiders = [seat for seat in fresh if seat not in mind.me.den]
    if not outsiders or told >= mind.view.day - 1 or today >= _temper(mind).randint(1, 3):
        return

    scapegoat = mind.best(outsiders, mind.suspicion.__getitem__)
    if Finds.ROLE in claim.finds:
        framed = any(found for seat, found in reports.items() if seat in mind.others)
        yield Report(mind.rng.choice(fresh), False) if framed else Report(scapegoat, True)
    elif Finds.SAME_SIDE in claim.finds:
        foil = mind.rng.choice([seat for seat in mind.others if seat != scapegoat])
        yield ReportPair(min(scapegoat, foil), max(scapegoat, foil), same_team=told % 2 == 1)
