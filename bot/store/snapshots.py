"""Reads and writes all of one bot's keys, for backups.

A snapshot holds the keys' contents, because the output of DUMP is not portable between servers.
"""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from bot.store import scripts
from bot.store.batcher import Batcher
from bot.store.keys import Kind
from bot.store.reader import Reader

TIMEOUT = 300.0
"""The timeout in seconds for reading or writing a whole snapshot."""
_OF_PROCESSES = (Kind.LEASES, Kind.SLOTS, Kind.HEARTBEAT, Kind.UPLOADING)
TRANSIENT = tuple(f"{kind}:" for kind in (*_OF_PROCESSES, Kind.FIXED_PICTURE, Kind.SHARED_PICTURE))
"""Prefixes of the keys that a backup leaves out: those of running processes, and `file_id`s."""
BOOKKEEPING = TRANSIENT + tuple(
    f"{kind}:" for kind in (Kind.TAP, Kind.MESSAGE, Kind.OUTBOX, Kind.DUE, Kind.HUSHED)
)
"""Prefixes of the keys that hold no lasting data. A store with only these counts as empty."""
_SCORE = re.compile(rb"-?(inf|[0-9]{1,20}(\.[0-9]{1,30})?(e[-+]?[0-9]{1,2})?)")


class Entry(Struct, array_like=True, forbid_unknown_fields=True):
    """One key's type, expiry and contents."""

    type: Literal["string", "list", "hash", "zset"]
    lifetime: Annotated[int, Meta(ge=-1, le=2**62)]
    """Milliseconds until the key expires, or -1 if it never does."""
    parts: list[bytes]

    def __post_init__(self) -> None:
        """Rejects a value that Redis would refuse, because MULTI/EXEC does not roll back."""
        size = len(self.parts)
        sound = {"string": size == 1, "list": size > 0}.get(self.type, size > 0 and size % 2 == 0)
        if not sound or (self.type == "zset" and not all(map(_SCORE.fullmatch, self.parts[1::2]))):
            raise ValueError(f"not a {self.type}")


def holds_data(names: Iterable[str]) -> bool:
    """Whether these keys hold any game, rating, setting or person."""
    return any(not name.startswith(BOOKKEEPING) for name in names)


async def take(store: Reader) -> dict[str, Entry]:
    """Returns the bot's data by key, without the bot's prefix. It blocks Redis while it runs."""
    prefix = store.keys.prefix
    found = await scripts.SNAPSHOT(Batcher(store.redis, TIMEOUT), pattern=f"{prefix}*")
    entries = {
        key.decode().removeprefix(prefix): Entry(kind.decode(), lifetime, parts)
        for key, kind, lifetime, parts in found
    }
    return {name: entry for name, entry in entries.items() if not name.startswith(TRANSIENT)}


async def present(store: Reader) -> set[str]:
    """Returns the names of the bot's keys, without the bot's prefix."""
    prefix = store.keys.prefix
    keys = store.redis.scan_iter(f"{prefix}*", 1000)
    return {key.decode().removeprefix(prefix) async for key in keys}


async def put(store: Reader, entries: dict[str, Entry], instead_of: Iterable[str]) -> None:
    """Deletes the keys in `instead_of` and writes the entries, in one transaction."""
    run, prefix = Batcher(store.redis, TIMEOUT), store.keys.prefix
    commands: list[tuple[Any, ...]] = [("DEL", prefix + name) for name in {*instead_of, *entries}]
    for name, entry in entries.items():
        command = {"string": "SET", "list": "RPUSH", "hash": "HSET", "zset": "ZADD"}[entry.type]
        # A sorted set is read as member and score, and written as score and member.
        commands.append((command, prefix + name, *entry.parts[:: -1 if command == "ZADD" else 1]))
        if entry.lifetime >= 0:
            commands.append(("PEXPIRE", prefix + name, entry.lifetime))
    replies = await run.round_trip([("MULTI",), *commands, ("EXEC",)])
    executed = replies[-1] if isinstance(replies[-1], list) else []
    for reply in (*replies, *executed):
        if isinstance(reply, Exception):
            raise reply
