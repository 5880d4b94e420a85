"""The cost of open slow games of Mafia: it should stay flat with ten times as many.

Taps go to every game in turn, and no edits are sent.
"""

from typing import NamedTuple

from tests.bench.cloned_games import ClonedGames
from tests.bench.figures import Row
from tests.bench.machine import megabytes
from tests.rig import Rig

FLAT = 0.1


class Reading(NamedTuple):
    tap: float
    redis: float
    memory: float


async def measure(quick):
    few, many = (100, 1000) if quick else (1000, 10_000)
    async with Rig(scale=1) as rig:
        clones, empty = ClonedGames(rig, slow=True), await _stored(rig)
        await clones.open()
        async with clones.edits_held():
            await clones.grow(few)
            await clones.tap_burst(few)
            small = await _read(rig, clones, many, empty)
            await clones.grow(many)
            large = await _read(rig, clones, many, empty)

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


async def _read(rig, clones, taps, empty):
    tap, _ = await clones.cost(taps)
    stored = await _stored(rig) - empty
    return Reading(tap, stored / len(clones.games) / 1000, megabytes(rig.bots[0].pid))


async def _stored(rig):
    return (await rig.store.redis.info("memory"))["used_memory"]
