"""Estimates each team's chances with a deck, and looks for a change that makes it fairer."""

import time
from collections.abc import Awaitable, Callable, Mapping
from math import sqrt
from typing import NamedTuple, TypeAlias

from bot.games import GAMES
from bot.screens.decks import Decks, FairShare, Options
from bot.selfplay.playing import TEAM, Plan, SeatOutcome
from bot.selfplay.simulation import Rate, tally
from engine.agents import Level

OVERTIME = 40.0
"""The further seconds allowed to reach `Effort.fewest` on a busy machine."""
MOST_TRIALS = 5
Z_BETTER = 1.645
"""A remedy must weaken the favoured team by this many standard errors: 95%, one-sided."""

Player: TypeAlias = Callable[[Plan, int], Awaitable[list[list[SeatOutcome]]]]
"""Runs `playing.play_slice`, in a helper process."""


class Effort(NamedTuple):
    """Play stops at `most` games, or after `seconds` if it has reached `fewest`."""

    fewest: int
    most: int
    seconds: float


FULL = Effort(20, 400, 10)
TRIAL = Effort(12, 60, 3)


class Question(NamedTuple):
    game: str
    options: tuple[tuple[str, str], ...]
    players: int

    @property
    def decks(self) -> Decks:
        decks = GAMES[self.game].decks
        assert decks is not None
        return decks

    def changed(self, changes: Options) -> "Question":
        return self._replace(options=tuple({**dict(self.options), **changes}.items()))


class Chances(NamedTuple):
    games: int
    draws: int
    teams: Mapping[str, Rate]
    """Out of the games in which each team was dealt."""
    fair: Mapping[str, FairShare]

    @property
    def favoured(self) -> str | None:
        """The team that is furthest ahead, if the deck is unfair beyond sampling error."""
        for team, (low, ideal, high) in self.fair.items():
            rate = self.teams[team]
            if not (low <= rate.share <= high or rate.interval[0] <= ideal <= rate.interval[1]):
                return max(self.fair, key=self._lead)
        return None

    @property
    def skew(self) -> float:
        """How far the team that is furthest from its ideal share is from it."""
        return max(abs(self._lead(team)) for team in self.fair)

    def _lead(self, team: str) -> float:
        return self.teams[team].share - self.fair[team].ideal


class Suggestion(NamedTuple):
    remedy: str
    chances: Chances


class Report(NamedTuple):
    chances: Chances
    searched: bool = False
    """The search for a remedy has ended."""
    suggestion: Suggestion | None = None


async def estimate(play: Player, question: Question) -> Chances:
    """Raises `TimeoutError` if the machine is too busy to play enough games."""
    return await _measure(play, question, FULL, seed=0)


async def suggest(play: Player, question: Question, now: Chances) -> Suggestion | None:
    """Tries remedies, and returns the best if it holds up on games that did not pick it."""
    decks, options, favoured = question.decks, dict(question.options), now.favoured
    if favoured is None:
        return None
    tried: list[tuple[float, str]] = []
    for remedy in decks.remedies(options, question.players, favoured)[:MOST_TRIALS]:
        changed = question.changed(decks.remedied(options, remedy))
        trial = await _measure(play, changed, TRIAL, seed=1)
        tried.append((trial.skew, remedy))
        if all(low <= trial.teams[x].share <= high for x, (low, _, high) in trial.fair.items()):
            break
    for _, remedy in sorted(tried)[:2]:
        after = await _measure(play, question.changed(decks.remedied(options, remedy)), FULL, 2)
        if after.skew < now.skew and _is_weaker(after.teams.get(favoured), now.teams[favoured]):
            return Suggestion(remedy, after)
    return None


async def _measure(play: Player, question: Question, effort: Effort, seed: int) -> Chances:
    seats = (Level.HARD,) * question.players
    plan = Plan(question.game, effort.most, seed, seats, options=dict(question.options))
    games: list[list[SeatOutcome]] = []
    end = time.monotonic() + effort.seconds
    while len(games) < effort.most and (len(games) < effort.fewest or time.monotonic() < end):
        if time.monotonic() > end + OVERTIME:
            raise TimeoutError
        games += await play(plan, len(games))
    counted = tally(games)
    teams = counted.rates[TEAM]
    return Chances(len(games), counted.draws, teams, question.decks.fair_shares(teams))


def _is_weaker(after: Rate | None, before: Rate) -> bool:
    """A two-proportion test. A team that is no longer dealt is weaker."""
    if after is None:
        return True
    pooled = (after.wins + before.wins) / (after.chances + before.chances)
    error = sqrt(pooled * (1 - pooled) * (1 / after.chances + 1 / before.chances))
    return before.share - after.share > Z_BETTER * error
