"""A summary of the public events so far, from which computer players form their suspicions."""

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
from engine.mafia.role_parts import Exit, Slot
from engine.mafia.roles import ABILITIES, Role
from engine.mafia.view import View


class StanceKind(IntEnum):
    NOMINATION = auto()
    VOTE = auto()
    SPARE = auto()  # a vote to let the only candidate stay
    ACCUSATION = auto()
    VOUCH = auto()


HOSTILE = (StanceKind.NOMINATION, StanceKind.VOTE, StanceKind.ACCUSATION)
FRIENDLY = (StanceKind.SPARE, StanceKind.VOUCH)
BALLOTS = (StanceKind.VOTE, StanceKind.SPARE)
SPOKEN = (StanceKind.ACCUSATION, StanceKind.VOUCH)

TESTIMONIES = {ability.testimony for ability in ABILITIES.values() if ability.testimony}

_PUBLIC = frozenset({Nominated, Said, VoteOpened, Counted, Out, Dawn})
_PUBLIC_IN_AN_OPEN_BALLOT = _PUBLIC | {Voted}


class Stance(NamedTuple):
    """One public act of a player for or against another."""

    day: int
    seat: Seat
    kind: StanceKind
    target: Seat


@dataclass(slots=True, eq=False)
class PublicRecord:
    """The summary. It is cached and shared, so never change one that `read` has returned."""

    people: tuple[Seat, ...] = ()
    first_day: int = 1
    """The round that has the first discussion. It is 2 if the game opens with a night."""
    day: int = 1
    stances: dict[Stance, None] = field(default_factory=dict)
    """Used as an ordered set, so a stance that is repeated on the same day counts once."""
    claims: dict[Seat, tuple[Role, ...]] = field(default_factory=dict)
    new_claims: dict[Seat, int] = field(default_factory=dict)
    """By player whose claim was first made today: its index among the day's lines."""
    defied: set[tuple[int, Seat, Seat]] = field(default_factory=set)
    """(day, attacker, target) for each attack that came after the target's undisputed claim."""
    doubted: set[tuple[Seat, Seat]] = field(default_factory=set)
    """(person, target) for each attack that a claim answered. To keep to it is no defiance."""
    reports: dict[tuple[Seat, Seat], bool] = field(default_factory=dict)
    """By (speaker, target): whether the reported check found a criminal."""
    pairs: list[tuple[Seat, ReportPair]] = field(default_factory=list)
    testimonies: set[tuple[Seat, Seat]] = field(default_factory=set)
    """(speaker, target) for each accusation that rests on what the speaker did at night."""
    recanted: set[Seat] = field(default_factory=set)
    """Those who retracted a claim or a finding on a later day, after the table had acted on it."""
    talkers: set[Seat] = field(default_factory=set)
    arrested: set[Seat] = field(default_factory=set)
    """Everyone who has ever been arrested, which proves that they are criminals."""
    defiant: list[Seat] = field(default_factory=list)
    """One entry for each vote or nomination that went against the public evidence."""
    shown: dict[Seat, Role] = field(default_factory=dict)
    """The roles of those who are out, unless roles are hidden."""
    turned: int = 0
    """How many of those were dealt a town role and left as criminals."""
    victims: dict[Seat, int] = field(default_factory=dict)
    """Those who were expelled at night, each with the number of the day that followed."""

    def targets_of(self, seat: Seat, *kinds: StanceKind) -> list[Seat]:
        return [s.target for s in self.stances if s.seat == seat and s.kind in kinds]

    def attacks_since(self, day: int) -> list[Stance]:
        """Returns the nominations, accusations and votes of that day and later ones, in order."""
        return [s for s in self.stances if s.day >= day and s.kind in HOSTILE]

    def claim(self, seat: Seat) -> Role:
        """Returns the player's latest claim, or `CITIZEN` if they have made none."""
        return self.claims[seat][-1] if seat in self.claims else Role.CITIZEN

    def rivals(self, seat: Seat) -> list[Seat]:
        """Returns the others who claim the same role, or another officer's: a deck has only one."""
        if (claim := self.claim(seat)) is Role.CITIZEN:
            return []
        return [s for s in self.claims if s != seat and exclusive(self.claim(s), claim)]

    def is_unchallenged(self, seat: Seat) -> bool:
        """Whether the player claims a role that would clear them, and nobody else claims it."""
        claim = self.claim(seat)
        return claim is not Role.CITIZEN and not claim.card.may_turn and not self.rivals(seat)

    def verdicts(self) -> dict[Seat, bool]:
        """Returns who is and is not a criminal, by arrests and undisputed claims and reports."""
        trusted = dict.fromkeys(filter(self.is_unchallenged, self.claims), False)
        reported = {of: criminal for (by, of), criminal in self.reports.items() if by in trusted}
        return trusted | reported | dict.fromkeys(self.arrested, True)


def exclusive(role: Role, other: Role) -> bool:
    """Whether two players cannot have these two roles, neither of which is the citizen's."""
    return role is other or role.slot is other.slot is Slot.OFFICER


def read(view: View, events: Iterable[Event]) -> PublicRecord:
    """Returns the summary of these events. Ballots are left out until they have been counted."""
    kinds = _PUBLIC_IN_AN_OPEN_BALLOT if view.house.open_ballot else _PUBLIC
    public = [event for event in events if type(event) in kinds]
    while public and isinstance(public[-1], Voted):
        public.pop()
    people = tuple([seat for seat, who in enumerate(view.residents) if not who.computer])
    return _compile(tuple(public), people, 1 + view.house.night_first)


@lru_cache(maxsize=32)
def _compile(events: tuple[Event, ...], people: tuple[Seat, ...], first_day: int) -> PublicRecord:
    """Adds today's events to a copy of yesterday's summary, which is usually cached."""
    if not events:
        return PublicRecord(people, first_day)
    dawn = next((n for n in range(len(events) - 1, 0, -1) if isinstance(events[n], Dawn)), 0)
    yesterday = _compile(events[:dawn], people, first_day)
    record = PublicRecord(*(copy(getattr(yesterday, name)) for name in PublicRecord.__slots__))
    _add_day(record, events[dawn:])
    return record


def _add_day(record: PublicRecord, events: Sequence[Event]) -> None:
    unretracted = talk.unretracted([event for event in events if isinstance(event, Said)])
    lines_read = 0
    record.new_claims = {}
    candidates: tuple[Seat, ...] = ()
    verdicts: dict[Seat, bool] = {}
    ballots: dict[Seat, Ballot] = {}
    for event in events:
        match event:
            case Voted(seat, ballot):
                ballots[seat] = ballot
            case Nominated(seat, target):
                record.stances[Stance(record.day, seat, StanceKind.NOMINATION, target)] = None
                _note_attack(record, seat, target)
                if record.verdicts().get(target) is False and (seat, target) not in record.doubted:
                    record.defiant.append(seat)
            case Said(seat, line):
                record.talkers.add(seat)
                if lines_read in unretracted:
                    _note_line(record, seat, line, lines_read)
                elif isinstance(line, Retract):
                    _forget_earlier_days(record, seat, line)
                lines_read += 1
            case VoteOpened():
                candidates, verdicts, ballots = event.candidates, record.verdicts(), {}
            case Counted():
                for seat, ballot in event.unsealed or ballots.items():
                    _note_ballot(record, seat, ballot, candidates, verdicts)
            case Out(seat, role, exit, was):
                record.turned += was is not None
                if role:
                    record.shown[seat] = role
                if exit is Exit.NIGHT:
                    record.victims[seat] = record.day
            case Dawn():
                record.day = event.day
                record.arrested.update(event.all_arrested)


def _note_ballot(
    record: PublicRecord,
    seat: Seat,
    ballot: Ballot,
    candidates: Sequence[Seat],
    verdicts: dict[Seat, bool],
) -> None:
    if isinstance(ballot, Spare):
        record.stances[Stance(record.day, seat, StanceKind.SPARE, candidates[0])] = None
    elif isinstance(ballot, Vote):
        record.stances[Stance(record.day, seat, StanceKind.VOTE, ballot.target)] = None
        # They voted against a cleared player, or ignored a candidate who was exposed.
        verdict = verdicts.get(ballot.target)
        exposed = any(verdicts.get(candidate) for candidate in candidates if candidate != seat)
        cleared = verdict is False and (seat, ballot.target) not in record.doubted
        if cleared or (exposed and not verdict):
            record.defiant.append(seat)


def _note_attack(record: PublicRecord, seat: Seat, target: Seat) -> None:
    if record.is_unchallenged(target) and (seat, target) not in record.doubted:
        record.defied.add((record.day, seat, target))


def _note_line(record: PublicRecord, seat: Seat, line: Line, number: int) -> None:
    match line:
        case Claim(role):
            if role is not record.claim(seat):
                record.new_claims[seat] = number
                attackers = (s.seat for s in record.attacks_since(record.day) if s.target == seat)
                record.doubted.update((each, seat) for each in attackers if each in record.people)
            record.claims[seat] = (*record.claims.get(seat, ()), role)
        case Report(target, criminal):
            record.reports[seat, target] = criminal
        case ReportPair(target, other, same_team):
            if (told := (seat, ReportPair(target, other, same_team))) not in record.pairs:
                record.pairs.append(told)
        case Accuse(target) | Vouch(target):
            # If they both accuse and vouch for a player on one day, only the later line counts.
            said, unsaid = SPOKEN if isinstance(line, Accuse) else SPOKEN[::-1]
            record.stances.pop(Stance(record.day, seat, unsaid, target), None)
            record.stances[Stance(record.day, seat, said, target)] = None
            if isinstance(line, Accuse):
                _note_attack(record, seat, target)
            if line.ground in TESTIMONIES:
                record.testimonies.add((seat, target))


def _forget_earlier_days(record: PublicRecord, seat: Seat, retraction: Retract) -> None:
    """Removes what the retraction takes back from earlier days.

    Today's retracted lines need no removal, because they were never added.
    """

    def stands(speaker: Seat, line: Line) -> bool:
        return speaker != seat or not talk.takes_back(retraction, line)

    def facts() -> tuple[object, ...]:
        return record.claim(seat), record.reports, record.pairs

    before = facts()
    if claims := tuple(role for role in record.claims.pop(seat, ()) if stands(seat, Claim(role))):
        record.claims[seat] = claims
    reports = record.reports.items()
    record.reports = {(by, of): bad for (by, of), bad in reports if stands(by, Report(of, bad))}
    record.pairs = [(by, pair) for by, pair in record.pairs if stands(by, pair)]
    if facts() != before:
        record.recanted.add(seat)
    record.stances = {
        s: None
        for s in record.stances
        if s.kind not in SPOKEN
        or stands(s.seat, Accuse(s.target) if s.kind in HOSTILE else Vouch(s.target))
    }
