"""Deals a game to computer players, and plays it out.

A helper process runs this. It is given the `Rules`, because importing the registry would load every
screen as well, which would nearly double the helper's memory.
"""

import time
from collections import deque
from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from engine.agents import Agent, Level, play_out
from engine.game import Game, Setup

AGENT = "agent"
TEAM = "team"
SLICE = 0.4
"""The seconds of play in one job for the helper process. Estimates take turns, a job each."""

Traits: TypeAlias = Mapping[str, tuple[str, ...]]


class Rules(NamedTuple):
    """What self-play needs of a `RegisteredGame`."""

    game: Game[Any, Any, Any, Any]
    agent: Agent[Any, Any, Any]
    traits: Callable[[Any], Traits]
    lesser_teams: Collection[str]


class Plan(Struct, frozen=True):
    """What to simulate."""

    game: str
    games: int
    seed: int
    agents: tuple[Level, ...]
    """The level of each seat in the first game. Each later game rotates them by one seat."""
    teams: dict[str, Level] = {}
    """Levels by team. A seat that is dealt one of these teams plays at that level instead."""
    options: dict[str, str] = {}

    @property
    def players(self) -> int:
        return len(self.agents)


class SeatOutcome(Struct, frozen=True):
    """One seat's result in one game."""

    traits: Traits
    won: bool
    decisive: bool = True
    """False for a seat that can win a drawn game."""


def play_one(rules: Rules, plan: Plan, number: int) -> list[SeatOutcome]:
    game, seats = rules.game, range(plan.players)
    # Each game has its own generator, so it is the same game whichever process plays it.
    rng = Random(f"{plan.seed}/{number}")
    step = game.start(setup(rules, plan, rng.getrandbits(63)))

    traits = [rules.traits(game.view(step.state, seat)) for seat in seats]
    levels = {seat: _level(plan, number + seat, traits[seat]) for seat in seats}
    steps = play_out(game, rules.agent, levels, step.state, step.events, rng)
    [(_, last)] = deque(steps, maxlen=1)

    outcome = game.outcome(last.state)
    assert outcome is not None
    # A player who changes sides counts for the team that they end on.
    teams = [{TEAM: (result.team,)} if result.team else {} for result in outcome.results]
    return [
        SeatOutcome(
            {AGENT: (levels[seat].value,), **traits[seat], **teams[seat]},
            result.won,
            result.team not in rules.lesser_teams,
        )
        for seat, result in enumerate(outcome.results)
    ]


def play_slice(rules: Rules, plan: Plan, first: int) -> list[list[SeatOutcome]]:
    """Plays the plan's games from the number `first`, for about `SLICE` seconds."""
    games, end = [play_one(rules, plan, first)], time.monotonic() + SLICE
    while first + len(games) < plan.games and time.monotonic() < end:
        games.append(play_one(rules, plan, first + len(games)))
    return games


def setup(rules: Rules, plan: Plan, seed: int) -> Setup:
    seats = tuple(range(plan.players))
    return Setup(plan.players, seed, seats, plan.options, rules.game.edition)


def _level(plan: Plan, position: int, traits: Traits) -> Level:
    by_team = (plan.teams[team] for team in traits.get(TEAM, ()) if team in plan.teams)
    return next(by_team, plan.agents[position % plan.players])
