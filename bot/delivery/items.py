"""What a commit can ask the sender to do in a chat."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from bot.store.codec import Stored
from bot.store.transaction import ASIDE, Transaction
from bot.telegram.buttons import Motion
from bot.telegram.messages import Message
from bot.wording.texts import Language
from engine.game import Viewer


class Panel(Struct, frozen=True, array_like=True):
    """Names a table's live message."""

    table: str
    viewer: Viewer
    key: str

    def __str__(self) -> str:
        return f"{self.table}:{'' if self.viewer is None else self.viewer}:{self.key}"


class Item(Struct, Stored, frozen=True, omit_defaults=True, kw_only=True, tag=str.lower):
    at: float
    thread: int | None = None
    """A topic; or, with a minus, the channel post in whose comments it belongs."""

    version = 3
    room: ClassVar[int | None] = None
    """It is dropped when the outbox holds this many. Prompts and results never are."""

    @property
    def key(self) -> str | None:
        """It replaces a waiting item with the same key."""
        return None


class ById(Item, frozen=True, kw_only=True):
    """It names a message by its id, which means another message once the group is upgraded."""

    address: int = 0
    """The chat id that Telegram gave with it; 0 for one from the sender's own notes."""


class Notice(Item, frozen=True):
    """A message that is sent once, in order."""

    message: Message
    table: str | None = None
    secret: bool = False


class Greeting(Notice, frozen=True):
    """It waits a moment: the bot also "joins" a supergroup that one of its groups has become."""

    wait: ClassVar[float] = 2.0

    @property
    def key(self) -> str:
        return "greeting"


class Relay(Item, frozen=True):
    """A player's words. Those that name a phase are dropped if they are held up beyond it."""

    message: Message
    table: str
    phase: str
    room = 30


class Reply(Item, frozen=True):
    """An answer to a command. The same answer to many people is given once."""

    message: Message
    to: int | None = None
    secret: bool = False
    room = 16

    @property
    def key(self) -> str:
        return f"reply:{self.thread}:{self.message.digest()}"


class TableList(Item, frozen=True):
    """A group's answer to `/games`. It may wait for a slot, so it is written when it is sent."""

    language: Language
    to: int | None = None
    room = 16

    @property
    def key(self) -> str:
        return f"games:{self.thread}"


class VoteCount(Item, frozen=True):
    """How a vote to stop, pause or resume stands. It is written when it is sent."""

    table: str
    motion: Motion
    room = 16

    @property
    def key(self) -> str:
        return f"votes:{self.table}:{self.motion}"


class Export(Item, frozen=True):
    """A finished game's record, as a file."""

    table: str
    asker: int | None = None
    """Who gets it in private if files are forbidden here."""
    room = 16

    @property
    def key(self) -> str:
        return f"export:{self.table}"


class Edit(ById, frozen=True):
    """A new page in a menu."""

    message_id: int
    message: Message
    room = 16

    @property
    def key(self) -> str:
        return f"edit:{self.message_id}"


class Open(Item, frozen=True):
    """Post a panel at the bottom of the chat, in place of its old message if it has one."""

    panel: Panel
    fixed: Message | None = None
    """Its content, if that is not rendered from the table."""
    pin: bool = False

    @property
    def key(self) -> str:
        return f"open:{self.panel}"


class Lower(Item, frozen=True):
    """Like `Open`, at a person's request, so it waits as replies do."""

    panel: Panel

    @property
    def key(self) -> str:
        return f"lower:{self.panel}"


class Refresh(Item, frozen=True):
    """The panel may have changed: render the newest view."""

    panel: Panel
    echo: bool = False
    """Only by its viewer's own move, which a toast has confirmed. In a crowd the edit waits, and
    is saved if the panel closes meanwhile."""

    @property
    def key(self) -> str:
        return f"{'echo' if self.echo else 'refresh'}:{self.panel}"


class Close(Item, frozen=True):
    """Leave the panel saying this, or delete it."""

    panel: Panel
    message: Message | None = None


class Erase(ById, frozen=True):
    """Delete someone's message. Without the right to, the complaint is posted, once."""

    message_id: int | None
    complaint: str
    room = 500

    @property
    def key(self) -> str:
        return f"{ASIDE}erase:{self.message_id}"


class EarCheck(Item, frozen=True):
    """If privacy mode keeps the group's talk from us, the complaint is posted, once."""

    complaint: str


class Talk(Item, frozen=True):
    """People have written so many messages, up to this one, which push the panels up."""

    count: int
    last: int
    room = 500

    @property
    def key(self) -> str:
        return f"{ASIDE}talk:{self.last}"


class Delete(ById, frozen=True):
    """Delete a message of our own."""

    message_id: int
    pinned: bool = False


class Disarm(ById, frozen=True):
    """Take the buttons off a message of our own that is too old to delete."""

    message_id: int
    room = 100


class Pin(Item, frozen=True):
    panel: Panel


class Unpin(ById, frozen=True):
    message_id: int


class Recheck(Item, frozen=True):
    """The chat's address or the bot's rights in it have changed."""

    @property
    def key(self) -> str:
        return "recheck"


AnyItem: TypeAlias = (
    Notice
    | Greeting
    | Relay
    | Reply
    | TableList
    | VoteCount
    | Export
    | Edit
    | Open
    | Lower
    | Refresh
    | Close
    | Erase
    | EarCheck
    | Talk
    | Delete
    | Disarm
    | Pin
    | Unpin
    | Recheck
)
Spare: TypeAlias = Reply | TableList | VoteCount | Export | Edit | Lower
"""What people ask for, as against what a game needs."""


def is_chore(item: AnyItem) -> bool:
    """It writes nothing, so neither the message limits nor a closed topic hold it up."""
    deleting = isinstance(item, Close) and item.message is None
    return deleting or isinstance(item, Erase | EarCheck | Delete | Pin | Unpin)


def post(tx: Transaction, chat: int, item: AnyItem) -> None:
    tx.post(chat, item, item.key, item.room)


def withdraw_greeting(tx: Transaction, chat: int) -> None:
    """An item that writes nothing takes its place."""
    tx.post(chat, Recheck(at=tx.now), "greeting", None)
