"""A computer player's bluffs: a false claim, and invented findings to support it."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from random import Random

from engine.game import Seat
from engine.mafia.computer import grounds, manners
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import Accuse, Claim, Ground, Line, Report, ReportPair
from engine.mafia.role_parts import Finds, Recollection
from engine.mafia.roles import CITIZEN, OFFICERS, Role

WHEN_CORNERED = 0.9
"""The chance that it makes a false claim on a day when it is about to be voted out."""
UNPROMPTED = 0.04
"""The same chance on any other day after the first."""
TO_BE_CAUGHT = 0.02
"""The same for a player who wants to be voted out, and so hopes to be caught in the lie."""
OFFICER_BONUS = 0.04
"""The bonus for claiming to be the officer, which at least makes the real one speak up."""


def lines(mind: Mind) -> Iterator[Line]:
    """Yields the false claim or the invented finding that it wants to say now, if any."""
    claim = mind.record.claim(mind.seat)
    if claim is not CITIZEN:
        if grounds.is_credible(mind.record, mind.seat):
            yield from _findings(mind, claim)
        return
    if not (odds := _odds(mind)) or _daily_roll(*_daily_seed(mind)) >= odds:
        return
    partner_bluffs = any(
        mind.record.claim(seat) is not CITIZEN for seat in mind.me.den if seat in mind.others
    )
    roles = [role for role in mind.view.claimable if role is not CITIZEN]
    if roles and not partner_bluffs and mind.seat not in mind.record.arrested:
        yield Claim(mind.best(roles, lambda role: OFFICER_BONUS * (role in OFFICERS)))


def night_target(mind: Mind) -> Seat:
    """Returns whom it says that it chose last night. The answer is the same all day."""
    victims = [seat for seat, day in mind.record.victims.items() if day == mind.view.day]
    return _daily_rng(mind).choice(sorted([*mind.others, *victims]))


def _odds(mind: Mind) -> float:
    cornered = manners.is_in_danger(mind)
    if mind.wants_to_be_voted_out:
        return 0 if mind.cornered or mind.view.day == 1 else TO_BE_CAUGHT
    if not mind.den:
        # With no partner to profit from it, a lie that buys one day is no use before the very end.
        return WHEN_CORNERED * (cornered and (mind.last_chance or _is_exposed(mind)))
    return WHEN_CORNERED if cornered else UNPROMPTED if mind.view.day > 1 else 0


def _is_exposed(mind: Mind) -> bool:
    return any(found and of == mind.seat for (_, of), found in mind.record.reports.items())


def _daily_rng(mind: Mind) -> Random:
    """Returns a random generator that gives the same numbers all day.

    The player is asked for a move many times a day, so with fresh numbers it would always bluff.
    """
    return _seeded(*_daily_seed(mind))


def _daily_seed(mind: Mind) -> tuple[Hashable, ...]:
    return mind.den, mind.seat, mind.view.day, mind.record.first_nomination


def _seeded(*seed: Hashable) -> Random:
    return Random("/".join(map(str, seed)))


# Cached, because seeding a generator is slow.
@lru_cache(maxsize=32)
def _daily_roll(*seed: Hashable) -> float:
    return _seeded(*seed).random()


@lru_cache(maxsize=32)
def _daily_quota(*seed: Hashable) -> int:
    """Returns the most findings that it invents in this day."""
    return _seeded(*seed).randint(1, 3)


def _findings(mind: Mind, claim: Role) -> Iterator[Line]:
    """Yields an invented finding. It reports at most one for each night, and no player twice."""
    record = mind.record
    reports = {of: found for (by, of), found in record.reports.items() if by == mind.seat}
    told = len(reports) + sum(by == mind.seat for by, _ in record.pairs)
    today = sum(isinstance(line, Report | ReportPair) for line in mind.said_today)
    fresh = [seat for seat in mind.others if seat not in reports and seat not in record.arrested]
    # What it "found" last night must fit what it has said and done today.
    outsiders = [seat for seat in fresh if seat not in mind.me.den and seat not in mind.vouched]
    unaccused = [seat for seat in fresh if seat not in mind.accused]
    if not outsiders or told >= mind.view.day - 1 or today >= _daily_quota(*_daily_seed(mind)):
        return

    scapegoat = mind.best(outsiders, mind.suspicion.__getitem__)
    if Finds.ROLE in claim.finds:
        framed = any(found for seat, found in reports.items() if seat in mind.others)
        if not framed:
            yield Report(scapegoat, True)
        elif cleared := [seat for seat in unaccused if not grounds.is_incriminated(mind, seat)]:
            yield Report(mind.rng.choice(cleared), False)
    elif Finds.SAME_SIDE in claim.finds:
        others = [seat for seat in mind.others if seat != scapegoat]
        if mind.people:  # they would notice two results for one pair
            compared = [{pair.target, pair.other} for by, pair in record.pairs if by == mind.seat]
            others = [seat for seat in others if {seat, scapegoat} not in compared]
            if not others:
                return
        other = mind.rng.choice(others)
        yield ReportPair(min(scapegoat, other), max(scapegoat, other), same_team=told % 2 == 1)
    elif not any(by == mind.seat for by, _ in record.testimonies):
        yield from _testimony(mind, claim, scapegoat)


def _testimony(mind: Mind, claim: Role, scapegoat: Seat) -> Iterator[Line]:
    """Yields an accusation that the claimed role could have inferred from last night."""
    expelled = tuple(seat for seat, day in mind.record.victims.items() if day == mind.view.day)
    # Either it watched a victim and saw the scapegoat, or it held them and nobody left.
    night = Recollection(expelled[:1] or (scapegoat,), (scapegoat,), expelled, 1, 1.0)
    for ability in claim.card.abilities:
        if ability.testimony and ability.infer(night).get(scapegoat, 0) > 1:
            yield Accuse(scapegoat, Ground(ability.testimony), cited=next(iter(expelled), None))
