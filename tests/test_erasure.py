"""Deleted data is removed from a real Redis's files: a forgotten person, and relayed words."""

import asyncio
import os
import shlex
import signal
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from bot.app import running
from bot.playground.standin import NO_LIMITS, Telegram
from bot.runtime.clock import Clock
from bot.runtime.config import Config
from bot.store import compaction, connection
from bot.store.connection import connect, private_server
from bot.store.redis_process import server_program, socket_path
from tests.conftest import free_port, need

pytestmark = pytest.mark.long

COMPOSE = (Path(__file__).parent.parent / "deploy/compose.yaml").read_text()
TRACES = ("Ксенофонт", "xeno_the_fox", "пароль от норы")
PATIENCE = 30


@pytest.fixture(autouse=True)
def program():
    return need(server_program(), "redis-server")


@pytest.fixture
async def telegram():
    async with Telegram(Clock(), limits=NO_LIMITS) as telegram:
        yield telegram


def bot(telegram, **settings):
    given = {"bot_token": telegram.token, "telegram_api_url": telegram.url, "port": free_port()}
    return running(Config.isolated(**given, **settings, default_language="en"), Clock())


def on_disk(folder, traces=TRACES):
    """Returns the traces found in Redis's files.

    The tests turn off compression, which hides them.
    """
    with suppress(FileNotFoundError):
        files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
        return {trace for trace in traces if any(trace.encode() in file for file in files)}
    return on_disk(folder, traces)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def talk_and_forget(telegram, app):
    await app.services.store.redis.config_set("rdbcompression", "no")
    ann, guest = telegram.person("Ann"), telegram.person(TRACES[0], username=TRACES[1])
    await ann.dm("/room pirats")
    invitation = await ann.chat.wait_for("https://", timeout=PATIENCE)
    await guest.follow(next(w for w in invitation.text.split() if w.startswith("https://")))
    await guest.dm(TRACES[2])
    await ann.chat.wait_for(TRACES[2], timeout=PATIENCE)
    await guest.dm("/leave")
    await guest.dm("/forget")
    question = await guest.chat.wait_for(button="Erase", timeout=PATIENCE)
    await guest.tap(question, "Erase")
    await guest.chat.wait_for("erased", timeout=PATIENCE)
    await until(lambda: not any(TRACES[0] in m.text for m in ann.chat.bot_messages if m.buttons))


@asynccontextmanager
async def compose_redis(program, folder, *more):
    """Runs Redis as deploy/compose.yaml configures it, on a socket."""
    options = shlex.split(COMPOSE.partition("command: redis-server")[2].splitlines()[0])
    options += ["--port", "0", "--unixsocket", folder / "socket", *more]
    server = await asyncio.create_subprocess_exec(
        program, *options, cwd=folder, stdout=subprocess.DEVNULL
    )
    try:
        await until((folder / "socket").exists)
        yield f"unix://{folder}/socket"
    finally:
        server.terminate()
        await server.wait()


async def test_traces_leave_the_disk_of_the_bot_s_own_redis_when_it_stops(telegram, tmp_path):
    async with bot(telegram, data_dir=tmp_path) as app:
        await compaction.rewrite(app.services.store.redis, own=True)
        await talk_and_forget(telegram, app)
        assert on_disk(tmp_path) == set(TRACES)
    assert on_disk(tmp_path) == set() and on_disk(tmp_path, ["Ann"])


async def test_traces_leave_the_disk_of_the_compose_redis_while_the_bot_runs(
    telegram, program, tmp_path, monkeypatch
):
    monkeypatch.setattr(compaction, "EVERY", 0.2)
    async with compose_redis(program, tmp_path) as url, bot(telegram, redis_url=url) as app:
        await talk_and_forget(telegram, app)
        await until(lambda: not on_disk(tmp_path))
        assert on_disk(tmp_path, ["Ann"])
        assert await app.services.store.redis.config_get("save") == {"save": "300 1"}


async def test_what_a_kill_left_on_the_disk_goes_at_the_next_start(telegram, program, tmp_path):
    async with private_server(program, tmp_path) as redis:
        await redis.set("name", TRACES[0])
        await redis.delete("name")
        os.kill((await redis.info())["process_id"], signal.SIGKILL)
    (tmp_path / "redis/temp-rewriteaof-1.aof").write_text(TRACES[1])
    assert on_disk(tmp_path) == set(TRACES[:2])
    async with bot(telegram, data_dir=tmp_path):
        await until(lambda: not on_disk(tmp_path))


async def test_a_rewrite_that_began_before_the_deletion_does_not_count(program, tmp_path):
    async with private_server(program, tmp_path) as redis:
        await redis.config_set("rdb-key-save-delay", 200_000)
        await redis.set("name", TRACES[0])
        await redis.bgrewriteaof()
        await redis.delete("name")
        await compaction.rewrite(redis, own=True)
        await until(lambda: not on_disk(tmp_path))


@pytest.mark.parametrize(
    ("options", "limit"),
    [(("--rename-command", "BGREWRITEAOF", ""), 2**30), (("--appendonly", "no"), 2**30), ((), 1)],
    ids=["forbidden", "no such file", "large"],
)
async def test_some_outside_servers_are_left_alone(program, tmp_path, monkeypatch, options, limit):
    monkeypatch.setattr(compaction, "MAX_OUTSIDE_BYTES", limit)
    async with compose_redis(program, tmp_path, *options) as url, connect(url) as redis:
        await compaction.rewrite(redis, own=False)
        assert (await redis.info())["aof_last_rewrite_time_sec"] == -1


async def test_no_second_server_is_started_on_the_files_of_one_that_does_not_answer(
    program, tmp_path, monkeypatch
):
    monkeypatch.setattr(connection, "START_WAIT", 0.5)
    async with private_server(program, tmp_path) as redis:
        socket_path(tmp_path).unlink()
        with pytest.raises(connection.StartupError, match="does not answer"):
            async with private_server(program, tmp_path):
                pass
        assert await redis.ping()
