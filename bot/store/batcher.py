"""Automatic pipelining: concurrent commands share one round trip to Redis, and one fsync.

redis-py does not gather concurrent commands. Its pipeline could do the work of `round_trip`, but
it packs commands in Python and starts a timer for each reply. That doubles the CPU time of a
batched command, and adds 5% to a tap's.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeAlias

from hiredis import pack_command
from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ResponseError

from bot.runtime.time_limit import TimeLimit
from bot.store.connection import TIMEOUT

Command: TypeAlias = tuple[str | bytes | int, ...]


class Batcher:
    """Keeps one connection of the client's pool, until the client is closed."""

    def __init__(self, redis: Redis, timeout: float = TIMEOUT) -> None:
        self._time_limit = TimeLimit(timeout)
        self._pool = redis.connection_pool
        self._connection: AbstractConnection | None = None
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
        results: list[object] = []
        try:
            with self._time_limit:
                connection = await self._connected()
                packed = b"".join(map(pack_command, commands))  # type: ignore[arg-type]
                await connection.send_packed_command(packed)
                for _ in commands:
                    try:
                        results.append(await connection.read_response())
                    except ResponseError as error:
                        results.append(error)
        finally:
            # Otherwise the next round trip would read this one's replies.
            if self._connection and len(results) < len(commands):
                await self._connection.disconnect(nowait=True)
        return results

    async def _connected(self) -> AbstractConnection:
        """Returns the connection, which is opened again if Redis has closed it."""
        if self._connection:
            await self._pool.ensure_connection(self._connection)
            return self._connection
        connection: AbstractConnection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
        connection.socket_timeout = None  # or every write and read would start a timer of its own
        self._connection = connection
        return connection
