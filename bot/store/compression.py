"""Compressing what a finished game leaves in Redis.

A record is a list of packed entries. Once the game is over, the list has just two items: `HEADER`,
and all the entries compressed together. Nothing that identifies a person may be compressed, as
`/forget` searches the stored bytes.
"""

import zlib
from collections.abc import Sequence

from bot.store.codec import Unreadable

HEADER = b'{"format":2,"data":"zlib"}'
"""It has the form of an entry, so that earlier releases see a newer format and not damage."""
SEPARATOR = b"\0"
"""JSON cannot contain it."""


def compress(data: bytes) -> bytes:
    return zlib.compress(data, zlib.Z_BEST_COMPRESSION)


def decompress(data: bytes) -> bytes:
    """Raises `Unreadable` if the data is damaged."""
    try:
        return zlib.decompress(data)
    except zlib.error as error:
        raise Unreadable from error


def compress_record(entries: Sequence[bytes]) -> list[bytes]:
    """Returns the items to store in place of a record's entries."""
    return [HEADER, compress(SEPARATOR.join(entries))]


def decompress_record(items: Sequence[bytes], start: int, stop: int) -> list[bytes]:
    """Returns a range of a compressed record's entries. With `stop` 0, it reads to the end.

    Damaged data is returned as one entry, which raises `Unreadable` when it is unpacked.
    """
    data = b"".join(items[1:])
    try:
        return decompress(data).split(SEPARATOR)[start : stop or None]
    except Unreadable:
        return [data]
