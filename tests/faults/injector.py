"""Injects the faults, and records when each outage began and ended."""

import asyncio
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from random import Random
from typing import NamedTuple

from redis.exceptions import RedisError

from bot.playground.standin import Fault
from tests.faults.machine_faults import MACHINE_FAULTS, step_telegrams_clock

UPTIME = (0.1, 1.2)
"""Seconds from a process's restart to the next kill."""
BOTH_KILLED = 0.2
FLUSH_EVERY = (2, 12)
ONE_WAY = 0.3
"""Seconds at the start of a cut in which commits still reach Redis, and their replies are lost."""
UPDATES_LATE = 0.05
DELAY = 15
"""Game seconds by which an update, or its duplicate, may be late."""


class Outage(NamedTuple):
    what: str
    began: float
    ended: float


class FaultInjector:
    def __init__(self, rig, plan, seed):
        self.counts = Counter()
        self.outages = []
        self.doubles = defaultdict(list)
        """For each update that was delivered twice, the receipts of the duplicates."""
        self.over = False
        self._rig = rig
        self._plan = plan
        self._seed = seed
        self._calls, self._updates = self._rng("calls"), self._rng("updates")
        self._telegram_up = asyncio.Event()
        self._telegram_up.set()
        self._duplicates = set()
        self._killing = asyncio.Lock()

    async def run(self):
        """Runs the planned kills and outages. Calls and updates keep failing until `settle`."""
        self._rig.telegram.fault, self._rig.deliver = self._fail_call, self._deliver
        async with asyncio.TaskGroup() as group:
            flushing = group.create_task(self._flush_scripts())
            staged = [group.create_task(self._kill()), group.create_task(self._stage_outages())]
            await asyncio.wait(staged)
            self.over = True
            flushing.cancel()

    async def settle(self):
        self._rig.telegram.fault = None
        await asyncio.gather(*self._duplicates)

    def abandon(self):
        for task in self._duplicates:
            task.cancel()

    def _rng(self, purpose):
        return Random(f"{self._seed}:{purpose}")

    async def _kill(self):
        rng, bots = self._rng("kills"), self._rig.bots
        while (left := self._plan.kills - self.counts["kill -9"]) > 0:
            await asyncio.sleep(rng.uniform(*UPTIME))
            async with self._killing:
                await asyncio.gather(*(_restart(bot) for bot in bots if not bot.alive))
                victims = rng.sample(bots, min(left, 2 if rng.random() < BOTH_KILLED else 1))
                for bot in victims:
                    self.counts["kill -9"] += bot.alive
                    bot.kill()
                self.counts["both processes killed at once"] += len(victims) == len(bots)
                await asyncio.gather(*map(_restart, victims))

    async def _flush_scripts(self):
        rng = self._rng("flushes")
        while not self.over:  # redis-py may swallow a cancellation
            await asyncio.sleep(rng.uniform(*FLUSH_EVERY))
            with suppress(RedisError):
                await self._rig.store.redis.script_flush()
                self.counts["SCRIPT FLUSH"] += 1

    async def _stage_outages(self):
        rng, kinds = (
            self._rng("outages"),
            (self._restart_redis, self._cut_redis, self._take_telegram_down),
        )
        for _ in range(self._plan.rounds):
            for stage in rng.sample(kinds, len(kinds)):
                await asyncio.sleep(rng.uniform(*self._plan.calm))
                await stage(rng)
            async with self._killing:  # no kills: a new process would start from the wrong time
                self.counts.update(await step_telegrams_clock(self._rig, rng))
            if self._plan.machine_faults:
                await self._fill_redis(rng)
                async with self._killing:  # no kills: a process must recover without a restart
                    for machine_fault in MACHINE_FAULTS:
                        self.counts.update(await machine_fault(self._rig, rng))

    async def _fill_redis(self, rng):
        redis = self._rig.store.redis
        # stale since Redis restarted
        await redis.connection_pool.disconnect(inuse_connections=False)
        await redis.config_set("maxmemory", 1)
        with self._outage("Redis full"):
            await asyncio.sleep(rng.uniform(*self._plan.redis_cut))
        await redis.config_set("maxmemory", 0)

    async def _restart_redis(self, rng):
        redis = self._rig.redis
        redis.kill()
        with self._outage("Redis killed and restarted"):
            await asyncio.sleep(rng.uniform(*self._plan.redis_down))
            redis.start()
        await redis.serving()

    async def _cut_redis(self, rng):
        relay = self._rig.relay
        relay.cut(requests=False)
        await asyncio.sleep(ONE_WAY)
        relay.cut()
        with self._outage("Redis cut off"):
            await asyncio.sleep(rng.uniform(*self._plan.redis_cut))
        relay.restore()

    async def _take_telegram_down(self, rng):
        self._telegram_up.clear()
        with self._outage("Telegram down"):
            await asyncio.sleep(self._plan.telegram_down)
        self._telegram_up.set()

    @contextmanager
    def _outage(self, what):
        began = self._rig.clock.now()
        yield
        self.outages.append(Outage(what, began, self._rig.clock.now()))
        self.counts[what] += 1

    def _fail_call(self, call):
        rng = self._calls
        if not self._telegram_up.is_set():
            return Fault(rng.choice(("error", "drop")))
        if rng.random() >= self._plan.failing_calls:
            return None
        kind = rng.choice(("flood", "error", "garbage", "hang", "drop"))
        after = kind != "flood" and rng.random() < 0.5
        self.counts[f"calls failed: {kind}"] += 1
        self.counts["calls failed after being accepted"] += after
        # The longest hang exceeds the bot's read timeout, except in a short run.
        hang = self._rig.clock.span(rng.choice((5, 20, 20, 40, 170)))
        return Fault(kind, after, status=rng.choice((500, 502, 504)), seconds=hang)

    async def _deliver(self, update):
        """Delivers an update, perhaps twice or late.

        Later ones, even its sender's, may overtake it.
        """
        rng = self._updates
        if rng.random() < self._plan.doubled:
            self.counts["updates delivered twice"] += 1
            task = asyncio.create_task(self._repeat(update, rng.choice((0, rng.uniform(0, DELAY)))))
            self._duplicates.add(task)
            task.add_done_callback(self._duplicates.discard)
        late = rng.random() < UPDATES_LATE
        self.counts["updates late"] += late
        return await self._send(update, rng.uniform(0, DELAY) if late else 0)

    async def _repeat(self, update, delay):
        self.doubles[update].append(await self._send(update, delay))

    async def _send(self, update, delay):
        await asyncio.sleep(self._rig.clock.span(delay))
        await self._telegram_up.wait()
        return await update.deliver()


async def _restart(bot):
    """Restarts a bot as a supervisor would, again if it exits because of a long outage."""
    for attempts_left in range(10, -1, -1):
        bot.start()
        try:
            return await bot.serving()
        except ChildProcessError:
            if not attempts_left:
                raise
    return None
