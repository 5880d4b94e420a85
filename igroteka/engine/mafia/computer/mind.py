"""One computer player at one moment: what it knows, and whom it suspects."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from igroteka.engine.agents import Level
from igroteka.engine.game import Seat
from igroteka.engine.mafia.computer import clues, odds
from igroteka.engine.mafia.computer.dossier import Dossier, compile_dossier
from igroteka.engine.mafia.events import Checked, Compared, Event
from igroteka.engine.mafia.moves import Line, Move
from igroteka.engine.mafia.roles import CRIMINALS, DEN, Role
from igroteka.engine.mafia.view import Secrets, View

T = TypeVar("T")

WHIM = {Level.EASY: 0.3, Level.HARD: 0.06, Level.RANDOM: 0.0}
"""How much chance may add to an option's worth, so that no choice can be read backwards."""
NO_DOUBT = 1e-6
IN_DANGER = 1.25
"""How many times more suspect than the average player a cornered candidate is."""


@dataclass(frozen=True)
class Mind:
    level: Level
    view: View
    me: Secrets
    events: Sequence[Event]
    legal: Sequence[Move]
    rng: Random

    @property
    def seat(self) -> Seat:
        return self.me.seat

    @property
    def criminal(self) -> bool:
        return self.me.role in CRIMINALS

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.view.in_game if seat != self.seat]

    @property
    def said_today(self) -> list[Line]:
        return [said.line for said in self.view.lines if said.seat == self.seat]

    @property
    def last_chance(self) -> bool:
        """If the town votes out one of its own today, it has lost by the morning."""
        criminals = sum(role in CRIMINALS for role in self.view.deck)
        criminals -= sum(role in CRIMINALS for role in self.shown.values())
        return len(self.view.in_game) - 2 <= 2 * criminals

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
    def dossier(self) -> Dossier:
        return compile_dossier(self.view, self.events)

    @cached_property
    def shown(self) -> dict[Seat, Role]:
        """The roles of those who are out."""
        residents = enumerate(self.view.residents)
        return {seat: resident.role for seat, resident in residents if resident.role}

    @cached_property
    def roles(self) -> dict[Seat, Role]:
        """The roles it knows. A member of the den lives the part that it has claimed."""
        own = self.dossier.claim(self.seat) if self.me.role in DEN else self.me.role
        checks = (found for found in self.me.findings if isinstance(found, Checked))
        return {**self.shown, **{found.target: found.role for found in checks}, self.seat: own}

    @cached_property
    def suspicion(self) -> list[float]:
        """For each seat, the chance that it is a criminal's. Knowing the den plays no part."""
        pairs = (found for found in self.me.findings if isinstance(found, Compared))
        own = (clues.comparison(p.target, p.other, p.same_team, NO_DOUBT) for p in pairs)
        return self._weigh(self.roles, own)

    @cached_property
    def repute(self) -> list[float]:
        """The same chances, as someone with no seat would put them."""
        return self._weigh(self.shown, ())

    def best(self, options: Iterable[T], worth: Callable[[T], float]) -> T:
        whim = WHIM[self.level]
        return max(options, key=lambda option: worth(option) + whim * self.rng.random())

    def _weigh(self, roles: dict[Seat, Role], own: Iterable[odds.Clue]) -> list[float]:
        known = dict.fromkeys(self.dossier.arrested, True)
        known |= {seat: role in CRIMINALS for seat, role in roles.items() if seat not in known}
        found = [*own, *clues.from_talk(self.view, self.dossier, roles)]
        if self.level is Level.HARD:
            found += clues.from_votes(self.dossier)
        criminals = sum(role in CRIMINALS for role in self.view.deck)
        return odds.chances(len(self.view.residents), criminals, known, found)
