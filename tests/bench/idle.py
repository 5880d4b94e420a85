"""The Redis commands of an idle process, with no table and with many slow ones.

The server counts the commands, so those inside a script count too. Each measurement is long enough
to include one rewrite of the append-only file.
"""

import asyncio
import time

from bot.store import compaction
from bot.store.keys import DAY
from bot.store.wakeups import IDLE_POLL
from tests.bench.cloned_games import ClonedGames
from tests.bench.figures import Row
from tests.bench.machine import cpu_seconds
from tests.rig import Rig

BUDGET = 50_000


async def measure(quick):
    games, seconds = (100, IDLE_POLL) if quick else (10_000, compaction.EVERY)
    async with Rig(scale=1) as rig:
        rows = await _watch(rig, "no table", seconds)
        clones = ClonedGames(rig, slow=True)
        await clones.open()
        await clones.grow(games)
        return rows + await _watch(rig, f"{games:,} slow games", seconds)


async def _watch(rig, name, seconds):
    await asyncio.sleep(3)
    pid, redis = rig.bots[0].pid, rig.store.redis
    await redis.config_resetstat()
    before, began = cpu_seconds(pid), time.monotonic()
    await asyncio.sleep(seconds)
    stats, share = await redis.info("commandstats"), DAY / (time.monotonic() - began)
    calls = {key: each["calls"] * share for key, each in stats.items() if "config" not in key}
    commands, cpu = sum(calls.values()), (cpu_seconds(pid) - before) / seconds
    figure = f"{commands:,.0f}, of which {calls.get('cmdstat_evalsha', 0):,.0f} scripts"
    return [
        Row(f"{name}: commands a day", figure, f"under {BUDGET:,}", 0 < commands < BUDGET),
        Row("  CPU", f"{cpu:.2%}", "under 2%", cpu < 0.02),
    ]
