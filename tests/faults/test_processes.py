"""Tests that need real processes: signals, connections, TLS and the bot's private Redis."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager

import pytest

from bot.playground.standin import Fault
from bot.playground.standin.updates import Webhook
from bot.store import snapshots
from bot.store.keys import Kind, Queue
from bot.store.redis_process import server_program, socket_path
from bot.tables.model.table import Table
from engine.game import Timeout
from tests.conftest import need
from tests.faults.observations import history
from tests.faults.plan import SLOW_TIMERS
from tests.faults.suite import drained
from tests.rig import Rig
from tests.rig.text_matching import acknowledges
from tests.test_erasure import on_disk, until

pytestmark = pytest.mark.long

SCALE = 0.02
TIMEOUT = 60
PLATFORM_GRACE = 10
"""Seconds from SIGTERM after which Docker kills a process."""


@pytest.fixture(autouse=True)
def program():
    return need(server_program(), "redis-server")


def mafia(rig, size=5):
    return rig.add_players("mafia", size, settings=SLOW_TIMERS)


async def finished(rig, players, table):
    """Plays the game to its result, and returns its replayed history."""
    await asyncio.wait_for(players.finish(table), TIMEOUT)
    played = await history(rig.store, players, table)
    assert played.flaw is None
    assert played.outcome.results
    return played


async def server_pid(rig):
    return (await rig.store.redis.info("server"))["process_id"]


def hold_next_message(rig, seconds):
    """Makes Telegram accept the next message but delay its answer. Returns an event set then."""
    held = asyncio.Event()

    def fault(call):
        if call.method not in ("sendMessage", "sendPhoto") or held.is_set():
            return None
        held.set()
        return Fault("hang", after=True, seconds=seconds)

    rig.telegram.fault = fault
    return held


async def test_sigterm_finishes_the_tap_and_the_call_in_progress():
    async with Rig(1) as rig:
        players, bot = await mafia(rig), rig.bots[0]
        table = await players.gather()
        panel = await players.group.wait_for(button="Ready", timeout=TIMEOUT)
        held = hold_next_message(rig, seconds=1.5)
        await players.people[0].dm("/role")
        await held.wait()

        # Pause Redis's writes, so that the tap stays in progress until they are unpaused.
        redis, steps = rig.store.redis, len(await rig.store.record(table))
        await redis.client_pause(30_000, all=False)
        tap = asyncio.create_task(players.people[1].tap(panel, "Ready").deliver(retry=False))
        await asyncio.sleep(0.5)
        stopping = asyncio.create_task(bot.terminate())
        await asyncio.sleep(0.2)
        await redis.client_unpause()

        assert await asyncio.wait_for(stopping, PLATFORM_GRACE) == 0
        assert acknowledges((await tap).text)
        assert len(await rig.store.record(table)) == steps + 1
        assert not await redis.exists(*(rig.store.keys(Kind.LEASES, queue) for queue in Queue))


async def test_sigterm_is_obeyed_while_telegram_and_redis_both_hang():
    async with Rig(SCALE, relay=True) as rig:
        players, bot = await mafia(rig), rig.bots[0]
        held = hold_next_message(rig, seconds=600)
        await players.people[0].dm("/help")
        await held.wait()
        rig.relay.cut()
        command = asyncio.create_task(players.people[1].dm("/help").deliver(retry=False))
        await asyncio.sleep(0.3)

        assert await asyncio.wait_for(bot.terminate(), PLATFORM_GRACE) == 0
        assert (await command).status != 200


async def test_two_processes_in_a_rush_stay_within_twenty_connections():
    async with Rig(SCALE, processes=2, relay=True) as rig:
        people = [rig.telegram.person(f"Guest {number}") for number in range(80)]
        # With Redis slow to answer, all these updates are in flight at once.
        await rig.store.redis.client_pause(1000)
        await asyncio.gather(*(person.start().deliver() for person in people))
        await rig.telegram.until(lambda: all(p.chat.bot_messages for p in people), TIMEOUT)
        assert 2 < rig.relay.most_connections <= 20


async def test_a_game_is_played_over_tls():
    need(shutil.which("openssl"), "openssl")
    async with Rig(SCALE, tls=True) as rig:
        assert rig.redis.url.startswith("rediss://")
        players = await mafia(rig)
        await finished(rig, players, await players.gather())


async def test_a_polling_bot_resumes_a_game_from_its_own_redis():
    async with Rig(SCALE, redis=None, polling=True) as rig:
        players, bot = await mafia(rig), rig.bots[0]
        table = await players.gather()
        panel = await players.group.wait_for(button="Ready", timeout=TIMEOUT)
        ann, bob = players.people[:2]
        await ann.tap(panel, bob.name)
        before = await rig.store.record(table)
        server = await server_pid(rig)
        assert len(before) > 1

        bot.kill()
        bot.start()
        await bot.serving()
        assert await server_pid(rig) == server

        bot.kill()
        os.kill(server, signal.SIGKILL)
        bot.start()
        await bot.serving()
        assert await server_pid(rig) != server

        await finished(rig, players, table)
        assert (await rig.store.record(table))[: len(before)] == before


async def test_a_forgotten_player_leaves_the_disk_though_the_bot_and_its_redis_are_killed():
    async with Rig(SCALE, redis=None, polling=True) as rig:
        players, bot = await mafia(rig), rig.bots[0]
        await finished(rig, players, await players.gather())
        person, folder = players.people[1], rig.folder / "data"
        await person.dm("/forget")
        await person.tap(await person.chat.wait_for(button="Erase", timeout=TIMEOUT), "Erase")
        await person.chat.wait_for("erased", timeout=TIMEOUT)
        await drained(rig.store, Queue.CHATS)
        server = await server_pid(rig)
        bot.kill()
        os.kill(server, signal.SIGKILL)

        bot.start()
        await bot.serving()
        await rig.store.redis.config_set("rdbcompression", "no")
        names = person.name, players.people[0].name
        await until(lambda: on_disk(folder, names) == {names[1]})
        kept = (await snapshots.take(rig.store)).values()
        assert not any(person.name.encode() in part for entry in kept for part in entry.parts)


async def test_a_closed_terminal_stops_the_bot_and_its_redis():
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be run under nohup
    async with Rig(SCALE, redis=None, polling=True) as rig:
        os.kill(rig.bots[0].pid, signal.SIGHUP)
        await until(lambda: not rig.bots[0].alive)
        assert not socket_path(rig.folder / "data").exists()


@asynccontextmanager
async def telegram_down(rig, players):
    rig.telegram.fault = lambda call: Fault("error")
    yield
    rig.telegram.fault = None


@asynccontextmanager
async def webhook_unreachable(rig, players):
    updates = rig.telegram.updates
    urls, updates.spread = updates.spread, [f"{rig.bots[0].url}/nowhere"]
    command = asyncio.create_task(players.people[0].dm("/help").deliver())
    yield
    updates.spread = urls
    await command


@asynccontextmanager
async def polling_refused(rig, players):
    rig.telegram.updates.set_webhook(Webhook(f"{rig.bots[0].url}/nowhere"))
    yield
    assert not await rig.bots[0].answers()
    rig.telegram.updates.set_webhook(None)
    await rig.bots[0].serving()


@pytest.mark.parametrize("outage", [telegram_down, webhook_unreachable, polling_refused])
async def test_an_outage_that_no_message_ran_into_still_excuses_the_player(outage):
    async with Rig(SCALE, polling=outage is polling_refused) as rig:
        players = await rig.add_players(
            "pirats", 2, settings=SLOW_TIMERS | {"pirats.o.board": "text"}
        )
        table = await players.gather()
        # After this reminder the bot sends nothing until the turn's deadline.
        await players.group.wait_for("your turn", timeout=TIMEOUT)
        await drained(rig.store, Queue.CHATS)
        timing = (await rig.store.read(Table, table)).timing
        async with outage(rig, players):
            await asyncio.sleep(timing.deadline - rig.clock.now() - 0.5)

        await rig.telegram.until(lambda: not players.group.find("your turn"), TIMEOUT)
        timeout = (await history(rig.store, players, table)).moments[1]
        assert timeout.input == Timeout(excused=True)
