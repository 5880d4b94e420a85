"""What the whole table has seen and heard so far, sorted for weighing."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from igroteka.engine.game import Seat
from igroteka.engine.mafia.events import Dawn, Event, Nominated, Said, Voted, VoteOpened
from igroteka.engine.mafia.moves import (
    Accuse,
    Claim,
    Line,
    Report,
    ReportPair,
    Spare,
    Vote,
    Vouch,
)
from igroteka.engine.mafia.roles import Ability, Role
from igroteka.engine.mafia.view import View


class Gesture(Enum):
    NOMINATION = auto()
    VOTE = auto()
    MERCY = auto()  # a vote to let the only candidate stay
    ACCUSATION = auto()
    PRAISE = auto()


HOSTILE = (Gesture.NOMINATION, Gesture.VOTE, Gesture.ACCUSATION)
SPOKEN = (Gesture.ACCUSATION, Gesture.PRAISE)


class Stance(NamedTuple):
    day: int
    seat: Seat
    gesture: Gesture
    target: Seat


@dataclass(slots=True)
class Dossier:
    stances: dict[Stance, None] = field(default_factory=dict)
    """An ordered set: to repeat oneself on one day adds nothing."""
    claims: dict[Seat, list[Role]] = field(default_factory=dict)
    reports: dict[tuple[Seat, Seat], bool] = field(default_factory=dict)
    """By who said it and of whom, whether a check found a criminal."""
    pairs: list[tuple[Seat, ReportPair]] = field(default_factory=list)
    arrested: set[Seat] = field(default_factory=set)
    """Released or not, they are criminals."""
    defiant: list[Seat] = field(default_factory=list)
    """Once for each vote or nomination that flew in the face of what the table knew."""

    def targets_of(self, seat: Seat, *gestures: Gesture) -> list[Seat]:
        return [s.target for s in self.stances if s.seat == seat and s.gesture in gestures]

    def claim(self, seat: Seat) -> Role:
        """Whoever has claimed nothing passes for a citizen."""
        return self.claims.get(seat, [Role.CITIZEN])[-1]

    def is_unchallenged(self, seat: Seat) -> bool:
        """They claim a role, and nobody else does."""
        claim = self.claim(seat)
        return claim is not Role.CITIZEN and sum(claim is c[-1] for c in self.claims.values()) == 1

    def verdict(self, seat: Seat) -> bool | None:
        """Whether they are a criminal, if an arrest or an unchallenged word says so."""
        if seat in self.arrested:
            return True
        for (speaker, target), criminal in self.reports.items():
            if target == seat and self.is_unchallenged(speaker):
                return criminal
        return False if self.is_unchallenged(seat) else None


def compile_dossier(view: View, events: Iterable[Event]) -> Dossier:
    dossier, day = Dossier(), 1
    candidates: tuple[Seat, ...] = ()
    for event in events:
        match event:
            case Nominated(seat, target):
                dossier.stances[Stance(day, seat, Gesture.NOMINATION, target)] = None
                _note_defiance(dossier, seat, target, ())
            case VoteOpened():
                candidates = event.candidates
            case Voted() if view.house.secret_ballot:
                pass  # one's own vote, which the table has not seen
            case Voted(seat, Vote(target)):
                dossier.stances[Stance(day, seat, Gesture.VOTE, target)] = None
                _note_defiance(dossier, seat, target, candidates)
            case Voted(seat, Spare()) if len(candidates) == 1:
                dossier.stances[Stance(day, seat, Gesture.MERCY, candidates[0])] = None
            case Said(seat, line):
                _note(dossier, day, seat, line, human=not view.residents[seat].computer)
            case Dawn():
                day = event.day
                if event.arrested is not None:
                    dossier.arrested.add(event.arrested)
    return dossier


def _note_defiance(dossier: Dossier, seat: Seat, target: Seat, choices: Iterable[Seat]) -> None:
    """They went for someone cleared, or passed over someone exposed."""
    verdict = dossier.verdict(target)
    if verdict is False or (not verdict and any(dossier.verdict(c) for c in choices if c != seat)):
        dossier.defiant.append(seat)


def _note(dossier: Dossier, day: int, seat: Seat, line: Line, human: bool) -> None:
    match line:
        case Claim(role):
            dossier.claims.setdefault(seat, []).append(role)
        case Report(target, criminal):
            dossier.reports[seat, target] = criminal
        case ReportPair():
            dossier.pairs.append((seat, line))
        case Accuse(target):
            dossier.stances[Stance(day, seat, Gesture.ACCUSATION, target)] = None
        case Vouch(target):
            dossier.stances[Stance(day, seat, Gesture.PRAISE, target)] = None

    # Humans have no button for a check's result: a claimed officer's word stands for one.
    if human and day > 1 and Ability.CHECK in dossier.claim(seat).abilities:
        for stance in dossier.stances:
            if (stance.day, stance.seat) == (day, seat) and stance.gesture in SPOKEN:
                dossier.reports[seat, stance.target] = stance.gesture is Gesture.ACCUSATION
