"""Encodes stored values as JSON in an envelope with a format version and a revision id."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar, get_args, get_origin

import msgspec
from msgspec import Raw, Struct

from bot.store.keys import Kind

REVISION_BYTES = 24
"""A document starts with its revision id, so a commit detects changes from this many bytes."""

T = TypeVar("T")


class Stored:
    """The base of versioned values.

    Raise `version` when the last release would lose or misread part of the value.
    """

    __slots__ = ()
    version: ClassVar[int] = 1
    migrations: ClassVar[Mapping[int, Callable[[Any], Any]]] = {}
    """For a version, a function that converts its JSON to the next version's.

    One is needed only where defaults for the new fields are not enough.
    """

    @classmethod
    def shapes(cls) -> Any:
        """Returns the type, or union of types, to decode a value of this kind as."""
        return cls


class Document(Struct, Stored, omit_defaults=True):
    """A value that is stored under its own Redis key."""

    kind: ClassVar[Kind]


class Unreadable(Exception):
    """A stored value is damaged."""


class NewerFormat(Exception):
    """A stored value was written by a later release. It must not be read or overwritten."""


class _Envelope(Struct, omit_defaults=True, kw_only=True):
    rev: str = ""
    format: int
    data: Raw = Raw(b"null")


def _plain(value: object) -> str:
    if isinstance(value, str):  # `Markup`: msgspec does not encode subclasses of str
        return str(value)
    raise NotImplementedError(type(value))


encode = msgspec.json.Encoder(enc_hook=_plain).encode
_DECODE_ERRORS = msgspec.DecodeError, UnicodeError, RecursionError


def decode(raw: bytes | Raw, kind: type[T]) -> T:
    try:
        value: T = _decoder(kind).decode(raw)  # type: ignore[arg-type]
    except _DECODE_ERRORS as error:
        raise Unreadable from error
    return value


def pack(value: object, revision: str = "") -> bytes:
    """Encodes a value in its envelope."""
    version = value.version if isinstance(value, Stored) else 1
    # `data` is `Raw` only for decoding: the encoder takes any value there.
    return encode(_Envelope(rev=revision, format=version, data=value))  # type: ignore[arg-type]


def unpack(raw: bytes, kind: type[T]) -> T:
    """Decodes and migrates a packed value. Raises `Unreadable` or `NewerFormat`."""
    stored, shapes = _version_and_type(kind)  # type: ignore[arg-type]
    value: T = decode(contents(raw, stored), shapes)
    return value


def unpack_each(raws: Iterable[bytes], kind: type[T]) -> Iterator[T]:
    """Like `unpack` for each. It looks the type up once, as hashing a large generic one is slow."""
    stored, shapes = _version_and_type(kind)  # type: ignore[arg-type]
    decoder = _decoder(shapes)
    try:
        yield from (decoder.decode(contents(raw, stored)) for raw in raws)
    except _DECODE_ERRORS as error:
        raise Unreadable from error


def contents(raw: bytes, kind: type[Stored]) -> Raw:
    """Returns the JSON inside a stored value, migrated to the current format."""
    envelope = decode(raw, _Envelope)
    if envelope.format > kind.version:
        raise NewerFormat
    data = envelope.data
    for version, migrate in kind.migrations.items():
        if version >= envelope.format:
            try:
                data = Raw(encode(migrate(decode(data, dict))))
            except (LookupError, TypeError, AttributeError) as error:
                raise Unreadable from error
    return data


@cache
def _version_and_type(kind: Any) -> tuple[type[Stored], Any]:
    """Returns the class that holds the type's version and migrations, and the type to decode as.

    The members of a union share one version.
    """
    for each in (get_origin(kind), kind, *get_args(kind)):
        if isinstance(each, type) and issubclass(each, Stored):
            return each, kind.shapes() if each is kind else kind
    return Stored, kind


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)
