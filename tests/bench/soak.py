"""Whole games, one after another and each in a new group, at TIME_SCALE=0.05."""

import asyncio
from collections import Counter
from itertools import count
from statistics import fmean

from bot.store.keys import Kind
from tests.bench.figures import Row
from tests.bench.machine import megabytes
from tests.bench.traffic import in_background
from tests.rig import Rig
from tests.rig.processes import children

TABLES = [("mafia", 10, 0)] * 4 + [("mafia", 5, 3), ("pirats", 3, 0), ("pirats", 2, 1)]
"""For each table: the game, the number of people and the number of computer players."""
LASTING = {Kind.GROUP, Kind.PERSON, Kind.RATINGS}
"""The kinds of key that may have no expiry: settings and statistics."""
SAMPLES = 60
LEVEL = 0.05


async def measure(quick):
    seconds, seeds, memory = 60 if quick else 20 * 60, count(), []
    async with Rig(scale=0.05) as rig:
        bot = rig.bots[0]
        async with in_background(keep_playing(rig, seeds, *table) for table in TABLES):
            for _ in range(SAMPLES):
                await asyncio.sleep(seconds / SAMPLES)
                memory.append((megabytes(bot.pid), sum(map(megabytes, children(bot.pid)))))
        finished = [
            (players.game, table) for players in rig.player_groups for table in players.finished
        ]
        sizes = [(game, await _size(rig.store, table)) for game, table in finished]
        keys, lasting = await _lifetimes(rig.store)
        errors = sum(entry["level"] not in ("info", "warning") for entry in bot.log())

    played, strays = Counter(game for game, _ in finished), sorted(lasting - LASTING)
    figure = f"{played['mafia']} of Mafia, {played['pirats']} of Pirats"
    own, helpers = zip(*memory, strict=True)
    return [
        Row(f"games finished in {seconds / 60:.0f} min", figure, "some", bool(finished)),
        _levels_off("process memory by quarter", own),
        _levels_off("its helper processes", helpers),
        Row(
            "keys with no lifetime",
            f"{', '.join(sorted(lasting))} ({keys} keys in all)",
            "settings and statistics",
            not strays,
        ),
        *(
            _size_row(game, [size for name, size in sizes if name == game])
            for game in sorted(played)
        ),
        Row("errors logged", str(errors), "none", not errors),
    ]


async def keep_playing(rig, seeds, game, size, computers):
    while True:
        players = await rig.add_players(game, size, next(seeds), computers=computers, think=(2, 12))
        await players.play()
        players.taps.clear()


def _levels_off(name, samples):
    step = len(samples) // 4
    quarters = [fmean(samples[start : start + step]) for start in range(0, 4 * step, step)]
    figure = f"{', '.join(f'{quarter:.1f}' for quarter in quarters)} MB"
    return Row(
        name, figure, f"4th within {LEVEL:.0%} of 2nd", quarters[3] <= quarters[1] * (1 + LEVEL)
    )


def _size_row(game, sizes):
    figure = f"mean {fmean(sizes):.1f} KB, largest {max(sizes):.1f} KB"
    return Row(
        f"Redis a finished {game.title()} game", figure, "mean under 30 KB", fmean(sizes) < 30
    )


async def _size(store, table):
    keys = (store.keys(kind, table) for kind in (Kind.TABLE, Kind.RECORD))
    return sum([await store.redis.memory_usage(key, samples=0) for key in keys]) / 1000


async def _lifetimes(store):
    """Returns the number of keys, and the kinds of those that never expire."""
    keys = [key.decode() for key in await store.redis.keys()]
    async with store.redis.pipeline(transaction=False) as pipe:
        for key in keys:
            pipe.ttl(key)
        lifetimes = await pipe.execute()
    lasting = (key for key, lifetime in zip(keys, lifetimes, strict=True) if lifetime == -1)
    return len(keys), {key.removeprefix(store.keys.prefix).partition(":")[0] for key in lasting}
