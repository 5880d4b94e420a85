"""One run of the fault suite: plays games while faults are injected, then runs every check."""

import asyncio
import inspect
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from random import Random

from bot.runtime.clock import Clock
from bot.store.keys import Queue
from bot.store.store import Store
from tests.faults import coverage, fairness, leftovers, messages, moves, pictures, talk
from tests.faults.injector import FaultInjector
from tests.faults.observations import ChatLog, History, history
from tests.faults.plan import SLOW_TIMERS, Plan
from tests.rig import Mayor, PlayerGroup, Rig

CHECKS = {
    "every game finishes": moves.games_finish,
    "every acknowledged move is in its record exactly once": moves.moves_count_once,
    "every entry on the mayor's phone is stored exactly once": moves.mayors_entries_count_once,
    "a typed line is in the record at most once": talk.lines_count_once,
    "every prompt and notice arrives": messages.prompts_arrive,
    "no secret reaches a wrong chat": messages.secrets_stay_private,
    "a relayed line reaches its listeners, and nobody else": talk.lines_reach_their_listeners,
    "a role card's picture reaches only its owner": pictures.cards_stay_private,
    "statistics count once": leftovers.statistics_count_once,
    "nobody is timed out for our outage": fairness.nobody_is_timed_out,
    "Redis holds only what is meant to last": leftovers.redis_is_tidy,
    "no bug shows in the logs": leftovers.no_bug_shows,
    # This comes last, because it reads the figures that the other checks count.
    "everything in the plan was exercised": coverage.nothing_is_left_out,
}


@dataclass(slots=True)
class Run:
    plan: Plan
    clock: Clock
    store: Store
    player_groups: list[PlayerGroup]
    mayors: list[Mayor]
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
        if plan.cards_uploaded:
            await pictures.upload_cards(rig)
        began = rig.clock.now()
        think = tuple(seconds / plan.scale for seconds in plan.think)
        run = Run(
            plan,
            rig.clock,
            rig.store,
            rig.player_groups,
            [Mayor(rig, deck, f"{seed}:{deck}", think) for deck in plan.mayors],
            FaultInjector(rig, plan, seed),
            ChatLog(rig.telegram),
        )
        try:
            async with asyncio.timeout(plan.limit):
                await _play(rig, run, seed, think)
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


async def _play(rig, run, seed, think):
    plan, injector = run.plan, run.injector

    async def keep_playing(players, table):
        await players.finish(table)
        while players.game in plan.rematches and not injector.over:
            await players.play()

    async def keep_hosting(mayor):
        while not (mayor.games and injector.over):
            await mayor.play()

    rng = Random(seed)
    player_groups = [
        await rig.add_players(
            **asdict(seating) | {"settings": SLOW_TIMERS | seating.settings},
            seed=rng.random(),
            think=think,
        )
        for seating in plan.tables
    ]
    tables = await asyncio.gather(*(players.gather() for players in player_groups))
    async with asyncio.TaskGroup() as group:
        for players, table in zip(player_groups, tables, strict=True):
            group.create_task(keep_playing(players, table))
        for mayor in run.mayors:
            group.create_task(keep_hosting(mayor))
        await injector.run()
        for players in (*player_groups, *run.mayors):
            players.think = (0, 1)
    await injector.settle()
    with suppress(TimeoutError):  # the checks report whatever is still queued
        await asyncio.wait_for(drained(rig.store, *Queue), 60)


async def drained(store, *queues):
    while any([await store.due.count(queue) for queue in queues]):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


def _measure(run, rig, began):
    run.figures["seconds"] = round(rig.clock.now() - began)
    run.figures["tables at once"] = len(run.player_groups)
    run.figures.update(coverage.played(run))
    run.figures.update(pictures.sent(run))
    run.figures["taps"] = sum(len(players.taps) for players in run.player_groups)
    run.figures.update(dict(sorted(run.injector.counts.items())))
