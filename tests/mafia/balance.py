"""Measures Mafia's decks and guests by self-play, and prints the tables of docs/balance.md.

Run it as `make balance`. The games of a deck are those that `igroteka simulate` plays with the same
arguments.
"""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import Annotated

import typer

from bot.selfplay.playing import TEAM, Plan
from bot.selfplay.simulation import Z_95, play_all
from engine.agents import Level, play_out
from engine.game import Setup
from engine.mafia import Mafia, computer, decks
from engine.mafia.roles import Role

GAME = Mafia()
TOWN_TARGET = {Level.HARD: (42, 58), Level.EASY: (35, 65)}
THREE_SIDED_TARGETS = {"town": (30, 100), "criminals": (30, 100), "tiger": (8, 25)}
PEACOCK_TARGET = (15, 45)
GUEST_TABLE = 9
GUEST_DECK = ["judy", "yax", "bandit", "bandit"]
WORKERS = os.cpu_count() or 1

app = typer.Typer(add_completion=False)


@app.command("decks")
def measure_decks(
    deck: Annotated[list[str], typer.Option()] = decks.NAMED,
    players: Annotated[list[int] | None, typer.Option()] = None,
    games: int = 1000,
    seed: int = 1,
):
    """Prints each side's share of wins, by deck and size. A figure off its target is in bold."""
    for name in deck:
        print(f"\n{name}\n\n| Players | Two sides: town, `hard` | Town, `easy` ", end="")
        print("| With the Tiger: town | Criminals | Tiger | Peacock |\n" + "|---" * 7 + "|")
        for size in players or decks.sizes({"deck": name}):
            print(f"| {size} |", " | ".join(_row(name, size, games, seed)), "|", flush=True)


@app.command("guests")
def measure_guests(
    role: Annotated[list[Role] | None, typer.Option()] = None, games: int = 2000, seed: int = 1
):
    """Plays each deal twice, with `hard` and with `random` in the guest's seat."""
    print("| Guest | `hard` wins | `random` wins | Difference |\n|---|---|---|---|")
    choosers = [r for r in Role if not r.is_printed and (r.abilities or r.card.takes_along)]
    with ProcessPoolExecutor(WORKERS) as pool:
        for guest in role or choosers:
            seeds = [f"{seed}/{number}" for number in range(games)]
            hard, random = (
                list(pool.map(partial(_guest_wins, guest, level), seeds, chunksize=20))
                for level in (Level.HARD, Level.RANDOM)
            )
            gains = [100 * (won - baseline) for won, baseline in zip(hard, random, strict=True)]
            gain = f"{mean(gains):+.1f} ± {Z_95 * stdev(gains) / sqrt(games):.1f}"
            print(f"| {guest} | {mean(hard):.1%} | {mean(random):.1%} | {gain} |", flush=True)


def _row(deck, players, games, seed):
    def play(level):
        """Returns each game as a dict that says, for each team dealt, whether it won."""
        plan = Plan("mafia", games, seed, (level,) * players, options={"deck": deck})
        teams = [Counter() for _ in range(games)]
        for won, seats in zip(teams, play_all(plan, WORKERS), strict=True):
            for seat in seats:
                won[seat.traits[TEAM][0]] |= seat.won
        return teams

    hard = play(Level.HARD)
    two, three = ([game for game in hard if ("tiger" in game) == dealt] for dealt in (False, True))
    easy = [game for game in play(Level.EASY) if "tiger" not in game] if two else []
    return [
        _share(two, "town", TOWN_TARGET[Level.HARD]),
        _share(easy, "town", TOWN_TARGET[Level.EASY]),
        *(_share(three, team, target) for team, target in THREE_SIDED_TARGETS.items()),
        _share([game for game in hard if "peacock" in game], "peacock", PEACOCK_TARGET),
    ]


def _share(games, team, target):
    if not games:
        return ""
    percent = round(100 * mean(game[team] for game in games), 1)
    return f"{percent:.1f}" if target[0] <= percent <= target[1] else f"**{percent:.1f}**"


def _guest_wins(guest, level, seed):
    """Plays one game, in which all other seats are `hard`. A criminal guest replaces a bandit."""
    roles = [guest, *GUEST_DECK[: -1 if guest.side.hostile else None]]
    rng, seats = Random(seed), tuple(range(GUEST_TABLE))
    setup = Setup(GUEST_TABLE, rng.getrandbits(63), seats, {"deck": ",".join(roles)}, GAME.edition)
    first = GAME.start(setup)
    seat = [player.role for player in first.state.players].index(guest)
    levels = dict.fromkeys(seats, Level.HARD) | {seat: level}
    *_, (_, last) = play_out(GAME, computer.choose, levels, first.state, first.events, rng)
    return GAME.outcome(last.state).results[seat].won


if __name__ == "__main__":
    app()
