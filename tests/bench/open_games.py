"""Open Mafia games with deadlines far off: ten times as many should cost no more.

Taps go to every game in turn, with edits held.
"""

import asyncio
import time
from typing import NamedTuple

from tests.bench.figures import Row
from tests.bench.hall import Hall
from tests.bench.machine import cpu_seconds, megabytes
from tests.rig import Rig

FLAT = 0.1


class Reading(NamedTuple):
    tap: float
    idle: float
    redis: float
    memory: float


async def measure(quick):
    few, many, rest = (100, 1000, 2) if quick else (1000, 10_000, 10)
    async with Rig(scale=1) as rig:
        hall, empty = Hall(rig), await _stored(rig)
        await hall.open()
        # Edits stay held throughout, so the idle bot also has a queue that it may not serve.
        async with hall.edits_held():
            await hall.grow(few)
            await hall.storm(few)
            small = await _read(rig, hall, many, rest, empty)
            await hall.grow(many)
            large = await _read(rig, hall, many, rest, empty)

    change, growth = large.tap / small.tap - 1, large.memory / small.memory - 1
    return [
        Row("games", f"{few}, then {many}"),
        Row(
            "CPU a tap",
            f"{small.tap:.2f}, then {large.tap:.2f} ms ({change:+.0%})",
            "within 20%",
            abs(change) <= 0.2,
        ),
        Row(
            "idle CPU",
            f"{small.idle:.1%}, then {large.idle:.1%}",
            "under 2%",
            max(small.idle, large.idle) < 0.02,
        ),
        Row(
            "Redis a game, on its first day",
            f"{small.redis:.1f}, then {large.redis:.1f} KB",
            "under 30 KB",
            max(small.redis, large.redis) < 30,
        ),
        Row(
            "process memory",
            f"{small.memory:.0f}, then {large.memory:.0f} MB ({growth:+.0%})",
            f"within {FLAT:.0%}, under 200 MB",
            growth <= FLAT and large.memory < 200,
        ),
    ]


async def _read(rig, hall, taps, rest, empty):
    pid = rig.bots[0].pid
    tap, _ = await hall.cost(taps)
    before, began = cpu_seconds(pid), time.monotonic()
    await asyncio.sleep(rest)
    idle = (cpu_seconds(pid) - before) / (time.monotonic() - began)
    return Reading(tap, idle, (await _stored(rig) - empty) / len(hall.games) / 1000, megabytes(pid))


async def _stored(rig):
    return (await rig.store.redis.info("memory"))["used_memory"]
