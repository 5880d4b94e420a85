"""Time and weigh the board picture: `python -m tests.pirats.measure_picture`."""

import time
from statistics import median, quantiles

from tests.pirats.chat import SCREENS, Chat
from tests.pirats.table import random_game

GAMES = 5


def measure(players):
    times, sizes = [], []
    for seed in range(GAMES):
        for step in random_game(players, seed):
            spec = Chat(step.state, language="ru").panel.picture.spec
            started = time.process_time()
            jpeg = SCREENS.draw(spec)
            times.append((time.process_time() - started) * 1000)
            sizes.append(len(jpeg) / 1000)
    return (
        f"{players} players, {len(times)} pictures: first {times[0]:.0f} ms, "
        f"median {median(times):.0f} ms, p99 {quantiles(times, n=100)[-1]:.0f} ms; "
        f"median {median(sizes):.0f} KB, largest {max(sizes):.0f} KB"
    )


if __name__ == "__main__":
    for players in (5, 2):
        print(measure(players))
