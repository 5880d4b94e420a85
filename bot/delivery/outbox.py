"""A chat's decoded outbox: the waiting items, and the sender's stored state for the chat."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct, field

from bot.delivery.items import AnyItem, Close, Notice, Open, Panel, Refresh, Repost
from bot.runtime.logs import log
from bot.store.codec import Stored, Unreadable, unpack
from bot.store.outbox import StoredItem, StoredOutbox
from bot.telegram.messages import Message

REPOST_AT = 25
"""A panel with this many messages below it gets a refresh, and so is reposted."""
REPOST_ON_REFRESH_AT = 20
"""With this many messages below it, a refresh reposts a panel instead of editing it.

It is lower than `REPOST_AT` because the next message slot may be seconds away.
"""
STAMPS = 8
UNKNOWN_PICTURE = "?"


class Posted(Struct, omit_defaults=True):
    """A posted panel's message id and content digest. It is stored in the outbox, not the table."""

    panel: Panel
    message_id: int
    digest: str
    phase_began: float
    shown_at: float
    """When the panel first showed the phase that began at `phase_began`."""
    thread: int | None = None
    picture: str | None = None
    """A hash of its picture's spec, or `UNKNOWN_PICTURE`. None if it is a text."""
    pinned: bool = False
    slow: bool = False
    due: float = 0
    """The deadline that the panel shows, or 0 unless its game runs on a short clock."""
    buried: int = 0
    """Roughly how many messages are below the panel."""

    @property
    def needs_repost(self) -> bool:
        """Whether the panel is so far up that its next refresh reposts it."""
        return self.buried >= REPOST_ON_REFRESH_AT and not self.slow


class Rights(Struct, array_like=True):
    """What the bot may do in a chat. `hear` is whether it receives all the group's messages."""

    checked_at: float
    delete: bool
    pin: bool
    hear: bool = True


class Block(Struct, array_like=True):
    """Records that the bot cannot write to a topic, or to a whole chat, for now."""

    since: float
    retry_at: float


class Rest(Struct, array_like=True):
    """What is still to be sent of an item that takes several messages."""

    serial: int
    """The item's. A newer item with the same key starts from its beginning."""
    done: int
    """How many parts have gone."""
    message: Message


class Parts(Struct, omit_defaults=True):
    """How a stamped message was sent."""

    photo: bool = False
    secret: bool = False
    later: list[int] = []
    """The ids of its parts after the first."""


class ChatState(Struct, Stored, omit_defaults=True):
    """What the sender stores about a chat between leases: panels, rate limits and failures."""

    version = 3
    address: int = 0
    """The chat id that the stored message ids belong to."""
    posted: dict[str, Posted] = {}
    sent: list[float] = []
    """The times of the latest sends and edits."""
    replied: list[float] = []
    """The times of the latest answers to people's requests."""
    paused_until: float = 0
    free_items_paused_until: float = field(default=0, name="chores_paused_until")
    """Like `paused_until`, for the items that need no message slot."""
    throttled_since: float = 0
    """When the current run of 429s began, or 0 if a message has got through since."""
    erased_at: float = 0
    """When people's messages were last deleted."""
    followed_at: float = 0
    """When a panel was last reposted because messages had pushed it up."""
    failures: int = 0
    blocks: dict[int, Block] = {}
    """By topic, with 0 for the main thread."""
    rights: Rights | None = None
    no_photos_until: float = 0
    plain_format_until: float = field(default=0, name="no_novelties_until")
    """Until then, messages are sent without live countdowns and button colours."""
    refusals: dict[str, int] = {}
    """For each item's key, how many forms of its message Telegram has refused."""
    complained: bool = False
    """Whether the group has been told that the bot may not delete messages."""
    told_privacy_mode: bool = field(default=False, name="told_deaf")
    """Whether the group has been told that privacy mode hides its messages."""
    stamps: dict[str, int] = {}
    """The ids of the last few messages that may be amended, by their stamps."""
    parts: dict[str, Parts] = {}
    """By stamp, for those of them that are more than one unprotected text."""
    rests: dict[str, Rest] = {}
    """By the item's key."""
    replaced: dict[int, int] = {}
    """The id of the last photo that a text page has replaced, with the id of that page."""
    waiting_since: dict[str, float] = {}
    """By key, when each item with patience was queued, or the first one that it replaced."""

    def note_stamp(self, message_id: int, stamp: str, parts: Parts | None = None) -> None:
        """Records a write to a message. Its earlier stamp no longer amends it."""
        others = [entry for entry in self.stamps.items() if entry[1] != message_id]
        self.stamps = dict([*others, *([(stamp, message_id)] if stamp else [])][-STAMPS:])
        self.parts = {s: p for s, p in self.parts.items() if s in self.stamps and s != stamp}
        if stamp and parts and parts != Parts():
            self.parts[stamp] = parts

    def following(self, thread: int | None) -> list[Posted]:
        """Returns the panels in this topic that are reposted when messages push them up.

        Comments on a channel post also appear in the group, so they count as its main thread.
        """
        here = (p for p in self.posted.values() if max(p.thread or 0, 0) == max(thread or 0, 0))
        return [posted for posted in here if not posted.slow]


class Waiting(NamedTuple):
    """An item in the outbox, both as stored and decoded."""

    stored: StoredItem
    item: AnyItem

    @property
    def key(self) -> str:
        return self.stored.key.decode()


@dataclass(slots=True)
class Outbox:
    chat_state: ChatState
    waiting: list[Waiting]
    discarded: list[StoredItem]

    @classmethod
    def read(cls, stored: StoredOutbox) -> "Outbox":
        outbox = cls(ChatState(), [], [])
        try:
            outbox.chat_state = unpack(stored.state, ChatState) if stored.state else ChatState()
        except Unreadable:
            log.error("an outbox's notes are unreadable")
        for entry in stored.items:
            try:
                outbox.waiting.append(Waiting(entry, unpack(entry.packed, AnyItem)))  # type: ignore[arg-type]
            except Unreadable:
                log.error("an outbox item is unreadable")
                outbox.discarded.append(entry)
        return outbox

    def about(self, panel: Panel, *kinds: type[Open | Repost | Refresh | Close]) -> list[Waiting]:
        """Returns the waiting items of these kinds that concern this panel."""
        return [w for w in self.waiting if isinstance(w.item, kinds) and w.item.panel == panel]

    def note_waits(self) -> None:
        """Records since when the items have waited, so that a replacement keeps its place."""
        known = self.chat_state.waiting_since
        self.chat_state.waiting_since = {
            w.key: known.get(w.key, w.item.at) for w in self.waiting if w.item.patience
        }

    def tables(self, thread: int | None = None, whole_chat: bool = True) -> set[str]:
        """Returns the ids of the tables that have a panel here, or a waiting panel or notice."""
        found = [(posted.panel.table, posted.thread) for posted in self.chat_state.posted.values()]
        for _, item in self.waiting:
            if isinstance(item, Open | Refresh):
                found.append((item.panel.table, item.thread))
            elif isinstance(item, Notice) and item.table:
                found.append((item.table, item.thread))
        return {table for table, where in found if whole_chat or where == thread}

    def shown_at(self, panel: Panel, phase_began: float) -> float | None:
        """Returns when the panel first showed this phase, or None if that is still to be delivered.

        If delivery was abandoned, as for a player who blocked the bot, it returns `phase_began`, so
        that the game does not wait.
        """
        posted = self.chat_state.posted.get(str(panel))
        if posted and posted.phase_began == phase_began:
            return posted.shown_at
        return None if self.about(panel, Open, Refresh) else phase_began
