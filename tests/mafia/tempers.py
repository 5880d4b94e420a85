"""Measures what each temper does, by self-play: python -m tests.mafia.tempers [GAMES]"""

import sys
from collections import defaultdict
from random import Random

from engine.agents import Level, Temper, play_out
from engine.game import Play, Setup
from engine.mafia.computer import choose
from engine.mafia.events import Ending
from engine.mafia.moves import Accuse, Line, Nominate, Vouch
from tests.mafia.measure import share
from tests.mafia.town import GAME

PLAYERS = 10
HABITS = ("opens", "speaks", "returns", "follows", "retaliates", "vouches", "wins")


def play(seed, tempers):
    """Returns each day's (seat, move) pairs, and the final state."""
    seats = tuple(range(PLAYERS))
    step = GAME.start(Setup(PLAYERS, seed, seats, {}, GAME.edition))
    state, levels, days = step.state, dict.fromkeys(seats, Level.HARD), defaultdict(list)
    for action, after in play_out(GAME, choose, levels, state, step.events, Random(seed), tempers):
        if isinstance(action, Play):
            days[state.day].append((action.seat, action.move))
        state = after.state
    return [*days.values()], state


def habits(days, seat):
    """Yields (habit, whether the player showed it) for each chance that they had to show one."""
    suspect = None
    for moves in days:
        present = {each for each, _ in moves}
        if seat not in present:
            return
        own = [move for each, move in moves if each == seat]
        attacks = [(s, m.target) for s, m in moves if isinstance(m, Accuse | Nominate)]
        attacked = [target for each, target in attacks if each == seat]
        yield "opens", bool(attacks) and attacks[0][0] == seat
        yield "speaks", any(isinstance(move, Line) for move in own)
        yield "vouches", any(isinstance(move, Vouch) for move in own)
        if suspect in present:
            yield "returns", suspect in attacked
        suspect = attacked[0] if attacked and suspect not in present else suspect
        if attacked:
            yield "follows", next(s for s, target in attacks if target == attacked[0]) != seat
        if foes := [each for each, target in attacks if target == seat]:
            yield "retaliates", foes[0] in attacked


def main(games=400):
    seen, town = defaultdict(list), defaultdict(int)
    for seed in range(games):
        rng = Random(f"tempers/{seed}")
        tempers = {seat: rng.choice([*Temper]) for seat in range(PLAYERS)}
        days, last = play(seed, tempers)
        town["mixed"] += last.ending is Ending.TOWN
        town["even"] += play(seed, {})[1].ending is Ending.TOWN
        for seat, temper in tempers.items():
            for habit, shown in (
                *habits(days, seat),
                ("wins", GAME.outcome(last).results[seat].won),
            ):
                seen[temper, habit].append(shown)

    print("| Temper |", " | ".join(HABITS), "|")
    for temper in Temper:
        cells = (seen[temper, habit] for habit in HABITS)
        print(f"| {temper} |", " | ".join(f"{sum(c) / max(1, len(c)):.0%}" for c in cells), "|")
    for name, wins in town.items():
        print(f"The town wins, {name} tempers: {share(wins, games)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
