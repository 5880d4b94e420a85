"""A chat's outbox as the sender reads it: waiting items, and notes on what went before."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from bot.delivery.items import AnyItem, Close, Lower, Notice, Open, Panel, Refresh
from bot.runtime.logs import log
from bot.store.codec import Stored, Unreadable, unpack
from bot.store.due import StoredItem, StoredOutbox

FOLLOW_AT = 25
"""A panel that is under this many messages is posted again."""
FOLLOW_WITH_EDIT_AT = 20
"""Under this many messages a panel comes down instead of being edited: slots are seconds apart."""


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
    slow: bool = False
    due: float = 0
    """The deadline that it shows, if its game runs on a short clock."""
    buried: int = 0
    """Under about this many messages."""

    @property
    def sunk(self) -> bool:
        """Its next refresh posts it anew."""
        return self.buried >= FOLLOW_WITH_EDIT_AT and not self.slow


class Rights(Struct, array_like=True):
    checked_at: float
    delete: bool
    pin: bool
    hear: bool = True


class Block(Struct, array_like=True):
    """A topic, or a whole chat, where the bot cannot write for now."""

    since: float
    retry_at: float


class Notes(Struct, Stored, omit_defaults=True):
    version = 2
    address: int = 0
    """The chat id that the message ids belong to."""
    posted: dict[str, Posted] = {}
    sent: list[float] = []
    replied: list[float] = []
    paused_until: float = 0
    chores_paused_until: float = 0
    throttled_since: float = 0
    """When the 429s began, if nothing has got through since."""
    erased_at: float = 0
    followed_at: float = 0
    """When a panel last came down after the talk."""
    failures: int = 0
    blocks: dict[int, Block] = {}
    rights: Rights | None = None
    no_photos_until: float = 0
    no_novelties_until: float = 0
    refusals: dict[str, int] = {}
    """By an item's key: how many of its forms Telegram has refused."""
    complained: bool = False
    told_deaf: bool = False

    def following(self, thread: int | None) -> list[Posted]:
        """The panels that follow the talk in this topic. Comments are shown in the group too."""
        here = (p for p in self.posted.values() if max(p.thread or 0, 0) == max(thread or 0, 0))
        return [posted for posted in here if not posted.slow]


class Waiting(NamedTuple):
    stored: StoredItem
    item: AnyItem

    @property
    def key(self) -> str:
        return self.stored.key.decode()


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

    def tables(self, thread: int | None = None, whole_chat: bool = True) -> set[str]:
        """Those that have a panel here, or something waiting to be shown."""
        found = [(posted.panel.table, posted.thread) for posted in self.notes.posted.values()]
        for _, item in self.waiting:
            if isinstance(item, Open | Refresh):
                found.append((item.panel.table, item.thread))
            elif isinstance(item, Notice) and item.table:
                found.append((item.table, item.thread))
        return {table for table, where in found if whole_chat or where == thread}

    def shown_at(self, panel: Panel, phase_began: float) -> float | None:
        """Since when the panel has shown this phase; none if that is still to be delivered.

        One that has been given up on, as for a player who blocked the bot, holds nobody up.
        """
        posted = self.notes.posted.get(str(panel))
        if posted and posted.phase_began == phase_began:
            return posted.shown_at
        return None if self.about(panel, Open, Refresh) else phase_began
