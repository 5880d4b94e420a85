"""Chooses the reason that a computer player gives for an opinion. Each is a true public fact."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import clues
from engine.mafia.computer.mind import Mind
from engine.mafia.computer.public_record import (
    FRIENDLY,
    HOSTILE,
    TESTIMONIES,
    PublicRecord,
    StanceKind,
)
from engine.mafia.events import Said
from engine.mafia.moves import Accuse, Defend, Ground, Vouch
from engine.mafia.role_parts import TOWN

Reason: TypeAlias = tuple[Ground, Seat | None]
"""A ground, and the player whom it cites."""


NO_FACT = (None, Ground.UNPROVEN)
FIRST_IMPRESSIONS = (Ground.ADVOCATE, Ground.ECHO, Ground.SCATTER)
"""The grounds that it gives to people on the first day, when there are seldom better ones."""
PETTY = (Ground.GRUDGE, Ground.SILENCE, *FIRST_IMPRESSIONS)
"""The grounds that it leaves unsaid when it has hard evidence."""
LINES_TO_OBJECT = 4
"""A claim is called undisputed only after this many further lines, or on a later day."""
SILENT_DAYS = 2
"""A player is called silent only after this many whole days."""


def accusation(mind: Mind, seat: Seat) -> Accuse:
    hard = list(_hard_evidence(mind, seat))
    soft = list(_soft_evidence(mind, seat))
    if hard:
        # It gives the hard evidence first, and adds to it only if it speaks of the player again.
        again = any(isinstance(line, Accuse) and line.target == seat for line in mind.said_today)
        soft = [reason for reason in soft if again and reason[0] not in PETTY]
    ground, cited = _least_used(mind, seat, hard + soft)
    return Accuse(seat, ground, cited=cited)


def vouch(mind: Mind, seat: Seat) -> Vouch:
    ground, cited = _least_used(mind, seat, list(_evidence_in_favour(mind, seat)))
    return Vouch(seat, ground, cited=cited)


def defence(mind: Mind) -> Defend:
    ground, cited = _least_used(mind, mind.seat, list(_evidence_in_favour(mind, mind.seat)))
    return Defend(ground, cited=cited)


def change_of_mind(mind: Mind, seat: Seat) -> Vouch | None:
    """Returns a good word for a player whom it has attacked, if a check or a claim supports one."""
    for ground, cited in _evidence_in_favour(mind, seat):
        if ground in (Ground.CLEARED, Ground.CLAIM):
            return Vouch(seat, ground, cited=cited)
    return None


def is_incriminated(mind: Mind, seat: Seat) -> bool:
    """Whether an arrest, a claim, a check or its own testimony is against the player."""
    return any(_hard_evidence(mind, seat))


def is_backed(mind: Mind, seat: Seat) -> bool:
    """Whether a check or an undisputed claim, however recent, speaks for the player."""
    backed = _is_believed(mind.record, seat) or any(_clean_checks(mind, seat))
    return backed and not is_incriminated(mind, seat)


def testimonies(mind: Mind) -> list[Accuse]:
    """Returns its accusations, on any day, that rest on what it did at night."""
    if mind.seat not in dict(mind.record.testimonies):
        return []
    own = (e.line for e in mind.events if isinstance(e, Said) and e.seat == mind.seat)
    return [
        Accuse(line.target, line.ground, cited=line.cited)
        for line in own
        if isinstance(line, Accuse) and line.ground in TESTIMONIES
    ]


def _least_used(mind: Mind, seat: Seat, reasons: list[Reason]) -> Reason | tuple[None, None]:
    """Returns whichever of the first two reasons has been given less often today."""
    if len(reasons) < 2:
        return reasons[0] if reasons else (None, None)
    given = [
        (line.ground, line.cited)
        for said in talk.unretracted(mind.view.lines).values()
        if isinstance(line := said.line, Accuse | Vouch | Defend)
        and (said.seat if isinstance(line, Defend) else line.target) == seat
    ]
    # Reasons come strongest first, and a weak one would sound foolish when a strong one exists.
    return min(reasons[:2], key=given.count)


def _hard_evidence(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """Yields the evidence against a player from arrests, claims and checks."""
    record = mind.record
    if seat in record.arrested:
        yield Ground.ARRESTED, None
    if seat in clues.liars(record, record.shown):
        yield Ground.LYING, None
    for (by, of), criminal in record.reports.items():
        if by == seat and of in record.shown and criminal != _shown_criminal(record, of):
            yield Ground.MISREPORTED, of
        elif by == seat and of == mind.seat and criminal:
            yield Ground.SLANDER, None
        elif of == seat and criminal and _may_cite(mind, by):
            yield Ground.EXPOSED, by
    told = ((line.ground, line.cited) for line in testimonies(mind) if line.target == seat)
    yield from ((ground, cited) for ground, cited in dict.fromkeys(told) if ground)
    rivals = [rival for rival in record.rivals(seat) if rival in mind.view.in_game]
    for rival in [mind.seat] if mind.seat in rivals else rivals:
        if rival == mind.seat or is_credible(record, rival):
            yield Ground.RIVAL, rival


def _soft_evidence(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """Yields evidence from the player's behaviour, except for what the speaker also did."""
    record, day = mind.record, mind.view.day
    theirs = record.by_player.get(seat, [])[::-1]
    own = record.by_player.get(mind.seat, [])[::-1]
    shielded = {stance.target for stance in own if stance.kind in FRIENDLY}
    attacked = {stance.target for stance in own if stance.kind in HOSTILE}

    for target in [stance.target for stance in theirs if stance.kind in FRIENDLY]:
        if _shown_criminal(record, target) and target not in shielded:
            yield Ground.SHIELDING, target
    for vote in own:
        if vote.kind is StanceKind.VOTE and _shown_criminal(record, vote.target):
            votes = [stance for stance in theirs if stance.kind is StanceKind.VOTE]
            if any(v.day == vote.day for v in votes) and all(
                v.target != vote.target for v in votes
            ):
                yield Ground.DODGED, vote.target
    for stance in theirs:
        kind, target = stance.kind, stance.target
        if kind not in HOSTILE or target in attacked or target == mind.seat:
            continue
        if target in record.shown and record.shown[target].side is TOWN:
            if kind is not StanceKind.ACCUSATION:
                yield Ground.VOTES if kind is StanceKind.VOTE else Ground.PUSHED, target
        elif (day, seat, target) in record.defied and _has_stood(mind, target):
            yield Ground.DEFIANT, target
    for victim, morning in record.victims.items():
        if morning == day and not _shown_criminal(record, victim):
            foes = [s.target for s in record.attacks_since(day - 1) if s.seat == victim]
            if seat in foes and mind.seat not in foes:
                yield Ground.MOTIVE, victim

    quarrel = (s for s in record.attacks_since(day) if {s.seat, s.target} == {seat, mind.seat})
    if next((stance.seat for stance in quarrel), None) == seat:
        yield Ground.GRUDGE, None
    # People are exempt: they may have said much that computers could not understand.
    silent = seat not in record.talkers and not record.targets_of(seat, StanceKind.NOMINATION)
    long_enough = mind.view.house.day_number(day) > SILENT_DAYS
    if silent and long_enough and mind.seat in record.talkers and seat not in mind.people:
        yield Ground.SILENCE, None
    if mind.has_audience and mind.is_first_day:
        yield from _first_impressions(mind, seat)


def _first_impressions(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """Yields what the player has done today, and the speaker has not. It cites only computers."""
    record = mind.record
    attacks = record.attacks_since(mind.view.day)
    targets = dict.fromkeys(attack.target for attack in attacks if attack.seat == seat)
    own = {attack.target for attack in attacks if attack.seat == mind.seat}
    for friend in record.targets_of(seat, StanceKind.VOUCH):
        if friend in mind.accused and friend not in mind.people:
            yield Ground.ADVOCATE, friend
    for target in targets:
        first = next(attack.seat for attack in attacks if attack.target == target)
        if first != seat and target not in (mind.seat, *own, *mind.people):
            yield Ground.ECHO, target
    if len(targets) > 1 and own <= {seat}:
        yield Ground.SCATTER, None


def _evidence_in_favour(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """Yields the evidence in a player's favour, unless there is hard evidence against them."""
    record = mind.record
    if is_incriminated(mind, seat):
        return
    yield from _clean_checks(mind, seat)
    if _has_stood(mind, seat):
        yield Ground.CLAIM, None
    for stance in [s for s in reversed(record.stances) if s.seat == seat or s.target == seat]:
        actor, kind, target = stance.seat, stance.kind, stance.target
        if actor == seat and kind is StanceKind.VOTE and _shown_criminal(record, target):
            if not (mind.has_audience and _most_voted_against(mind, target)):
                yield Ground.HUNTER, target
        elif target == seat and kind in HOSTILE and _knew_its_side(record, actor):
            yield Ground.HOUNDED, actor
    named = [of for (_, of), criminal in record.reports.items() if criminal]
    named += [of for _, of in record.testimonies]
    if (record.reports or record.arrested) and seat not in named:
        yield Ground.UNPROVEN, None


def _most_voted_against(mind: Mind, target: Seat) -> bool:
    """Whether over two thirds of the players in the game did, so that it sets nobody apart."""
    votes = (s for s in mind.record.stances if s.kind is StanceKind.VOTE and s.target == target)
    voters = {vote.seat for vote in votes}.intersection(mind.view.in_game)
    return 3 * len(voters) > 2 * len(mind.view.in_game)


def _clean_checks(mind: Mind, seat: Seat) -> Iterator[Reason]:
    for (by, of), criminal in mind.record.reports.items():
        if of == seat and not criminal and _may_cite(mind, by):
            yield Ground.CLEARED, by


def _may_cite(mind: Mind, seat: Seat) -> bool:
    """Whether it relies on the player's checks. If their claim is disputed, it must take sides."""
    record = mind.record
    rivals = {r for r in record.rivals(seat) if r in mind.view.in_game and is_credible(record, r)}
    doubted = seat != mind.seat and (seat in mind.accused or not rivals <= mind.accused)
    return not doubted and is_credible(record, seat)


def _has_stood(mind: Mind, seat: Seat) -> bool:
    """Whether the player's claim is undisputed, though others have had time to object."""
    made = mind.record.new_claims.get(seat)
    old = made is None or len(mind.view.lines) - made > LINES_TO_OBJECT
    return old and seat in mind.view.in_game and _is_believed(mind.record, seat)


def _shown_criminal(record: PublicRecord, seat: Seat) -> bool:
    return seat in record.shown and record.shown[seat].side.hostile


def _knew_its_side(record: PublicRecord, seat: Seat) -> bool:
    """Whether the player was shown to be a criminal of the den. A loner attacks blindly."""
    return _shown_criminal(record, seat) and record.shown[seat].in_den


def is_credible(record: PublicRecord, seat: Seat) -> bool:
    """Whether the player has been neither arrested nor caught in a lie."""
    return seat not in record.arrested and seat not in clues.liars(record, record.shown)


def _is_believed(record: PublicRecord, seat: Seat) -> bool:
    return record.is_unchallenged(seat) and is_credible(record, seat)
