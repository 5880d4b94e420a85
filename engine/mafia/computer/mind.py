"""One computer player at one moment: what it knows, and whom it suspects."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from engine.agents import Level, PublicLog, Temper
from engine.caching import cached_property
from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import clues, inference, leanings
from engine.mafia.computer.evidence import Estimate, Evidence
from engine.mafia.computer.inference import Inference
from engine.mafia.computer.probability import about
from engine.mafia.computer.public_record import HOSTILE
from engine.mafia.events import Checked, Compared, Event, Learned
from engine.mafia.moves import Defend, Line, Move
from engine.mafia.role_parts import CRIMINALS, Exit, Slot
from engine.mafia.roles import SIDES, Role
from engine.mafia.view import Secrets, View

T = TypeVar("T")

NOISE = {Level.EASY: 0.3, Level.HARD: 0.06, Level.RANDOM: 0.0}
"""The most that is added at random to an option's score, so that choices do not reveal roles."""
NEWCOMER_DISCOUNT = 0.1
"""The share of `NOISE` that is taken off its hostility to a person in the `FIRST_DAYS`.

A nominated computer votes against its rival and a newcomer may not, which would otherwise make
people the easiest to expel.
"""
FIRST_DAYS = 2
DENIAL_DISCOUNT = 0.25
"""The share of `NOISE` taken off for a person's denial that day. It decides only close cases."""
ATTACK_ON_DEN = 0.04
"""What each nomination, vote or accusation against the den adds to a player's threat."""
NO_DOUBT = 1e-4
"""The likelihood that its own finding is wrong."""
IN_DANGER = 1.25
"""A candidate is cornered only if they are this many times more suspect than the average."""

_THREAT = {Slot.OFFICER: 2.0, Slot.CITIZEN: 0.0}
_IMPORTANCE = {Slot.OFFICER: 4, Slot.CITIZEN: 1}
_WIN_BY_BEING_VOTED_OUT = [side for side in SIDES if side.has_won("", Exit.VOTE)]


class Mind:
    """Abilities see this as `role_parts.Beliefs`, which documents the methods that they use."""

    def __init__(
        self,
        level: Level,
        view: View,
        me: Secrets,
        events: Sequence[Event],
        legal: Sequence[Move],
        rng: Random,
        temper: Temper = Temper.EVEN,
        public: PublicLog[View, Event] | None = None,
    ) -> None:
        self.level = level
        self.view = view
        self.me = me
        self.events = events
        self.legal = legal
        self.rng = rng
        self.temper = temper
        self.leaning = leanings.LEANINGS[temper]
        self.seat = seat = me.seat
        self.side = me.role.side
        self.wants_to_be_voted_out = self.side in _WIN_BY_BEING_VOTED_OUT
        self.inferences: tuple[Inference, ...] = ()
        if me.role in inference.WITNESSES:
            self.inferences = tuple(inference.infer(view, me, events))
        self.den = me.den
        self.others = [*view.in_game]
        if seat in self.others:
            self.others.remove(seat)
        self._evidence = evidence = public.reader(Evidence) if public else Evidence(view, events)
        evidence.update()
        self.record = record = evidence.record
        self.census = evidence.census
        self.people = people = record.people
        self.newcomer = people[0] if len(people) == 1 and self.is_first_day else None
        """The table's only person, until the second day. Nobody expels them by night."""
        self.said_today: Sequence[Line] = record.today.by_speaker.get(seat, ())
        self.accused: set[Seat] = set()
        """Those whom it has accused or nominated today, and has not vouched for since."""
        self.vouched: set[Seat] = set()
        """Those whom it has vouched for today, and has not attacked since."""
        if seat in record.today.sides:
            for target, hostile in record.today.sides[seat].items():
                if target in self.others:
                    (self.accused if hostile else self.vouched).add(target)

    @property
    def is_first_day(self) -> bool:
        """Whether the second day has yet to dawn."""
        return self.view.house.day_number(self.view.day) <= 1

    @cached_property
    def has_audience(self) -> bool:
        """Whether people are at the table, and it has a temper or has heard from one of them."""
        if not self.people or self.temper is not Temper.EVEN:
            return bool(self.people)
        heard = self.record.talkers.union(stance.seat for stance in self.record.stances)
        return not heard.isdisjoint(self.people)

    @property
    def last_chance(self) -> bool:
        """Whether the town will lose by the morning if it votes out one of its own today."""
        in_game = self.view.in_game
        return len(in_game) - 2 <= 2 * round(self._evidence.public(self.level).total(in_game))

    @property
    def cornered(self) -> bool:
        """Whether it is nominated, and is the clear chief suspect by the public evidence."""
        candidates, in_game = self.view.nominations.values(), self.view.in_game
        if self.seat not in candidates:
            return False
        public = self.public_suspicion
        if public[self.seat] < max([public[seat] for seat in candidates]):
            return False
        return public[self.seat] >= IN_DANGER * (_total(public, in_game) / len(in_game))

    @cached_property
    def checks(self) -> dict[Seat, Role]:
        """The roles that its findings have shown it."""
        seen = {}
        for found in self.me.findings:
            if isinstance(found, Checked):
                seen[found.target] = found.role
            elif isinstance(found, Learned) and not found.night and found.subject is not None:
                known = (role for role in self.view.pool if role.slot is self.me.role.card.knows)
                seen[found.subject] = next(known, Role.CITIZEN)
        return seen

    @cached_property
    def roles(self) -> dict[Seat, Role]:
        """The roles that it knows, besides the public ones."""
        sure = {seat: role for seat, role in self._weighed.items() if not self._may_mislead(role)}
        return {**sure, self.seat: self._own_role}

    @cached_property
    def public_suspicion(self) -> Sequence[float]:
        """By seat: the chance that the player is a criminal, judged by public evidence alone."""
        return self._evidence.public(self.level).chances()

    @cached_property
    def suspicion(self) -> Sequence[float]:
        """The same chances, given what this seat knows. It ignores who is in the den."""
        me = self.me
        if me.findings or self.inferences or self._knows_better():
            secrets = self.level, self.seat, me.role, me.findings, self.inferences
            return self._evidence.private(secrets, self._own_estimate).chances()
        # Most seats know only that they are innocent, so they spread their chance over the others.
        return self._evidence.public(self.level).chances_without(self.seat, self.others)

    @cached_property
    def mean_suspicion(self) -> float:
        """Its mean suspicion of the other players in the game."""
        return _total(self.suspicion, self.others) / len(self.others)

    @cached_property
    def hostility(self) -> Sequence[float]:
        """By seat: how much it appears to want the player out. Its votes and talk follow this."""
        is_biased = self.people or self.leaning is not leanings.NONE
        # Only at the last chance do criminals openly protect each other.
        protects = self.den and self.side.hostile and self.last_chance
        if not (is_biased or protects):
            return self.suspicion
        hostility = list(self.suspicion)
        if is_biased:
            for seat, odds in leanings.biases(self.leaning, self.record, self.seat, self.others):
                hostility[seat] *= odds / (1 + (odds - 1) * hostility[seat])
        if protects:
            for partner in self.me.den:
                hostility[partner] -= 1
        for person in self.people:
            lines = (said.line for said in self.view.lines if said.seat == person)
            mercy = DENIAL_DISCOUNT * any(isinstance(line, Defend) for line in lines)
            mercy += NEWCOMER_DISCOUNT * (self.view.day <= FIRST_DAYS)
            hostility[person] -= mercy * NOISE[self.level]
        return hostility

    def threat(self, seat: Seat) -> float:
        """High for a player who has a role, is trusted by the town or has attacked its side."""
        rank = _THREAT.get(self.claimed(seat), 1.0)
        own = self.den or (self.seat,) * self.side.hostile
        stances = self.record.by_player.get(seat, ())
        attacks = len([s for s in stances if s.target in own and s.kind in HOSTILE])
        return rank - self.public_suspicion[seat] + ATTACK_ON_DEN * attacks

    def importance(self, seat: Seat) -> float:
        rank = _IMPORTANCE.get(self.claimed(seat), 2)
        return rank * (1 - self.suspicion[seat])

    def rivalry(self, seat: Seat) -> float:
        if seat in self.checks:
            return self.checks[seat].side.hostile
        if not self.rivals_left:
            return 0.0
        outsiders = [other for other in self.others if other not in self.den]
        total = sum([self.public_suspicion[other] for other in outsiders])
        return min(1.0, self.rivals_left * self.public_suspicion[seat] / total) if total else 0.0

    @cached_property
    def rivals_left(self) -> int:
        """How many players of other hostile sides it takes to be in the game.

        Nick counts them as a criminal would, so that his picks do not give him away.
        """
        own = CRIMINALS if self.den else self.side
        return sum(side is not own for side in self.census.enemies_left)

    def claimed(self, seat: Seat) -> Slot:
        return self.record.claim(seat).slot

    def is_guarded(self, seat: Seat) -> bool:
        return self.claimed(seat) is Slot.OFFICER and any(
            ability.guards for role in self.view.claimable for ability in role.card.abilities
        )

    def is_arrested(self, seat: Seat) -> bool:
        return self.view.residents[seat].arrested

    def is_identified(self, seat: Seat) -> bool:
        return seat in self.checks or seat in self.record.arrested

    def has_compared(self, one: Seat, other: Seat) -> bool:
        return (one, other) in self._compared

    def best(self, options: Iterable[T], worth: Callable[[T], float]) -> T:
        """Returns the option with the highest score, after adding the level's random noise."""
        noise, random = NOISE[self.level], self.rng.random
        listed = [*options]
        scores = [worth(option) + noise * random() for option in listed]
        return listed[scores.index(max(scores))]

    @property
    def _own_role(self) -> Role:
        """One who must hide their role reasons as the role that they claim, to talk like it."""
        return self.me.role if talk.may_be_claimed(self.me.role) else self.record.claim(self.seat)

    @property
    def _weighed(self) -> dict[Seat, Role]:
        """The checks that count in its suspicion.

        A criminal ignores the clean ones, which would only turn its votes against its partners.
        """
        checks = self.checks.items()
        return {seat: role for seat, role in checks if role.side.hostile or not self.side.hostile}

    @cached_property
    def _compared(self) -> set[tuple[Seat, Seat]]:
        return {(f.target, f.other) for f in self.me.findings if isinstance(f, Compared)}

    def _own_estimate(self) -> Estimate:
        """Returns an estimate that adds its private evidence to the public record."""
        own = [about(seat, clues.DISGUISED) for seat in self._weighed if seat not in self.roles]
        own += [about(each.suspect, each.ratio) for each in self.inferences]
        own += [
            clues.comparison(found.target, found.other, found.same_team, NO_DOUBT, self.census)
            for found in self.me.findings
            if isinstance(found, Compared)
        ]
        return Estimate(self.record, self.census, self.level, self.roles, own)

    def _may_mislead(self, role: Role) -> bool:
        """Whether a player who was checked and had this role may be hostile all the same."""
        return role.card.may_turn or (role is Role.CITIZEN and self.census.disguises)

    def _knows_better(self) -> bool:
        """Whether someone has reported on it or claimed its role, so that it can judge them."""
        if self.seat in self._evidence.reported_on:
            return True
        taken = self._evidence.taken
        return bool(taken) and self._own_role in taken


def _total(chances: Sequence[float], seats: Iterable[Seat]) -> float:
    return sum([chances[seat] for seat in seats])
