"""One computer player at one moment: what it knows, and whom it suspects."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import TypeVar

from engine.agents import Level, Temper
from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import census, clues, inference, leanings, probability, public_record
from engine.mafia.computer.census import Census
from engine.mafia.computer.inference import Inference
from engine.mafia.computer.probability import Clue, about
from engine.mafia.computer.public_record import (
    BALLOTS,
    HOSTILE,
    PublicRecord,
    StanceKind,
    exclusive,
)
from engine.mafia.events import Checked, Compared, Event, Learned
from engine.mafia.moves import Defend, Line, Move
from engine.mafia.role_parts import CRIMINALS, Exit, Slot
from engine.mafia.roles import Role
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


@dataclass
class Mind:
    """Abilities see this as `role_parts.Beliefs`, which documents the methods that they use."""

    level: Level
    view: View
    me: Secrets
    events: Sequence[Event]
    legal: Sequence[Move]
    rng: Random
    temper: Temper = Temper.EVEN

    def __post_init__(self) -> None:
        self.leaning = leanings.LEANINGS[self.temper]
        self.seat = self.me.seat
        self.side = self.me.role.side
        self.den = self.me.den
        self.others = [seat for seat in self.view.in_game if seat != self.seat]

    @property
    def said_today(self) -> list[Line]:
        return [said.line for said in self.view.lines if said.seat == self.seat]

    @cached_property
    def accused(self) -> set[Seat]:
        """Those whom it has accused or nominated today, and has not vouched for since."""
        return {seat for seat, kind in self._latest_stances.items() if kind in HOSTILE}

    @cached_property
    def vouched(self) -> set[Seat]:
        """Those whom it has vouched for today, and has not attacked since."""
        return self._latest_stances.keys() - self.accused

    @cached_property
    def people(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, who in enumerate(self.view.residents) if not who.computer])

    @property
    def is_first_day(self) -> bool:
        """Whether the second day has yet to dawn."""
        return self.view.house.day_number(self.view.day) <= 1

    @cached_property
    def newcomer(self) -> Seat | None:
        """The table's only person, until the second day. Nobody expels them by night."""
        return self.people[0] if len(self.people) == 1 and self.is_first_day else None

    @cached_property
    def has_audience(self) -> bool:
        """Whether people are at the table, and it has a temper or has heard from one of them."""
        if not self.people or self.temper is not Temper.EVEN:
            return bool(self.people)
        heard = self.record.talkers.union(stance.seat for stance in self.record.stances)
        return not heard.isdisjoint(self.people)

    @cached_property
    def record(self) -> PublicRecord:
        return public_record.read(self.view, self.events)

    @cached_property
    def census(self) -> Census:
        view, shown = self.view, (*self.record.shown.values(),)
        return census.take(len(view.residents), view.deck, view.pool, shown, self.record.turned)

    @cached_property
    def inferences(self) -> list[Inference]:
        return list(inference.infer(self.view, self.me, self.events))

    @property
    def wants_to_be_voted_out(self) -> bool:
        """Whether it wins by being voted out."""
        return self.side.has_won("", Exit.VOTE)

    @cached_property
    def last_chance(self) -> bool:
        """Whether the town will lose by the morning if it votes out one of its own today."""
        in_game = self.view.in_game
        return len(in_game) - 2 <= 2 * round(sum([self.public_suspicion[seat] for seat in in_game]))

    @property
    def cornered(self) -> bool:
        """Whether it is nominated, and is the clear chief suspect by the public evidence."""
        candidates, in_game = self.view.nominations.values(), self.view.in_game
        if self.seat not in candidates:
            return False
        public_suspicion = self.public_suspicion
        average = sum(public_suspicion[seat] for seat in in_game) / len(in_game)
        return public_suspicion[self.seat] >= max(
            IN_DANGER * average, *(public_suspicion[seat] for seat in candidates)
        )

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
        """The roles that it knows, besides the public ones.

        A player who must hide their role reasons as the role that they claim, so that their talk
        fits the claim.
        """
        own = self.me.role if talk.may_be_claimed(self.me.role) else self.record.claim(self.seat)
        sure = {seat: role for seat, role in self._weighed.items() if not self._may_mislead(role)}
        return {**sure, self.seat: own}

    @cached_property
    def public_suspicion(self) -> Sequence[float]:
        """By seat: the chance that the player is a criminal, judged by public evidence alone."""
        return _weigh(self.record, self.census, self.level)

    @cached_property
    def suspicion(self) -> Sequence[float]:
        """The same chances, given what this seat knows. It ignores who is in the den."""
        if not self._has_private_evidence():
            # Most seats know only that they are innocent, so they spread their own chance over the
            # others.
            rest = sum([self.public_suspicion[seat] for seat in self.others])
            scale = 1 + self.public_suspicion[self.seat] / rest if rest else 1
            shared = [min(1.0, chance * scale) for chance in self.public_suspicion]
            shared[self.seat] = 0.0
            return shared
        own = [about(seat, clues.DISGUISED) for seat in self._weighed if seat not in self.roles]
        own += [about(each.suspect, each.ratio) for each in self.inferences]
        own += [
            clues.comparison(found.target, found.other, found.same_team, NO_DOUBT, self.census)
            for found in self.me.findings
            if isinstance(found, Compared)
        ]
        roles = tuple(self.roles.items())
        return _weigh(self.record, self.census, self.level, roles, tuple(own))

    @cached_property
    def mean_suspicion(self) -> float:
        """Its mean suspicion of the other players in the game."""
        return sum([self.suspicion[seat] for seat in self.others]) / len(self.others)

    @cached_property
    def hostility(self) -> Sequence[float]:
        """By seat: how much it appears to want the player out. Its votes and talk follow this."""
        hostility = list(self.suspicion)
        for seat, odds in leanings.biases(self.leaning, self.record, self.seat, self.others):
            hostility[seat] *= odds / (1 + (odds - 1) * hostility[seat])
        # Only then do criminals openly protect each other.
        if self.side.hostile and self.last_chance:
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
        rank = {Slot.OFFICER: 2.0, Slot.CITIZEN: 0.0}.get(self.claimed(seat), 1.0)
        own = self.den or (self.seat,) * self.side.hostile
        attacks = sum(target in own for target in self.record.targets_of(seat, *HOSTILE))
        return rank - self.public_suspicion[seat] + ATTACK_ON_DEN * attacks

    def importance(self, seat: Seat) -> float:
        rank = {Slot.OFFICER: 4, Slot.CITIZEN: 1}.get(self.claimed(seat), 2)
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
        abilities = (ability for role in self.view.claimable for ability in role.card.abilities)
        return self.claimed(seat) is Slot.OFFICER and any(each.guards for each in abilities)

    def is_arrested(self, seat: Seat) -> bool:
        return self.view.residents[seat].arrested

    def is_identified(self, seat: Seat) -> bool:
        return seat in self.checks or seat in self.record.arrested

    def has_compared(self, one: Seat, other: Seat) -> bool:
        pairs = (found for found in self.me.findings if isinstance(found, Compared))
        return any((pair.target, pair.other) == (one, other) for pair in pairs)

    def best(self, options: Iterable[T], worth: Callable[[T], float]) -> T:
        """Returns the option with the highest score, after adding the level's random noise."""
        noise, random = NOISE[self.level], self.rng.random
        return max(options, key=lambda option: worth(option) + noise * random())

    @cached_property
    def _latest_stances(self) -> dict[Seat, StanceKind]:
        """By player in the game: its latest nomination, accusation or good word of today."""
        latest: dict[Seat, StanceKind] = {}
        for day, seat, kind, target in reversed(self.record.stances):
            if day < self.view.day:
                break
            if seat == self.seat and kind not in BALLOTS and target in self.others:
                latest.setdefault(target, kind)
        return latest

    @property
    def _weighed(self) -> dict[Seat, Role]:
        """The checks that count in its suspicion.

        A criminal ignores the clean ones, which would only turn its votes against its partners.
        """
        checks = self.checks.items()
        return {seat: role for seat, role in checks if role.side.hostile or not self.side.hostile}

    def _may_mislead(self, role: Role) -> bool:
        """Whether a player who was checked and had this role may be hostile all the same."""
        return role.card.may_turn or (role is Role.CITIZEN and self.census.disguises)

    def _has_private_evidence(self) -> bool:
        """Whether it has findings, or someone has claimed its role or reported on it."""
        record, own = self.record, self.roles[self.seat]
        claimed = (role for claims in record.claims.values() for role in claims)
        return bool(
            self.me.findings
            or self.inferences
            or any(exclusive(own, role) for role in claimed if own is not Role.CITIZEN)
            or any(of == self.seat for _, of in record.testimonies)
            or any(of == self.seat for _, of in record.reports)
            or any(self.seat in (pair.target, pair.other) for _, pair in record.pairs)
        )


# Cached, because every seat is asked again after every move and most moves add no clue.
@lru_cache(maxsize=64)
def _weigh(
    record: PublicRecord,
    census: Census,
    level: Level,
    own_roles: tuple[tuple[Seat, Role], ...] = (),
    own_clues: tuple[Clue, ...] = (),
) -> Sequence[float]:
    roles = dict(own_roles) | record.shown
    known = {seat: role.side.hostile for seat, role in roles.items()}
    known |= dict.fromkeys(record.arrested, True)
    found = clues.from_stances(record, census.partners, votes_too=level is Level.HARD)
    found += [*clues.from_claims(record, roles, census), *own_clues]
    return probability.chances(census.players, len(census.enemies), known, found)
