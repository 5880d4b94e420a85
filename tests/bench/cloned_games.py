"""Many 10-player Mafia games on their first day, and an endless supply of nomination taps.

One game is started through the bot. The rest are copies of its keys and its group under new ids: at
30 messages a second, sending the role cards of 10,000 games would take an hour.
"""

import asyncio
import re
import secrets
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from itertools import count

import msgspec
from msgspec import structs

from bot.playground.standin import Button, Message
from bot.store.keys import DAY, Kind, Queue
from bot.tables.model.table import Table
from bot.tables.transact import save
from tests.bench.machine import cpu_seconds
from tests.rig.text_matching import says

PLAYERS = 10
CONNECTIONS = 40


@dataclass(frozen=True, slots=True)
class Game:
    table: str
    people: list
    """By seat."""
    panel: Message

    @property
    def ids(self):
        return [self.table, str(self.panel.chat.id), *(str(person.id) for person in self.people)]


class ClonedGames:
    def __init__(self, rig, slow=False):
        self._slow = slow
        self.games = []
        self._rig = rig
        self._turns = count()
        self._nominations = {}

    async def open(self):
        """Starts the first game, and postpones its deadline by a day."""
        players = await self._rig.add_players("mafia", PLAYERS, slow=self._slow)
        name = await players.gather()
        panel = await self._rig.telegram.until(lambda: _day_panel(players.group), timeout=60)

        async def postpone(tx):
            table = await tx.load(Table, name)
            was = table.timing
            table.timing = structs.replace(
                was, deadline=was.deadline + DAY, hold_limit=was.hold_limit + DAY
            )
            save(tx, table)
            return table

        self._table = await self._rig.store.change(postpone)
        people = sorted(players.people, key=lambda person: self._table.seat_of(person.id))
        self.games.append(Game(name, people, panel))
        await self.settle()
        self._keys = [await self._read(key) for key in await self._keys_of(self.games[0])]
        self._model = replace(panel)

    async def grow(self, games):
        async with self._rig.store.redis.pipeline(transaction=False) as pipe:
            while len(self.games) < games:
                self.games.append(self._copy(pipe))
                if len(pipe) > 2000:
                    await pipe.execute()
            await pipe.execute()

    def tap(self):
        """Returns a tap in which the next game's next player nominates somebody new."""
        game = self.games[next(self._turns) % len(self.games)]
        lap, seat = divmod(next(self._nominations.setdefault(game.table, count())), PLAYERS)
        target = (seat + 1 + lap % (PLAYERS - 1)) % PLAYERS
        button = next(b for b in game.panel.buttons if b.data.endswith(f":name_{target}"))
        return game.people[seat].tap(game.panel, button)

    async def tap_burst(self, taps, url=None):
        """Sends taps as fast as the answers come, over 40 connections, and returns the receipts.

        The taps are built beforehand, or building them would keep most connections idle.
        """
        left, receipts = iter([self.tap() for _ in range(taps)]), []

        async def connection():
            for tap in left:
                receipts.append(receipt := await tap.deliver(url=url))
                await self._rig.telegram.until(lambda r=receipt: r.answered, timeout=30)

        await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))
        return receipts

    async def cost(self, taps, settle=False):
        """Returns the bot's and Redis's CPU time for each accepted tap, in milliseconds."""
        pids = self._rig.bots[0].pid, self._rig.redis.pid
        before = [cpu_seconds(pid) for pid in pids]
        receipts = await self.tap_burst(taps)
        if settle:
            await self.settle()
        spent = [cpu_seconds(pid) - was for pid, was in zip(pids, before, strict=True)]
        moves = sum(map(accepted, receipts))
        if moves < taps:
            raise RuntimeError(f"only {moves} of {taps} taps made a move")
        return [seconds * 1000 / moves for seconds in spent]

    async def settle(self):
        """Waits until nothing is left to send, ignoring slow games' daily outbox visits."""
        store = self._rig.store
        async with asyncio.timeout(180):
            while await store.due.count(Queue.CHATS, store.clock.now() + DAY / 2):  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    @asynccontextmanager
    async def edits_held(self):
        """Occupies all message slots, so that commits still queue edits but none is sent."""
        store = self._rig.store
        slots = {f"held{number}": store.clock.now() + DAY for number in range(1000)}
        key = store.keys(Kind.SLOTS)
        await store.redis.pipeline().zadd(key, slots).persist(key).execute()
        try:
            yield
        finally:
            await store.redis.zrem(key, *slots)

    async def _keys_of(self, game):
        keys = await self._rig.store.redis.keys()
        return [key for key in keys if key.decode().rpartition(":")[2] in game.ids]

    async def _read(self, key):
        """Returns the command, key, values and lifetime that would recreate this key."""
        redis = self._rig.store.redis
        match await redis.type(key):
            case b"string":
                command, values = "SET", [await redis.get(key)]
            case b"list":
                command, values = "RPUSH", await redis.lrange(key, 0, -1)
            case _:
                pairs = (await redis.hgetall(key)).items()
                command, values = "HSET", [part for pair in pairs for part in pair]
        return command, key, values, await redis.ttl(key)

    def _copy(self, pipe):
        telegram, first, model = self._rig.telegram, self.games[0], self._model
        people = [telegram.person(person.name, started=True) for person in first.people]
        group = telegram.group(f"Club {len(self.games)}", *people)
        panel = group.by_id[model.id] = replace(model, chat=group, home=group.to_json())
        game = Game(secrets.token_hex(6), people, panel)
        ids = {old.encode(): new.encode() for old, new in zip(first.ids, game.ids, strict=True)}
        pattern = re.compile(b"|".join(ids))

        def renamed(value):
            return pattern.sub(lambda found: ids[found[0]], value)

        keyboard = renamed(msgspec.json.encode(model.keyboard))
        panel.keyboard = msgspec.json.decode(keyboard, type=tuple[tuple[Button, ...], ...])
        for command, key, values, lifetime in self._keys:
            pipe.execute_command(command, renamed(key), *map(renamed, values))
            if lifetime > 0:
                pipe.expire(renamed(key), lifetime)
        timers = self._rig.store.keys(Kind.DUE, Queue.TABLES)
        pipe.zadd(timers, {renamed(self._table.timer.encode()): self._table.wakes})
        return game


def accepted(receipt):
    return says(receipt.text, "mafia-toast-nominated")


def _day_panel(group):
    for message in group.bot_messages:
        if any((button.data or "").endswith(":ready") for button in message.buttons):
            return message
    return None
