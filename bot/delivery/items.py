"""The kinds of outbox item: what a transaction can ask the sender to do in a chat.

An item is stored with a tag: its class name in lower case, unless the class gives one. A tag must
never change, as stored outboxes hold it.
"""

from typing import ClassVar, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from bot.store.codec import Stored
from bot.store.transaction import SEPARATE_PREFIX, Transaction
from bot.telegram.buttons import Motion
from bot.telegram.messages import Message
from bot.wording.texts import Language
from engine.game import Viewer


class Panel(Struct, frozen=True, array_like=True):
    """Identifies a panel: a table's message that is edited in place."""

    table: str
    viewer: Viewer
    key: str

    def __str__(self) -> str:
        return f"{self.table}:{'' if self.viewer is None else self.viewer}:{self.key}"


class Item(Struct, Stored, frozen=True, omit_defaults=True, kw_only=True, tag=str.lower):
    """The base of outbox items. `at` is when the item was queued."""

    at: float
    thread: int | None = None
    """A forum topic's id or, if negative, the id of the channel post to comment under."""
    silent: bool = False
    """Any message that it sends makes no sound."""
    patience: int = 0
    """Seconds for which it gives way to other chats if slots are short. See `patience.py`."""

    version = 3
    queue_limit: ClassVar[int | None] = None
    """The item is dropped if the outbox already holds this many. None for prompts and results."""

    @property
    def key(self) -> str | None:
        """The item replaces a waiting item with the same key. With None it replaces nothing."""
        return None


class ById(Item, frozen=True, kw_only=True):
    """An item that refers to a message by id. Ids become invalid on an upgrade to a supergroup."""

    address: int = 0
    """The chat id that the message id belongs to, or 0 if the sender itself added the item."""


class Notice(Item, frozen=True):
    """A message that is sent once, in order."""

    message: Message
    table: str | None = None
    secret: bool = False
    stamp: str = ""
    """Set if an `Amend` may follow. Such a notice is not merged with others."""


class Greeting(Notice, frozen=True):
    """The bot's greeting to a group that it has joined.

    It is delayed so that it can be withdrawn: Telegram also reports a join when one of the bot's
    groups becomes a supergroup.
    """

    wait: ClassVar[float] = 2.0

    @property
    def key(self) -> str:
        return "greeting"


class Relay(Item, frozen=True):
    """A player's message, passed on to others.

    If `phase` is set and delivery is delayed beyond that phase, the item is dropped.
    """

    message: Message
    table: str
    phase: str
    queue_limit = 30


class Reply(Item, frozen=True):
    """An answer to a command. Identical answers that are waiting together are sent once."""

    message: Message
    to: int | None = None
    secret: bool = False
    stamp: str = ""
    """Set if an `Amend` may follow."""
    queue_limit = 16

    @property
    def key(self) -> str:
        return f"reply:{self.thread}:{self.message.digest()}"


class Call(Item, frozen=True):
    """Calls a subscriber to a lobby. It has the lowest priority, and is rendered when sent."""

    table: str
    queue_limit = 16


class TableList(Item, frozen=True):
    """A group's answer to `/games`. It is rendered when sent, so waiting does not make it stale."""

    language: Language
    to: int | None = None
    queue_limit = 16

    @property
    def key(self) -> str:
        return f"games:{self.thread}"


class VoteCount(Item, frozen=True):
    """The count of a vote to stop, pause or resume. It is rendered when sent."""

    table: str
    motion: Motion
    queue_limit = 16

    @property
    def key(self) -> str:
        return f"votes:{self.table}:{self.motion}"


class Export(Item, frozen=True):
    """A finished game's record, as a file."""

    table: str
    asker: int | None = None
    """The user who gets the file in private if this chat forbids files."""
    queue_limit = 16

    @property
    def key(self) -> str:
        return f"export:{self.table}"


class Edit(ById, frozen=True):
    """Replaces a message's content, such as to show another page of a menu."""

    message_id: int
    message: Message
    stamp: str = ""
    """Set if an `Amend` may follow."""
    photo: bool = False
    """The message is known to be a photo, which saves a failed attempt to edit it as a text."""
    queue_limit = 16

    @property
    def key(self) -> str:
        return f"edit:{self.message_id}"


class Amend(Item, frozen=True):
    """Edits what the item with this stamp wrote, unless that has since been replaced.

    With `wait`, it goes that many seconds later, unless another with its stamp has gone by then.
    """

    stamp: str
    message: Message
    wait: float = 0

    @property
    def key(self) -> str:
        return f"amend:{self.stamp}:{self.wait}"


class Open(Item, frozen=True):
    """Posts a panel at the bottom of the chat, and deletes its old message if it has one."""

    panel: Panel
    fixed: Message | None = None
    """The panel's content, or None to render it from the table."""
    pin: bool = False

    @property
    def key(self) -> str:
        return f"open:{self.panel}"


class Repost(Item, frozen=True, tag="lower"):
    """Like `Open`, but with the low priority of a reply, as when a person asks for it."""

    panel: Panel

    @property
    def key(self) -> str:
        return f"lower:{self.patience}:{self.panel}"


class Refresh(Item, frozen=True):
    """Edits a panel to show the table's newest view, if that has changed."""

    panel: Panel

    @property
    def key(self) -> str:
        return f"refresh:{self.patience}:{self.panel}"


class Close(Item, frozen=True):
    """Edits a panel to its final `message`, or deletes the panel if that is None."""

    panel: Panel
    message: Message | None = None


class DeleteUserMessage(ById, frozen=True, tag="erase"):
    """Deletes a person's message. If the bot lacks the right, it posts `complaint` once.

    With no `message_id`, it only checks the right.
    """

    message_id: int | None
    complaint: str
    queue_limit = 500

    @property
    def key(self) -> str:
        return f"{SEPARATE_PREFIX}erase:{self.message_id}"


class CheckPrivacyMode(Item, frozen=True, tag="earcheck"):
    """Posts `complaint`, once, if privacy mode hides the group's messages from the bot."""

    complaint: str


class MessageCount(Item, frozen=True, tag="talk"):
    """Reports `count` new messages from people, up to the id `last`, which push the panels up."""

    count: int
    last: int
    queue_limit = 500

    @property
    def key(self) -> str:
        return f"{SEPARATE_PREFIX}talk:{self.last}"


class Delete(ById, frozen=True):
    """Deletes one of the bot's own messages."""

    message_id: int
    pinned: bool = False


class RemoveButtons(ById, frozen=True, tag="disarm"):
    """Removes the buttons from one of the bot's messages, such as one too old to delete."""

    message_id: int
    queue_limit = 100


class Pin(Item, frozen=True):
    panel: Panel


class Unpin(ById, frozen=True):
    message_id: int


class ChatChanged(Item, frozen=True, tag="recheck"):
    """Tells the sender that the chat's id, or the bot's rights in it, have changed."""

    @property
    def key(self) -> str:
        return "recheck"


AnyItem: TypeAlias = (
    Notice
    | Greeting
    | Relay
    | Reply
    | Call
    | TableList
    | VoteCount
    | Export
    | Edit
    | Amend
    | Open
    | Repost
    | Refresh
    | Close
    | DeleteUserMessage
    | CheckPrivacyMode
    | MessageCount
    | Delete
    | RemoveButtons
    | Pin
    | Unpin
    | ChatChanged
)
Requested: TypeAlias = Reply | TableList | VoteCount | Export | Edit | Repost
"""Items that answer a person's request. They have a lower priority than a game's own output."""


def needs_no_slot(item: AnyItem) -> bool:
    """Whether the item sends and edits nothing, so no message limit or closed topic delays it."""
    deleting = isinstance(item, Close) and item.message is None
    return deleting or isinstance(item, DeleteUserMessage | CheckPrivacyMode | Delete | Pin | Unpin)


def post(tx: Transaction, chat: int, item: AnyItem) -> None:
    """Queues the item in a chat's outbox when the transaction commits."""
    item = replace(item, silent=True) if tx.silent else item
    tx.post(chat, item, item.key, item.queue_limit)


def withdraw_greeting(tx: Transaction, chat: int) -> None:
    """Cancels a waiting greeting, by replacing it with an item that sends nothing."""
    tx.post(chat, ChatChanged(at=tx.now), "greeting", None)
