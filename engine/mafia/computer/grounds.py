"""Chooses the reason that a computer player gives for an opinion. Each is a true public fact."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import clues
from engine.mafia.computer.mind import Mind
from engine.mafia.computer.public_record import FRIENDLY, HOSTILE, PublicRecord, Stance, StanceKind
from engine.mafia.moves import Accuse, Defend, Ground, Vouch
from engine.mafia.role_parts import TOWN

Reason: TypeAlias = tuple[Ground, Seat | None]
"""A ground, and the player whom it cites."""


def accusation(mind: Mind, seat: Seat) -> Accuse:
    ground, cited = _least_used(
        mind, seat, [*_hard_evidence(mind, seat), *_soft_evidence(mind, seat)]
    )
    return Accuse(seat, ground, cited=cited)


def vouch(mind: Mind, seat: Seat) -> Vouch:
    ground, cited = _least_used(mind, seat, list(_evidence_in_favour(mind, seat)))
    return Vouch(seat, ground, cited=cited)


def defence(mind: Mind) -> Defend:
    ground, cited = _least_used(mind, mind.seat, list(_evidence_in_favour(mind, mind.seat)))
    return Defend(ground, cited=cited)


def _least_used(mind: Mind, seat: Seat, reasons: list[Reason]) -> Reason | tuple[None, None]:
    """Returns whichever of the first two reasons has been given less often today."""
    given = [
        (line.ground, line.cited)
        for said in talk.unretracted(mind.view.lines).values()
        if isinstance(line := said.line, Accuse | Vouch | Defend)
        and (said.seat if isinstance(line, Defend) else line.target) == seat
    ]
    # Reasons come strongest first, and a weak one would sound foolish when a strong one exists.
    return min(reasons[:2], key=given.count, default=(None, None))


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
        elif of == seat and criminal and _is_credible(record, by):
            yield Ground.EXPOSED, by
    yield from (
        (Ground.RIVAL, rival) for rival in record.rivals(seat) if rival in mind.view.in_game
    )


def _soft_evidence(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """Yields evidence from the player's behaviour, except for what the speaker also did."""
    record, day = mind.record, mind.view.day
    theirs = [stance for stance in reversed(record.stances) if stance.seat == seat]
    own = [stance for stance in reversed(record.stances) if stance.seat == mind.seat]
    shielded = {stance.target for stance in own if stance.kind in FRIENDLY}
    attacked = {stance.target for stance in own if stance.kind in HOSTILE}

    for _, _, kind, target in theirs:
        if kind in FRIENDLY and _shown_criminal(record, target) and target not in shielded:
            yield Ground.SHIELDING, target
    voted_on = {stance.day for stance in theirs if stance.kind is StanceKind.VOTE}
    voted_for = record.targets_of(seat, StanceKind.VOTE)
    for then, _, kind, target in own:
        caught = kind is StanceKind.VOTE and _shown_criminal(record, target)
        if caught and then in voted_on and target not in voted_for:
            yield Ground.DODGED, target
    for then, _, kind, target in theirs:
        if kind not in HOSTILE or target in attacked or target == mind.seat:
            continue
        if target in record.shown and record.shown[target].side is TOWN:
            if kind is not StanceKind.ACCUSATION:
                yield Ground.VOTES if kind is StanceKind.VOTE else Ground.PUSHED, target
        elif then == day and _is_believed(record, target) and target in mind.others:
            yield Ground.DEFIANT, target
    for victim, morning in record.victims.items():
        if morning == day and any(_did(record, day - 1, victim, g, seat) for g in HOSTILE):
            yield Ground.MOTIVE, victim

    if any(_did(record, day, seat, kind, mind.seat) for kind in HOSTILE):
        yield Ground.GRUDGE, None
    nominators = (s.seat for s in record.stances if (s.day, s.kind) == (day, StanceKind.NOMINATION))
    if day == 1 and next(nominators, None) == seat:
        yield Ground.HASTE, None
    # People are exempt: they may have said much that computers could not understand.
    if day > 1 and seat not in record.talkers and seat not in mind.people:
        yield Ground.SILENCE, None


def _evidence_in_favour(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """Yields the evidence in a player's favour, unless there is hard evidence against them."""
    record = mind.record
    if next(_hard_evidence(mind, seat), None):
        return
    for (by, of), criminal in record.reports.items():
        if of == seat and not criminal and _is_credible(record, by):
            yield Ground.CLEARED, by
    if _is_believed(record, seat):
        yield Ground.CLAIM, None
    for _, actor, kind, target in reversed(record.stances):
        if actor == seat and kind is StanceKind.VOTE and _shown_criminal(record, target):
            yield Ground.HUNTER, target
        elif target == seat and kind in HOSTILE and _shown_criminal(record, actor):
            yield Ground.HOUNDED, actor
    if not any(criminal for (_, of), criminal in record.reports.items() if of == seat):
        yield Ground.UNPROVEN, None


def _did(record: PublicRecord, day: int, seat: Seat, kind: StanceKind, target: Seat) -> bool:
    return Stance(day, seat, kind, target) in record.stances


def _shown_criminal(record: PublicRecord, seat: Seat) -> bool:
    return seat in record.shown and record.shown[seat].side.hostile


def _is_credible(record: PublicRecord, seat: Seat) -> bool:
    return seat not in record.arrested and seat not in clues.liars(record, record.shown)


def _is_believed(record: PublicRecord, seat: Seat) -> bool:
    return record.is_unchallenged(seat) and _is_credible(record, seat)
