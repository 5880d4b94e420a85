"""Self-play: plays many games between computer players, and counts who won."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist

from msgspec import Struct

from bot.games import GAMES
from bot.screens.decks import DECK
from bot.selfplay.playing import AGENT, TEAM, Plan, Rules, SeatOutcome, play_one, setup

SIDES = (AGENT, TEAM)
"""Traits that count once per game, however many seats share them. Others count once per seat."""

Z_95 = NormalDist().inv_cdf(0.975)


class Rate(Struct, frozen=True):
    wins: int
    chances: int

    @property
    def share(self) -> float:
        return self.wins / self.chances

    @property
    def interval(self) -> tuple[float, float]:
        """Returns the 95% Wilson score interval, which stays accurate for rates near 0 and 1."""
        n, p, z2 = self.chances, self.share, Z_95**2
        centre = (p + z2 / (2 * n)) / (1 + z2 / n)
        margin = Z_95 * sqrt(p * (1 - p) / n + z2 / (4 * n * n)) / (1 + z2 / n)
        return max(0.0, centre - margin), min(1.0, centre + margin)


class Tally(Struct, frozen=True):
    draws: int
    """Games that no side won, not counting a win that ends no game."""
    rates: dict[str, dict[str, Rate]]
    """Win rates by trait, then by the trait's value."""


def rules_of(plan: Plan) -> Rules:
    registered = GAMES[plan.game]
    lesser = registered.decks.lesser_teams if registered.decks else ()
    return Rules(registered.game, registered.agent, registered.traits, lesser)


def teams_of(plan: Plan) -> set[str]:
    """Returns the teams that this game deals, or an empty set if it has none."""
    registered = GAMES[plan.game]
    if decks := registered.decks:
        return decks.teams(plan.options.get(DECK, decks.named[0]))
    state = registered.game.start(setup(rules_of(plan), plan, plan.seed)).state
    views = (registered.game.view(state, seat) for seat in range(plan.players))
    return {team for view in views for team in registered.traits(view).get(TEAM, ())}


def play_all(plan: Plan, workers: int) -> Iterator[list[SeatOutcome]]:
    play, numbers = partial(play_one, rules_of(plan), plan), range(plan.games)
    if workers == 1:
        yield from map(play, numbers)
        return
    # Workers ignore Ctrl+C, which the parent handles. Otherwise each would print a traceback.
    pool = ProcessPoolExecutor(workers, initializer=signal, initargs=(SIGINT, SIG_IGN))
    try:
        yield from pool.map(play, numbers)
    finally:
        # After Ctrl+C, cancel the games that are still queued.
        pool.shutdown(cancel_futures=True)


def tally(games: Iterable[list[SeatOutcome]]) -> Tally:
    """Counts the wins and draws of these games."""
    draws = 0
    wins: Counter[tuple[str, str]] = Counter()
    chances: Counter[tuple[str, str]] = Counter()
    for outcomes in games:
        winners = [outcome for outcome in outcomes if outcome.won]
        draws += not any(winner.decisive for winner in winners)
        wins.update(_entries(winners))
        chances.update(_entries(outcomes))

    rates: dict[str, dict[str, Rate]] = defaultdict(dict)
    for trait, value in sorted(chances, key=lambda entry: (entry[0] not in SIDES, entry)):
        rates[trait][value] = Rate(wins[trait, value], chances[trait, value])
    return Tally(draws, dict(rates))


def _entries(outcomes: list[SeatOutcome]) -> Counter[tuple[str, str]]:
    """Counts each (trait, value) pair among these seats of one game."""
    entries = Counter(
        (trait, value)
        for outcome in outcomes
        for trait, values in outcome.traits.items()
        for value in values
    )
    return Counter({entry: 1 if entry[0] in SIDES else n for entry, n in entries.items()})
