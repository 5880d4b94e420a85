"""The programs that a rig runs: `igroteka serve` and a Redis server."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
from redis.exceptions import RedisError

from bot.store.connection import connect

START_WAIT = 60
INHERITED = ("PATH", "HOME", "TMPDIR", "LANG", "LD_LIBRARY_PATH")


def reserve_port(stack):
    """Returns a loopback port that stays reserved while the server on it is down."""
    holder = stack.enter_context(socket.socket())
    holder.bind(("127.0.0.1", 0))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    port = holder.getsockname()[1]
    if sys.platform != "linux":  # only Linux lets a server listen on a port that is held
        holder.close()
    return port


def children(pid):
    """Returns the ids of a process's children. Linux only."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


class Process:
    def __init__(self, command, folder, env=None):
        folder.mkdir()
        self.folder = folder
        self._command = command
        self._env = env
        self._child = None

    @property
    def pid(self):
        return self._child.pid

    @property
    def alive(self):
        return self._child is not None and self._child.poll() is None

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self._child = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def kill(self):
        if self.alive:
            self._child.kill()
            self._child.wait()

    async def terminate(self):
        """Sends SIGTERM, and returns the exit status."""
        self._child.terminate()
        return await asyncio.to_thread(self._child.wait, START_WAIT)

    def output(self):
        return (self.folder / "log").read_text(errors="replace")

    async def serving(self):
        async with asyncio.timeout(START_WAIT):
            while not await self.answers():
                if not self.alive:
                    raise ChildProcessError(f"{self.folder.name} exited:\n{self.output()[-2000:]}")
                await asyncio.sleep(0.05)

    async def answers(self):
        raise NotImplementedError


class Bot(Process):
    def __init__(self, folder, port, env):
        inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
        env = inherited | {"HOST": "127.0.0.1", "PORT": str(port)} | env
        super().__init__([sys.executable, "-m", "igroteka", "serve"], folder, env)
        self.url = f"http://127.0.0.1:{port}"

    async def answers(self):
        with suppress(aiohttp.ClientError):
            async with aiohttp.request("GET", f"{self.url}/healthz") as response:
                return response.ok
        return False

    def log(self):
        """Returns the log entries of all its runs. A non-JSON line becomes an entry's event."""
        entries = []
        for line in self.output().splitlines():
            try:
                entries.append(dict(json.loads(line)))
            except (ValueError, TypeError):
                entries.append({"event": line, "level": "unstructured"})
        return entries


class RedisServer(Process):
    """A Redis server with an append-only file and an fsync for every commit."""

    def __init__(self, program, folder, port, tls):
        listening = ["--port", str(port)]
        self.port, self.url = port, f"redis://127.0.0.1:{port}"
        certificate, key = folder.with_suffix(".crt"), folder.with_suffix(".key")
        if tls:
            _sign(certificate, key)
            listening = ["--port", "0", "--tls-port", str(port), "--tls-auth-clients", "no"]
            listening += ["--tls-cert-file", certificate, "--tls-key-file", key]
            self.url = f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}"
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        super().__init__([program, "--bind", "127.0.0.1", *listening, *durable], folder)

    async def answers(self):
        with suppress(RedisError):
            async with connect(self.url) as redis:
                return await redis.ping()
        return False


def _sign(certificate, key):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1"
    where = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *where], check=True, capture_output=True)
