"""Removes deleted data from Redis's disk, by having the append-only file rewritten.

That file holds every value ever written, such as a name after `/forget` or a relayed message, until
Redis rewrites it from memory. By default Redis does that only at 64 MB.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import BusyLoadingError, ResponseError

from bot.runtime.clock import Clock
from bot.runtime.logs import log
from bot.store.health import REDIS_ERRORS

EVERY = 4 * 60
"""Seconds between rewrites.

Players are promised erasure in ten minutes, so one rewrite may fail.
"""
RETRY = 10
FIRST_POLL = 0.05
LAST_WAIT = 1.0
"""Seconds that a stopping process waits for its last rewrite."""
MAX_OUTSIDE_BYTES = 1024**3
"""A larger server at REDIS_URL is not rewritten: it is probably shared, and others would suffer."""


def applies(info: Mapping[str, Any], own: bool) -> bool:
    """Whether the bot rewrites the file of a server with this INFO. `own`: the private server."""
    small = info.get("used_memory", 0) <= MAX_OUTSIDE_BYTES
    return bool(info.get("aof_enabled")) and (own or small)


async def repeat(redis: Redis, clock: Clock, own: bool) -> None:
    """Rewrites periodically, starting now: the last process may have been killed before its own."""
    while True:
        pause = EVERY
        try:
            await rewrite(redis, own)
        except REDIS_ERRORS:
            pause = RETRY
        await asyncio.sleep(clock.real(clock.span(pause)))


async def at_exit(redis: Redis, own: bool) -> None:
    with suppress(*REDIS_ERRORS):
        await asyncio.wait_for(rewrite(redis, own), LAST_WAIT)


async def rewrite(redis: Redis, own: bool) -> None:
    """Returns once the file holds nothing that was deleted before the call, if Redis allows it."""
    try:
        # Wait out a running rewrite: it started from older data.
        if not applies(await _info_when_idle(redis), own):
            return
        await redis.bgrewriteaof()
    except ResponseError as error:
        # Hosted servers forbid these commands. "In progress" means another process just asked.
        if "in progress" not in str(error):
            log.debug("redis does not let us rewrite its append-only file")
            return
    if (await _info_when_idle(redis)).get("aof_last_bgrewrite_status") == "err":
        log.warning("redis could not rewrite its append-only file: see its log")


async def _info_when_idle(redis: Redis) -> dict[str, Any]:
    pause = FIRST_POLL
    while True:
        info: dict[str, Any] = await redis.info()
        if info.get("loading"):
            raise BusyLoadingError
        if not (info.get("aof_rewrite_in_progress") or info.get("aof_rewrite_scheduled")):
            return info
        await asyncio.sleep(pause)
        pause = min(pause * 1.5, RETRY)
