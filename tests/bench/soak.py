"""Whole games at 70 tables, one after another and each in a new group, with guests and pictures."""

import asyncio
import os
import time
from collections import Counter
from itertools import count
from statistics import fmean

from bot.store.keys import Kind
from tests.bench.figures import Row
from tests.bench.machine import cpu_seconds, megabytes
from tests.bench.traffic import in_background
from tests.rig import Rig
from tests.rig.processes import children

TABLES = [
    *(("mafia", 10, 0, deck) for deck in ("box", "classic", "city", "chaos")),
    ("mafia", 5, 3, "city"),
    ("pirats", 3, 0, ""),
    ("pirats", 2, 1, ""),
]
"""For each table: the game, the numbers of people and of computer players, and the deck."""
COPIES = 10
SCALE = 0.3
"""The bot, its helpers and the simulated players then need about one and a half cores."""
SECONDS = 11 * 60
THINK = {"mafia": (4, 32), "pirats": (3, 15)}
"""Game seconds to answer a prompt. At this pace, the tables are near Telegram's overall limit."""
OPENING = 0.1
"""The share of the run over which the tables open, so that their phases do not coincide."""
LASTING = {Kind.GROUP, Kind.PERSON, Kind.RATINGS}
"""The kinds of key that may have no expiry: settings and statistics."""
KILOBYTES = {"mafia": 8, "pirats": 30}
"""The most that a finished game may take in Redis, on average."""
GAMES_A_TABLE = 3
"""With fewer games, a leak would be too small to see."""
SAMPLES = 60
LEVEL = 0.05


async def measure(quick):
    seconds, tables = (60, TABLES) if quick else (SECONDS, TABLES * COPIES)
    seeds, memory = count(), []
    async with Rig(0.03 if quick else SCALE) as rig:
        bot, began = rig.bots[0], time.monotonic()

        async def open_in_turn(number, table):
            await asyncio.sleep(seconds * OPENING * number / len(tables))
            await keep_playing(rig, seeds, *table, think=THINK[table[0]])

        async with in_background(open_in_turn(*each) for each in enumerate(tables)):
            for _ in range(SAMPLES):
                await asyncio.sleep(seconds / SAMPLES)
                memory.append((megabytes(bot.pid), sum(map(megabytes, children(bot.pid)))))
        cores = _cores(rig, time.monotonic() - began)
        finished = [
            (players.game, table) for players in rig.player_groups for table in players.finished
        ]
        sizes = [(game, await _size(rig.store, table)) for game, table in finished]
        keys, lasting = await _lifetimes(rig.store)
        errors = sum(entry["level"] not in ("info", "warning") for entry in bot.log())
        uploads = rig.telegram.files.uploads

    played, strays = Counter(game for game, _ in finished), sorted(lasting - LASTING)
    enough = 1 if quick else GAMES_A_TABLE * len(tables)
    own, helpers = zip(*memory, strict=True)
    return [
        Row(f"tables at once, at TIME_SCALE={rig.clock.scale}", str(len(tables))),
        Row(
            f"games finished in {seconds / 60:.1f} min",
            f"{played['mafia']} of Mafia, {played['pirats']} of Pirats",
            f"at least {enough}",
            len(finished) >= enough,
        ),
        Row("pictures uploaded", str(uploads), "more than games", uploads > len(finished)),
        Row("cores in use", cores),
        levels_off("process memory by quarter", own),
        levels_off("its helper processes", helpers),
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


async def keep_playing(rig, seeds, game, size, computers, deck, think=(2, 12)):
    while True:
        players = await rig.add_players(
            game, size, next(seeds), computers=computers, deck=deck, think=think
        )
        await players.play()
        players.taps.clear()


def levels_off(name, samples):
    step = len(samples) // 4
    quarters = [fmean(samples[start : start + step]) for start in range(0, 4 * step, step)]
    figure = f"{', '.join(f'{quarter:.1f}' for quarter in quarters)} MB"
    return Row(
        name, figure, f"4th within {LEVEL:.0%} of 2nd", quarters[3] <= quarters[1] * (1 + LEVEL)
    )


def _cores(rig, seconds):
    """Describes the mean CPU use, which shows whether the machine kept up with the time scale."""
    bot = rig.bots[0].pid
    parts = {"bot": [bot], "helpers": children(bot), "rig": [os.getpid(), rig.redis.pid]}
    used = {name: sum(map(cpu_seconds, pids)) / seconds for name, pids in parts.items()}
    return ", ".join(f"{name} {cores:.2f}" for name, cores in used.items())


def _size_row(game, sizes):
    figure = f"mean {fmean(sizes):.1f} KB, largest {max(sizes):.1f} KB"
    target = f"mean under {KILOBYTES[game]} KB", fmean(sizes) < KILOBYTES[game]
    return Row(f"Redis a finished {game.title()} game", figure, *target)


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
