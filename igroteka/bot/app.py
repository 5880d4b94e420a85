"""The whole bot, put together: it starts, serves, and finishes the work in hand when it stops."""

import asyncio
import os
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from igroteka.bot.api import Api
from igroteka.bot.clock import Clock
from igroteka.bot.config import Config, StartupError
from igroteka.bot.delivery.sender import Sender
from igroteka.bot.handlers.host import Host
from igroteka.bot.logs import log
from igroteka.bot.pool import Pool
from igroteka.bot.store.connection import open_redis
from igroteka.bot.store.keys import Queue
from igroteka.bot.store.store import Store
from igroteka.bot.tables.output import Output
from igroteka.bot.tables.waking import Waker
from igroteka.bot.web import outages, polling, registration
from igroteka.bot.web.server import Routes
from igroteka.bot.worker import Worker

REQUESTS_GRACE = 1.5
"""At shutdown, aiohttp waits this long for requests in hand, and as long again once cancelled."""
WORK_GRACE = 4.0


@dataclass(frozen=True, slots=True)
class App:
    host: Host
    workers: tuple[Worker, ...]

    def working(self) -> bool:
        return all(worker.healthy for worker in self.workers) and not outages.cannot_poll(self.host)


@asynccontextmanager
async def running(
    config: Config,
    clock: Clock,
    *,
    allow_volatile: bool = False,
    take_over: bool = False,
    background: bool = True,
) -> AsyncIterator[App]:
    """Raises `StartupError`. Without `background`, it is for the caller to drain the workers."""
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(open_redis(config, allow_volatile))
        store, api = Store(redis, config.bot_id, clock), Api(config, clock)
        stack.push_async_callback(api.transport.shutdown)
        await registration.identify(api.bot)

        # Thinking yields to drawing, and both yield to the process that answers taps.
        thinkers, painters = Pool(2 if (os.cpu_count() or 1) > 2 else 1, 10), Pool(1, 5)
        stack.callback(thinkers.close)
        stack.callback(painters.close)
        waker = Waker(store, api, thinkers, config.default_language)
        sender = Sender(store, api, Output(store, painters))
        workers = (
            Worker(store, Queue.TABLES, waker),
            Worker(store, Queue.CHATS, sender, slots=config.messages_per_second),
        )
        app = App(Host(config, store, api), workers)

        if background:
            await stack.enter_async_context(_working(workers))
            await stack.enter_async_context(_meanwhile(outages.watch(app.host)))
        await stack.enter_async_context(_listening(app, config))
        await registration.direct_updates(api.bot, config, take_over)
        await stack.enter_async_context(_meanwhile(registration.publish_menus(api.bot, config)))
        if not config.public_url:
            await stack.enter_async_context(_meanwhile(polling.poll(app.host)))
        way = "webhook" if config.public_url else "polling"
        log.info("serving", bot=app.host.bot_name, by=way, port=config.port)
        yield app


@asynccontextmanager
async def _working(workers: tuple[Worker, ...]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(worker.run()) for worker in workers]
    try:
        yield
    finally:
        for worker in workers:
            worker.stop()
        await asyncio.wait(tasks, timeout=WORK_GRACE)
        # What is still unfinished keeps its lease, and another process does it when that runs out.
        for worker, task in zip(workers, tasks, strict=True):
            worker.abandon()
            task.cancel()
        await asyncio.wait(tasks)


@asynccontextmanager
async def _listening(app: App, config: Config) -> AsyncIterator[None]:
    routes = Routes(app.host, app.working)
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
async def _meanwhile(work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
