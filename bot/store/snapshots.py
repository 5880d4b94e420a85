"""Reads and writes all of one bot's keys, for backups.

A snapshot holds the keys' contents, because the output of DUMP is not portable between servers.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from bot.store.batcher import Command
from bot.store.codec import encode
from bot.store.due import SPARE
from bot.store.keys import LIFETIMES, Keys, Kind, Queue
from bot.store.raw_connection import RawConnection, raw_connection
from bot.store.reader import Reader

SENT_AT_ONCE = 500
"""Commands per socket write in a restore. Each write has the connection's usual timeout."""
_SCRIPT = (Path(__file__).parent / "lua/snapshot.lua").read_bytes()
_WRITERS = {"string": "SET", "list": "RPUSH", "hash": "HSET", "zset": "ZADD"}
_OF_PROCESSES = (Kind.LEASES, Kind.SLOTS, Kind.HEARTBEAT, Kind.UPLOADING, Kind.BACKUP)
TRANSIENT = (
    *(f"{kind}:" for kind in (*_OF_PROCESSES, Kind.FIXED_PICTURE, Kind.SHARED_PICTURE)),
    f"{Kind.DUE}:{SPARE}",
)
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


Page: TypeAlias = dict[str, Entry | None]
"""Entries by key, without the bot's prefix. None stands for a key that does not exist."""


class Reading(NamedTuple):
    page: Page
    scores: dict[str, bytes]
    """By key, the score of the queue member that was asked for with it, if there is one."""
    marked: bool
    """Whether Redis let the marker be written."""


def timer_name(queue: Queue, member: str) -> str:
    """Returns the name of the entry that holds one member of a queue.

    A table's entry is named by its id alone, as the rest of its member's name can change.
    """
    first = member.partition(":")[0]
    return f"{Kind.DUE}:{queue}:{member if first == Kind.DAMAGED else first}"


def timer_entry(member: str, score: bytes) -> Entry:
    return Entry("zset", LIFETIMES[Kind.DUE] * 1000, [member.encode(), score])


def merged(pages: Page) -> dict[str, Entry]:
    """Returns the keys that exist, with the members of each queue joined into one entry.

    `pages` holds the last entry that was saved under each name.
    """
    keys: dict[str, Entry] = {}
    for name, entry in pages.items():
        if entry and entry.type == "zset" and name.startswith(f"{Kind.DUE}:"):
            queue = ":".join(name.split(":")[:2])
            if queue not in keys or keys[queue].type != "zset":
                keys[queue] = Entry("zset", entry.lifetime, list(entry.parts))
            else:
                keys[queue].parts += entry.parts
        elif entry:
            keys[name] = entry
    return keys


def holds_data(names: Iterable[str]) -> bool:
    """Whether these keys hold any game, rating, setting or person."""
    return any(not name.startswith(BOOKKEEPING) for name in names)


async def read(
    run: RawConnection,
    keys: Keys,
    names: Collection[str],
    budget: int,
    timers: Mapping[str, tuple[Queue, str]],
    marker: str = "",
) -> Reading:
    """Reads keys atomically and in order, until about `budget` bytes have been read.

    `timers` gives, for some of them, a queue and a member whose score is wanted too.
    """
    prefix = keys.prefix
    members = {prefix + name: (keys(Kind.DUE, queue), of) for name, (queue, of) in timers.items()}
    args = {"budget": budget, "timers": members, "marker": bool(marker) and prefix + marker}
    return await _read(run, prefix, names, args)


async def take(store: Reader) -> dict[str, Entry]:
    """Returns all the bot's data by key. It blocks Redis throughout, unlike `paged_snapshot`."""
    prefix = store.keys.prefix
    async with raw_connection(store.redis) as run:
        page = (await _read(run, prefix, (), {"pattern": f"{prefix}*", "timers": {}})).page
    return {name: entry for name, entry in page.items() if entry and not name.startswith(TRANSIENT)}


async def _read(run: RawConnection, prefix: str, names: Collection[str], args: object) -> Reading:
    keys = (prefix + name for name in names)
    marked, found = await run("EVAL", _SCRIPT, len(names), *keys, encode(args))
    reading = Reading({}, {}, bool(marked))
    for key, kind, lifetime, parts, score in found:
        name = key.decode().removeprefix(prefix)
        reading.page[name] = Entry(kind.decode(), lifetime, parts) if parts else None
        if score:
            reading.scores[name] = score
    return reading


async def missing(store: Reader, names: Iterable[str]) -> set[str]:
    """Returns those of the keys that do not exist."""
    wanted = list(names)
    async with store.redis.pipeline(transaction=False) as pipeline:
        for name in wanted:
            pipeline.exists(store.keys.prefix + name)
        found = await pipeline.execute()
    return {name for name, exists in zip(wanted, found, strict=True) if not exists}


async def present(store: Reader) -> set[str]:
    """Returns the names of the bot's keys, without the bot's prefix."""
    prefix = store.keys.prefix
    keys = store.redis.scan_iter(f"{prefix}*", 1000)
    return {key.decode().removeprefix(prefix) async for key in keys}


async def put(store: Reader, entries: dict[str, Entry], instead_of: Iterable[str]) -> None:
    """Deletes the keys in `instead_of` and writes the entries, in one transaction."""
    commands = _replacing(store.keys.prefix, entries, instead_of)
    async with raw_connection(store.redis) as run:  # closing it discards an unfinished transaction
        await run("MULTI")
        while part := list(islice(commands, SENT_AT_ONCE)):
            await run.send(part)
            for _ in part:
                await run.receive()
        for reply in await run("EXEC"):
            if isinstance(reply, Exception):
                raise reply


def _replacing(prefix: str, entries: dict[str, Entry], old: Iterable[str]) -> Iterator[Command]:
    names = iter({*old, *entries})
    while part := [prefix + name for name in islice(names, SENT_AT_ONCE)]:
        yield ("DEL", *part)
    for name, entry in entries.items():
        # A sorted set is read as member and score, and written as score and member.
        parts = entry.parts[:: -1 if entry.type == "zset" else 1]
        yield (_WRITERS[entry.type], prefix + name, *parts)
        if entry.lifetime >= 0:
            yield ("PEXPIRE", prefix + name, entry.lifetime)
