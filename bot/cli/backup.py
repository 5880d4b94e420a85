"""`igroteka backup` and `igroteka restore`: this bot's data, from and to any Redis."""

import asyncio
import gzip
import os
import tempfile
import zlib
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec import Struct

from bot.runtime import logs
from bot.runtime.clock import Clock
from bot.runtime.config import Config, StartupError
from bot.store import health, snapshots
from bot.store.codec import Document
from bot.store.connection import open_redis
from bot.store.store import AWAY, Store
from bot.tables import rewinding

FORMAT = 1


class Heading(Struct):
    igroteka_backup: int
    """The file's format."""
    versions: dict[str, int] = {}
    """Of each kind of document, in the release that took it."""


class Backup(Heading, kw_only=True):
    """As gzipped MessagePack, whose checksum shows any damage."""

    bot: int
    keys: dict[str, snapshots.Entry]


def backup(file: Annotated[Path, typer.Argument(help="Where to write it.")]) -> None:
    """Copy this bot's data to a file. The bot may be running."""

    async def work(config: Config) -> str:
        async with open_redis(config) as redis:
            keys = await snapshots.take(Store(redis, config.bot_id, Clock()))
        _write(file, Backup(FORMAT, _versions(), bot=config.bot_id, keys=keys))
        return f"{file}: {len(keys)} keys saved. It holds names and roles, so keep it private."

    _run(work)


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `igroteka backup`.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Erase the data that this bot has now.")
    ] = False,
) -> None:
    """Put a backup into this bot's Redis."""

    async def work(config: Config) -> str:
        saved = _read(file)
        if saved.bot != config.bot_id:
            raise StartupError(f"{file} is of bot {saved.bot}, and BOT_TOKEN is another's")
        async with open_redis(config) as redis:
            store = Store(redis, config.bot_id, Clock(config.time_scale))
            await health.probe(store)
            present = await snapshots.present(store)
            if not replace and any(not name.startswith(snapshots.PASSING) for name in present):
                raise StartupError("Redis already holds this bot's data: --replace erases it")
            await snapshots.put(store, saved.keys, instead_of=present)
            tables = await rewinding.redraw_all(store)
        return f"{file}: {len(saved.keys)} keys restored. Open tables: {tables}."

    _run(work)


def _run(work: Callable[[Config], Coroutine[None, None, str]]) -> None:
    secrets: list[str] = []
    try:
        config = Config.load()
        logs.configure("warning", *(secrets := config.secrets))
        typer.echo(asyncio.run(work(config)))
        return
    except StartupError as error:
        reason = str(error)
    except AWAY as error:
        reason = f"{health.diagnose(error)}: {error}"
    typer.echo(logs.strike_out(reason, secrets), err=True)
    raise typer.Exit(1)


def _write(file: Path, saved: Backup) -> None:
    """An older backup of that name is replaced only by a whole one, which only its owner reads."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            with (draft := Path(folder) / "backup").open("wb") as stream:
                stream.write(gzip.compress(msgspec.msgpack.encode(saved), 3))
                stream.flush()
                os.fsync(stream.fileno())
            draft.chmod(0o600)
            draft.replace(file)
    except OSError as error:
        raise StartupError(f"{file} cannot be written: {error.strerror}") from None


def _read(file: Path) -> Backup:
    try:
        content = gzip.decompress(file.read_bytes())
        heading, known = msgspec.msgpack.decode(content, type=Heading), _versions()
        newer = any(version > known.get(kind, 0) for kind, version in heading.versions.items())
        if newer or heading.igroteka_backup > FORMAT:
            raise StartupError(f"{file} needs a newer Igroteka")
        return msgspec.msgpack.decode(content, type=Backup)
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        raise StartupError(f"{file} is damaged, or is not from `igroteka backup`") from None
    except OSError as error:
        raise StartupError(f"{file} cannot be read: {error.strerror}") from None


def _versions() -> dict[str, int]:
    return {kind.kind: kind.version for kind in Document.__subclasses__()}
