"""Memory of the process and its helpers, once every feature that loads something has been used."""

import asyncio
from contextlib import suppress
from itertools import count

import aiohttp

from tests.bench import soak
from tests.bench.figures import Row
from tests.bench.machine import megabytes
from tests.bench.traffic import in_background
from tests.board.client import Client
from tests.rig import Rig
from tests.rig.processes import children

LIMIT = 320


async def measure(quick):
    seeds, samples = count(), []
    async with Rig(scale=0.05) as rig:
        bot = rig.bots[0]
        await _use_features(rig)
        async with in_background(soak.keep_playing(rig, seeds, *table) for table in soak.TABLES):
            for _ in range(10 if quick else 30):
                await asyncio.sleep(1)
                samples.append([megabytes(bot.pid), *_helpers(bot.pid)])
    own, *helpers = max(samples, key=sum)
    total = own + sum(helpers)
    return [
        Row("the process, and each helper", ", ".join(f"{mb:.0f} MB" for mb in (own, *helpers))),
        Row("together, at the peak", f"{total:.0f} MB", f"under {LIMIT} MB", total < LIMIT),
    ]


def _helpers(pid):
    """Yields each helper's memory. One that ends meanwhile, as the estimator does, has none."""
    for child in children(pid):
        with suppress(OSError, AttributeError):
            yield megabytes(child)


async def _use_features(rig):
    """Uses a room, a web board, typed talk, a profile, a time zone and a deck's chances."""
    room = await rig.add_players("pirats", 2, room=True)
    table = await room.gather()
    async with aiohttp.ClientSession() as http:
        await Client(http, rig.bots[0].url, rig.telegram, room.people[0], table).frame()
    for language, line in (("ru", "я шериф, а Саша мафия"), ("en", "I think Sam is a bandit")):
        person = rig.telegram.person("Kim", language_code=language)
        for text in ("/mafia", line):
            await person.dm(text)
        for command in ("/profile", "/settings 23-8 Berlin"):
            await person.dm(command)
    await person.dm("/deck judy, yax, owl, tiger, 3 bandit")
