"""Checks that Redis answers, runs the Lua scripts, persists its data and evicts no keys."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from redis.exceptions import RedisError, ResponseError

from bot.cli.doctor.findings import FAULT, OK, WARNING, Finding
from bot.runtime import redis_package
from bot.runtime.clock import Clock
from bot.runtime.config import Config, StartupError
from bot.store import compaction, health
from bot.store.connection import connect
from bot.store.keys import Kind
from bot.store.redis_process import disk_is_full, redis_folder, server_program, socket_url
from bot.store.store import Store

OLDEST_REDIS = (6, 2)
NEARLY_FULL = 0.8


async def check(config: Config) -> list[Finding]:
    """Checks the Redis that the bot uses, or that it could start its private one."""
    folder = redis_folder(config.data_dir.resolve())
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    if not config.redis_url and server_program() and disk_is_full(nearest):
        return [Finding(FAULT, "disk", f"{folder} is on a full disk", "Free some space.")]
    if not config.redis_url and not server_program():
        text = "there is none on PATH, and the bot does not start without one"
        return [Finding(FAULT, "redis", text, redis_package.advice())]
    url = config.redis_url.get_secret_value() if config.redis_url else socket_url(config.data_dir)
    try:
        async with connect(url) as redis:
            return await _redis(Store(redis, config.bot_id, Clock()), own=not config.redis_url)
    except StartupError as error:
        return [Finding(FAULT, "redis", str(error))]
    except TypeError:
        return [Finding(FAULT, "redis", "REDIS_URL has an option that the client does not know")]
    except (RedisError, OSError) as error:
        if not config.redis_url:
            return [_private_redis(folder, nearest)]
        remedy = "Check that it runs, and the address and password in REDIS_URL."
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            remedy = "Add ?ssl_ca_certs=FILE to REDIS_URL; on Heroku, set REDIS_TLS_VERIFY=false."
        return [Finding(FAULT, "redis", f"does not answer: {error}", remedy)]


def _private_redis(folder: Path, nearest: Path) -> Finding:
    """Checks that the bot, which is not running now, could start its private Redis."""
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        remedy = "Run as the bot's user, or choose another DATA_DIR."
        return Finding(FAULT, "redis", f"{folder} cannot be written to", remedy)
    return Finding(OK, "redis", f"the bot will start its own, in {folder}")


async def _redis(store: Store, own: bool) -> list[Finding]:
    redis = store.redis
    facts: dict[str, Any] = {}
    # Hosted servers often disable CONFIG, and a few disable INFO.
    with suppress(ResponseError):
        facts |= await redis.info()
    with suppress(ResponseError):
        facts["appendfsync"] = (await redis.config_get("appendfsync")).get("appendfsync")
    scripts = await _scripts(store)
    findings = [check_version(facts), scripts, check_persistence(facts), check_eviction(facts)]
    return [*findings, *check_memory(facts), *check_erasure(facts, own), *await _damage(store)]


async def _scripts(store: Store) -> Finding:
    try:
        await health.probe(store)
    except ResponseError as error:
        match trouble := health.diagnose(error):
            case health.Trouble.FULL:
                return Finding(FAULT, "memory", trouble, "Raise maxmemory, or take a larger plan.")
            case health.Trouble.DISK:
                return Finding(FAULT, "disk", trouble, "Free some space, and see Redis's log.")
        remedy = f"Use the primary, with EVAL, EVALSHA and writes to {store.keys.prefix}* allowed."
        return Finding(FAULT, "scripts", f"are refused: {error}", remedy)
    return Finding(OK, "scripts", "run, and may write")


async def _damage(store: Store) -> list[Finding]:
    keys = []
    with suppress(ResponseError):
        keys = [key async for key in store.redis.scan_iter(store.keys(Kind.DAMAGED, "*"), 10_000)]
    if not keys:
        return []
    text = f"{len(keys)} set aside as unreadable, such as {min(keys).decode()}"
    return [Finding(WARNING, "keys", text, "Mend each and RENAME it without damaged:, or DEL it.")]


def check_version(facts: Mapping[str, Any]) -> Finding:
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


def check_persistence(facts: Mapping[str, Any]) -> Finding:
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


def check_memory(facts: Mapping[str, Any]) -> Iterator[Finding]:
    used, limit = facts.get("used_memory", 0), facts.get("maxmemory")
    if limit and used > NEARLY_FULL * limit:
        text = f"{used / limit:.0%} of Redis's memory is in use, and games stop when it is full"
        yield Finding(WARNING, "memory", text, "Raise maxmemory, or take a larger plan.")


def check_erasure(facts: Mapping[str, Any], own: bool) -> Iterator[Finding]:
    if facts.get("aof_enabled") and not compaction.applies(facts, own):
        text = "this Redis holds over 1 GB, so the bot does not rewrite its append-only file"
        yield Finding(WARNING, "erasure", text, "Run BGREWRITEAOF regularly, to complete /forget.")


def check_eviction(facts: Mapping[str, Any]) -> Finding:
    policy = facts.get("maxmemory_policy")
    if policy == "noeviction" or facts.get("maxmemory") == 0:
        return Finding(OK, "eviction", "no key is ever dropped to make room")
    text = f"the policy is {policy or 'hidden'}: a full Redis may drop running games"
    return Finding(WARNING, "eviction", text, "Set maxmemory-policy noeviction.")
