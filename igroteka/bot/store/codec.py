"""Stored values: JSON that names its format version, and the revision that wrote it."""

from functools import cache
from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import Raw, Struct

from igroteka.bot.store.keys import Kind

FORMAT = 1
REVISION_BYTES = 24
"""A document begins with its revision, so the commit compares just this much of it."""

T = TypeVar("T")


class Document(Struct, omit_defaults=True):
    """A value under a key of its own."""

    kind: ClassVar[Kind]


class Unreadable(Exception):
    """A stored value is damaged."""


class NewerFormat(Exception):
    """A stored value was written by a later release, and is left for one to read."""


class _Envelope(Struct, omit_defaults=True, kw_only=True):
    rev: str = ""
    format: int
    data: Raw = Raw(b"null")


def _plain(value: object) -> str:
    if isinstance(value, str):  # `Markup`, which msgspec does not take for a string
        return str(value)
    raise NotImplementedError(type(value))


encode = msgspec.json.Encoder(enc_hook=_plain).encode


def decode(raw: bytes | Raw, kind: type[T]) -> T:
    try:
        value: T = _decoder(kind).decode(raw)  # type: ignore[arg-type]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable from error
    return value


def pack(value: object, revision: str = "") -> bytes:
    return encode(_Envelope(rev=revision, format=FORMAT, data=Raw(encode(value))))


def unpack(raw: bytes, kind: type[T]) -> T:
    return decode(contents(raw), kind)


def contents(raw: bytes) -> Raw:
    """The JSON inside a stored value. A later format would be migrated from an older one here."""
    envelope = decode(raw, _Envelope)
    if envelope.format > FORMAT:
        raise NewerFormat
    return envelope.data


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)
