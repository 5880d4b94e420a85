"""`igroteka backup` and `igroteka restore`: copy this bot's data between any Redis and a file."""

import asyncio
import os
import tempfile
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import backup_file
from bot.runtime import logs
from bot.runtime.clock import Clock
from bot.runtime.config import Config, StartupError
from bot.store import health, paged_snapshot, snapshots, tracking
from bot.store.connection import open_redis
from bot.store.keys import FOREVER, LIFETIMES, Kind
from bot.store.redis_process import redis_folder
from bot.store.store import REDIS_ERRORS, Store
from bot.tables.scheduler import after_restore
from bot.tables.scheduler.timers import timer_of

LASTING = tuple(f"{kind}:" for kind, lifetime in LIFETIMES.items() if lifetime == FOREVER)
NEVER_DELETED = (f"{Kind.RATINGS}:-", f"{Kind.GROUP}:-")
"""Key prefixes of groups' ratings and settings, which the bot never deletes.

If a backup has such a key and Redis does not, the data in Redis is not a later state of it.
"""
SET_ASIDE = tuple(f"{Kind.DAMAGED}:{prefix}" for prefix in LASTING)


@dataclass
class _Copied:
    """What has to be known of a new backup's contents, which are not kept in memory."""

    holds_data: bool = False
    set_aside: set[str] = field(default_factory=set)
    """The names of the damaged keys that would otherwise have been kept for ever."""


def backup(file: Annotated[Path, typer.Argument(help="Where to write it.")]) -> None:
    """Copy this bot's data to a file. The bot may be running."""
    _run(lambda config: _backup(config, file))


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `igroteka backup`.")],
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Replace the data that this bot has now, saving a copy."),
    ] = False,
) -> None:
    """Put a backup into this bot's Redis."""
    _run(lambda config: _restore(config, file, replace))


async def _backup(config: Config, file: Path) -> str:
    earlier = _earlier_backup(file, config.bot_id)
    no_data = StartupError(
        f"Nothing was saved: this bot has no data in {_source(config)}. "
        "Run this in the bot's folder, or with its DATA_DIR or REDIS_URL."
    )
    # Skip a private Redis that has no folder yet: opening it would create an empty one.
    if not config.redis_url and _is_absent(redis_folder(config.data_dir)):
        raise no_data
    async with open_redis(config) as redis:
        store = Store(redis, config.bot_id, Clock())
        with backup_file.drafting(file, config.bot_id) as draft:
            copied = await _copy(store, draft)
            if not copied.holds_data:
                raise no_data
            if earlier and (loss := await _loss(store, file, copied, earlier, draft.reached)):
                raise StartupError(
                    f"Nothing was saved: {file} holds {loss} {_source(config)}. If DATA_DIR and "
                    "REDIS_URL are right, move that file away or choose another name."
                )
    return f"{file}: the backup is saved. It holds names and roles, so keep it private."


async def _copy(store: Store, draft: backup_file.Draft) -> _Copied:
    copied = _Copied()

    def save(page: snapshots.Page) -> None:
        draft.add(page)
        names = [name for name, entry in page.items() if entry]
        copied.holds_data |= snapshots.holds_data(names)
        copied.set_aside -= page.keys()
        copied.set_aside |= {name for name in names if name.startswith(SET_ASIDE)}

    try:
        await paged_snapshot.take(store, timer_of, save)
    except paged_snapshot.Inconsistent as error:
        raise StartupError(f"Nothing was saved: {error}. Try again.") from None
    except tracking.Unavailable:
        typer.echo("This Redis refuses CLIENT TRACKING, so it pauses while all the data is read.")
        save({**await snapshots.take(store)})
    draft.reached = await store.due.time_reached()
    return copied


def _earlier_backup(file: Path, bot: int) -> backup_file.Origin | None:
    """Returns the origin of the backup in the file, or None if it is absent, empty or damaged.

    Raises `StartupError` if the file holds anything but a backup of this bot.
    """
    if _is_absent(file) or (file.is_file() and file.stat().st_size == 0):
        return None
    try:
        origin = backup_file.read_origin(file)
        _check_own(file, origin, bot)
        return origin
    except backup_file.Damaged:
        return None
    except StartupError as error:
        raise StartupError(f"{error}. It is left as it is: choose another name.") from None


async def _loss(
    store: Store, file: Path, copied: _Copied, earlier: backup_file.Origin, reached: float
) -> str | None:
    """Describes what overwriting the earlier backup would lose, or returns None if nothing.

    The caller ends the phrase with the location of the data.
    """
    held: set[str] = set()  # of the earlier backup's keys, only those that are in doubt
    unchecked: set[str] = set()
    for name, exists in backup_file.read_names(file):
        if not exists:
            held.discard(name)
            unchecked.discard(name)
        elif name in copied.set_aside or f"{Kind.DAMAGED}:{name}" in copied.set_aside:
            held.add(name)
        if exists and name.startswith(NEVER_DELETED):
            unchecked.add(name)
        if len(unchecked) >= paged_snapshot.PAGE:
            held |= await snapshots.missing(store, unchecked)
            unchecked.clear()
    for aside in sorted(copied.set_aside - held):
        if (name := aside.removeprefix(f"{Kind.DAMAGED}:")) in held:
            return f"a sound copy of {name}, which has been damaged in"
    unchecked |= {name for name in held if name.startswith(NEVER_DELETED)}
    if gone := await snapshots.missing(store, unchecked):
        return f"ratings or settings ({min(gone)}) that are missing from"
    return "later data than" if reached < earlier.reached else None


async def _restore(config: Config, file: Path, replace: bool) -> str:
    saved, keys = backup_file.read(file)
    _check_own(file, saved, config.bot_id)
    if not snapshots.holds_data(keys):
        raise StartupError(f"{file} holds no games, ratings or settings, so nothing was changed")
    async with open_redis(config) as redis:
        store = Store(redis, config.bot_id, Clock())
        await health.probe(store)
        present, reached = await snapshots.present(store), await store.due.time_reached()
        if snapshots.holds_data(present):
            if not replace:
                raise StartupError("Redis already holds this bot's data: --replace erases it")
            copy = _name_for_replaced_data(file)
            with backup_file.drafting(copy, config.bot_id) as draft:
                await _copy(store, draft)
            typer.echo(f"The data that is being replaced is saved in {copy}.")
        try:
            await snapshots.put(store, keys, instead_of=present)
        except REDIS_ERRORS as error:
            raise StartupError(
                f"The restore did not finish ({health.diagnose(error)}: {error}). Redis holds "
                "all of the old data or all of the new. Check its memory and disk, and try again."
            ) from None
        done = f"{file}: {len(keys)} keys restored to {_source(config)}."
        # Continue from the stored time, not this machine's: the machine's clock may be wrong, and
        # the bot's time never moves back from a time that it finds stored.
        clock = Clock(config.time_scale, start=max(reached, saved.reached) or None)
        try:
            tables = await after_restore.redraw_all(Store(redis, config.bot_id, clock))
        except REDIS_ERRORS as error:
            raise StartupError(
                f"{done} Not every table was told: {health.diagnose(error)}"
            ) from None
        return f"{done} Open tables: {tables}."


def _check_own(file: Path, origin: backup_file.Origin, bot: int) -> None:
    if origin.bot != bot:
        raise StartupError(f"{file} is of bot {origin.bot}, and BOT_TOKEN is another's")


def _name_for_replaced_data(file: Path) -> Path:
    """Returns an unused path beside the backup, or in the temp folder if that one is read-only."""
    folder = file.parent if os.access(file.parent, os.W_OK) else Path(tempfile.gettempdir())
    names = (folder / f"replaced-{number}.backup" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _is_absent(path: Path) -> bool:
    try:
        return not path.exists()
    except OSError as error:
        raise StartupError(f"{path} cannot be read: {error.strerror}") from None


def _source(config: Config) -> str:
    if config.redis_url:
        return "the Redis at REDIS_URL"
    return str(redis_folder(config.data_dir.resolve()))


def _run(work: Callable[[Config], Coroutine[None, None, str]]) -> None:
    secrets: list[str] = []
    try:
        config = Config.load()
        logs.configure("warning", *(secrets := config.secrets))
        typer.echo(asyncio.run(work(config)))
        return
    except StartupError as error:
        reason = str(error)
    except REDIS_ERRORS as error:
        reason = f"{health.diagnose(error)}: {error}"
    except MemoryError:
        reason = "There is not enough free memory to hold this bot's data"
    typer.echo(logs.redact(reason, secrets), err=True)
    raise typer.Exit(1)
