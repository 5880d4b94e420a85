"""Helper processes for searching and drawing, which would stall the event loop even in a thread.

The standard library's pools are not used: they cannot kill a stalled process, and they wait for it
at exit.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar, TypeVarTuple, cast

from bot.runtime import helper
from bot.runtime.logs import log

T = TypeVar("T")
Args = TypeVarTuple("Args")

START_LIMIT = 30.0
"""Extra seconds allowed for a process's first job, which has to import its code."""


class Helper:
    """One helper process. It starts on the first job, and restarts after it dies or stalls."""

    def __init__(self, niceness: int, limit: float) -> None:
        self._niceness = niceness
        self._limit = limit
        self.process: Process | None = None

    async def run(self, function: Callable[[*Args], T], *args: *Args) -> T:
        """Calls the function in the process. Raises what the function raises, or `TimeoutError`."""
        job = helper.frame((function, args))
        try:
            reply = await self._ask(job)
        except (EOFError, ConnectionError):
            reply = await self._ask(job)
        result = pickle.loads(reply)
        if isinstance(result, Exception):
            raise result
        return cast(T, result)

    async def close(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _ask(self, job: bytes) -> bytes:
        try:
            async with asyncio.timeout(self._limit + (0 if self.process else START_LIMIT)):
                process = self.process = self.process or await self._start()
                assert process.stdin and process.stdout
                if process.stdin.is_closing():
                    raise BrokenPipeError
                process.stdin.write(job)
                size = int.from_bytes(await process.stdout.readexactly(helper.SIZE_BYTES))
                return await process.stdout.readexactly(size)
        except BaseException as error:  # kill it, or its late reply would answer the next job
            if isinstance(error, TimeoutError):
                log.error("a helper process has stalled, and is replaced")
            await self.close()
            raise

    async def _start(self) -> Process:
        command = sys.executable, "-P", "-m", helper.__name__, str(self._niceness)
        env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=env)


class Pool:
    def __init__(self, size: int, niceness: int, limit: float) -> None:
        """`limit` is the timeout for one job, in seconds."""
        self.helpers = [Helper(niceness, limit) for _ in range(size)]
        self._free = list(self.helpers)
        self._turns = asyncio.Semaphore(size)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Helper]:
        """Waits for a free helper, first come, first served.

        The most recently used one is preferred, so further processes seldom have to start.
        """
        async with self._turns:
            taken = self._free.pop()
            try:
                yield taken
            finally:
                self._free.append(taken)

    async def close(self) -> None:
        for each in self.helpers:
            await each.close()
