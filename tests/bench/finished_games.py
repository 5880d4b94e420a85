"""Redis memory for a finished game: its table and its record, by MEMORY USAGE.

Games are played through the bot on the test clock. Each round, every person nominates, votes and
answers at night, at random. Their names are Russian, which takes more bytes, and they pause before
each tap, as equal times in a record would compress too well.
"""

import random
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from unittest.mock import patch

from structlog.testing import capture_logs

from bot.store.keys import Kind
from tests.bench import machine
from tests.bench.figures import Row
from tests.chat.club import Club
from tests.chat.players import play_out
from tests.formats.capture import GUESTS_DECK
from tests.rig.processes import RedisServer, reserve_port

TARGET = 8
"""In KB of 1,000 bytes."""
LONGEST_PAUSE = 3


def slow_down(club, person):
    tap = person.tap

    async def after_a_pause(*args, **options):
        club.clock.time += club.rng.uniform(0.1, LONGEST_PAUSE)
        return await tap(*args, **options)

    person.tap = after_a_pause


async def in_group(game, size, club, deck=()):
    group, people = await club.group(size)
    await club.configure(group, pictures="off", pirats__o__board="text")  # no game stores them
    if deck:
        await club.say(group.owner, group, f"/deck {', '.join(deck)}")
    name = await club.game(game, group, people)
    for person in people:
        slow_down(club, person)
    await play_out(club, group, people)
    return name


async def solo(club):
    [person] = await club.people(1)
    await person.dm("/mafia")
    name = (await club.table(person.chat)).id
    await play_out(club, person.chat, [person])
    return name


KINDS = [
    ("Mafia, 10 people", partial(in_group, "mafia", 10), 10, True),
    ("Mafia, solo with talking computers", solo, 3, True),
    ("Mafia, 14 people, every guest", partial(in_group, "mafia", 14, deck=GUESTS_DECK), 1, False),
    ("Mafia, 24 people", partial(in_group, "mafia", 24), 1, False),
    ("Pirats, 4 people", partial(in_group, "pirats", 4), 1, False),
]
"""The name of each kind of game, how to play one, how many to play, and if the target applies."""


async def measure(quick):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redis = RedisServer(machine.REDIS, folder / "redis", reserve_port(stack), tls=False)
        redis.start()
        stack.callback(redis.kill)
        await redis.serving()
        stack.enter_context(capture_logs())
        stack.enter_context(patch("secrets.randbits", random.Random(0).getrandbits))
        club = Club(redis.url, "ru")
        await stack.enter_async_context(club.telegram)
        await club.start(data_dir=folder)
        stack.push_async_callback(club.stop)
        rows = []
        for name, play, games, has_target in KINDS:
            tables = [await play(club) for _ in range(1 if quick else games)]
            sizes = [await kilobytes(club.store, table) for table in tables]
            figure = f"mean {fmean(sizes):.1f} KB, largest {max(sizes):.1f} KB (n={len(sizes)})"
            target = (f"largest at most {TARGET} KB", max(sizes) <= TARGET) if has_target else ()
            rows.append(Row(name, figure, *target))
        return rows


async def kilobytes(store, table):
    keys = (store.keys(kind, table) for kind in (Kind.TABLE, Kind.RECORD))
    return sum([await store.redis.memory_usage(key, samples=0) for key in keys]) / 1000
