"""Commands that come while others are on their way share the next round trip, and its fsync.

The client's work for a round trip is a third of what a lone tap costs.
"""

import asyncio
import math
from collections.abc import Sequence
from typing import Any, TypeAlias

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from igroteka.bot.store.connection import TIMEOUT

Command: TypeAlias = tuple[str | bytes | int, ...]


class Batcher:
    def __init__(self, redis: Redis) -> None:
        self._pool = redis.connection_pool
        self._waiting: list[tuple[Command, asyncio.Future[Any]]] = []
        self._sending: asyncio.Task[None] | None = None

    def __call__(self, *command: str | bytes | int) -> asyncio.Future[Any]:
        """The raw reply. A command that is cancelled before its turn is never sent."""
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append((command, reply))
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_all())
        return reply

    async def _send_all(self) -> None:
        while batch := [(command, reply) for command, reply in self._waiting if not reply.done()]:
            self._waiting = []
            try:
                results = await self._round_trip([command for command, _ in batch])
            except Exception as error:
                results = [error] * len(batch)
            for (_, reply), result in zip(batch, results, strict=True):
                if reply.done():
                    continue
                if isinstance(result, Exception):
                    reply.set_exception(result)
                else:
                    reply.set_result(result)

    async def _round_trip(self, commands: Sequence[Command]) -> list[object]:
        """One timer for all the replies: a pipeline would set one for each."""
        connection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
        results: list[object] = []
        try:
            async with asyncio.timeout(TIMEOUT):
                await connection.send_packed_command(connection.pack_commands(commands))
                for _ in commands:
                    try:
                        results.append(await connection.read_response(timeout=math.inf))
                    except ResponseError as error:
                        results.append(error)
        finally:
            if len(results) < len(commands):  # the next user must not read what is left
                await connection.disconnect(nowait=True)
            await self._pool.release(connection)
        return results
