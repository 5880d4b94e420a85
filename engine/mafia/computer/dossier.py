"""What the whole table has seen and heard so far, sorted for weighing."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.game import Seat
from engine.mafia import talk
from engine.mafia.events import Counted, Dawn, Event, Nominated, Out, Said, Voted, VoteOpened
from engine.mafia.moves import (
    Accuse,
    Ballot,
    Claim,
    Line,
    Report,
    ReportPair,
    Retract,
    Spare,
    Vote,
    Vouch,
)
from engine.mafia.role_parts import Exit
from engine.mafia.roles import Role
from engine.mafia.view import View


class Gesture(IntEnum):
    NOMINATION = auto()
    VOTE = auto()
    MERCY = auto()  # a vote to let the only candidate stay
    ACCUSATION = auto()
    PRAISE = auto()


HOSTILE = (Gesture.NOMINATION, Gesture.VOTE, Gesture.ACCUSATION)
FRIENDLY = (Gesture.MERCY, Gesture.PRAISE)
SPOKEN = (Gesture.ACCUSATION, Gesture.PRAISE)

_PUBLIC = frozenset({Nominated, Said, VoteOpened, Counted, Out, Dawn})
_PUBLIC_IN_AN_OPEN_BALLOT = _PUBLIC | {Voted}


class Stance(NamedTuple):
    day: int
    seat: Seat
    gesture: Gesture
    target: Seat


@dataclass(slots=True, eq=False)
class Dossier:
    """Shared by every seat that asks, so never changed once `read` has returned it."""

    day: int = 1
    stances: dict[Stance, None] = field(default_factory=dict)
    """An ordered set: to repeat oneself on one day adds nothing."""
    claims: dict[Seat, tuple[Role, ...]] = field(default_factory=dict)
    reports: dict[tuple[Seat, Seat], bool] = field(default_factory=dict)
    """By who said it and of whom, whether a check found a criminal."""
    pairs: list[tuple[Seat, ReportPair]] = field(default_factory=list)
    recanted: set[Seat] = field(default_factory=set)
    """They took back a role or a finding after its day, when the table had already acted on it."""
    talkers: set[Seat] = field(default_factory=set)
    arrested: set[Seat] = field(default_factory=set)
    """Released or not, they are criminals."""
    defiant: list[Seat] = field(default_factory=list)
    """Once for each vote or nomination that flew in the face of what the table knew."""
    shown: dict[Seat, Role] = field(default_factory=dict)
    """The roles of those who are out, unless roles are hidden."""
    victims: dict[Seat, int] = field(default_factory=dict)
    """Those expelled at night, each with the day that they did not see."""

    def targets_of(self, seat: Seat, *gestures: Gesture) -> list[Seat]:
        return [s.target for s in self.stances if s.seat == seat and s.gesture in gestures]

    def claim(self, seat: Seat) -> Role:
        """Whoever has claimed nothing passes for a citizen."""
        return self.claims[seat][-1] if seat in self.claims else Role.CITIZEN

    def rivals(self, seat: Seat) -> list[Seat]:
        """The others who claim the same role, of which a deck has only one."""
        if (claim := self.claim(seat)) is Role.CITIZEN:
            return []
        return [other for other in self.claims if other != seat and self.claim(other) is claim]

    def is_unchallenged(self, seat: Seat) -> bool:
        """They claim a role, and nobody else does."""
        return self.claim(seat) is not Role.CITIZEN and not self.rivals(seat)

    def verdicts(self) -> dict[Seat, bool]:
        """Whether each is a criminal, where an arrest or an unchallenged word says so."""
        trusted = dict.fromkeys(filter(self.is_unchallenged, self.claims), False)
        reported = {of: criminal for (by, of), criminal in self.reports.items() if by in trusted}
        return trusted | reported | dict.fromkeys(self.arrested, True)


def read(view: View, events: Iterable[Event]) -> Dossier:
    """The ballots of a vote under way are left out: they are weighed once it is counted."""
    kinds = _PUBLIC_IN_AN_OPEN_BALLOT if view.house.open_ballot else _PUBLIC
    public = [event for event in events if type(event) in kinds]
    while public and isinstance(public[-1], Voted):
        public.pop()
    return _compile(tuple(public))


@lru_cache(maxsize=32)
def _compile(events: tuple[Event, ...]) -> Dossier:
    """Today's events are added to yesterday's dossier, which is most often still at hand."""
    if not events:
        return Dossier()
    dawn = next((n for n in range(len(events) - 1, 0, -1) if isinstance(events[n], Dawn)), 0)
    yesterday = _compile(events[:dawn])
    dossier = Dossier(*(copy(getattr(yesterday, name)) for name in Dossier.__slots__))
    _add_day(dossier, events[dawn:])
    return dossier


def _add_day(dossier: Dossier, events: Sequence[Event]) -> None:
    standing = talk.standing([event for event in events if isinstance(event, Said)])
    lines_read = 0
    candidates: tuple[Seat, ...] = ()
    verdicts: dict[Seat, bool] = {}
    for event in events:
        match event:
            case Voted(seat, ballot):
                _note_ballot(dossier, seat, ballot, candidates, verdicts)
            case Nominated(seat, target):
                dossier.stances[Stance(dossier.day, seat, Gesture.NOMINATION, target)] = None
                if dossier.verdicts().get(target) is False:
                    dossier.defiant.append(seat)
            case Said(seat, line):
                dossier.talkers.add(seat)
                if lines_read in standing:
                    _note_line(dossier, seat, line)
                elif isinstance(line, Retract):
                    _forget_earlier_days(dossier, seat, line)
                lines_read += 1
            case VoteOpened():
                candidates, verdicts = event.candidates, dossier.verdicts()
            case Counted():
                for seat, ballot in event.unsealed:
                    _note_ballot(dossier, seat, ballot, candidates, verdicts)
            case Out(seat, role, exit):
                if role:
                    dossier.shown[seat] = role
                if exit is Exit.NIGHT:
                    dossier.victims[seat] = dossier.day
            case Dawn():
                dossier.day = event.day
                dossier.arrested.update(event.all_arrested)


def _note_ballot(
    dossier: Dossier,
    seat: Seat,
    ballot: Ballot,
    candidates: Sequence[Seat],
    verdicts: dict[Seat, bool],
) -> None:
    if isinstance(ballot, Spare):
        dossier.stances[Stance(dossier.day, seat, Gesture.MERCY, candidates[0])] = None
    elif isinstance(ballot, Vote):
        dossier.stances[Stance(dossier.day, seat, Gesture.VOTE, ballot.target)] = None
        # They went for someone cleared, or passed over someone exposed.
        verdict = verdicts.get(ballot.target)
        exposed = any(verdicts.get(candidate) for candidate in candidates if candidate != seat)
        if verdict is False or (exposed and not verdict):
            dossier.defiant.append(seat)


def _note_line(dossier: Dossier, seat: Seat, line: Line) -> None:
    match line:
        case Claim(role):
            dossier.claims[seat] = (*dossier.claims.get(seat, ()), role)
        case Report(target, criminal):
            dossier.reports[seat, target] = criminal
        case ReportPair(target, other, same_team):
            if (told := (seat, ReportPair(target, other, same_team))) not in dossier.pairs:
                dossier.pairs.append(told)
        case Accuse(target) | Vouch(target):
            # A change of mind on one day leaves only the later word.
            said, unsaid = SPOKEN if isinstance(line, Accuse) else SPOKEN[::-1]
            dossier.stances.pop(Stance(dossier.day, seat, unsaid, target), None)
            dossier.stances[Stance(dossier.day, seat, said, target)] = None


def _forget_earlier_days(dossier: Dossier, seat: Seat, retraction: Retract) -> None:
    """What it takes back of today's lines was never noted."""

    def stands(speaker: Seat, line: Line) -> bool:
        return speaker != seat or not talk.takes_back(retraction, line)

    def facts() -> tuple[object, ...]:
        return dossier.claim(seat), dossier.reports, dossier.pairs

    before = facts()
    if claims := tuple(role for role in dossier.claims.pop(seat, ()) if stands(seat, Claim(role))):
        dossier.claims[seat] = claims
    reports = dossier.reports.items()
    dossier.reports = {(by, of): bad for (by, of), bad in reports if stands(by, Report(of, bad))}
    dossier.pairs = [(by, pair) for by, pair in dossier.pairs if stands(by, pair)]
    if facts() != before:
        dossier.recanted.add(seat)
    dossier.stances = {
        s: None
        for s in dossier.stances
        if s.gesture not in SPOKEN
        or stands(s.seat, Accuse(s.target) if s.gesture in HOSTILE else Vouch(s.target))
    }
