"""The private Redis server that the bot runs when REDIS_URL is not set: its files and process."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from redis.asyncio import Redis
from redis.exceptions import BusyLoadingError, RedisError, ResponseError
from redis.exceptions import TimeoutError as NoAnswer

from bot.runtime.config import StartupError
from bot.runtime.logs import log

MAX_SOCKET_PATH = 100
MIN_FREE_DISK = 1024 * 1024


def server_program() -> str | None:
    """Returns the path of redis-server or valkey-server, or None if neither is on PATH."""
    return shutil.which("redis-server") or shutil.which("valkey-server")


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


@contextmanager
def shared_lock(folder: Path) -> Iterator[Callable[[], bool]]:
    """Holds a shared lock on the folder, and yields a check for being its only holder.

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
        return shutil.disk_usage(folder).free < MIN_FREE_DISK
    return False


def last_log_line(log_file: Path) -> str:
    with suppress(OSError, IndexError):
        return f"{log_file} ends: {log_file.read_text(errors='replace').splitlines()[-1]}"
    return f"It has not written {log_file}."


def make_private(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
    except OSError as error:
        raise StartupError(f"DATA_DIR cannot be written to: {error.strerror}") from None


class Supervisor:
    """Starts the private server, restarts it when it dies, and stops it."""

    def __init__(self, program: str, folder: Path, socket: Path, redis: Redis) -> None:
        self._program = program
        self._folder = folder
        self._socket = socket
        self._redis = redis
        self._process: subprocess.Popen[bytes] | None = None

    async def ensure_running(self) -> None:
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
                await self.ensure_running()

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
