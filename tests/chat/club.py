"""The real bot, over real HTTP, against the stand-in, on a clock that the test moves."""

import random
import re
from contextlib import AsyncExitStack
from io import BytesIO
from unittest.mock import patch

from PIL import Image

from bot.app import running
from bot.community.groups import locate
from bot.delivery.items import Requested
from bot.delivery.outbox import Outbox
from bot.playground.standin import Telegram
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.store.codec import unpack
from bot.store.connection import in_memory
from bot.store.keys import Kind, Queue
from bot.tables import lookup
from bot.tables.model.position import Position
from bot.tables.model.record import entry_type
from bot.tables.model.table import Table
from bot.wording.texts import texts
from tests.conftest import free_port

NAMES = {
    "en": "Ann Bob Cleo Dan Eve Fred Gina Hugh Iris Jack Kate Leo Mia Ned Olga Pete",
    "ru": "Аня Боря Вера Гоша Даша Егор Женя Зоя Илья Катя Лёва Маша Нина Олег Петя Рита",
}
STEP = 2
"""The most seconds that the clock jumps at once. The bot would take a longer jump for an outage."""


class HandClock(Clock):
    """A clock that moves only when the test sets `time`."""

    def __init__(self):
        super().__init__()
        self.time = 1_800_000_000.0

    def now(self):
        return self.time


class Club:
    """One bot and one stand-in for Telegram, with shortcuts for what tests do with them."""

    def __init__(self, redis_url, language):
        self.clock = HandClock()
        self.telegram = Telegram(self.clock)
        self.language = language
        self.t = texts(language)
        self.rng = random.Random(1)
        self.seen = set()
        self.redis_url = redis_url
        self._bot = AsyncExitStack()

    async def start(self, port=None, **settings):
        port = port or free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.config = Config.isolated(
            bot_token=self.telegram.token,
            telegram_api_url=self.telegram.url,
            public_url=self.url,
            host="127.0.0.1",
            port=port,
            redis_url=self.redis_url,
            default_language=self.language,
            **settings,
        )
        redis = None if self.redis_url else await self._bot.enter_async_context(in_memory())
        bot = running(self.config, self.clock, redis=redis, background=False)
        self.app = await self._bot.enter_async_context(bot)
        self.store = self.app.services.store
        await self._work()
        self.clock.time += 1

    async def stop(self):
        await self._bot.aclose()

    async def wait(self, seconds=3):
        """Advances the clock, and runs all the work that falls due."""
        end = self.clock.time + seconds
        while True:
            due = await self._work()
            if self.clock.time >= end:
                return
            self.clock.time = min(max(due, self.clock.time + 0.01), self.clock.time + STEP, end)

    async def skip(self, seconds):
        """Advances the clock by hours in a few jumps, without the bot seeing an outage."""
        end, redis, keys = self.clock.time + seconds, self.store.redis, self.store.keys
        await self._work()
        while self.clock.time < end:
            first = [await redis.zrange(keys(Kind.DUE, q), 0, 0, withscores=True) for q in Queue]
            due = min((at for found in first for _, at in found), default=end)
            self.clock.time = min(max(due, self.clock.time + 0.01), end)
            await redis.hset(keys(Kind.HEARTBEAT), "beat", self.clock.time)
            await self._work()

    async def room(self, people, words):
        """Opens a room, seats the people, and returns its link."""
        opener, *friends = people
        link = re.search(r"https://\S+", await self.say(opener, opener.chat, f"/room {words}"))[0]
        for friend in friends:
            await friend.follow(link)
        await self.wait(6)
        return link

    async def until(self, happened, within=600):
        """Advances the clock until `happened` returns something true, and returns that."""
        for _ in range(within):
            if found := happened():
                return found
            await self.wait(1)
        raise AssertionError(f"nothing came of {within} s of waiting")

    async def _work(self):
        tables, chats = self.app.workers
        return min(await tables.drain(), await chats.drain())

    async def people(self, count, started=True):
        names = NAMES[self.language].split()
        people = [
            self.telegram.person(names[n % len(names)], language_code=self.language)
            for n in range(count)
        ]
        for person in people if started else ():
            await person.start()
        return people

    async def group(self, size, started=True, **options):
        """Returns a new group and its people. The first of them is its owner and only admin."""
        people = await self.people(size, started)
        return self.telegram.group("Den & <Co>", *people, **options), people

    async def say(self, person, chat, text, **options):
        """Sends a message, waits, and returns the text of the bot's new messages in that chat."""
        await self.wait(1.1)
        before = set(chat.bot_messages)
        await person.say(chat, text, **options)
        await self.wait(6)
        while await self._owes_reply(chat):
            await self.wait(2)
        return "\n".join(m.text for m in chat.bot_messages if m not in before)

    async def _owes_reply(self, chat):
        [stored] = await self.store.outboxes([(await locate(self.store, chat.id))[0]])
        return any(isinstance(waiting.item, Requested) for waiting in Outbox.read(stored).waiting)

    async def lobby(self, game, group, people, thread=None):
        """Opens a lobby, seats the people, and returns its panel."""
        await people[0].say(group, f"/{game}", thread=thread)
        join = self.t.plain("button-join")
        lobby = await self.until(lambda: self.panel(group, thread, button=join))
        for person in people[1:]:
            await person.tap(lobby, join)
        return lobby

    async def game(self, game, group, people, thread=None):
        """Starts a game, and returns its table's id."""
        await self.lobby(game, group, people, thread)
        await people[0].say(group, "/go", thread=thread)
        await self.wait(6)
        return (await self.table(group, thread)).id

    async def configure(self, group, **settings):
        """Changes the group's settings through the menu. Write `__` for a dot in a key."""
        await group.owner.say(group, "/settings")
        menu = await self.until(lambda: group.find("⚙️"))
        chat, _ = await locate(self.store, group.id)
        for key, value in settings.items():
            answer = await group.owner.tap(menu, data=f"s:{chat}:{key.replace('__', '.')}={value}")
            assert answer.text == self.t.plain("toast-saved")
        await self.wait(3)
        group.delete(menu)

    def panel(self, chat, thread=None, button=""):
        """Returns the newest message that has a button with this text in its label."""
        for message in reversed(chat.bot_messages):
            if message.thread == thread and any(
                b.data and button in b.text for b in message.buttons
            ):
                return message
        return None

    def spec_of(self, message):
        """Returns the spec of the message's picture, in a test that does not really draw."""
        return Image.open(BytesIO(message.photo.content)).info["comment"].decode()

    def moves(self, chat, thread=None):
        """Returns every game button in the chat, each with its message."""
        return [
            (message, button)
            for message in chat.bot_messages
            if message.thread == thread
            for button in message.buttons
            if (button.data or "").startswith("g:")
        ]

    async def table(self, chat, thread=None, game=None):
        """Returns the chat's newest live table, read from the store."""
        stored, reserved = await locate(self.store, chat.id)
        tables = await lookup.live_tables(self.store, reserved.at(thread))
        here = [t for t in tables if t.shows_in(stored) and game in (None, t.game)]
        return here[-1] if here else None

    async def position(self, chat, thread=None):
        return Position(await self.table(chat, thread))

    async def record(self, name):
        game = (await self.store.read(Table, name)).registered.game
        return [unpack(entry, entry_type(game)) for entry in await self.store.record(name)]

    async def record_file(self, person, message):
        """Asks for the record under a result, by way of its chronicle if it has one."""
        if any("📜" in button.text for button in message.buttons):
            await person.tap(message, "📜")
            await self.wait(6)
        await person.tap(self.panel(message.chat, message.thread, "📄"), "📄")
        await self.wait(10)
        return message.chat.bot_messages[-1].document.content

    async def phase(self, chat, thread=None):
        table = await self.table(chat, thread)
        return table.timing.phase if table else None

    def attended(self):
        """Returns a context in which no table pauses itself for lack of moves."""
        return patch("bot.tables.scheduler.deadlines.all_silent", return_value=False)

    async def reach(self, chat, phase, thread=None):
        """Lets deadlines pass until this phase is shown."""
        with self.attended():
            for _ in range(1000):
                table = await self.table(chat, thread)
                assert table and not table.paused, f"the game stopped short of {phase}"
                if table.timing.phase == phase:
                    return await self.wait(5)
                await self.wait(2)
        raise AssertionError(f"the game never came to {phase}")

    async def dump(self):
        """Returns all that Redis holds, by key."""
        redis, found = self.store.redis, {}
        for key in await redis.keys("*"):
            kind = await redis.type(key)
            read = {
                b"string": redis.get,
                b"hash": redis.hgetall,
                b"list": lambda key: redis.lrange(key, 0, -1),
                b"zset": lambda key: redis.zrange(key, 0, -1),
            }
            found[key.decode()] = await read[kind](key)
        return found


def result(chat, thread=None):
    """Returns the chat's latest result message, or None."""
    found = [m for m in chat.bot_messages if "🏆" in m.text and m.thread == thread]
    return found[-1] if found else None
