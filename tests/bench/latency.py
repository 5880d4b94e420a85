"""Tap to answer at 200 taps/s, while Pirats tables draw pictures and `hard` players think.

Taps are sent on a fixed schedule, however slow the answers, and each is timed from when it was due.
Every one of five runs must meet the target. Each has a new bot and a new Redis.
"""

import asyncio
import gc
import os
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from tests.bench import history
from tests.bench.cloned_games import ClonedGames, accepted
from tests.bench.figures import Row, delays, percentile
from tests.bench.machine import cpu_seconds
from tests.bench.traffic import Traffic, in_background
from tests.rig import Rig
from tests.rig.processes import children

RUNS = 5
RATE = 200
MAFIA_GAMES = 60
PIRATS_GAMES = 20
"""These games use most of Telegram's rate limit. With more, pictures would only queue."""


class Run(NamedTuple):
    times: list
    """Milliseconds to answer each tap."""
    moves: int
    drawn: int
    thought: int
    helping: float
    """The share of a core that the helper processes used."""
    fsync: int
    """Redis's longest wait for the disk, in milliseconds."""
    stolen: float
    """The seconds for which the virtual machine's host withheld its cores."""


async def measure(quick):
    runs = [await _run(5 if quick else 30) for _ in range(1 if quick else RUNS)]
    times = [ms for run in runs for ms in run.times]
    moves = sum(run.moves for run in runs)
    drawn, thought = min(run.drawn for run in runs), min(run.thought for run in runs)
    return [
        *(delays(f"run {n}: tap to answer", r.times, 99, 50, "ms") for n, r in enumerate(runs, 1)),
        Row("all runs: p95, worst", f"{percentile(times, 95):.1f} ms, {max(times):.1f} ms"),
        Row("taps that made a move", f"{moves} of {len(times)}", "all", moves == len(times)),
        Row(
            "fewest pictures, computer moves in a run",
            f"{drawn}, {thought}",
            "some",
            bool(drawn and thought),
        ),
        Row("drawing and thinking", f"{mean(run.helping for run in runs):.0%} of a core"),
        Row("longest fsync in each run", ", ".join(str(run.fsync) for run in runs) + " ms"),
        Row("CPU that the host withheld", ", ".join(f"{run.stolen:.1f}" for run in runs) + " s"),
    ]


async def _run(seconds):
    async with Rig(scale=1) as rig:
        clones, traffic, pid = ClonedGames(rig), Traffic(rig), rig.bots[0].pid
        await clones.open()
        await clones.grow(MAFIA_GAMES)
        player_groups = [
            await rig.add_players("pirats", 1, seed, computers=4) for seed in range(PIRATS_GAMES)
        ]
        async with in_background(map(_keep_playing, player_groups)):
            await rig.telegram.until(
                lambda: all(players.tables for players in player_groups), timeout=60
            )
            await _tap_on_schedule(clones, 5)
            await rig.store.redis.config_set("latency-monitor-threshold", 1)
            began, helping, stolen = time.time(), _helpers_cpu(pid), _stolen_seconds()
            answers = await _tap_on_schedule(clones, seconds)
            ended, helping = time.time(), _helpers_cpu(pid) - helping
            stolen, fsync = _stolen_seconds() - stolen, await _longest_fsync(rig.store.redis)
        steps = [step for game in await history.read(rig, player_groups) for step in game.steps]

    thought = sum(s.by_computer for s in steps if began <= s.at < ended)
    drawn = sum(
        c.method in ("sendPhoto", "editMessageMedia") for c in traffic.between(began, ended)
    )
    times = [ms for ms, _ in answers]
    moves = sum(moved for _, moved in answers)
    return Run(times, moves, drawn, thought, helping / (ended - began), fsync, stolen)


async def _keep_playing(players):
    while True:
        await players.play()


async def _tap_on_schedule(clones, seconds):
    async def timed(due):
        receipt = await clones.tap()
        return (time.perf_counter() - due) * 1000, accepted(receipt)

    # This process's garbage collections would count as the bot's latency.
    gc.disable()
    try:
        began, taps = time.perf_counter(), []
        for number in range(RATE * seconds):
            due = began + number / RATE
            await asyncio.sleep(due - time.perf_counter())
            taps.append(asyncio.create_task(timed(min(due, time.perf_counter()))))
        return await asyncio.gather(*taps)
    finally:
        gc.enable()


def _helpers_cpu(pid):
    return sum(map(cpu_seconds, children(pid)))


def _stolen_seconds():
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def _longest_fsync(redis):
    events = await redis.latency_latest()
    return max((most for name, _, _, most, *_ in events if name == b"aof-fsync-always"), default=0)
