"""Diagnoses why Redis cannot be used, in the same words for the log, /healthz and the doctor."""

import asyncio
from enum import StrEnum

from redis.exceptions import OutOfMemoryError, RedisError, ResponseError

from bot.store import scripts
from bot.store.keys import Kind
from bot.store.reader import Reader

REDIS_ERRORS = (RedisError, TimeoutError)
"""The exceptions raised while Redis cannot be used. The failed work should be retried later."""


class Trouble(StrEnum):
    UNREACHABLE = "redis is away"
    FULL = "redis is full"
    DISK = "redis cannot write to its disk, which may be full"
    REFUSES = "redis refuses our scripts"


def diagnose(error: Exception) -> Trouble:
    """Classifies an error. It searches the text, as Redis 6.2 wraps a script's error in its own."""
    text = str(error)
    if isinstance(error, OutOfMemoryError) or "OOM command" in text:
        return Trouble.FULL
    if "MISCONF" in text:
        return Trouble.DISK
    transient = not isinstance(error, ResponseError) or text.startswith("BUSY")
    return Trouble.UNREACHABLE if transient else Trouble.REFUSES


async def probe(store: Reader) -> None:
    """Raises the error that a commit would raise now, if any, without writing anything."""
    await scripts.PROBE(store.run, key=store.keys(Kind.HEARTBEAT, "probe"))


async def trouble(store: Reader, timeout: float) -> Trouble | None:
    """Returns why a commit would fail now, or None if it would work."""
    try:
        async with asyncio.timeout(timeout):
            await probe(store)
    except REDIS_ERRORS as error:
        return diagnose(error)
    return None
