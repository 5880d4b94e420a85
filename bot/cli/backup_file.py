"""The backup file: gzipped MessagePack, whose checksum shows any damage."""

import glob
import gzip
import os
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from bot.runtime.config import StartupError
from bot.store.codec import Document
from bot.store.snapshots import Entry

FORMAT = 1
SIGNATURE = msgspec.msgpack.encode("igroteka_backup")
"""The encoded name of the first field, which follows the map's one-byte header."""
MB = 1024 * 1024
MAX_RATIO = 100
"""The largest accepted ratio of unpacked to packed size. Real backups have a ratio of 4-20."""
ANY_RATIO_UP_TO = 16 * MB


class Damaged(StartupError):
    """The file starts like a backup, but cannot be restored."""


class Heading(Struct):
    igroteka_backup: int
    """The version of the file format."""
    versions: dict[str, int] = {}
    """The format version of each kind of document, in the release that wrote the backup."""


class Backup(Heading, kw_only=True, forbid_unknown_fields=True):
    bot: int
    keys: dict[str, Entry]
    reached: float = 0
    """The latest time at which the bot had served this data, or 0 if unknown."""


def write(file: Path, bot: int, keys: dict[str, Entry], reached: float) -> None:
    """Writes a backup atomically, synced to disk and readable only by its owner."""
    content = msgspec.msgpack.encode(
        Backup(FORMAT, _versions(), bot=bot, keys=keys, reached=reached)
    )
    packed = gzip.compress(content, 3)
    if len(content) > _size_limit(len(packed)):  # store it uncompressed, or `read` would refuse it
        packed = gzip.compress(content, 0)
    try:
        _replace(file.resolve(), packed)
    except OSError as error:
        raise StartupError(f"{file} cannot be written: {error.strerror}") from None


def read(file: Path) -> Backup:
    """Raises `StartupError` unless the file is a complete backup that this release can restore."""
    try:
        size = _unpacked_size(file)
        with gzip.open(file) as stream:
            content = stream.read(size)
        heading, known = msgspec.msgpack.decode(content, type=Heading), _versions()
        newer = any(version > known.get(kind, 0) for kind, version in heading.versions.items())
        if newer or heading.igroteka_backup > FORMAT:
            raise StartupError(f"{file} needs a newer Igroteka")
        return msgspec.msgpack.decode(content, type=Backup)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise Damaged(f"{file} is damaged") from None
    except MemoryError:
        raise StartupError(f"{file} is too large for the memory that is free") from None
    except OSError as error:
        raise StartupError(f"{file} cannot be read: {error.strerror}") from None


def _unpacked_size(file: Path) -> int:
    """Returns the unpacked size, after checking the signature, size limit and checksum.

    It reads a megabyte at a time, so a huge file cannot exhaust memory.
    """
    limit = _size_limit(file.stat().st_size)
    if not file.is_file():
        raise StartupError(f"{file} is not a regular file")
    with gzip.open(file) as stream:
        start = b""
        with suppress(gzip.BadGzipFile, EOFError, zlib.error):
            start = stream.read(1 + len(SIGNATURE))
        if start[1:] != SIGNATURE:
            raise StartupError(f"{file} is damaged, or is not from `igroteka backup`")
        while stream.read(MB):
            if stream.tell() > limit:
                raise Damaged(f"{file} is damaged: it unpacks to over {MAX_RATIO} times its size")
        return stream.tell()


def _size_limit(packed_size: int) -> int:
    return max(ANY_RATIO_UP_TO, MAX_RATIO * packed_size)


def _replace(file: Path, content: bytes) -> None:
    prefix = f".{file.name}.draft-"
    for left_by_a_kill in file.parent.glob(f"{glob.escape(prefix)}*"):
        left_by_a_kill.unlink(missing_ok=True)
    descriptor, draft = tempfile.mkstemp(prefix=prefix, dir=file.parent)
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(descriptor)
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _versions() -> dict[str, int]:
    return {kind.kind: kind.version for kind in Document.__subclasses__()}
