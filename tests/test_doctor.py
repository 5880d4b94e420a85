import asyncio
import math
import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
import redis
from telegram import User, WebhookInfo
from typer.testing import CliRunner

from bot.app import running
from bot.cli import doctor
from bot.cli.commands import app
from bot.cli.doctor import bot_api, storage
from bot.cli.doctor.findings import FAULT, OK, WARNING
from bot.playground.standin import NO_LIMITS, Fault, Telegram
from bot.playground.standin.updates import Webhook
from bot.runtime.clock import Clock
from bot.runtime.config import NAMES, Config
from bot.store.health import Trouble
from bot.store.redis_process import server_program
from bot.telegram.updates import KINDS
from tests.conftest import free_port, need

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


@pytest.fixture
async def telegram():
    async with Telegram(Clock(), limits=NO_LIMITS) as telegram:
        yield telegram


@pytest.fixture
def settings(telegram, tmp_path):
    return {
        "bot_token": telegram.token,
        "telegram_api_url": telegram.url,
        "host": "127.0.0.1",
        "port": free_port(),
        "data_dir": tmp_path / "data",
    }


@pytest.fixture
def start_redis(tmp_path):
    """A function that starts a Redis server with the given options, and returns its host:port."""
    program = need(server_program(), "redis-server")

    def start(*options, tls=False):
        port, log = str(free_port()), tmp_path / "redis.log"
        log.write_text("")
        ports = ["--port", "0", "--tls-port", port] if tls else ["--port", port]
        command = [program, *ports, "--bind", "127.0.0.1", "--save", "", "--logfile", log]
        server = stack.enter_context(subprocess.Popen([*command, *options], cwd=tmp_path))
        stack.callback(server.kill)
        while "eady to accept" not in log.read_text():
            if server.poll() is not None:
                need(not tls, "a redis-server built with TLS")
                pytest.fail(log.read_text())
            time.sleep(0.01)
        return f"127.0.0.1:{port}"

    with ExitStack() as stack:
        yield start


async def examine(settings, **more):
    return [finding async for finding in doctor.examine(Config.isolated(**settings | more))]


def worst(findings, subject):
    found = [finding for finding in findings if finding.subject == subject]
    return max(found, key=lambda finding: [OK, WARNING, FAULT].index(finding.level))


async def command(settings, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    env = dict.fromkeys(NAMES) | {name.upper(): str(value) for name, value in settings.items()}
    return await asyncio.to_thread(CliRunner().invoke, app, ["doctor"], env=env)


async def test_a_healthy_bot_passes(settings, start_redis, monkeypatch, tmp_path):
    settings["public_url"] = f"http://127.0.0.1:{settings['port']}"
    settings["redis_url"] = f"redis://{start_redis(*DURABLE)}"
    async with running(Config.isolated(**settings), Clock()):
        result = await command(settings, monkeypatch, tmp_path)
    assert result.exit_code == 0, result.output
    subjects = "settings token groups webhook health redis scripts persistence eviction"
    for subject in subjects.split():
        assert f"ok      {subject}" in result.output
    assert "fault" not in result.output


async def test_faults_fail_the_command_and_show_no_secret(
    settings, telegram, start_redis, monkeypatch, tmp_path
):
    telegram.updates.set_webhook(Webhook("http://127.0.0.1/hunter3"))
    telegram.updates.last_error = {
        "last_error_date": int(time.time()),
        "last_error_message": f"no route to /{telegram.token}",
    }
    settings["redis_url"] = f"redis://:hunter2@{start_redis('--requirepass', 'other')}"
    result = await command(settings, monkeypatch, tmp_path)
    assert result.exit_code == 1
    assert "--take-over" in result.output
    assert "password in REDIS_URL" in result.output
    assert "no route to /[secret]" in result.output
    assert "hunter" not in result.output


async def test_a_wrong_setting_is_the_only_finding(settings, monkeypatch, tmp_path):
    result = await command(settings | {"port": "x"}, monkeypatch, tmp_path)
    assert result.exit_code == 1
    assert result.output.split()[:3] == ["fault", "settings", "PORT"]


async def test_a_skewed_clock_is_reported(settings, monkeypatch):
    monkeypatch.setattr(time, "time", lambda true=time.time: true() + 120)
    assert re.match(r"is 1(19|2\d) s ahead", worst(await examine(settings), "clock").text)


async def test_nothing_is_changed(settings, telegram, redis_url):
    await examine(settings)
    await examine(settings, redis_url=redis_url)
    assert {call.method for call in telegram.calls} == {"getMe", "getWebhookInfo"}
    assert not settings["data_dir"].exists()
    with redis.from_url(redis_url) as client:
        assert client.dbsize() == 0


async def test_a_refused_token_does_not_hide_the_rest(settings, redis_url):
    findings = await examine(settings, bot_token="1:revoked", redis_url=redis_url)
    assert "@BotFather" in worst(findings, "token").remedy
    assert worst(findings, "redis").level is OK


@pytest.mark.parametrize("kind", ["error", "garbage", "drop"])
async def test_a_failing_telegram_is_not_blamed_on_the_token(settings, telegram, kind):
    telegram.fault = lambda call: Fault(kind)
    assert "does not answer" in worst(await examine(settings), "token").text


async def test_a_bot_that_was_never_started(settings):
    findings = await examine(settings, public_url=f"http://127.0.0.1:{settings['port']}")
    assert worst(findings, "webhook").text == "is not registered"
    assert worst(findings, "health").level is FAULT
    assert worst(await examine(settings), "health").level is WARNING


async def test_a_public_url_that_leads_elsewhere(settings, telegram):
    findings = await examine(settings, public_url=telegram.url)
    assert "not from the bot" in worst(findings, "health").text


def failed_at(moment):
    return {"last_error_date": datetime.fromtimestamp(moment, UTC), "last_error_message": "502"}


@pytest.mark.parametrize(
    ("state", "levels"),
    [
        ({}, [OK]),
        ({"url": "https://old.example.org/webhook"}, [FAULT]),
        ({"allowed_updates": None}, [OK, FAULT]),
        ({"allowed_updates": ["message"]}, [OK, FAULT]),
        (failed_at(1_000), [OK]),
        (failed_at(9_900), [OK, WARNING]),
        (failed_at(9_900) | {"pending_update_count": 3}, [OK, FAULT]),
        ({"pending_update_count": 50}, [OK, WARNING]),
    ],
)
def test_the_webhook_s_address_kinds_errors_and_backlog(state, levels):
    url = "https://example.org/webhook"
    sound = {"url": url, "pending_update_count": 0, "allowed_updates": KINDS}
    hook = WebhookInfo(has_custom_certificate=False, **sound | state)
    assert [finding.level for finding in bot_api.check_webhook(hook, url, 10_000)] == levels


def test_a_bot_barred_from_groups():
    finding = bot_api.check_groups(User(1, "Igroteka", True, can_join_groups=False))
    assert finding.level is FAULT
    assert "/setjoingroups" in finding.remedy


@pytest.mark.parametrize(
    ("options", "subject", "level", "said"),
    [
        ((), "persistence", WARNING, "no append-only file"),
        (("--appendonly", "yes"), "persistence", WARNING, "a second or two"),
        ((*DURABLE, "--rename-command", "CONFIG", ""), "persistence", WARNING, "cannot be read"),
        (("--rename-command", "INFO", ""), "redis", WARNING, "hides its version"),
        (("--rename-command", "EVAL", ""), "scripts", FAULT, "refused"),
        (("--min-replicas-to-write", "1"), "scripts", FAULT, "refused"),
        (("--maxmemory", "64mb", "--maxmemory-policy", "allkeys-lru"), "eviction", WARNING, "lru"),
        (("--maxmemory", "64mb", "--rename-command", "CONFIG", ""), "eviction", OK, "no key"),
    ],
)
async def test_redis_settings(settings, start_redis, options, subject, level, said):
    finding = worst(await examine(settings, redis_url=f"redis://{start_redis(*options)}"), subject)
    assert finding.level is level
    assert said in finding.text


@pytest.mark.parametrize(
    ("facts", "level"),
    [
        ({"redis_version": "6.0.16"}, FAULT),
        ({"redis_version": "6.2.0"}, OK),
        ({"redis_version": "10.0.1"}, OK),
        ({"valkey_version": "8.1.0"}, OK),
        ({"redis_version": "7.4.0", "cluster_enabled": 1}, FAULT),
    ],
)
def test_which_servers_will_do(facts, level):
    assert storage.check_version(facts).level is level


def test_a_redis_that_is_nearly_full_or_too_large_to_rewrite_is_reported():
    facts = {"used_memory": 2 * 2**30, "maxmemory": 2.2 * 2**30, "aof_enabled": 1}
    assert "91%" in next(storage.check_memory(facts)).text
    assert "BGREWRITEAOF" in next(storage.check_erasure(facts, own=False)).remedy
    assert not [
        *storage.check_memory(facts | {"maxmemory": 0}),
        *storage.check_erasure(facts, True),
    ]


async def test_a_self_signed_certificate_is_accepted_only_on_request(
    settings, start_redis, tmp_path
):
    openssl = need(shutil.which("openssl"), "openssl")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -keyout key -out cert"
    await asyncio.to_thread(
        subprocess.run, [openssl, *request.split()], cwd=tmp_path, check=True, capture_output=True
    )
    options = "--tls-cert-file", "cert", "--tls-key-file", "key", "--tls-auth-clients", "no"
    settings["redis_url"] = f"rediss://{start_redis(*options, tls=True)}"
    assert "REDIS_TLS_VERIFY" in worst(await examine(settings), "redis").remedy
    assert worst(await examine(settings, redis_tls_verify=False), "redis").level is OK


async def test_the_bot_s_own_redis_is_examined_while_it_runs(settings):
    need(server_program(), "redis-server")
    async with running(Config.isolated(**settings), Clock()):
        findings = await examine(settings)
    assert worst(findings, "persistence").level is OK
    assert worst(findings, "health").level is OK


async def test_a_full_disk_is_a_fault_whether_or_not_the_bot_s_own_redis_answers(
    settings, monkeypatch
):
    need(server_program(), "redis-server")
    monkeypatch.setattr("bot.store.redis_process.MIN_FREE_DISK", math.inf)
    assert worst(await examine(settings), "disk").level is FAULT
    async with running(Config.isolated(**settings), Clock()) as bot:
        assert await bot.services.store.redis.ping()
        findings = await examine(settings)
    assert worst(findings, "disk").level is worst(findings, "health").level is FAULT
    assert Trouble.DISK in worst(findings, "health").text


async def test_a_data_dir_that_is_a_file(settings):
    need(server_program(), "redis-server")
    settings["data_dir"].touch()
    assert "cannot be written to" in worst(await examine(settings), "redis").text


async def test_no_redis_at_all_is_a_fault(settings, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    finding = worst(await examine(settings), "redis")
    assert finding.level is FAULT and "Install Redis" in finding.remedy
