"""Faults of the machine, as opposed to outages. Each takes the rig and returns its counts."""

import asyncio
import os
import signal
from contextlib import suppress
from email.utils import formatdate
from unittest.mock import patch

from bot.store.keys import DAY, Kind
from tests.rig.processes import children

STALL = 40
"""Seconds within which a stalled helper that has a job should be replaced."""
STEPS = (-3600, 120, 0)
TELEGRAMS_STEPS = (-10, -3600, DAY, -DAY, 0)
"""The successive offsets of Telegram's clock, in seconds."""
DAMAGED = 12
DAMAGE = b"{bad"


async def stall_helpers(rig, rng):
    """Suspends all helper processes until the bot replaces one, then resumes the rest."""

    def helpers():
        return {pid for bot in rig.bots if bot.alive for pid in children(bot.pid)}

    stopped = set()
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(STALL):
                await asyncio.sleep(5)  # lets restarted processes start their helpers
                for pid in (stopped := helpers()):
                    os.kill(pid, signal.SIGSTOP)
                while stopped <= helpers():  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
        return {"helpers stalled": len(stopped), "helpers replaced": len(stopped - helpers())}
    finally:
        for pid in stopped & helpers():
            os.kill(pid, signal.SIGCONT)


async def step_clock(rig, rng):
    for seconds in STEPS:
        rig.step_clock(seconds)
        await asyncio.sleep(rig.clock.span(50))
    return {"clock steps": len(STEPS)}


async def step_telegrams_clock(rig, rng):
    """Shifts the Date header of Telegram's answers. Each process sees it on its next call."""
    for seconds in TELEGRAMS_STEPS:

        def stepped(at, seconds=seconds, **options):
            return formatdate(at + seconds, **options)

        with patch("bot.playground.standin.server.formatdate", stepped):
            await asyncio.sleep(rig.clock.span(25))
    return {"steps of Telegram's clock": len(TELEGRAMS_STEPS)}


async def damage_keys(rig, rng):
    """Corrupts keys that the bot can do without. A corrupt table or statistic would be lost."""
    redis, keys = rig.store.redis, rig.store.keys
    victims = [keys(Kind.SLOTS)]
    for players in rig.player_groups:
        victims += [keys(kind, players.group.id) for kind in (Kind.ROOM, Kind.ORIGIN, Kind.ADDRESS)]
        victims.append(keys(Kind.SEAT, players.people[0].id))
    for key in (victims[0], *rng.sample(victims[1:], DAMAGED - 1)):
        await redis.set(key, DAMAGE, ex=3600)
    return {"keys damaged": DAMAGED}


MACHINE_FAULTS = (stall_helpers, step_clock, damage_keys)
