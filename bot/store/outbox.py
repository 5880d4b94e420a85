"""A chat's outbox as Redis holds it: a hash of packed items, and the sender's packed state.

`delivery/outbox.py` decodes them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class StoredItem(NamedTuple):
    serial: int
    key: bytes
    packed: bytes


class StoredOutbox(NamedTuple):
    state: bytes | None
    items: list[StoredItem]


@dataclass(slots=True)
class OutboxChanges:
    """The changes that the sender makes to a chat's outbox when it releases the lease."""

    state: bytes
    done: Sequence[StoredItem] = ()
    added: Sequence[bytes] = ()
    used_slot: bool = False
    worth_keeping: bool = True
    """Whether the state must be kept for the full lifetime even with nothing left to send."""
    place: float | None = None
    """The chat's score in the queue for spare slots, or None if it need not be in that queue."""


def stored_outbox(flat: Sequence[bytes]) -> StoredOutbox:
    """Parses an outbox from HGETALL's flat list of fields and values."""
    state = None
    items = []
    for key, value in zip(flat[::2], flat[1::2], strict=True):
        if key == b"#notes":
            state = value
        elif key != b"#serial":
            serial, _, packed = value.partition(b":")
            items.append(StoredItem(int(serial) if serial.isdigit() else 0, key, packed))
    return StoredOutbox(state, sorted(items))
