"""Wires the bot together: starts its parts, and on shutdown lets work in progress finish."""

import asyncio
import os
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from aiohttp import web
from redis.asyncio import Redis

from bot.board.api import BoardApi
from bot.delivery.drawings import Drawings
from bot.delivery.photos import Photos
from bot.delivery.sender import Sender
from bot.handlers.services import Services
from bot.runtime.clock import Clock
from bot.runtime.config import Config, StartupError
from bot.runtime.logs import log
from bot.runtime.pool import Pool
from bot.runtime.version import version
from bot.selfplay.estimator import Estimator
from bot.store import compaction, health
from bot.store.connection import open_redis
from bot.store.keys import Queue
from bot.store.store import REDIS_ERRORS, Store
from bot.store.worker import Worker
from bot.tables.delivery_source import TableSource
from bot.tables.scheduler.due_tables import DueTableHandler
from bot.telegram.api import Api
from bot.web import outages, polling, registration
from bot.web.server import Routes

REQUESTS_GRACE = 1.5
"""Seconds that aiohttp waits at shutdown for open requests, and again after cancelling them."""
WORK_GRACE = 4.0


@dataclass(frozen=True, slots=True)
class App:
    """A running bot."""

    services: Services
    workers: tuple[Worker, ...]

    def working(self) -> bool:
        """Whether the workers are healthy, and long polling, if used, is not failing."""
        return all(worker.healthy for worker in self.workers) and not outages.cannot_poll(
            self.services
        )


@asynccontextmanager
async def running(
    config: Config,
    clock: Clock,
    *,
    redis: Redis | None = None,
    take_over: bool = False,
    background: bool = True,
    wait_for_pictures: bool = False,
) -> AsyncIterator[App]:
    """Runs the bot for the duration of the block. Raises `StartupError` if it cannot start.

    With `background=False` no background task runs, and the caller must drain the workers. The
    playground and the tests pass their own `redis`, instead of the one in the settings. With
    `wait_for_pictures`, even a prompt waits for its picture: in the playground, a game may begin
    before the drawing helper has started.
    """
    async with AsyncExitStack() as stack:
        if redis is None:
            redis = await stack.enter_async_context(open_redis(config))
            if background:
                own = not config.redis_url
                stack.push_async_callback(compaction.at_exit, redis, own)
                await stack.enter_async_context(
                    _in_background(compaction.repeat(redis, clock, own))
                )
        store = Store(redis, config.bot_id, clock)
        api = Api(config, store.clock)
        await _check_scripts(store)
        stack.push_async_callback(api.transport.shutdown)
        await registration.identify(api.bot)

        # CPU priority: taps first, then pictures, computer players' search, and a deck's chances.
        search_pool = Pool(2 if (os.cpu_count() or 1) > 2 else 1, niceness=10, limit=20)
        drawings = Drawings(Pool(1, niceness=5, limit=5))
        estimator = Estimator(Pool(1, niceness=15, limit=30))
        stack.push_async_callback(estimator.close)
        stack.push_async_callback(search_pool.close)
        stack.push_async_callback(drawings.close)
        waker = DueTableHandler(store, api, search_pool, config.default_language, config.owner_ids)
        sender = Sender(store, api, TableSource(store), Photos(store, drawings, wait_for_pictures))
        workers = (
            Worker(store, Queue.TABLES, waker),
            Worker(store, Queue.CHATS, sender, slots=config.messages_per_second),
        )
        app = App(Services(config, store, api, estimator), workers)

        if background:
            await stack.enter_async_context(_in_background(store.due.wakeups.listen()))
            await stack.enter_async_context(_working(workers))
            await stack.enter_async_context(_in_background(outages.watch(app.services)))
            await stack.enter_async_context(_in_background(_warm_up(store, drawings)))
        await stack.enter_async_context(_listening(app, config, search_pool))
        await registration.set_up_updates(api.bot, config, take_over)
        await stack.enter_async_context(_in_background(registration.publish_menus(api.bot, config)))
        if not config.public_url:
            await stack.enter_async_context(_in_background(polling.poll(app.services)))
        way = "webhook" if config.public_url else "polling"
        log.info("serving", bot=app.services.bot_name, by=way, port=config.port, version=version())
        yield app


async def _check_scripts(store: Store) -> None:
    """Stops start-up if Redis refuses Lua scripts.

    Other Redis errors may be temporary, so the bot starts anyway and reports them.
    """
    try:
        await health.probe(store)
    except REDIS_ERRORS as error:
        if health.diagnose(error) is health.Trouble.REFUSES:
            raise StartupError(f"The Redis at REDIS_URL refuses our scripts: {error}") from None


async def _warm_up(store: Store, drawings: Drawings) -> None:
    """Starts the drawing helper at the first sign of use. Until then, a bot does without it."""
    await store.due.in_use.wait()
    await drawings.warm_up()


@asynccontextmanager
async def _working(workers: tuple[Worker, ...]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(worker.run()) for worker in workers]
    try:
        yield
    finally:
        for worker in workers:
            worker.stop()
        await asyncio.wait(tasks, timeout=WORK_GRACE)
        # Unfinished work keeps its lease. Another process redoes it when the lease expires.
        for worker, task in zip(workers, tasks, strict=True):
            worker.abandon()
            task.cancel()
        await asyncio.wait(tasks)


@asynccontextmanager
async def _listening(app: App, config: Config, search_pool: Pool) -> AsyncIterator[None]:
    routes = Routes(app.services, app.working, BoardApi(app.services, search_pool))
    runner = web.AppRunner(routes.application(), access_log=None, shutdown_timeout=REQUESTS_GRACE)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, config.listen_host, config.port).start()
        except OSError as error:
            where = f"{config.listen_host}:{config.port}"
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
            raise StartupError(f"HOST and PORT: cannot listen on {where}: {reason}") from None
        yield
    finally:
        await runner.cleanup()


@asynccontextmanager
async def _in_background(work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        while task.cancel():  # the Redis client may swallow a cancellation
            await asyncio.wait([task], timeout=0.5)
