"""The Mafia tables that make the most Telegram calls: groups of 24, and rooms of ten."""

import asyncio

from tests.bench import history, townsfolk
from tests.bench.crowd import TAIL, lateness, opens
from tests.bench.figures import Row, delays
from tests.bench.watch import Watch, meanwhile
from tests.rig import Rig

KINDS = {"24 players": (24, False), "a room of 10": (10, True)}
TABLES = 4
STAGGER = 12
SCALE = 0.5
SECONDS = 720


async def measure(quick):
    async with Rig(0.05 if quick else SCALE) as rig:
        watch, tables = Watch(rig), [*KINDS.values()] * TABLES
        games = (townsfolk.keep_playing(rig, n, n * STAGGER, *t) for n, t in enumerate(tables))
        async with meanwhile(games):
            await asyncio.sleep(rig.clock.span(SECONDS))
            ended = rig.clock.now()
            await asyncio.sleep(rig.clock.span(TAIL))
        rows = [Row(f"tables of each kind, at TIME_SCALE={rig.clock.scale}", str(TABLES))]
        for name, (_, room) in KINDS.items():
            parties = [party for party in rig.parties if party.room == room]
            steps = history.within(await history.read(rig, parties), 0, ended)
            chats = {p.group.id for p in parties} | {who.id for p in parties for who in p.people}
            calls = sum(call.chat in chats for call in watch.between(0, ended))
            nights = sum(opens(step, "n") for _, step in steps)
            rows += [
                delays(f"{name}: a prompt is late", [*lateness(watch, steps)], 95, 5),
                Row("  API calls a round, lobby included", f"{calls / nights:.0f} (n={nights})"),
            ]
        refused = sum(call.status == 429 for call in rig.telegram.refused)
    return [*rows, Row("answers of 429", str(refused), "none", not refused)]
