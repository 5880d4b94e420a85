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
from bot.tables.model.venue import Pace
from tests.faults import fairness, messages, moves, remains
from tests.faults.evidence import History, Witness, history
from tests.faults.plan import SLOW_TIMERS
from tests.faults.storm import Storm
from tests.rig import Party, Rig

CHECKS = {
    "every game finishes": moves.games_finish,
    "every acknowledged move is in its record exactly once": moves.moves_count_once,
    "every prompt and notice arrives": messages.prompts_arrive,
    "no secret reaches a wrong chat": messages.secrets_keep,
    "statistics count once": remains.statistics_count_once,
    "nobody is timed out for our outage": fairness.nobody_is_timed_out,
    "Redis holds only what is meant to last": remains.redis_is_tidy,
    "no bug shows in the logs": remains.no_bug_shows,
}
SIZES = {"mafia": (5, 8), "pirats": (2, 4)}
LAVISH_EVERY = 5
"""One table in this many has a computer player and pictures, which are slow under 100 kills."""
ROOM_EVERY = 7
"""One table in this many is a room. The number is odd, so both games have some."""
SLOW_EVERY = 6
"""One table in this many is slow. It is Pirats, as a Mafia den that disagrees waits for hours."""


@dataclass(slots=True)
class Run:
    clock: Clock
    store: Store
    parties: list[Party]
    storm: Storm
    witness: Witness
    histories: list[History] = field(default_factory=list)
    log: list[dict] = field(default_factory=list)
    figures: Counter = field(default_factory=Counter)
    breaches: dict[str, list[str]] = field(default_factory=dict)
    """For each check that failed, the failing cases."""


async def run_suite(plan, seed, **options):
    """Runs the plan and returns the `Run`. `options` are passed to `Rig`."""
    async with Rig(plan.scale, processes=2, relay=True, steppable=plan.strained, **options) as rig:
        began = rig.clock.now()
        run = Run(rig.clock, rig.store, rig.parties, Storm(rig, plan, seed), Witness(rig.telegram))
        try:
            async with asyncio.timeout(plan.limit):
                await _play(rig, plan, seed, run.storm)
        except TimeoutError:
            run.breaches["the run ends in time"] = [f"it was stopped after {plan.limit} s"]
            run.storm.abandon()
            for bot in rig.bots:
                bot.kill()
            if not rig.redis.alive:
                rig.redis.start()
            await rig.redis.serving()

        for party in rig.parties:
            run.histories += [await history(rig.store, party, name) for name in party.tables]
        run.log = [entry for bot in rig.bots for entry in bot.log()]
        _measure(run, rig, began)
        for promise, check in CHECKS.items():
            found = check(run)
            if cases := [case async for case in found] if inspect.isasyncgen(found) else [*found]:
                run.breaches[promise] = cases
        return run


async def _play(rig, plan, seed, storm):
    async def keep_playing(party, table):
        await party.finish(table)
        while party.game in plan.rematches and not storm.over:
            await party.play()

    rng = Random(seed)
    parties = [await _party(rig, plan, rng, number) for number in range(plan.tables)]
    tables = await asyncio.gather(*(party.gather() for party in parties))
    async with asyncio.TaskGroup() as group:
        for party, table in zip(parties, tables, strict=True):
            group.create_task(keep_playing(party, table))
        await storm.blow()
        for party in parties:
            party.think = (0, 1)
    await storm.settle()
    with suppress(TimeoutError):  # the checks report whatever is still queued
        await asyncio.wait_for(drained(rig.store, *Queue), 60)


async def _party(rig, plan, rng, number):
    game = ("mafia", "pirats")[number % 2]
    lavish = number % LAVISH_EVERY == LAVISH_EVERY - 1
    return await rig.party(
        game,
        rng.randint(*SIZES[game]),
        rng.random(),
        computers=int(lavish),
        room=number % ROOM_EVERY == 2,
        slow=game == "pirats" and number % SLOW_EVERY == 1,
        think=tuple(seconds / plan.scale for seconds in plan.think),
        settings=SLOW_TIMERS | {"pirats.o.board": "picture" if lavish else "text"},
    )


async def drained(store, *queues):
    while any([await store.due.count(queue) for queue in queues]):  # noqa: ASYNC110
        await asyncio.sleep(0.1)


def _measure(run, rig, began):
    run.figures["seconds"] = round(rig.clock.now() - began)
    run.figures["tables at once"] = len(run.parties)
    run.figures.update(f"games of {history.table.game}" for history in run.histories)
    run.figures["of them in rooms"] = sum(history.party.room for history in run.histories)
    run.figures["of them slow"] = sum(h.table.pace is Pace.SLOW for h in run.histories)
    run.figures["taps"] = sum(len(party.taps) for party in run.parties)
    run.figures.update(dict(sorted(run.storm.counts.items())))
