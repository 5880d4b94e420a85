"""Learns from Redis which keys are being changed, by `CLIENT TRACKING` in broadcast mode.

Redis reports every change, whichever program makes it, and also expiries. It stores nothing for
this, and stops when the connection closes.
"""

from redis.exceptions import ResponseError

from bot.store.raw_connection import RawConnection

CHANNEL = "__redis__:invalidate"


class Unavailable(Exception):
    """The server does not have `CLIENT TRACKING`, or does not let this user have it."""


class Flushed(Exception):
    """A database was emptied. Redis does not say which one."""


class Tracker:
    """Tracks the keys that have a prefix, on a connection that serves nothing else."""

    def __init__(self, connection: RawConnection, prefix: str) -> None:
        self._run = connection
        self._prefix = prefix

    async def start(self) -> None:
        try:
            own = await self._run("CLIENT", "ID")
            await self._run(
                "CLIENT", "TRACKING", "ON", "REDIRECT", own, "BCAST", "PREFIX", self._prefix
            )
            await self.changes()
        except ResponseError as error:
            raise Unavailable(str(error)) from None

    async def changes(self) -> list[set[str]]:
        """Returns the keys changed since the last call, without the prefix. Raises `Flushed`.

        Each set is one turn of Redis's event loop, oldest first. They cover at least everything
        up to the last command that Redis had answered, on any connection, before this call.
        """
        # The confirmation marks the end. PING would do, but Redis refuses it when its disk fails.
        await self._run.send([("SUBSCRIBE", CHANNEL)])
        turns = []
        while (message := await self._run.receive())[0] != b"subscribe":
            if not isinstance(keys := message[2], list):
                raise Flushed
            turns.append({key.decode().removeprefix(self._prefix) for key in keys})
        return turns
