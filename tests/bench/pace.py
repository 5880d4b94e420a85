"""Groups that play at a human pace under Telegram's real limits.

One group would give too few verdicts to measure, so several play, but too few to slow each other.
"""

import asyncio
import time

from tests.bench import history, mafia_players
from tests.bench.figures import Row, delays
from tests.bench.traffic import Traffic, in_background
from tests.rig import Rig

MAFIA_GROUPS = 20
PIRATS_GROUPS = 3
STAGGER = 5
SECONDS = 340
TAIL = 10
"""Seconds that play continues after the measured period, so that its last moves are shown."""


async def measure(quick):
    async with Rig(scale=0.2 if quick else 1) as rig:
        traffic = Traffic(rig)
        crews = [
            await rig.add_players("pirats", 4, seed, think=(5, 5)) for seed in range(PIRATS_GROUPS)
        ]
        towns = await mafia_players.prepare(rig, [(10, False)] * MAFIA_GROUPS, STAGGER)
        async with in_background([*towns, *(crew.play() for crew in crews)]):
            await asyncio.sleep(rig.clock.span(SECONDS))
            ended = time.time()
            await asyncio.sleep(rig.clock.span(TAIL))
        mafia = await history.read(
            rig, [players for players in rig.player_groups if players not in crews]
        )
        pirats = await history.read(rig, crews)
        refused = sum(call.status == 429 for call in rig.telegram.refused)

    steps = history.within(mafia, 0, ended)
    verdicts = [
        traffic.wait(table.chat, step.at, lambda shown: shown.new)
        for table, step in steps
        if isinstance(step.move, history.BALLOTS) and step.opens is not None
    ]
    waits, writes = [], 0
    for table, course in pirats:
        times = [step.at for step in course if step.move and step.opens != "" and step.at < ended]
        waits += [traffic.wait(table.chat, at, lambda shown: shown.prompt) for at in times[:-1]]
        if times:
            writes += sum(times[0] <= shown.at < times[-1] for shown in traffic.shown[table.chat])
    return [
        Row("Mafia groups, Pirats groups", f"{MAFIA_GROUPS}, {PIRATS_GROUPS}"),
        delays("last vote to verdict", verdicts, 95, 1.5),
        delays("a Mafia panel is stale", history.staleness(traffic, mafia, 0, ended), 100, 5),
        Row(
            "sends and edits for a Pirats decision",
            f"{writes} for {len(waits)}",
            "one",
            0 < writes <= len(waits),
        ),
        delays("a Pirats decision is shown", waits, 95, 1.5),
        Row("answers of 429", str(refused), "none", not refused),
    ]
