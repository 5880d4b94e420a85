"""One time limit for many tasks, kept by a single timer."""

import asyncio
import time
from typing import Any


class TimeLimit:
    """`with limit:` raises `TimeoutError` if the block takes too long. It cannot be nested.

    `asyncio.timeout` does the same with a new timer for each block, which is 4% of a tap's CPU.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadlines: dict[asyncio.Task[Any], float] = {}
        """For each task that is in its block and has time left. The earliest comes first."""
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        self._deadlines[_current_task()] = time.monotonic() + self._seconds
        if self._timer is None:
            self._check_in(self._seconds)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        task = _current_task()
        was_late = self._deadlines.pop(task, None) is None
        # If the task was also cancelled from outside, that cancellation must go on.
        if was_late and task.uncancel() == 0 and isinstance(error, asyncio.CancelledError):
            raise TimeoutError from error

    def _check_in(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._cancel_late_tasks)

    def _cancel_late_tasks(self) -> None:
        self._timer = None
        for task, deadline in list(self._deadlines.items()):
            if (left := deadline - time.monotonic()) > 0:
                self._check_in(left)
                return
            del self._deadlines[task]
            task.cancel()


def _current_task() -> asyncio.Task[Any]:
    task = asyncio.current_task()
    assert task
    return task
