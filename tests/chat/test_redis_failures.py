"""A Redis that is damaged, full or restricted, and a helper process that stalls."""

import os
import signal
from pathlib import Path

import aiohttp
import pytest
from redis.exceptions import ResponseError

from bot.cli.doctor import storage
from bot.handlers.routing import messages
from bot.runtime.config import StartupError
from bot.runtime.pool import Helper
from bot.store.health import Trouble
from bot.store.keys import Kind
from bot.web.server import SECRET_HEADER
from tests.chat.test_outages import get

faulty = pytest.mark.faulty


@faulty
async def test_damaged_documents_are_set_aside_and_service_resumes(club):
    group, people = await club.group(5)
    shared = Kind.ROOM, Kind.ORIGIN, Kind.ADDRESS, Kind.RATINGS, Kind.WAITING, Kind.GROUP
    keys = [club.store.keys(kind, group.id) for kind in (*shared, Kind.OUTBOX)]
    keys += [club.store.keys(kind, people[0].id) for kind in (Kind.SEAT, Kind.PERSON)]
    await club.store.redis.mset(dict.fromkeys(keys, "{bad"))

    await people[0].start()
    await club.say(people[0], group, "/top")
    await club.game("mafia", group, people)
    assert len((await club.table(group)).humans) == 5
    assert b"{bad" not in await club.store.redis.mget(keys)
    [finding] = await storage._damage(club.store)
    assert finding.text.startswith(f"{len(keys)} set aside")


@faulty
async def test_an_update_that_always_fails_while_redis_works_is_set_aside(club, monkeypatch):
    async def fail(*args):
        raise ResponseError

    [person] = await club.people(1)
    monkeypatch.setattr(messages, "receive", fail)
    update = person.dm("/help")
    assert [(await update.deliver(retry=False)).status for _ in range(3)] == [503, 503, 200]


async def test_a_full_redis_is_named_loses_no_update_and_repeats_no_message(redis_url, club):
    first, second = await club.people(2, started=False)
    await first.start()
    update = second.start()
    await club.store.redis.config_set("maxmemory", 1)
    try:
        assert {(await update.deliver(retry=False)).status for _ in range(4)} == {503}
        status, health = await get(club, "/healthz")
        assert status == 503 and "redis is full" in health
        assert "redis is full" in [finding.text for finding in await storage.check(club.config)]
        for _ in range(2):
            await club.app.workers[1].drain()
            club.clock.time += 10
        assert len(first.chat.bot_messages) == 1
    finally:
        await club.store.redis.config_set("maxmemory", 0)
    await update.deliver()
    await club.until(lambda: second.chat.bot_messages)


async def test_a_redis_that_cannot_write_to_its_disk_says_so(redis_url, club):
    redis, update = club.store.redis, club.telegram.person("Ann").start()
    folder = Path((await redis.config_get("dir"))["dir"])
    (obstacle := folder / "dump.rdb").mkdir()
    try:
        await redis.config_set("save", "3600 1")
        await redis.bgsave()
        while (await redis.info("persistence"))["rdb_bgsave_in_progress"]:
            pass
        statuses = {(await update.deliver(retry=False)).status for _ in range(4)}
        status, health = await get(club, "/healthz")
        findings = [finding.text for finding in await storage.check(club.config)]
    finally:
        await redis.config_set("save", "")
        obstacle.rmdir()
    assert statuses == {status} == {503}
    assert Trouble.DISK in health and Trouble.DISK in findings


async def test_a_redis_without_scripts_stops_the_start_and_one_without_news_does_not(
    redis_url, club
):
    await club.stop()
    await club.store.redis.execute_command("ACL SETUSER default -@scripting")
    try:
        with pytest.raises(StartupError, match=r"refuses our scripts: .*evalsha"):
            await club.start()
        await club.store.redis.execute_command("ACL SETUSER default +@all -@pubsub")
        await club.start()
        [person] = await club.people(1)
        assert "/mafia" in await club.say(person, person.chat, "/help")
    finally:
        await club.store.redis.execute_command("ACL SETUSER default +@all")


@faulty
@pytest.mark.helpers
async def test_a_stalled_drawing_helper_gives_way_to_the_text_board(club, monkeypatch):
    async def stalled(self, start=Helper._start):
        process = await start(self)
        os.kill(process.pid, signal.SIGSTOP)
        return process

    monkeypatch.setattr(Helper, "_start", stalled)
    monkeypatch.setattr("bot.runtime.pool.START_LIMIT", -4.8)
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    assert club.moves(group) and not club.panel(group).photo


async def test_a_body_that_cannot_be_unzipped_is_a_bad_request(club):
    headers = {SECRET_HEADER: club.config.secret, "Content-Encoding": "gzip"}
    async with aiohttp.request("POST", club.config.webhook_url, data=b"{}", headers=headers) as r:
        assert r.status == 400
