"""The backup file: gzipped MessagePack, whose checksums show any damage.

It unpacks to one map, whose `keys` is a map of entries by name. Since format 2 a name may be
repeated, in which case its last entry counts, and an entry may be nil, for a deleted key.
"""

import glob
import gzip
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgpack
import msgspec
from msgspec import Struct

from bot.runtime.config import StartupError
from bot.store import snapshots
from bot.store.codec import Document
from bot.store.snapshots import Entry, Page

FORMAT = 2
SIGNATURE = msgspec.msgpack.encode("igroteka_backup")
"""The encoded name of the first field, which follows the map's one-byte header."""
MB = 1024 * 1024
MAX_RATIO = 100
"""The largest accepted ratio of unpacked to packed size. Real backups have a ratio of 4-20."""
ANY_RATIO_UP_TO = 16 * MB
_LONG_MAP = b"\xdf"
"""Starts a MessagePack map whose size follows in four bytes."""


class Damaged(StartupError):
    """The file starts like a backup, but cannot be restored."""


class Heading(Struct):
    igroteka_backup: int
    """The version of the file format."""
    versions: dict[str, int] = {}
    """The format version of each kind of document, in the release that wrote the backup."""


class Origin(Heading, kw_only=True):
    bot: int
    reached: float = 0
    """The latest time at which the bot had served this data, or 0 if unknown."""


class _Content(Origin, kw_only=True, forbid_unknown_fields=True):
    keys: Page


class Backup(NamedTuple):
    origin: Origin
    keys: dict[str, Entry]


class Draft:
    """A backup that is being written, a page at a time. Each page is a gzip member of its own."""

    def __init__(self, file: Path, stream: BinaryIO, bot: int) -> None:
        self.reached = 0.0
        self._file = file
        self._stream = stream
        self._bot = bot
        self._entries = 0
        self.write_heading()

    def add(self, page: Page) -> None:
        content = b"".join(msgspec.msgpack.encode(each) for pair in page.items() for each in pair)
        packed = gzip.compress(content, 3)
        if len(content) > MAX_RATIO * len(packed):  # store it uncompressed, or `read` may refuse it
            packed = gzip.compress(content, 0)
        with _writing(self._file):
            self._stream.write(packed)
        self._entries += len(page)

    def write_heading(self) -> None:
        """Writes all that precedes the entries. Its size is fixed, so it can be written again."""
        origin = Origin(FORMAT, _versions(), bot=self._bot, reached=float(self.reached))
        empty = msgspec.msgpack.encode(msgspec.structs.asdict(origin) | {"keys": {}})
        heading = empty[:-1] + _LONG_MAP + self._entries.to_bytes(4, "big")
        self._stream.seek(0)
        self._stream.write(gzip.compress(heading, 0))


@contextmanager
def drafting(file: Path, bot: int) -> Iterator[Draft]:
    """Yields a draft that replaces the file atomically, unless the block raises.

    The new file is synced to disk, and readable only by its owner.
    """
    with _writing(file):
        target = file.resolve()
        prefix = f".{target.name}.draft-"
        for other in target.parent.glob(f"{glob.escape(prefix)}*"):
            _remove_if_abandoned(other)
        descriptor, name = tempfile.mkstemp(prefix=prefix, dir=target.parent)
    path, stream = Path(name), os.fdopen(descriptor, "wb")
    try:
        _lock(stream)
        draft = Draft(file, stream, bot)
        yield draft
        with _writing(file):
            draft.write_heading()
            stream.flush()
            os.fsync(descriptor)
            stream.close()
            path.replace(target)
    finally:
        with suppress(OSError):  # on a full disk, closing fails too
            stream.close()
        path.unlink(missing_ok=True)
    _sync_folder(target.parent)


def read(file: Path) -> Backup:
    """Raises `StartupError` unless the file is a complete backup that this release can restore."""
    with _reading(file):
        size = _unpacked_size(file)
        with gzip.open(file) as stream:
            content = stream.read(size)
        _check_versions(file, msgspec.msgpack.decode(content, type=Heading))
        saved = msgspec.msgpack.decode(content, type=_Content)
        return Backup(saved, snapshots.merged(saved.keys))


def read_origin(file: Path) -> Origin:
    """Like `read`, but skips the entries, and so needs little memory."""
    with _reading(file):
        _unpacked_size(file)
        fields = {}
        for field, values in _fields(file):
            if field == "keys":
                values.skip()
            else:
                fields[field] = values.unpack()
        _check_versions(file, msgspec.convert(fields, Heading))
        return msgspec.convert(fields, Origin)


def read_names(file: Path) -> Iterator[tuple[str, bool]]:
    """Yields the name of each entry in turn, and whether it holds a value. Needs little memory."""
    with _reading(file):
        for field, values in _fields(file):
            if field != "keys":
                values.skip()
                continue
            for _ in range(values.read_map_header()):
                yield str(values.unpack()), values.unpack() is not None


def _fields(file: Path) -> Iterator[tuple[str, msgpack.Unpacker]]:
    """Yields each field's name, and the stream from which the caller must read or skip its value.

    msgspec is not used here, because it cannot decode a stream.
    """
    with gzip.open(file) as stream:
        values = msgpack.Unpacker(stream, read_size=MB // 16)
        for _ in range(values.read_map_header()):
            yield str(values.unpack()), values


def _check_versions(file: Path, heading: Heading) -> None:
    known = _versions()
    newer = any(version > known.get(kind, 0) for kind, version in heading.versions.items())
    if newer or heading.igroteka_backup > FORMAT:
        raise StartupError(f"{file} needs a newer Igroteka")


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    unpacking = gzip.BadGzipFile, EOFError, zlib.error
    try:
        yield
    except (*unpacking, ValueError, RecursionError, msgpack.UnpackException):
        raise Damaged(f"{file} is damaged") from None
    except MemoryError:
        raise StartupError(f"{file} is too large for the memory that is free") from None
    except OSError as error:
        raise StartupError(f"{file} cannot be read: {error.strerror}") from None


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StartupError(f"{file} cannot be written: {error.strerror}") from None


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


def _remove_if_abandoned(draft: Path) -> None:
    """Removes the draft of a backup that was killed, but not of one that is still running."""
    with suppress(FileNotFoundError, PermissionError), draft.open("rb") as stream:
        if not _lock(stream):
            return
    draft.unlink(missing_ok=True)


def _lock(stream: BinaryIO) -> bool:
    """Locks the file until it is closed, if the system can. Returns False if another has it."""
    with suppress(ImportError, OSError):
        import fcntl  # imported late: Windows has no fcntl

        try:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


def _sync_folder(path: Path) -> None:
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _versions() -> dict[str, int]:
    return {kind.kind: kind.version for kind in Document.__subclasses__()}
