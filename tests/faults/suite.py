"""One run of the fault suite: plays games while faults are injected, then runs every check."""

import asyncio
import inspect
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from bot.runtime.clock import Clock
from bot.store.keys import Queue
from bot.store.store import Store
from bot.tables.model.pace import SLOW
from tests.faults import fairness, leftovers, messages, moves
from tests.faults.injector import FaultInjector
from tests.faults.observations import ChatLog, History, history
from tests.faults.plan import SLOW_TIMERS
from tests.rig import PlayerGroup, Rig

CHECKS = {
    "every game finishes": moves.games_finish,
    "every acknowledged move is in its record exactly once": moves.moves_count_once,
    "every prompt and notice arrives": messages.prompts_arrive,
    "no secret reaches a wrong chat": messages.secrets_stay_private,
    "statistics count once": leftovers.statistics_count_once,
    "nobody is timed out for our outage": fairness.nobody_is_timed_out,
    "Redis holds only what is meant to last": leftovers.redis_is_tidy,
    "no bug shows in the logs": leftovers.no_bug_shows,
}
SIZES = {"mafia": (5, 8), "pirats": (2, 4)}
COSTLY_EVERY = 5
"""One table in this many has a computer player and pictures, which are slow under 100 kills."""
ROOM_EVERY = 7
"""One table in this many is a room. The number is odd, so both games have some."""
SLOW_EVERY = 6
"""One table in this many is slow. It is Pirats, as a Mafia den that disagrees waits for hours."""


@dataclass(slots=True)
class Run:
    clock: Clock
    store: Store
    player_groups: list[PlayerGroup]
    injector: FaultInjector
    chat_log: ChatLog
    histories: list[History] = field(default_factory=list)
    log: list[dict] = field(default_factory=list)
    figures: Counter = field(default_factory=Counter)
    failures: dict[str, list[str]] = field(default_factory=dict)
    """For each check that failed, the failing cases."""


async def run_suite(plan, seed, **options):
    """Runs the plan and returns the `Run`. `options` are passed to `Rig`."""
    async with Rig(
        plan.scale, processes=2, relay=True, steppable=plan.machine_faults, **options
    ) as rig:
        began = rig.clock.now()
        run = Run(
            rig.clock,
            rig.store,
            rig.player_groups,
            FaultInjector(rig, plan, seed),
            ChatLog(rig.telegram),
        )
        try:
            async with asyncio.timeout(plan.limit):
                await _play(rig, plan, seed, run.injector)
        except TimeoutError:
            run.failures["the run ends in time"] = [f"it was stopped after {plan.limit} s"]
            run.injector.abandon()
            for bot in rig.bots:
                bot.kill()
            if not rig.redis.alive:
                rig.redis.start()
            await rig.redis.serving()

        for players in rig.player_groups:
            run.histories += [await history(rig.store, players, name) for name in players.tables]
        run.log = [entry for bot in rig.bots for entry in bot.log()]
        _measure(run, rig, began)
        for promise, check in CHECKS.items():
            found = check(run)
            if cases := [case async for case in found] if inspect.isasyncgen(found) else [*found]:
                run.failures[promise] = cases
        return run


async def _play(rig, plan, seed, injector):
    async def keep_playing(players, table):
        await players.finish(table)
        while players.game in plan.rematches and not injector.over:
            await players.play()

    rng = Random(seed)
    player_groups = [await _add_players(rig, plan, rng, number) for number in range(plan.tables)]
    tables = await asyncio.gather(*(players.gather() for players in player_groups))
    async with asyncio.TaskGroup() as group:
        for players, table in zip(player_groups, tables, strict=True):
            group.create_task(keep_playing(players, table))
        await injector.run()
        for players in player_groups:
            players.think = (0, 1)
    await injector.settle()
    with suppress(TimeoutError):  # the checks report whatever is still queued
        await asyncio.wait_for(drained(rig.store, *Queue), 60)


async def _add_players(rig, plan, rng, number):
    game = ("mafia", "pirats")[number % 2]
    costly = number % COSTLY_EVERY == COSTLY_EVERY - 1
    return await rig.add_players(
        game,
        rng.randint(*SIZES[game]),
        rng.random(),
        computers=int(costly),
        room=number % ROOM_EVERY == 2,
        slow=game == "pirats" and number % SLOW_EVERY == 1,
        think=tuple(seconds / plan.scale for seconds in plan.think),
        settings=SLOW_TIMERS | {"pictures": "on" if costly else "off"},
    )


async def drained(store, *queues):
    while any([await store.due.count(queue) for queue in queues]):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


def _measure(run, rig, began):
    run.figures["seconds"] = round(rig.clock.now() - began)
    run.figures["tables at once"] = len(run.player_groups)
    run.figures.update(f"games of {history.table.game}" for history in run.histories)
    run.figures["of them in rooms"] = sum(history.players.room for history in run.histories)
    run.figures["of them slow"] = sum(h.table.pace is SLOW for h in run.histories)
    run.figures["taps"] = sum(len(players.taps) for players in run.player_groups)
    run.figures.update(dict(sorted(run.injector.counts.items())))
