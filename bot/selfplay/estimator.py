"""Runs estimates in the background, in a helper process that no game uses."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

from cachetools import LRUCache

from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.runtime.pool import Pool
from bot.selfplay import chances, playing
from bot.selfplay.chances import Question, Report
from bot.selfplay.playing import Plan, SeatOutcome
from bot.selfplay.simulation import rules_of

MOST_AT_ONCE = 4
"""They share one process, so with more of them each would get too few games."""
REMEMBERED = 256

Listener: TypeAlias = Callable[[Report | None], Awaitable[None]]
"""Gets the chances, and again after any search for a remedy. It gets None if there are none."""


class _Superseded(Exception):
    """The chat has asked about something else."""


class Estimator:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._newest: dict[int, object] = {}
        """By chat: a token for the one estimate that it still wants."""
        self.tasks: set[asyncio.Task[None]] = set()
        self.known = LRUCache[Question, Report](REMEMBERED)

    def has_room(self, chat: int) -> bool:
        return len(self._newest.keys() - {chat}) < MOST_AT_ONCE

    def start(self, chat: int, question: Question, listener: Listener) -> None:
        """Begins an estimate, in place of the chat's last one."""
        token = self._newest[chat] = object()
        task = asyncio.create_task(self._run(chat, token, question, listener))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def close(self) -> None:
        while self.tasks:  # the Redis client may swallow a cancellation
            for task in self.tasks:
                task.cancel()
            await asyncio.wait(self.tasks, timeout=0.5)
        await self._pool.close()

    async def _run(self, chat: int, token: object, question: Question, listener: Listener) -> None:
        async def play(plan: Plan, first: int) -> list[list[SeatOutcome]]:
            async with self._pool.turn() as helper:
                if self._newest.get(chat) is not token:
                    raise _Superseded
                return await helper.run(playing.play_slice, rules_of(plan), plan, first)

        try:
            await self._answer(play, question, listener)
        except Exception as error:
            FAULTS.labels("estimate").inc()
            log.error("an estimate met a fault", **fault(error))
        finally:
            if self._newest.get(chat) is token:
                del self._newest[chat]
        async with self._pool.turn():
            if not self._newest:  # estimates are rare, so the process need not hold its memory
                await self._pool.close()

    async def _answer(self, play: chances.Player, question: Question, listener: Listener) -> None:
        try:
            found = await chances.estimate(play, question)
        except (_Superseded, TimeoutError):
            await listener(None)
            return
        report = Report(found)
        await listener(report)
        with suppress(_Superseded, TimeoutError):
            if found.favoured:
                report = Report(found, True, await chances.suggest(play, question, found))
                await listener(report)
            self.known[question] = report
