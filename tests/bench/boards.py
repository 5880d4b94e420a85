"""The web board: its first load, 1,000 open boards, and a move's delay across processes.

Players send their moves to one process and watch the table through the other, which also serves
1,000 spectators of other tables. Each move is drawn for the chat too.
"""

import asyncio
import gc
import time
from random import Random

import aiohttp

from bot.board.files import FILES
from bot.playground.standin import NO_LIMITS
from tests.bench.figures import Row, delays
from tests.bench.machine import megabytes
from tests.bench.traffic import in_background
from tests.board.client import Client
from tests.rig import Rig

PLAYERS = 4
THINK = (1, 3)
"""Seconds before a move, a few times faster than people play."""
TOGETHER = 50


async def measure(quick):
    boards, tables, seconds = (100, 2, 5) if quick else (1000, 10, 60)
    rig = Rig(scale=1, processes=2, limits=NO_LIMITS)
    async with rig, aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        sending, watching = rig.bots
        player_groups = [
            await rig.add_players("pirats", PLAYERS, seed) for seed in range(2 * tables)
        ]
        names = await asyncio.gather(*(players.gather() for players in player_groups))

        def client(bot, person, table):
            return Client(http, bot.url, rig.telegram, person, table)

        load = await _first_load(client(watching, player_groups[0].people[0], names[0]))
        before = megabytes(watching.pid)
        onlookers = [
            client(watching, rig.telegram.person(f"Onlooker{n}"), names[tables + n % tables])
            for n in range(boards)
        ]
        frames = []
        for start in range(0, boards, TOGETHER):
            frames += await asyncio.gather(*(c.frame() for c in onlookers[start:][:TOGETHER]))

        times = []
        games = [
            _play(
                [(client(sending, p, name), client(watching, p, name)) for p in players.people],
                times,
            )
            for players, name in zip(player_groups[:tables], names, strict=False)
        ]
        gc.freeze()  # or this process's garbage collections would count as the bot's latency
        async with in_background(map(_watch, onlookers, frames)):
            await asyncio.sleep(2)
            async with in_background(games):
                await asyncio.sleep(seconds)
            cost = megabytes(watching.pid) - before

    return [
        Row("first load", f"{load / 1000:.0f} KB", "under 300 KB", load < 300_000),
        Row(f"{boards} open boards", f"{cost:.0f} MB more", "under 60 MB", cost < 60),
        delays("a move is on all four boards", times, 95, 150, "ms"),
    ]


async def _first_load(client):
    """Returns the uncompressed bytes of every file and the first API answers, with headers."""
    plain = {"Accept-Encoding": "identity"}
    requests = [client.http.get(f"{client.url}/app/{name}", headers=plain) for name in FILES]
    total = 0
    for request in (*requests, client.request("open"), client.request(client.path)):
        async with request as response:
            response.raise_for_status()
            total += len(await response.read()) + sum(
                len(b"".join(h)) + 4 for h in response.raw_headers
            )
    return total


async def _watch(client, frame):
    while not frame["over"]:
        frame = await client.frame(frame)


async def _play(seats, times):
    """`seats` has two clients for each player: one to move with, and one to watch."""
    rng = Random(seats[0][0].person.id)
    frames = [await watcher.frame() for _, watcher in seats]
    while not frames[0]["over"]:
        async with asyncio.TaskGroup() as group:
            pairs = zip(seats, frames, strict=True)
            coming = [group.create_task(watcher.frame(seen)) for (_, watcher), seen in pairs]
            await asyncio.sleep(rng.uniform(*THINK))
            seat = next(n for n, frame in enumerate(frames) if frame["layout"]["choices"])
            move = rng.choice([c["move"] for c in frames[seat]["layout"]["choices"] if c["move"]])
            began = time.perf_counter()
            answer = await seats[seat][0].move(move, frames[seat]["phase"])
            assert answer == (204, None), answer
        times.append((time.perf_counter() - began) * 1000)
        frames = [task.result() for task in coming]
