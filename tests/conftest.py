import gc
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
import redis
import uvloop

from bot.store.redis_process import server_program


def pytest_asyncio_loop_factories():
    """Runs async tests on uvloop, as the bot does."""
    return {"uvloop": uvloop.new_event_loop}


def pytest_collection_finish():
    """Tunes the garbage collector as `serve` does, so that it skips the imported modules."""
    gc.freeze()
    gc.set_threshold(20_000)


def need(found, what):
    """Returns `found`. If it is missing, skips the test or, in CI, fails it."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what} on PATH")
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="session")
def redis_socket():
    """The socket of a real Redis server, or None if none is installed."""
    program = server_program()
    if not program:
        yield None
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "socket"
        options = ["--port", "0", "--unixsocket", str(path), "--save", ""]
        with subprocess.Popen([program, *options], cwd=folder, stdout=subprocess.DEVNULL) as server:
            while not path.exists() and server.poll() is None:
                time.sleep(0.01)
            yield path
            server.terminate()


@pytest.fixture
def any_redis_url(redis_socket):
    """The URL of an empty real Redis, or None, in which case a `Club` uses one in memory."""
    if not redis_socket:
        return None
    with redis.Redis(unix_socket_path=str(redis_socket)) as client:
        client.flushall()
    return f"unix://{redis_socket}"


@pytest.fixture
def redis_url(any_redis_url):
    return need(any_redis_url, "redis-server")
