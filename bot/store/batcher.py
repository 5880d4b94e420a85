"""Automatic pipelining: concurrent commands share one round trip to Redis, and one fsync.

redis-py does not gather concurrent commands. Its pipeline could do the work of `round_trip`, but
it packs commands in Python and starts a timer for each reply. That doubles the CPU time of a
batched command, and adds 5% to a tap's.
"""

import asyncio
import math
from collections.abc import Sequence
from typing import Any, TypeAlias

from hiredis import pack_command
from redis.asyncio import Redis
from redis.exceptions import ResponseError

from bot.store.connection import TIMEOUT

Command: TypeAlias = tuple[str | bytes | int, ...]


class Batcher:
    def __init__(self, redis: Redis, timeout: float = TIMEOUT) -> None:
        self._timeout = timeout
        self._pool = redis.connection_pool
        self._waiting: list[tuple[Command, asyncio.Future[Any]]] = []
        self._sending: asyncio.Task[None] | None = None

    def __call__(self, *command: str | bytes | int) -> asyncio.Future[Any]:
        """Returns a future of the raw reply. If cancelled while queued, the command is not sent."""
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append((command, reply))
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_all())
        return reply

    async def _send_all(self) -> None:
        while batch := [(command, reply) for command, reply in self._waiting if not reply.done()]:
            self._waiting = []
            try:
                results = await self.round_trip([command for command, _ in batch])
            except Exception as error:
                results = [error] * len(batch)
            for (_, reply), result in zip(batch, results, strict=True):
                if reply.done():
                    continue
                if isinstance(result, Exception):
                    reply.set_exception(result)
                else:
                    reply.set_result(result)

    async def round_trip(self, commands: Sequence[Command]) -> list[object]:
        """Sends the commands, and returns each one's reply or error, all under one timeout."""
        connection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
        results: list[object] = []
        try:
            async with asyncio.timeout(self._timeout):
                packed = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
                await connection.send_packed_command(packed)
                for _ in commands:
                    try:
                        results.append(await connection.read_response(timeout=math.inf))
                    except ResponseError as error:
                        results.append(error)
        finally:
            if len(results) < len(commands):  # or its next user would read our replies
                await connection.disconnect(nowait=True)
            await self._pool.release(connection)
        return results
