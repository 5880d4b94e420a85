"""`Rig`: starts the stand-in, Redis and the bots in order, and always stops them."""

import asyncio
import shutil
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from redis.exceptions import RedisError

from bot.community.groups import Group
from bot.playground.standin import Telegram
from bot.runtime.clock import Clock
from bot.runtime.config import WEBHOOK_PATH
from bot.store.connection import connect
from bot.store.redis_process import server_program, socket_url
from bot.store.store import Store
from tests.rig.player_group import PlayerGroup
from tests.rig.processes import Bot, RedisServer, reserve_port
from tests.rig.relay import Relay

NAMES = (
    "Ann Bob Cleo Dan Eve Fred Gina Hugh Iris Jack Kate Lev Mia Ned Olga Pete "
    "Quin Rita Sam Tess Uma Vic Walt Zoe"
)
REDELIVERY = 0.25
"""Real seconds between the stand-in's attempts to deliver an update. It never gives up here."""
ON_PATH = server_program()
ROOT = Path(__file__).parents[2]


class Rig:
    def __init__(
        self,
        scale,
        processes=1,
        *,
        redis=ON_PATH,
        relay=False,
        tls=False,
        polling=False,
        limits=None,
        env=None,
        patch=None,
        steppable=False,
    ):
        """`redis` is a server program; `patch` is called with the copy of the package."""
        self.clock = Clock(scale)
        self.telegram = Telegram(self.clock, limits=limits, log_size=10_000)
        self.telegram.updates.retries = (0, *[REDELIVERY / scale] * 1000)
        self.telegram.listeners.append(self._show)
        self.deliver = lambda update: update.deliver()
        self.redis = self.relay = None
        self.bots = []
        self.player_groups = []
        self._readers = {}
        self._steppable = steppable
        self._processes, self._program, self._relayed, self._tls = processes, redis, relay, tls
        self._polling, self._env, self._patch = polling, env or {}, patch

    async def __aenter__(self):
        async with AsyncExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rig")))
            # Every restart runs the same code, whatever is edited meanwhile.
            for package in ("bot", "engine"):
                shutil.copytree(ROOT / package, self.folder / package)
            shutil.copy(ROOT / "igroteka.py", self.folder)
            if self._steppable:
                shutil.copy(ROOT / "tests/rig/offset_clock.py", self.folder / "sitecustomize.py")
                self.step_clock(0)
            if self._patch:
                self._patch(self.folder)
            await stack.enter_async_context(self.telegram)
            await self._start_bots(stack, await self._start_redis(stack))
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *exception):
        await self._stack.aclose()

    async def add_players(self, game, size, seed=0, *, settings=None, **options):
        """Creates a group of simulated people, who have each started the bot's private chat.

        `options` are passed to `PlayerGroup`.
        """
        number = len(self.player_groups)
        people = [self.telegram.person(f"{name}{number}") for name in NAMES.split()[:size]]
        group = self.telegram.group(f"Club {number}", *people)
        players = PlayerGroup(self, game, group, people, seed, **options)
        self.player_groups.append(players)
        self._readers |= dict.fromkeys([group, *(person.chat for person in people)], players)

        async def configure(tx):
            tx.save(people[0].id if players.room or players.solo else group.id, Group(settings))

        if settings:
            await self.store.change(configure)
        await asyncio.gather(*(self.deliver(person.start()) for person in people))
        return players

    def step_clock(self, seconds):
        """Sets the bots' wall clock this many seconds ahead of the true time."""
        (draft := self.folder / "draft").write_text(str(seconds))
        draft.replace(self.folder / "step")

    def _show(self, change):
        if change.message.from_bot and (players := self._readers.get(change.message.chat)):
            players.notice(change)

    async def _start_redis(self, stack):
        """Starts Redis if need be, and returns the environment variables that point a bot to it."""
        if self._program:
            port = reserve_port(stack)
            self.redis = RedisServer(self._program, self.folder / "redis", port, self._tls)
            stack.callback(self.redis.kill)
            self.redis.start()
            await self.redis.serving()
            url, env = self.redis.url, {"REDIS_URL": self.redis.url}
        else:
            url, env = socket_url(self.folder / "data"), {"DATA_DIR": str(self.folder / "data")}
        if self._relayed:
            self.relay = await stack.enter_async_context(Relay(port))
            env["REDIS_URL"] = url.replace(f":{port}", f":{self.relay.port}")
        client = await stack.enter_async_context(connect(url))
        self.store = Store(client, self.telegram.bot.id, self.clock)
        if not self._program:
            stack.push_async_callback(_shut_down, client)
        return env

    async def _start_bots(self, stack, env):
        ports = [reserve_port(stack) for _ in range(self._processes)]
        env |= {
            "PYTHONPATH": str(self.folder),
            "BOT_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": self.telegram.url,
            "TIME_SCALE": str(self.clock.scale),
            "DEFAULT_LANGUAGE": "en",
        }
        if not self._polling:
            env["PUBLIC_URL"] = f"http://127.0.0.1:{ports[0]}"
        for number, port in enumerate(ports):
            bot = Bot(self.folder / f"bot{number}", port, env | self._env)
            self.bots.append(bot)
            stack.callback(bot.kill)
            bot.start()
        for bot in self.bots:
            await bot.serving()
        if not self._polling:
            await self.telegram.until(lambda: self.telegram.updates.webhook, timeout=30)
            self.telegram.updates.spread = [bot.url + WEBHOOK_PATH for bot in self.bots]


async def _shut_down(client):
    """Stops the bot's private Redis, which outlives a bot that is killed."""
    with suppress(RedisError):
        await client.shutdown(nosave=True)
