"""A connection to Redis for backups and restores, whose replies may take longer than a tap's."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection

from bot.store.batcher import Command

TIMEOUT = 300.0
"""Seconds to wait for a reply. redis-py's client and pipeline cannot override the pool's."""


class RawConnection:
    """After any error but a `ResponseError`, do not use it again: it would silently reconnect."""

    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection

    async def __call__(self, *command: str | bytes | int) -> Any:
        await self.send([command])
        return await self.receive()

    async def send(self, commands: Iterable[Command]) -> None:
        packed = self._connection.pack_commands(commands)
        await self._connection.send_packed_command(packed, check_health=False)

    async def receive(self) -> Any:
        """Returns the next reply as Redis sent it, or raises it if it is an error."""
        return await self._connection.read_response(timeout=TIMEOUT)


@asynccontextmanager
async def raw_connection(redis: Redis) -> AsyncIterator[RawConnection]:
    """Borrows a connection, and closes it afterwards to end its subscription or transaction."""
    connection = await redis.connection_pool.get_connection()  # type: ignore[no-untyped-call]
    try:
        yield RawConnection(connection)
    finally:
        await connection.disconnect(nowait=True)
        await redis.connection_pool.release(connection)
