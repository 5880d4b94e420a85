"""A chat's outbox as the sender reads it: waiting items, and notes on what went before."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from igroteka.bot.delivery.items import AnyItem, Close, Lower, Open, Panel, Refresh
from igroteka.bot.logs import log
from igroteka.bot.store.codec import Unreadable, unpack
from igroteka.bot.store.due import StoredItem, StoredOutbox


class Posted(Struct, omit_defaults=True):
    """Where a panel is and what it shows. This lives outside the table's versioned state."""

    panel: Panel
    message_id: int
    digest: str
    written_at: float
    phase_began: float
    shown_at: float
    """When it first showed the phase that began then."""
    thread: int | None = None
    picture: str | None = None
    pinned: bool = False


class Rights(Struct, array_like=True):
    checked_at: float
    delete: bool
    pin: bool


class Block(Struct, array_like=True):
    """A topic, or a whole chat, where the bot cannot write for now."""

    since: float
    retry_at: float


class Notes(Struct, omit_defaults=True):
    address: int = 0
    """The chat id that the message ids belong to."""
    posted: dict[str, Posted] = {}
    sent: list[float] = []
    replied: list[float] = []
    paused_until: float = 0
    chores_paused_until: float = 0
    failures: int = 0
    blocks: dict[int, Block] = {}
    rights: Rights | None = None
    no_photos_until: float = 0
    complained: bool = False


class Waiting(NamedTuple):
    stored: StoredItem
    item: AnyItem


@dataclass(slots=True)
class Outbox:
    notes: Notes
    waiting: list[Waiting]
    discarded: list[StoredItem]

    @classmethod
    def read(cls, stored: StoredOutbox) -> "Outbox":
        outbox = cls(Notes(), [], [])
        try:
            outbox.notes = unpack(stored.notes, Notes) if stored.notes else Notes()
        except Unreadable:
            log.error("an outbox's notes are unreadable")
        for entry in stored.items:
            try:
                outbox.waiting.append(Waiting(entry, unpack(entry.packed, AnyItem)))  # type: ignore[arg-type]
            except Unreadable:
                log.error("an outbox item is unreadable")
                outbox.discarded.append(entry)
        return outbox

    def about(self, panel: Panel, *kinds: type[Open | Lower | Refresh | Close]) -> list[Waiting]:
        return [w for w in self.waiting if isinstance(w.item, kinds) and w.item.panel == panel]

    def shown_at(self, panel: Panel, phase_began: float) -> float | None:
        """Since when the panel has shown this phase; none if that is still to be delivered.

        One that could never be delivered counts as shown from the start.
        """
        posted = self.notes.posted.get(str(panel))
        if posted and posted.phase_began == phase_began:
            return posted.shown_at
        return None if self.about(panel, Open, Refresh) else phase_began
