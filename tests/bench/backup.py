"""`igroteka backup` of many open games while taps go on, and the restore of its file.

Each size is backed up over an earlier backup, as a daily job would be. The bot sends edits at
Telegram's limit meanwhile, so outboxes and the queue of chats change too.
"""

import asyncio
import gc
import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from bot.store.keys import Kind, Queue
from bot.tables.model import record
from bot.tables.model.position import Position
from bot.tables.model.table import Table
from tests.bench.cloned_games import ClonedGames, accepted
from tests.bench.figures import Row
from tests.rig import Rig

TAPS_A_SECOND = 200
HOLD = 100
"""The longest that Redis may be held, in milliseconds."""
FLAT = 0.1
MEASURED = """
import atexit, runpy, sys
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
runpy.run_module("igroteka", run_name="__main__")
"""
"""Runs `igroteka` and prints its peak memory. `ru_maxrss` would include its parent's."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The process's peak resident memory."""
    held: float
    """The longest command in Redis's SLOWLOG, in milliseconds."""
    scripts: int
    mean: float
    """The milliseconds that one of its scripts took on average."""


class Load(NamedTuple):
    pings: list
    statuses: Counter
    taps: list


async def measure(quick):
    few, many = (100, 1000) if quick else (1000, 10_000)
    async with Rig(scale=1) as rig:
        clones, file = ClonedGames(rig, slow=True), rig.folder / "games.backup"
        await clones.open()
        await rig.store.redis.config_set("slowlog-log-slower-than", 1000)
        await rig.store.redis.config_set("slowlog-max-len", 100_000)
        runs, pings, statuses = [], [], Counter()
        for games in few, many:
            await clones.grow(games)
            await _igroteka(rig, "backup", file)
            before = await _record_lengths(rig, clones)
            async with _under_load(rig, clones) as load:
                runs.append(await _igroteka(rig, "backup", file))
            pings += load.pings
            statuses += load.statuses
        after = await _record_lengths(rig, clones)

        rig.bots[0].kill()
        await rig.store.redis.flushall()
        restore = await _igroteka(rig, "restore", file)
        whole, moved = await _check(rig, clones, before, after)
        size = file.stat().st_size / 1e6

    (small, large), moves = runs, sum(map(accepted, load.taps))
    held, growth = max(small.held, large.held), large.megabytes / small.megabytes - 1
    return [
        Row("games", f"{few}, then {many}"),
        Row("a backup takes", f"{small.seconds:.1f}, then {large.seconds:.1f} s ({size:.0f} MB)"),
        Row("moves made meanwhile", f"{moves / large.seconds:.0f} a second"),
        Row("its scripts", f"{large.scripts}, of {large.mean:.1f} ms on average"),
        Row(
            "Redis is held, worst (SLOWLOG)",
            f"{small.held:.0f}, then {large.held:.0f} ms",
            f"at most {HOLD} ms",
            held <= HOLD,
        ),
        Row("a PING meanwhile, worst", f"{max(pings):.0f} ms (n={len(pings)})"),
        Row(
            "peak memory of the backup",
            f"{small.megabytes:.0f}, then {large.megabytes:.0f} MB ({growth:+.0%})",
            f"within {FLAT:.0%}",
            growth <= FLAT,
        ),
        Row(
            "/healthz answers 200",
            f"{statuses[200]} of {statuses.total()} times",
            "always",
            set(statuses) == {200},
        ),
        Row(
            "games that are restored whole",
            f"{whole}, of which {moved} moved meanwhile",
            f"all {many}",
            whole == many and moved > 0,
        ),
        Row("a restore takes", f"{restore.seconds:.0f} s and {restore.megabytes:.0f} MB"),
        Row("a restore holds Redis for", f"{restore.held / 1000:.1f} s"),
    ]


async def _igroteka(rig, *words):
    env = {"PATH": os.environ["PATH"], "BOT_TOKEN": rig.telegram.token, "REDIS_URL": rig.redis.url}
    env["TELEGRAM_API_URL"] = rig.telegram.url
    command, redis = [sys.executable, "-c", MEASURED, *words], rig.store.redis
    await redis.config_resetstat()
    await redis.slowlog_reset()
    began = time.monotonic()
    done = await asyncio.to_thread(
        subprocess.run, command, cwd=rig.folder, env=env, capture_output=True, text=True
    )
    seconds = time.monotonic() - began
    if done.returncode:
        raise RuntimeError(done.stderr)
    peak = int(done.stderr.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    stats = await redis.info("commandstats")
    scripts = stats.get("cmdstat_eval", {"calls": 0, "usec_per_call": 0})  # the bot uses EVALSHA
    executed = stats.get("cmdstat_exec", {"usec": 0})["usec"]  # SLOWLOG leaves out a restore's EXEC
    slow = [entry["duration"] for entry in await redis.slowlog_get(100_000)]
    held = max([executed, *slow]) / 1000
    return Run(seconds, peak, held, scripts["calls"], scripts["usec_per_call"] / 1000)


@asynccontextmanager
async def _under_load(rig, clones):
    """Sends taps, and probes Redis and /healthz, until the block ends."""
    load, stop = Load([], Counter(), []), asyncio.Event()

    async def every(seconds, action):
        while not stop.is_set():
            await asyncio.gather(action(), asyncio.sleep(seconds))

    async def ping():
        began = time.monotonic()
        await rig.store.redis.ping()
        load.pings.append((time.monotonic() - began) * 1000)

    async def health():
        async with aiohttp.request("GET", f"{rig.bots[0].url}/healthz") as response:
            load.statuses[response.status] += 1

    async def tap():
        load.taps.append(await clones.tap().deliver())

    gc.disable()  # this process's garbage collections would count as slow PINGs
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(every(0.01, ping))
        tasks.create_task(every(0.1, health))
        for _ in range(tappers := 20):
            tasks.create_task(every(tappers / TAPS_A_SECOND, tap))
            await asyncio.sleep(1 / TAPS_A_SECOND)
        yield load
        stop.set()
    gc.enable()


async def _record_lengths(rig, clones):
    async with rig.store.redis.pipeline(transaction=False) as pipe:
        for game in clones.games:
            pipe.llen(rig.store.keys(Kind.RECORD, game.table))
        return await pipe.execute()


async def _check(rig, clones, before, after):
    """Returns how many restored games are whole, and how many have moves from during the backup.

    A whole game has its timer and its outbox, and a record that replays to its table's state and
    is no shorter than when the backup began.
    """
    store, whole, moved = rig.store, 0, 0
    timers = dict(await store.redis.zrange(store.keys(Kind.DUE, Queue.TABLES), 0, -1, False, True))
    for game, least, most in zip(clones.games, before, after, strict=True):
        table, entries, [outbox] = await asyncio.gather(
            store.read(Table, game.table),
            store.record(game.table),
            store.outboxes([game.panel.chat.id]),
        )
        if table and outbox.state and least <= len(entries) <= most:
            *_, replayed = record.states(table.registered.game, table.setup, entries)
            timed = timers.get(table.timer.encode()) == table.wakes
            whole += timed and replayed == Position(table).state
            moved += len(entries) > least
    return whole, moved
