"""Connects to Redis: the one at REDIS_URL, or else a private server that the bot starts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import AuthenticationError, BusyLoadingError, RedisError, ResponseError

from bot.runtime import redis_package
from bot.runtime.config import Config, StartupError
from bot.store.redis_process import (
    Supervisor,
    last_log_line,
    make_private,
    redis_folder,
    server_program,
    shared_lock,
    socket_path,
    socket_url,
)

MAX_CONNECTIONS = 8
"""Per process. Two overlapping processes and an operator fit in the smallest hosted plans' 20."""
TIMEOUT = 4.0
START_WAIT = 10.0
NO_REDIS = "Games are kept in Redis, and there is no redis-server or valkey-server on PATH."


@asynccontextmanager
async def open_redis(config: Config) -> AsyncIterator[Redis]:
    """Yields a client of the Redis that the settings name. Raises `StartupError`."""
    async with AsyncExitStack() as stack:
        if config.redis_url:
            redis = await stack.enter_async_context(connect(config.redis_url.get_secret_value()))
            await _wait_for(redis, "REDIS_URL")
        elif program := server_program():
            redis = await stack.enter_async_context(private_server(program, config.data_dir))
        else:
            raise StartupError(f"{NO_REDIS} {redis_package.advice()}")
        yield redis


def connect(url: str) -> Redis:
    """Returns a client that never retries a command, as a retry could run a script twice."""
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=MAX_CONNECTIONS,
            timeout=TIMEOUT,
            socket_timeout=TIMEOUT,
            socket_connect_timeout=TIMEOUT,
            protocol=2,
        )
    except ValueError:
        raise StartupError("REDIS_URL should look like redis://:password@host:6379/0") from None
    return Redis.from_pool(pool)


def in_memory() -> Redis:
    """Returns an in-memory fake of Redis, for the playground and the tests."""
    from fakeredis import FakeAsyncRedis, FakeServer  # slow to import, and seldom needed

    return FakeAsyncRedis(server=FakeServer(), protocol=2, max_connections=10_000)


@asynccontextmanager
async def private_server(program: str, data_dir: Path) -> AsyncIterator[Redis]:
    """Yields a client of the private server, which fsyncs every commit and is open only to this
    user.

    A server that is already running is reused. It is restarted if it dies, and stopped by the last
    process that uses it.
    """
    folder, socket = redis_folder(data_dir), socket_path(data_dir)
    make_private(folder)
    make_private(socket.parent)
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(connect(socket_url(data_dir)))
        is_last_user = stack.enter_context(shared_lock(folder))
        supervisor = Supervisor(program, folder, socket, redis)
        try:
            await supervisor.ensure_running()
        except OSError as error:
            raise StartupError(f"Redis cannot be started in {folder}: {error.strerror}") from None
        watching = asyncio.create_task(supervisor.watch())
        try:
            try:
                await _wait_for(redis, "the Redis in DATA_DIR")
            except StartupError as error:
                raise StartupError(f"{error} {last_log_line(folder / 'log')}") from None
            yield redis
        finally:
            watching.cancel()
            if is_last_user():
                await supervisor.stop()


async def _wait_for(redis: Redis, name: str) -> None:
    """Waits until Redis answers, as it may be starting too. Loading data extends the timeout."""
    loop = asyncio.get_running_loop()
    give_up = loop.time() + START_WAIT
    while True:
        try:
            await redis.ping()
            return
        except BusyLoadingError:
            give_up = loop.time() + START_WAIT
        except ResponseError as error:
            # start despite a full disk: the log and /healthz report it
            if "MISCONF" not in str(error):
                raise StartupError(f"{name} refuses us: {error}") from None
            return
        except TypeError:
            raise StartupError(f"{name} has an option that the client does not know") from None
        except RedisError as error:
            if isinstance(error, AuthenticationError) or loop.time() > give_up:
                raise StartupError(f"{name} does not answer: {error}") from None
        await asyncio.sleep(0.05)
