"""A summary of the public events so far, from which computer players form their suspicions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto

from msgspec import Struct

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
from engine.mafia.roles import ABILITIES, CITIZEN, OFFICERS, Role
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
EXCLUDED_BY = {role: frozenset(OFFICERS if role in OFFICERS else [role]) for role in Role}
"""By role: those that nobody else can have along with it. A deck has only one officer."""

_PUBLIC = frozenset({Nominated, Said, VoteOpened, Voted, Counted, Out, Dawn})


class Stance(Struct, frozen=True):
    """One public act of a player for or against another."""

    day: int
    seat: Seat
    kind: StanceKind
    target: Seat


@dataclass(slots=True)
class Today:
    """An index of today's discussion, for the questions that are asked before every move."""

    lines: int = 0
    """This and the next two count retracted lines too."""
    by_speaker: dict[Seat, list[Line]] = field(default_factory=dict)
    unprompted: int = 0
    """How many lines computer players have said unasked."""
    sides: dict[Seat, dict[Seat, bool]] = field(default_factory=dict)
    """By player and target: whether their latest stance, other than a ballot, is hostile."""
    accused: set[Seat] = field(default_factory=set)
    """The targets of the accusations that have not been retracted."""
    nominations: dict[Seat, int] = field(default_factory=dict)
    """How many times each player has nominated."""


@dataclass(slots=True)
class PublicRecord:
    """The summary. All computer players share it, so only its `Reader` may change it."""

    people: tuple[Seat, ...] = ()
    first_day: int = 1
    """The round that has the first discussion. It is 2 if the game opens with a night."""
    day: int = 1
    stances: dict[Stance, None] = field(default_factory=dict)
    """Used as an ordered set, so a stance that is repeated on the same day counts once."""
    by_player: dict[Seat, list[Stance]] = field(default_factory=dict)
    """The same stances, by who took them."""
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
    today: Today = field(default_factory=Today)
    first_nomination: Nominated | None = None
    revision: int = 0
    """Must go up with every change to the clues, except when a stance is added at the end."""

    def targets_of(self, seat: Seat, *kinds: StanceKind) -> list[Seat]:
        return [s.target for s in self.by_player.get(seat, ()) if s.kind in kinds]

    def attacks_since(self, day: int) -> list[Stance]:
        """Returns the nominations, accusations and votes of that day and later ones, in order."""
        attacks = []
        for stance in reversed(self.stances):
            if stance.day < day:
                break
            if stance.kind in HOSTILE:
                attacks.append(stance)
        return attacks[::-1]

    def claim(self, seat: Seat) -> Role:
        """Returns the player's latest claim, or `CITIZEN` if they have made none."""
        return self.claims[seat][-1] if seat in self.claims else CITIZEN

    def rivals(self, seat: Seat) -> list[Seat]:
        """Returns the others who claim the same role, or another officer's: a deck has only one."""
        if seat not in self.claims or (claim := self.claim(seat)) is CITIZEN:
            return []
        return [s for s in self.claims if s != seat and exclusive(self.claim(s), claim)]

    def is_unchallenged(self, seat: Seat) -> bool:
        """Whether the player claims a role that would clear them, and nobody else claims it."""
        if seat not in self.claims:
            return False
        claim = self.claim(seat)
        return claim is not CITIZEN and not claim.card.may_turn and not self.rivals(seat)

    def verdicts(self) -> dict[Seat, bool]:
        """Returns who is and is not a criminal, by arrests and undisputed claims and reports."""
        if not self.claims:
            return dict.fromkeys(self.arrested, True)
        trusted = dict.fromkeys(filter(self.is_unchallenged, self.claims), False)
        reported = {of: criminal for (by, of), criminal in self.reports.items() if by in trusted}
        return trusted | reported | dict.fromkeys(self.arrested, True)


def exclusive(role: Role, other: Role) -> bool:
    """Whether two players cannot have these two roles, neither of which is the citizen's."""
    return other in EXCLUDED_BY[role]


class Reader:
    """Keeps the summary of a growing list of events. A ballot counts once the vote is counted."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._events = events
        self._is_ballot_open = view.house.open_ballot
        self._people = tuple([seat for seat, who in enumerate(view.residents) if not who.computer])
        self._first_day = 1 + view.house.night_first
        self._record = PublicRecord(self._people, self._first_day)
        self._events_read = 0
        self._withdrawn: set[int] = set()
        self._candidates: tuple[Seat, ...] = ()
        self._verdicts: dict[Seat, bool] = {}
        """As they stood when the vote opened."""
        self._ballots: dict[Seat, Ballot] = {}

    def read(self) -> PublicRecord:
        """Adds the events that have come since the last call, and returns the summary."""
        events = self._events
        # Only people retract lines. A retracted one may have left traces anywhere in the summary.
        if self._people and (withdrawn := _withdrawn(events)) != self._withdrawn:
            self._record = PublicRecord(self._people, self._first_day)
            self._withdrawn, self._events_read = withdrawn, 0
        record = self._record
        for index in range(self._events_read, len(events)):
            event = events[index]
            if type(event) not in _PUBLIC:
                continue
            if type(event) is Voted:
                if self._is_ballot_open:
                    self._ballots[event.seat] = event.ballot
            elif type(event) is Said:
                _note_said(record, event, index in self._withdrawn)
            elif type(event) is Nominated:
                _note_nomination(record, event)
            elif type(event) is VoteOpened:
                self._candidates, self._verdicts = event.candidates, record.verdicts()
                self._ballots = {}
            elif type(event) is Counted:
                for seat, ballot in event.unsealed or self._ballots.items():
                    _note_ballot(record, seat, ballot, self._candidates, self._verdicts)
            elif type(event) is Out:
                _note_exit(record, event)
            elif type(event) is Dawn:
                _note_dawn(record, event)
        self._events_read = len(events)
        return record


def _withdrawn(events: Sequence[Event]) -> set[int]:
    """Returns the indexes of the retractions, the retracted lines and the replies to them."""
    days: list[dict[int, Said]] = [{}]
    for index, event in enumerate(events):
        if type(event) is Said:
            days[-1][index] = event
        elif type(event) is Dawn:
            days.append({})
    withdrawn: set[int] = set()
    for day in days:
        kept = talk.unretracted([*day.values()])
        withdrawn.update(index for number, index in enumerate(day) if number not in kept)
    return withdrawn


def _note_dawn(record: PublicRecord, dawn: Dawn) -> None:
    record.day, record.new_claims, record.today = dawn.day, {}, Today()
    record.arrested.update(dawn.all_arrested)
    record.revision += 1


def _note_said(record: PublicRecord, said: Said, is_withdrawn: bool) -> None:
    today, seat, line = record.today, said.seat, said.line
    if not is_withdrawn:
        _note_line(record, seat, line, today.lines)
    elif isinstance(line, Retract):
        _forget_earlier_days(record, seat, line)
    record.talkers.add(seat)
    today.lines += 1
    today.by_speaker.setdefault(seat, []).append(line)
    today.unprompted += line.answers is None and seat not in record.people


def _note_nomination(record: PublicRecord, nomination: Nominated) -> None:
    seat, target = nomination.seat, nomination.target
    record.first_nomination = record.first_nomination or nomination
    record.today.nominations[seat] = record.today.nominations.get(seat, 0) + 1
    _add_stance(record, Stance(record.day, seat, StanceKind.NOMINATION, target))
    _note_attack(record, seat, target)
    if record.verdicts().get(target) is False and (seat, target) not in record.doubted:
        record.defiant.append(seat)
        record.revision += 1


def _note_exit(record: PublicRecord, out: Out) -> None:
    record.turned += out.was is not None
    if out.role:
        record.shown[out.seat] = out.role
    if out.exit is Exit.NIGHT:
        record.victims[out.seat] = record.day
    record.revision += 1


def _note_ballot(
    record: PublicRecord,
    seat: Seat,
    ballot: Ballot,
    candidates: Sequence[Seat],
    verdicts: dict[Seat, bool],
) -> None:
    if isinstance(ballot, Spare):
        _add_stance(record, Stance(record.day, seat, StanceKind.SPARE, candidates[0]))
    elif isinstance(ballot, Vote):
        _add_stance(record, Stance(record.day, seat, StanceKind.VOTE, ballot.target))
        # They voted against a cleared player, or ignored a candidate who was exposed.
        verdict = verdicts.get(ballot.target)
        exposed = any(verdicts.values()) and any(verdicts.get(c) for c in candidates if c != seat)
        cleared = verdict is False and (seat, ballot.target) not in record.doubted
        if cleared or (exposed and not verdict):
            record.defiant.append(seat)
            record.revision += 1


def _note_attack(record: PublicRecord, seat: Seat, target: Seat) -> None:
    if record.is_unchallenged(target) and (seat, target) not in record.doubted:
        record.defied.add((record.day, seat, target))


def _note_line(record: PublicRecord, seat: Seat, line: Line, number: int) -> None:
    record.revision += type(line) in (Claim, Report, ReportPair)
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
            if (opposite := Stance(record.day, seat, unsaid, target)) in record.stances:
                _remove_stance(record, opposite)
            _add_stance(record, Stance(record.day, seat, said, target))
            if isinstance(line, Accuse):
                record.today.accused.add(target)
                _note_attack(record, seat, target)
            if line.ground in TESTIMONIES:
                record.testimonies.add((seat, target))
                record.revision += 1


def _forget_earlier_days(record: PublicRecord, seat: Seat, retraction: Retract) -> None:
    """Removes what the retraction takes back from earlier days.

    Today's retracted lines need no removal, because they were never added.
    """

    def stands(speaker: Seat, line: Line) -> bool:
        return speaker != seat or not talk.takes_back(retraction, line)

    def facts() -> tuple[object, ...]:
        return record.claim(seat), record.reports, record.pairs

    before = facts()
    record.revision += 1
    if claims := tuple(role for role in record.claims.pop(seat, ()) if stands(seat, Claim(role))):
        record.claims[seat] = claims
    reports = record.reports.items()
    record.reports = {(by, of): bad for (by, of), bad in reports if stands(by, Report(of, bad))}
    record.pairs = [(by, pair) for by, pair in record.pairs if stands(by, pair)]
    if facts() != before:
        record.recanted.add(seat)
    for stance in [s for s in record.by_player.get(seat, ()) if s.kind in SPOKEN]:
        if not stands(seat, (Accuse if stance.kind in HOSTILE else Vouch)(stance.target)):
            _remove_stance(record, stance)


def _add_stance(record: PublicRecord, stance: Stance) -> None:
    if stance not in record.stances:
        record.stances[stance] = None
        record.by_player.setdefault(stance.seat, []).append(stance)
        if stance.kind not in BALLOTS:
            record.today.sides.setdefault(stance.seat, {})[stance.target] = stance.kind in HOSTILE


def _remove_stance(record: PublicRecord, stance: Stance) -> None:
    del record.stances[stance]
    record.by_player[stance.seat].remove(stance)
    left = [s for s in record.by_player[stance.seat] if s.day == record.day]
    sides = {s.target: s.kind in HOSTILE for s in left if s.kind not in BALLOTS}
    record.today.sides[stance.seat] = sides
    record.revision += 1
