"""`igroteka doctor`: looks at the settings, Telegram and Redis, and changes nothing."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import typer
from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError
from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from igroteka.bot.api import Api
from igroteka.bot.clock import Clock
from igroteka.bot.config import Config, StartupError, near_misses
from igroteka.bot.handlers.updates import KINDS
from igroteka.bot.logs import strike_out
from igroteka.bot.store.connection import connect, server_program, socket_url
from igroteka.bot.store.keys import Keys

TIMEOUT = 5.0
OLDEST_REDIS = (6, 2)
BACKLOG = 20
"""Fewer updates than this may simply be on their way."""
RECENT_ERROR = 60 * 60
# Deleting a key that never exists needs the right to write, and writes nothing.
PROBE = "return redis.call('DEL', cjson.decode(ARGV[1])[1])"


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


OK, WARNING, FAULT = Level.OK, Level.WARNING, Level.FAULT
COLOURS = {OK: "green", WARNING: "yellow", FAULT: "red"}


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    subject: str
    text: str
    remedy: str = ""


def doctor() -> None:
    """Check the settings, token, webhook and Redis, and say what to mend."""
    if not asyncio.run(_report()):
        raise typer.Exit(1)


async def _report() -> bool:
    try:
        config = Config.load()
    except StartupError as error:
        _show(Finding(FAULT, "settings", str(error)), [])
        return False
    healthy = True
    async for finding in examine(config):
        _show(finding, config.secrets)
        healthy &= finding.level is not FAULT
    return healthy


def _show(finding: Finding, secrets: list[str]) -> None:
    level = typer.style(f"{finding.level:8}", fg=COLOURS[finding.level])
    remedy = f"\n{'':21}{finding.remedy}" if finding.remedy else ""
    typer.echo(f"{level}{finding.subject:13}{strike_out(finding.text + remedy, secrets)}")


async def examine(config: Config) -> AsyncIterator[Finding]:
    yield Finding(
        OK, "settings", f"updates come by {'webhook' if config.public_url else 'polling'}"
    )
    for doubt in near_misses():
        yield Finding(WARNING, "settings", doubt)
    for finding in await _telegram(config):
        yield finding
    yield await _health(config)
    for finding in await _storage(config):
        yield finding


async def _telegram(config: Config) -> list[Finding]:
    api = Api(config, Clock())
    await api.transport.initialize()
    try:
        me = await api.bot.get_me(read_timeout=TIMEOUT)
        hook = await api.bot.get_webhook_info(read_timeout=TIMEOUT)
    except InvalidToken:
        remedy = "Ask @BotFather for it with /token, and put it in BOT_TOKEN."
        return [Finding(FAULT, "token", "Telegram does not accept it", remedy)]
    # What is not the Bot API may answer with JSON of any shape.
    except (TelegramError, KeyError, TypeError, AttributeError) as error:
        remedy = "Check the network, and TELEGRAM_API_URL if it is set."
        return [
            Finding(FAULT, "token", f"Telegram does not answer ({type(error).__name__})", remedy)
        ]
    finally:
        await api.transport.shutdown()
    token = Finding(OK, "token", f"this is @{me.username}")
    return [token, judge_groups(me), *judge_webhook(hook, config.webhook_url, time.time())]


def judge_groups(me: User) -> Finding:
    if not me.can_join_groups:
        remedy = "Send /setjoingroups to @BotFather and choose Enable."
        return Finding(FAULT, "groups", "the bot cannot be added to a group", remedy)
    if me.can_read_all_group_messages:
        return Finding(OK, "groups", "allowed; privacy mode is off, so every command is heard")
    text = f"allowed; privacy mode is on, so unless an admin it may need /mafia@{me.username}"
    return Finding(OK, "groups", text)


def judge_webhook(hook: WebhookInfo, wanted: str | None, now: float) -> Iterator[Finding]:
    # Only the host is shown: another program's webhook may have a secret in its path.
    host = urlsplit(hook.url).hostname
    restart = "Start or restart `igroteka serve`, which registers it."
    if hook.url == (wanted or ""):
        yield Finding(OK, "webhook", wanted or "none, as polling needs")
    elif not wanted:
        remedy = "Set PUBLIC_URL, or remove the webhook with `igroteka serve --take-over`."
        yield Finding(FAULT, "webhook", f"one at {host} prevents polling", remedy)
    elif hook.url:
        yield Finding(FAULT, "webhook", f"is another address at {host}, not {wanted}", restart)
    else:
        yield Finding(FAULT, "webhook", "is not registered", restart)

    allowed = hook.allowed_updates or [kind for kind in KINDS if kind != "chat_member"]
    if wanted and hook.url and (missing := [kind for kind in KINDS if kind not in allowed]):
        yield Finding(FAULT, "webhook", f"is not sent {', '.join(missing)} updates", restart)

    waiting = hook.pending_update_count
    age = now - hook.last_error_date.timestamp() if hook.last_error_date else RECENT_ERROR
    if age < RECENT_ERROR:
        text = f"failed {max(age, 0) // 60:.0f} min ago: {hook.last_error_message}"
        remedy = "Check the proxy and its certificate; a 403 means that WEBHOOK_SECRET differs."
        yield Finding(FAULT if waiting else WARNING, "webhook", text, remedy)
    if waiting >= BACKLOG:
        remedy = "The bot is stopped or behind: see its log."
        yield Finding(WARNING, "backlog", f"{waiting} updates wait at Telegram", remedy)


async def _health(config: Config) -> Finding:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.listen_host, config.listen_host)
    local = f"http://[{host}]:{config.port}" if ":" in host else f"http://{host}:{config.port}"
    url = f"{config.public_url or local}/healthz"
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=TIMEOUT)) as session,
            session.get(url, allow_redirects=False) as response,
        ):
            status, body = response.status, await response.content.read(200)
    except (aiohttp.ClientError, TimeoutError) as error:
        text = f"{url} does not answer ({type(error).__name__})"
        if config.public_url:
            return Finding(
                FAULT, "health", text, "Start the bot; check DNS, proxy and certificate."
            )
        return Finding(WARNING, "health", text, "Start the bot with `igroteka serve`.")
    if b'"workers"' not in body:
        remedy = "Send /healthz and /webhook on to the bot's PORT, with no redirect."
        return Finding(FAULT, "health", f"{url} answers {status}, but not from the bot", remedy)
    if status != 200:
        text = f"{url} answers {status} {body.decode(errors='replace')}"
        return Finding(FAULT, "health", text, "See the bot's log.")
    return Finding(OK, "health", f"{url} answers")


async def _storage(config: Config) -> list[Finding]:
    url = config.redis_url.get_secret_value() if config.redis_url else socket_url(config.data_dir)
    try:
        async with connect(url) as redis:
            await redis.ping()
            return await _redis(redis, Keys(config.bot_id))
    except StartupError as error:
        return [Finding(FAULT, "redis", str(error))]
    except TypeError:
        return [Finding(FAULT, "redis", "REDIS_URL has an option that the client does not know")]
    except (RedisError, OSError) as error:
        if not config.redis_url:
            return [_private_redis(config)]
        remedy = "Check that it runs, and the address and password in REDIS_URL."
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            remedy = "Add ?ssl_ca_certs=FILE to REDIS_URL; on Heroku, set REDIS_TLS_VERIFY=false."
        return [Finding(FAULT, "redis", f"does not answer: {error}", remedy)]


def _private_redis(config: Config) -> Finding:
    """The bot is not running, so this is about what it would do."""
    if not server_program():
        text = "there is none, so a restart would lose every game"
        remedy = "Install redis-server or valkey-server, or set REDIS_URL."
        return Finding(FAULT if config.public_url else WARNING, "redis", text, remedy)
    folder = config.data_dir.resolve() / "redis"
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        remedy = "Run as the bot's user, or choose another DATA_DIR."
        return Finding(FAULT, "redis", f"{folder} cannot be written to", remedy)
    return Finding(OK, "redis", f"the bot will start its own, in {folder}")


async def _redis(redis: Redis, keys: Keys) -> list[Finding]:
    run: Any = redis.execute_command
    facts: dict[str, Any] = {}
    # Hosted servers often disable CONFIG, and a few disable INFO.
    with suppress(ResponseError):
        facts |= await redis.info()
    with suppress(ResponseError):
        facts["appendfsync"] = (await redis.config_get("appendfsync")).get("appendfsync")
    try:
        await run("EVAL", PROBE, 0, f'["{keys.prefix}doctor"]')
        scripts = Finding(OK, "scripts", "run, and may write")
    except ResponseError as error:
        remedy = f"Use the primary, with EVAL, EVALSHA and writes to {keys.prefix}* allowed."
        scripts = Finding(FAULT, "scripts", f"are refused: {error}", remedy)
    return [judge_server(facts), scripts, judge_persistence(facts), judge_eviction(facts)]


def judge_server(facts: Mapping[str, Any]) -> Finding:
    if facts.get("cluster_enabled"):
        return Finding(FAULT, "redis", "is a cluster", "Use a server with cluster mode off.")
    if "valkey_version" in facts:
        return Finding(OK, "redis", f"Valkey {facts['valkey_version']}")
    if "redis_version" not in facts:
        return Finding(
            WARNING, "redis", "answers, but hides its version", "It must be 6.2 or newer."
        )
    version = str(facts["redis_version"])
    if tuple(int(part) for part in version.split(".")[:2] if part.isdigit()) < OLDEST_REDIS:
        return Finding(
            FAULT, "redis", f"{version} is too old", "Use Redis 6.2 or newer, or Valkey."
        )
    return Finding(OK, "redis", f"Redis {version}")


def judge_persistence(facts: Mapping[str, Any]) -> Finding:
    fsync = facts.get("appendfsync")
    if facts.get("aof_last_write_status") == "err":
        return Finding(FAULT, "persistence", "Redis cannot write its file", "Check its disk.")
    if facts.get("aof_enabled") == 0:
        text = "no append-only file: a crash of Redis loses all since its last snapshot, if any"
    elif "aof_enabled" not in facts or fsync is None:
        text = "appendfsync cannot be read: unless it is always, a power cut loses the last moves"
    elif fsync == "always":
        return Finding(OK, "persistence", "every move is on disk before it is answered")
    else:
        lost = "a second or two" if fsync == "everysec" else "about 30 seconds"
        text = f"appendfsync is {fsync}: a power cut loses {lost} of moves"
    return Finding(WARNING, "persistence", text, "Set appendonly yes and appendfsync always.")


def judge_eviction(facts: Mapping[str, Any]) -> Finding:
    policy = facts.get("maxmemory_policy")
    if policy == "noeviction" or facts.get("maxmemory") == 0:
        return Finding(OK, "eviction", "no key is ever dropped to make room")
    text = f"the policy is {policy or 'hidden'}: a full Redis may drop running games"
    return Finding(WARNING, "eviction", text, "Set maxmemory-policy noeviction.")
