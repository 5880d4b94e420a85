"""CPU time and size of the Pirats picture, over every position of random games."""

import time

from tests.bench.figures import Row, percentile
from tests.pirats.chat import SCREENS, Chat
from tests.pirats.table import random_game

GAMES = 5


async def measure(quick):
    return [row for players in (5, 2) for row in _draw(players, 1 if quick else GAMES)]


def _draw(players, games):
    times, sizes = [], []
    for seed in range(games):
        for step in random_game(players, seed):
            spec = Chat(step.state, language="ru").panel.picture.spec
            started = time.process_time()
            jpeg = SCREENS.draw(spec)
            times.append((time.process_time() - started) * 1000)
            sizes.append(len(jpeg) / 1000)
    median, p99 = percentile(times, 50), percentile(times, 99)
    return [
        Row(
            f"{players} players, {len(times)} pictures",
            f"median {median:.0f} ms, p99 {p99:.0f} ms, first {times[0]:.0f} ms",
        ),
        Row("  size", f"median {percentile(sizes, 50):.0f} KB, largest {max(sizes):.0f} KB"),
    ]
