"""Helper processes for searching and drawing, which would stall the event loop even in a thread."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Pool:
    """Its processes start with the first job, and again if one is killed."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size = size
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._jobs = 0

    @property
    def busy(self) -> bool:
        """Every process has a job, and one more waiting."""
        return self._jobs >= 2 * self._size

    async def run(self, function: Callable[[*Args], T], *args: *Args) -> T:
        self._jobs += 1
        try:
            try:
                return await self._submit(function, *args)
            except BrokenProcessPool:
                return await self._submit(function, *args)
        finally:
            self._jobs -= 1

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    async def _submit(self, function: Callable[[*Args], T], *args: *Args) -> T:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._size, context, _prepare, (self._niceness,))
        executor = self._executor
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, function, *args)
        except BrokenProcessPool:
            if self._executor is executor:
                self.close()
            raise


def _prepare(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A bot that is killed outright cannot tell its helpers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
