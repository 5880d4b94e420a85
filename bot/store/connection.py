"""Connects to Redis: the one at REDIS_URL, or else a private server that the bot starts."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import AuthenticationError, BusyLoadingError, RedisError, ResponseError
from redis.exceptions import TimeoutError as NoAnswer

from bot.runtime import redis_package
from bot.runtime.config import Config, StartupError
from bot.runtime.logs import log

MAX_CONNECTIONS = 8
"""Per process. Two overlapping processes and an operator fit in the smallest hosted plans' 20."""
TIMEOUT = 4.0
START_WAIT = 10.0
MAX_SOCKET_PATH = 100
LEAST_DISK = 1024 * 1024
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


def server_program() -> str | None:
    """Returns the path of redis-server or valkey-server, or None if neither is on PATH."""
    return shutil.which("redis-server") or shutil.which("valkey-server")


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


def redis_folder(data_dir: Path) -> Path:
    return data_dir / "redis"


def socket_path(data_dir: Path) -> Path:
    """Returns the socket's path: in the server's folder, or a temp one if that is too long."""
    path = redis_folder(data_dir.resolve()) / "socket"
    if len(bytes(path)) <= MAX_SOCKET_PATH:
        return path
    digest = hashlib.sha256(bytes(path)).hexdigest()[:16]
    return Path(tempfile.gettempdir()) / f"igroteka-{digest}" / "socket"


def socket_url(data_dir: Path) -> str:
    return f"unix://{quote(str(socket_path(data_dir)))}"


@asynccontextmanager
async def private_server(program: str, data_dir: Path) -> AsyncIterator[Redis]:
    """Yields a client of the private server, which fsyncs every commit and is open only to this
    user.

    A server that is already running is reused. It is restarted if it dies, and stopped by the last
    process that uses it.
    """
    folder, socket = redis_folder(data_dir), socket_path(data_dir)
    _make_private(folder)
    _make_private(socket.parent)
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(connect(socket_url(data_dir)))
        last_user = stack.enter_context(_using(folder))
        keeper = _Keeper(program, folder, socket, redis)
        try:
            await keeper.revive()
        except OSError as error:
            raise StartupError(f"Redis cannot be started in {folder}: {error.strerror}") from None
        watching = asyncio.create_task(keeper.watch())
        try:
            try:
                await _wait_for(redis, "the Redis in DATA_DIR")
            except StartupError as error:
                raise StartupError(f"{error} {_last_words(folder / 'log')}") from None
            yield redis
        finally:
            watching.cancel()
            if last_user():
                await keeper.stop()


@contextmanager
def _using(folder: Path) -> Iterator[Callable[[], bool]]:
    """Holds a shared lock on the folder, and yields a function: is this process its only user?

    The system releases the lock of a killed process.
    """
    import fcntl  # imported late: Windows has no fcntl, and no Redis server either

    def alone() -> bool:
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        return False

    lock = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_SH)
        yield alone
    finally:
        os.close(lock)


def disk_is_full(folder: Path) -> bool:
    """Checks the disk directly: a private Redis exits on a failed write, then restarts healthy."""
    with suppress(OSError):
        return shutil.disk_usage(folder).free < LEAST_DISK
    return False


def _last_words(log_file: Path) -> str:
    with suppress(OSError, IndexError):
        return f"{log_file} ends: {log_file.read_text(errors='replace').splitlines()[-1]}"
    return f"It has not written {log_file}."


def _make_private(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError as error:
        raise StartupError(f"DATA_DIR cannot be written to: {error.strerror}") from None


class _Keeper:
    """Starts the private server, restarts it when it dies, and stops it."""

    def __init__(self, program: str, folder: Path, socket: Path, redis: Redis) -> None:
        self._program = program
        self._folder = folder
        self._socket = socket
        self._redis = redis
        self._process: subprocess.Popen[bytes] | None = None

    async def revive(self) -> None:
        if self._process and self._process.poll() is None:
            return
        try:
            await self._redis.ping()
        except (BusyLoadingError, ResponseError, NoAnswer):
            pass  # it is running, and busy
        except RedisError:
            if disk_is_full(self._folder):
                log.error("the disk of DATA_DIR is full")
            self._start_unless_running()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(2)
            with suppress(OSError):  # /healthz reports that Redis is unreachable
                await self.revive()

    async def stop(self) -> None:
        if self._process and self._process.poll() is None:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                await asyncio.to_thread(self._process.wait, 2)
        else:
            with suppress(RedisError, TimeoutError):
                await asyncio.wait_for(self._redis.shutdown(), 2)

    def _start_unless_running(self) -> None:
        """Starts a server unless another holds the lock on the log. Two would corrupt the files."""
        import fcntl

        with (self._folder / "log").open("ab") as log_file, suppress(BlockingIOError):
            fcntl.flock(log_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # A server that was killed during a rewrite left a copy of the data, names included.
            for draft in self._folder.glob("temp-*"):
                draft.unlink()
            self._start(log_file.fileno())

    def _start(self, lock: int) -> None:
        settings = {
            "port": "0",
            "unixsocket": str(self._socket),
            "unixsocketperm": "600",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "repl-diskless-sync": "yes",  # `redis-cli --rdb` then leaves no dump.rdb here
            "logfile": "log",
        }
        options = [word for name, value in settings.items() for word in (f"--{name}", value)]
        # In its own session, it does not get the Ctrl+C, so it outlives the bot's shutdown work.
        self._process = subprocess.Popen(
            [self._program, *options],
            cwd=self._folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            pass_fds=(lock,),
        )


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
