"""One time limit for many tasks, kept by a single timer."""

import asyncio
from typing import Any


class TimeLimit:
    """`with limit:` raises `TimeoutError` if the block takes too long. It cannot be nested.

    `asyncio.timeout` does the same with a new timer for each block, which is 4% of a tap's CPU.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._loop = asyncio.get_running_loop()
        self._deadlines: dict[asyncio.Task[Any], float] = {}
        """For each task that is in its block and has time left. The earliest comes first."""
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        deadline = self._loop.time() + self._seconds
        self._deadlines[self._task()] = deadline
        if self._timer is None:
            self._timer = self._loop.call_at(deadline, self._cancel_late_tasks)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        task = self._task()
        was_late = self._deadlines.pop(task, None) is None
        # If the task was also cancelled from outside, that cancellation must go on.
        if was_late and task.uncancel() == 0 and isinstance(error, asyncio.CancelledError):
            raise TimeoutError from error

    def _task(self) -> asyncio.Task[Any]:
        task = asyncio.current_task(self._loop)
        assert task
        return task

    def _cancel_late_tasks(self) -> None:
        self._timer = None
        for task, deadline in list(self._deadlines.items()):
            if deadline > self._loop.time():
                self._timer = self._loop.call_at(deadline, self._cancel_late_tasks)
                return
            del self._deadlines[task]
            task.cancel()
