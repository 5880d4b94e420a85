"""Reasons to give for an opinion, the weightiest first. Each is true of what the table has seen."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import clues
from engine.mafia.computer.dossier import FRIENDLY, HOSTILE, Dossier, Gesture, Stance
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import Accuse, Defend, Ground, Vouch

Reason: TypeAlias = tuple[Ground, Seat | None]
"""A ground, and the player whom it cites."""


def accusation(mind: Mind, seat: Seat) -> Accuse:
    ground, cited = _freshest(mind, seat, [*_proofs(mind, seat), *_charges(mind, seat)])
    return Accuse(seat, ground, cited=cited)


def good_word(mind: Mind, seat: Seat) -> Vouch:
    ground, cited = _freshest(mind, seat, list(_credits(mind, seat)))
    return Vouch(seat, ground, cited=cited)


def defence(mind: Mind) -> Defend:
    ground, cited = _freshest(mind, mind.seat, list(_credits(mind, mind.seat)))
    return Defend(ground, cited=cited)


def _freshest(mind: Mind, seat: Seat, reasons: list[Reason]) -> Reason | tuple[None, None]:
    """The first of those that have been given least often today."""
    given = [
        (line.ground, line.cited)
        for said in talk.standing(mind.view.lines).values()
        if isinstance(line := said.line, Accuse | Vouch | Defend)
        and (said.seat if isinstance(line, Defend) else line.target) == seat
    ]
    # Next to a weighty reason, the petty ones would only sound foolish.
    return min(reasons[:2], key=given.count, default=(None, None))


def _proofs(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """What arrests, claims and checks have against a player."""
    dossier = mind.dossier
    if seat in dossier.arrested:
        yield Ground.ARRESTED, None
    if seat in clues.liars(dossier, dossier.shown):
        yield Ground.LYING, None
    for (by, of), criminal in dossier.reports.items():
        if by == seat and of in dossier.shown and criminal != _shown_criminal(dossier, of):
            yield Ground.MISREPORTED, of
        elif by == seat and of == mind.seat and criminal:
            yield Ground.SLANDER, None
        elif of == seat and criminal and _is_credible(dossier, by):
            yield Ground.EXPOSED, by
    yield from (
        (Ground.RIVAL, rival) for rival in dossier.rivals(seat) if rival in mind.view.in_game
    )


def _charges(mind: Mind, seat: Seat) -> Iterator[Reason]:
    """What their conduct has against them. It blames nobody for what it did itself."""
    dossier, day = mind.dossier, mind.view.day
    theirs = [stance for stance in reversed(dossier.stances) if stance.seat == seat]
    own = [stance for stance in reversed(dossier.stances) if stance.seat == mind.seat]
    shielded = {stance.target for stance in own if stance.gesture in FRIENDLY}
    attacked = {stance.target for stance in own if stance.gesture in HOSTILE}

    for _, _, gesture, target in theirs:
        if gesture in FRIENDLY and _shown_criminal(dossier, target) and target not in shielded:
            yield Ground.SHIELDING, target
    voted_on = {stance.day for stance in theirs if stance.gesture is Gesture.VOTE}
    voted_for = dossier.targets_of(seat, Gesture.VOTE)
    for then, _, gesture, target in own:
        caught = gesture is Gesture.VOTE and _shown_criminal(dossier, target)
        if caught and then in voted_on and target not in voted_for:
            yield Ground.DODGED, target
    for then, _, gesture, target in theirs:
        if gesture not in HOSTILE or target in attacked or target == mind.seat:
            continue
        if target in dossier.shown and not _shown_criminal(dossier, target):
            if gesture is not Gesture.ACCUSATION:
                yield Ground.VOTES if gesture is Gesture.VOTE else Ground.PUSHED, target
        elif then == day and _is_believed(dossier, target) and target in mind.others:
            yield Ground.DEFIANT, target
    for victim, morning in dossier.victims.items():
        if morning == day and any(_did(dossier, day - 1, victim, g, seat) for g in HOSTILE):
            yield Ground.MOTIVE, victim

    if any(_did(dossier, day, seat, gesture, mind.seat) for gesture in HOSTILE):
        yield Ground.GRUDGE, None
    nominators = (
        s.seat for s in dossier.stances if (s.day, s.gesture) == (day, Gesture.NOMINATION)
    )
    if day == 1 and next(nominators, None) == seat:
        yield Ground.HASTE, None
    # A person may have said a great deal that no computer could follow.
    if day > 1 and seat not in dossier.talkers and seat not in mind.people:
        yield Ground.SILENCE, None


def _credits(mind: Mind, seat: Seat) -> Iterator[Reason]:
    dossier = mind.dossier
    if next(_proofs(mind, seat), None):
        return
    for (by, of), criminal in dossier.reports.items():
        if of == seat and not criminal and _is_credible(dossier, by):
            yield Ground.CLEARED, by
    if _is_believed(dossier, seat):
        yield Ground.CLAIM, None
    for _, actor, gesture, target in reversed(dossier.stances):
        if actor == seat and gesture is Gesture.VOTE and _shown_criminal(dossier, target):
            yield Ground.HUNTER, target
        elif target == seat and gesture in HOSTILE and _shown_criminal(dossier, actor):
            yield Ground.HOUNDED, actor
    if not any(criminal for (_, of), criminal in dossier.reports.items() if of == seat):
        yield Ground.UNPROVEN, None


def _did(dossier: Dossier, day: int, seat: Seat, gesture: Gesture, target: Seat) -> bool:
    return Stance(day, seat, gesture, target) in dossier.stances


def _shown_criminal(dossier: Dossier, seat: Seat) -> bool:
    return seat in dossier.shown and dossier.shown[seat].side.hostile


def _is_credible(dossier: Dossier, seat: Seat) -> bool:
    return seat not in dossier.arrested and seat not in clues.liars(dossier, dossier.shown)


def _is_believed(dossier: Dossier, seat: Seat) -> bool:
    return dossier.is_unchallenged(seat) and _is_credible(dossier, seat)
