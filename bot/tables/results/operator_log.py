"""What the operator learns of games: a log line at each start and end, and the last week's count.

It holds no name, no person's id and none of a game's moves.
"""

import asyncio
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from bot.store.codec import Unreadable, unpack
from bot.store.keys import DAY, WEEK, Kind
from bot.store.reader import Reader
from bot.store.transaction import Transaction
from bot.tables.model.table import Running


class Begun(Struct, array_like=True):
    at: int
    game: str
    group: int | None


class Facts(NamedTuple):
    table: str
    game: str
    venue: str
    pace: str
    group: int | None


def began(tx: Transaction, table: Running) -> None:
    note_start(tx, _facts(table), seats=len(table.players), people=len(table.humans))


def ended(tx: Transaction, table: Running) -> None:
    note_end(tx, _facts(table), table.opened, table.steps)


def note_start(tx: Transaction, facts: Facts, seats: int, people: int) -> None:
    tx.append(Kind.JOURNAL, int(tx.now // DAY), Begun(int(tx.now), facts.game, facts.group))
    tx.log("game started", **facts._asdict(), seats=seats, people=people)


def note_end(tx: Transaction, facts: Facts, opened: float, steps: int) -> None:
    tx.log("game ended", **facts._asdict(), minutes=round((tx.now - opened) / 60), steps=steps)


async def last_week(store: Reader) -> list[Begun]:
    now = store.clock.now()
    days = range(int((now - WEEK) // DAY), int(now // DAY) + 1)
    pages = await asyncio.gather(*(store.entries(Kind.JOURNAL, day) for day in days))
    games = []
    for entry in chain.from_iterable(pages):
        with suppress(Unreadable):  # one damaged entry must not hide the rest for a week
            games.append(unpack(entry, Begun))
    return [game for game in games if game.at > now - WEEK]


def _facts(table: Running) -> Facts:
    group = table.chat if table.chat < 0 else None
    return Facts(table.id, table.game, table.venue.name, table.pace.name, group)
