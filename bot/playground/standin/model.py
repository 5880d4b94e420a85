"""Users, chats and messages, and their Bot API JSON."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, TypeAlias, TypeVar

import msgspec

from bot.playground.standin.calls import Json
from bot.runtime.clock import Clock

T = TypeVar("T")
ChatKind: TypeAlias = Literal["private", "group", "supergroup"]
THUMBNAILS = (90, 320, 800)
"""The longer sides of a photo's smaller copies."""


@dataclass(eq=False)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None
    is_bot: bool = False

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name

    def to_json(self) -> Json:
        return without_none(
            id=self.id,
            is_bot=self.is_bot,
            first_name=self.first_name,
            last_name=self.last_name,
            username=self.username,
            language_code=self.language_code,
        )


class WebApp(msgspec.Struct, frozen=True):
    url: str


class Button(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    data: str | None = msgspec.field(default=None, name="callback_data")
    url: str | None = None
    style: str | None = None
    web_app: WebApp | None = None


Keyboard: TypeAlias = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    width: int = 0
    height: int = 0

    def sizes(self) -> list[File]:
        """Returns a photo's smaller copies, each with its own id, and then the file itself."""
        longer, original = max(self.width, self.height), self.id.partition("_")[0]
        smaller = (
            replace(
                self,
                id=f"{original}_{side}",
                width=max(self.width * side // longer, 1),
                height=max(self.height * side // longer, 1),
            )
            for side in THUMBNAILS
            if side < longer
        )
        return [*smaller, self]

    def to_json(self) -> Json:
        shape: Json = {"width": self.width, "height": self.height} if self.width else {}
        ids = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}
        return ids | (shape or {"file_name": self.name})


@dataclass(eq=False, slots=True)
class Message:
    """A message in its current state. An edit changes this object in place."""

    chat: Chat = field(repr=False)
    sender: User = field(repr=False)
    text: str = ""
    """Plain text; the caption, if there is a photo or a document."""
    html: str = field(default="", repr=False)
    entities: list[Json] = field(default_factory=list, repr=False)
    keyboard: Keyboard = ()
    photo: File | None = None
    spoiler: bool = False
    """The photo is blurred until tapped."""
    document: File | None = None
    thread: int | None = None
    """The forum topic; None in General."""
    reply_to: Message | None = field(default=None, repr=False)
    protected: bool = False
    silent: bool = False
    extra: Json = field(default_factory=dict, repr=False)
    """Further Bot API fields, such as `sender_chat` or those of a service message."""
    service: bool = False
    id: int = 0
    home: Json = field(default_factory=dict, repr=False)
    """The chat's JSON when the message was sent. After an upgrade, old messages keep the old id."""
    sent_at: float = 0
    edited_at: float | None = None
    edits: int = 0
    pinned: bool = False
    deleted: bool = False

    @property
    def from_bot(self) -> bool:
        return self.sender is self.chat.state.bot

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """Returns the button with this label, or else the first whose label contains it."""
        matches = [button for button in self.buttons if label in button.text]
        if not matches:
            labels = [button.text for button in self.buttons]
            raise LookupError(f"no button {label!r} among {labels} under {self.text!r}")
        return min(matches, key=lambda button: button.text != label)

    def to_json(self, *, nested: bool = False) -> Json:
        captioned = self.photo or self.document
        text, entities = ("caption", "caption_entities") if captioned else ("text", "entities")
        # A reply chain is a thread too, though not a topic.
        chain = self.reply_to.id if self.reply_to and self.home["type"] == "supergroup" else None
        fields = {
            "from": self.sender.to_json(),
            "chat": self.home,
            text: not self.service and self.text,
            entities: self.entities,
            "photo": self.photo and [size.to_json() for size in self.photo.sizes()],
            "has_media_spoiler": self.spoiler,
            "document": self.document and self.document.to_json(),
            "reply_markup": self.keyboard
            and {"inline_keyboard": msgspec.to_builtins(self.keyboard)},
            "edit_date": int(self.edited_at or 0),
            "has_protected_content": self.protected,
            "message_thread_id": self.thread or chain,
            "is_topic_message": bool(self.thread),
            "reply_to_message": not nested and self.reply_to and self.reply_to.to_json(nested=True),
        }
        filled = {name: value for name, value in fields.items() if value}
        return {"message_id": self.id, "date": int(self.sent_at)} | filled | self.extra


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["sent", "edited", "pinned", "unpinned", "deleted"]
    message: Message


class ChatRegistry:
    """Holds the chats, and notifies listeners and waiting tasks when one changes."""

    def __init__(self, clock: Clock, bot: User) -> None:
        self.clock = clock
        self.bot = bot
        self.chats: dict[int, Chat] = {}
        self.listeners: list[Callable[[Change], None]] = []
        self._waiting: set[asyncio.Event] = set()

    def announce(self, change: Change) -> None:
        for listener in self.listeners:
            listener(change)
        self.wake()

    def wake(self) -> None:
        for event in self._waiting:
            event.set()

    async def until(self, condition: Callable[[], T | None], timeout: float = 10) -> T:
        """Waits until `condition` returns a true value, and returns it.

        It is checked after every API call and every change to a chat. `timeout` is in real seconds.
        """
        event = asyncio.Event()
        self._waiting.add(event)
        try:
            async with asyncio.timeout(timeout):
                while not (value := condition()):
                    event.clear()
                    await event.wait()
                return value
        finally:
            self._waiting.remove(event)


class Chat(ABC):
    """A list of messages. The subclasses, for groups and private chats, decide who may write."""

    def __init__(self, state: ChatRegistry, chat_id: int, kind: ChatKind, title: str) -> None:
        self.state = state
        self.id = chat_id
        self.kind = kind
        self.title = title
        self.by_id: dict[int, Message] = {}
        self._before_upgrade: list[Message] = []
        # Ids start at 2, because in a forum 1 is the General topic, which is not a valid thread id.
        self._ids = count(2)
        state.chats[chat_id] = self

    def __repr__(self) -> str:
        return f"<{self.kind} {self.id} {self.title!r}>"

    @property
    def messages(self) -> list[Message]:
        """The messages that have not been deleted, oldest first."""
        return [*self._before_upgrade, *self.by_id.values()]

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.from_bot]

    def find(self, text: str = "", *, button: str | None = None) -> Message | None:
        """Returns the bot's newest message that contains `text` and, if given, has that button."""
        for message in reversed(self.messages):
            has_button = button is None or any(button in each.text for each in message.buttons)
            if message.from_bot and text in message.text and has_button:
                return message
        return None

    async def wait_for(
        self, text: str = "", *, button: str | None = None, timeout: float = 10
    ) -> Message:
        try:
            return await self.state.until(lambda: self.find(text, button=button), timeout)
        except TimeoutError as error:
            error.add_note(f"Wanted {text!r}, {button=}; {self} ends with {self.messages[-3:]}")
            raise

    def post(self, message: Message) -> Message:
        message.id = next(self._ids)
        message.home = self.to_json()
        message.sent_at = self.state.clock.now()
        self.by_id[message.id] = message
        self.state.announce(Change("sent", message))
        return message

    def mark_edited(self, message: Message) -> None:
        message.edits += 1
        message.edited_at = self.state.clock.now()
        self.state.announce(Change("edited", message))

    def delete(self, message: Message) -> None:
        """Deletes a message. Telegram does not tell bots of that, so there is no update."""
        if self.by_id.get(message.id) is message:
            del self.by_id[message.id]
        else:
            self._before_upgrade.remove(message)
        message.deleted = True
        self.state.announce(Change("deleted", message))

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def check_reachable(self) -> None:
        """Raises `ApiError` if the bot has no access to the chat at all."""

    @abstractmethod
    def check_writable(self, thread: int | None, content: str) -> None:
        """Raises `ApiError` if the bot may not post "text messages", "photos" or "documents"."""


def without_none(**fields: object) -> Json:
    """Returns the fields that are not None, because the Bot API leaves the others out."""
    return {name: value for name, value in fields.items() if value is not None}
