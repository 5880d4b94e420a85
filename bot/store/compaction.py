"""Removing deleted data from Redis's disk.

The append-only file holds every value ever written, such as a name after `/forget` or words that
were relayed, until Redis rewrites it from what is in memory. By itself it does that only at 64 MB.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import BusyLoadingError, ResponseError

from bot.runtime.clock import Clock
from bot.runtime.logs import log
from bot.store.health import AWAY

EVERY = 4 * 60
"""Seconds between rewrites. Players are promised ten minutes, which allows for one failure."""
RETRY = 10
LOOK = 0.05
LAST_WAIT = 1.0
"""Seconds that a process which is stopping waits for its last rewrite."""
MAX_OUTSIDE_BYTES = 1024**3
"""A larger server at REDIS_URL is probably shared with others, whom the rewrites would slow."""


def applies(info: Mapping[str, Any], own: bool) -> bool:
    """Whether the bot rewrites the file of a server that answers INFO with this."""
    small = info.get("used_memory", 0) <= MAX_OUTSIDE_BYTES
    return bool(info.get("aof_enabled")) and (own or small)


async def repeat(redis: Redis, clock: Clock, own: bool) -> None:
    """The first rewrite is at once: the last process may have been killed before its own."""
    while True:
        pause = EVERY
        try:
            await rewrite(redis, own)
        except AWAY:
            pause = RETRY
        await asyncio.sleep(clock.real(clock.span(pause)))


async def at_exit(redis: Redis, own: bool) -> None:
    with suppress(*AWAY):
        await asyncio.wait_for(rewrite(redis, own), LAST_WAIT)


async def rewrite(redis: Redis, own: bool) -> None:
    """Returns once the file holds nothing that was deleted before the call, if Redis allows it."""
    try:
        # A rewrite that is already running began from older data.
        if not applies(await _info_when_idle(redis), own):
            return
        await redis.bgrewriteaof()
    except ResponseError as error:
        # Hosted servers forbid these commands. Another process may have asked just before us.
        if "in progress" not in str(error):
            log.debug("redis does not let us rewrite its append-only file")
            return
    if (await _info_when_idle(redis)).get("aof_last_bgrewrite_status") == "err":
        log.warning("redis could not rewrite its append-only file: see its log")


async def _info_when_idle(redis: Redis) -> dict[str, Any]:
    pause = LOOK
    while True:
        info: dict[str, Any] = await redis.info()
        if info.get("loading"):
            raise BusyLoadingError
        if not (info.get("aof_rewrite_in_progress") or info.get("aof_rewrite_scheduled")):
            return info
        await asyncio.sleep(pause)
        pause = min(pause * 1.5, RETRY)
