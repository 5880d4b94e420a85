"""The Mafia tables that make the most Telegram calls: groups of 24, and rooms of ten."""

import asyncio

from tests.bench import history, mafia_players
from tests.bench.crowd import TAIL, lateness, opens
from tests.bench.figures import Row, delays
from tests.bench.traffic import Traffic, in_background
from tests.rig import Rig

KINDS = {"24 players": (24, False), "a room of 10": (10, True)}
TABLES = 4
STAGGER = 12
SCALE = 0.5
SECONDS = 720


async def measure(quick):
    async with Rig(0.05 if quick else SCALE) as rig:
        traffic, tables = Traffic(rig), [*KINDS.values()] * TABLES
        games = await mafia_players.prepare(rig, tables, STAGGER)
        began = rig.clock.now()
        async with in_background(games):
            await asyncio.sleep(rig.clock.span(SECONDS))
            ended = rig.clock.now()
            await asyncio.sleep(rig.clock.span(TAIL))
        rows = [Row(f"tables of each kind, at TIME_SCALE={rig.clock.scale}", str(TABLES))]
        for name, (_, room) in KINDS.items():
            player_groups = [players for players in rig.player_groups if players.room == room]
            steps = history.within(await history.read(rig, player_groups), 0, ended)
            chats = {p.group.id for p in player_groups} | {
                who.id for p in player_groups for who in p.people
            }
            calls = sum(call.chat in chats for call in traffic.between(began, ended))
            nights = sum(opens(step, "n") for _, step in steps)
            rows += [
                delays(f"{name}: a prompt is late", [*lateness(traffic, steps)], 95, 5),
                Row("  API calls a round, lobby included", f"{calls / nights:.0f} (n={nights})"),
            ]
        refused = sum(call.status == 429 for call in rig.telegram.refused)
    return [*rows, Row("answers of 429", str(refused), "none", not refused)]
