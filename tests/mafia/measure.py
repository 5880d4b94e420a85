"""Measures how computers treat a person, and how long they think: python -m tests.mafia.measure"""

import sys
from collections import Counter
from random import Random
from statistics import mean, quantiles
from time import process_time

from msgspec.structs import replace

from bot.selfplay.simulation import Rate
from engine.agents import Knowledge, Level
from engine.game import Play, visible
from engine.mafia.computer import choose
from engine.mafia.role_parts import Exit
from tests.mafia.scripted_person import PERSON, chatty, exchanges, game_with, silent
from tests.mafia.town import GAME
from tests.mafia.witness import fits


def is_voted_out_on_day_two(seed, level):
    """Whether a silent person is. They are spared on the first day."""
    for state, _, action in game_with(silent, seed, level=level):
        if state.day > 2:
            break
        if state.day == 2 and GAME.apply(state, action).state.players[PERSON].out is Exit.VOTE:
            return True
    return False


def cold_decisions(seed):
    """Yields the milliseconds of CPU for each move at a full table, with empty caches."""
    for played, history, action in game_with(chatty, seed, players=24):
        if isinstance(action, Play) and (seat := action.seat) != PERSON:
            state = replace(played)  # a copy has nothing cached
            began = process_time()
            view, legal = GAME.view(state, seat), GAME.legal_moves(state, seat)
            choose(Level.HARD, Knowledge(seat, view, visible(history, seat), legal), Random(seed))
            yield 1000 * (process_time() - began)


def share(wins, chances):
    low, high = Rate(wins, chances).interval
    return f"{wins / chances:.1%} ({low:.1%} to {high:.1%}) of {chances}"


def main(games=200):
    for level in (Level.EASY, Level.HARD):
        ousted = sum(is_voted_out_on_day_two(seed, level) for seed in range(games))
        print(f"A silent person is voted out on day 2, {level}: {share(ousted, games)}")

    said, answered, fitting = Counter(), Counter(), Counter()
    for seed in range(games // 4):
        for line, reply in exchanges(game_with(chatty, seed)):
            for kind in (type(line.line).__name__, "All"):
                said[kind] += 1
                answered[kind] += reply is not None
                fitting[kind] += reply is not None and fits(line, reply)
    for kind, count in said.most_common():
        print(
            f"{kind}: {answered[kind] / count:.1%} answered, fitting", share(fitting[kind], count)
        )

    times = [ms for seed in range(max(1, games // 100)) for ms in cold_decisions(seed)]
    worst = f"99% under {quantiles(times, n=100)[-1]:.1f}, at most {max(times):.1f}"
    print(f"A decision at 24 players: {mean(times):.1f} ms, {worst}, of {len(times)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
