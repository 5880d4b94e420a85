"""One computer player at one moment: what it knows, and whom it suspects."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import TypeVar

from engine.agents import Level
from engine.game import Seat
from engine.mafia import talk
from engine.mafia.computer import clues, dossier, odds
from engine.mafia.computer.dossier import HOSTILE, Dossier
from engine.mafia.events import Checked, Compared, Event
from engine.mafia.moves import Defend, Line, Move
from engine.mafia.role_parts import Slot
from engine.mafia.roles import Role
from engine.mafia.view import Secrets, View

T = TypeVar("T")

WHIM = {Level.EASY: 0.3, Level.HARD: 0.06, Level.RANDOM: 0.0}
"""How much chance may add to an option's worth, so that no choice can be read backwards."""
COURTESY = 0.1
FIRST_DAYS = 2
"""At first a person is spared this share of the whim. A computer that is nominated votes against
its rival, and a newcomer may not, which would make them the easiest to expel."""
PLEA = 0.25
"""The share that a person's denial earns for the day: enough to tip a close call, and no more."""
ATTACK_ON_DEN = 0.04
"""What each nomination, vote or accusation against the den adds to a player's threat."""
NO_DOUBT = 1e-4
IN_DANGER = 1.25
"""How many times more suspect than the average player a cornered candidate is."""


@dataclass
class Mind:
    """Abilities see this as `role_parts.Beliefs`, which documents the methods that they use."""

    level: Level
    view: View
    me: Secrets
    events: Sequence[Event]
    legal: Sequence[Move]
    rng: Random

    def __post_init__(self) -> None:
        self.seat = self.me.seat
        self.side = self.me.role.side
        self.den = self.me.den
        self.others = [seat for seat in self.view.in_game if seat != self.seat]

    @property
    def said_today(self) -> list[Line]:
        return [said.line for said in self.view.lines if said.seat == self.seat]

    @cached_property
    def people(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, who in enumerate(self.view.residents) if not who.computer])

    @cached_property
    def dossier(self) -> Dossier:
        return dossier.read(self.view, self.events)

    @cached_property
    def last_chance(self) -> bool:
        """If the town votes out one of its own today, it has lost by the morning."""
        in_game = self.view.in_game
        return len(in_game) - 2 <= 2 * round(sum([self.repute[seat] for seat in in_game]))

    @property
    def cornered(self) -> bool:
        """It is a candidate, and clearly the one whom the table likes least."""
        candidates, in_game = self.view.nominations.values(), self.view.in_game
        if self.seat not in candidates:
            return False
        repute = self.repute
        average = sum(repute[seat] for seat in in_game) / len(in_game)
        return repute[self.seat] >= max(IN_DANGER * average, *(repute[seat] for seat in candidates))

    @cached_property
    def roles(self) -> dict[Seat, Role]:
        """The roles that it knows besides those shown.

        A player who must hide their role reasons as the role that they claim, so that their talk
        fits the claim.
        """
        own = self.me.role if talk.may_be_claimed(self.me.role) else self.dossier.claim(self.seat)
        checks = {found.target: found.role for found in self.me.findings if type(found) is Checked}
        return {**checks, self.seat: own}

    @cached_property
    def repute(self) -> Sequence[float]:
        """For each seat, the chance that it is a criminal's, as an onlooker would put it."""
        return _weigh(self.dossier, self.view.deck, self.people, self.level)

    @cached_property
    def suspicion(self) -> Sequence[float]:
        """The same chances, given what this seat knows. Knowing the den plays no part."""
        if not self._knows_better():
            # Most seats know only that they are innocent, and share their chance out.
            rest = sum([self.repute[seat] for seat in self.others])
            scale = 1 + self.repute[self.seat] / rest if rest else 1
            shared = [min(1.0, chance * scale) for chance in self.repute]
            shared[self.seat] = 0.0
            return shared
        pairs = tuple([found for found in self.me.findings if isinstance(found, Compared)])
        roles = tuple(self.roles.items())
        return _weigh(self.dossier, self.view.deck, self.people, self.level, roles, pairs)

    @cached_property
    def average(self) -> float:
        """Its suspicion of the others."""
        return sum([self.suspicion[seat] for seat in self.others]) / len(self.others)

    @cached_property
    def grudges(self) -> Sequence[float]:
        """How much it lets on that it wants each player out."""
        grudges = list(self.suspicion)
        if self.side.hostile and self.last_chance:  # until then, the gang hides
            for partner in self.me.den:
                grudges[partner] -= 1
        for person in self.people:
            lines = (said.line for said in self.view.lines if said.seat == person)
            mercy = PLEA * any(isinstance(line, Defend) for line in lines)
            mercy += COURTESY * (self.view.day <= FIRST_DAYS)
            grudges[person] -= mercy * WHIM[self.level]
        return grudges

    def threat(self, seat: Seat) -> float:
        """It is high for one who claims a role, is trusted by the town or has attacked the den."""
        rank = {Slot.OFFICER: 2.0, Slot.CITIZEN: 0.0}.get(self.claimed(seat), 1.0)
        attacks = sum(target in self.den for target in self.dossier.targets_of(seat, *HOSTILE))
        return rank - self.repute[seat] + ATTACK_ON_DEN * attacks

    def claimed(self, seat: Seat) -> Slot:
        return self.dossier.claim(seat).slot

    def is_arrested(self, seat: Seat) -> bool:
        return self.view.residents[seat].arrested

    def is_identified(self, seat: Seat) -> bool:
        return seat in self.roles or seat in self.dossier.arrested

    def has_compared(self, one: Seat, other: Seat) -> bool:
        pairs = (found for found in self.me.findings if isinstance(found, Compared))
        return any((pair.target, pair.other) == (one, other) for pair in pairs)

    def best(self, options: Iterable[T], worth: Callable[[T], float]) -> T:
        whim, random = WHIM[self.level], self.rng.random
        return max(options, key=lambda option: worth(option) + whim * random())

    def _knows_better(self) -> bool:
        """It has findings, or something has been claimed that it can judge better than others."""
        dossier, own = self.dossier, self.roles[self.seat]
        return bool(
            self.me.findings
            or any(own in claims for claims in dossier.claims.values() if own is not Role.CITIZEN)
            or any(of == self.seat for _, of in dossier.reports)
            or any(self.seat in (pair.target, pair.other) for _, pair in dossier.pairs)
        )


# Every seat is asked again after every move, and most moves bring no clue.
@lru_cache(maxsize=64)
def _weigh(
    dossier: Dossier,
    deck: tuple[Role, ...],
    people: tuple[Seat, ...],
    level: Level,
    own_roles: tuple[tuple[Seat, Role], ...] = (),
    own_pairs: tuple[Compared, ...] = (),
) -> Sequence[float]:
    roles = dossier.shown | dict(own_roles)
    known = {seat: role.side.hostile for seat, role in roles.items()}
    known |= dict.fromkeys(dossier.arrested, True)
    found = clues.from_stances(dossier, people, votes_too=level is Level.HARD)
    found += clues.from_claims(dossier, roles)
    found += [clues.comparison(p.target, p.other, p.same_team, NO_DOUBT) for p in own_pairs]
    return odds.chances(len(deck), sum(role.side.hostile for role in deck), known, found)
