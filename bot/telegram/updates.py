"""The fields of an update that we read.

A tap carries the whole message it was made on. Skipping the rest, rather than building
python-telegram-bot's objects, saves most of what a tap would cost.
"""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct, field

KINDS = ("message", "edited_message", "callback_query", "my_chat_member", "chat_member")
_CONTENT = (
    *("text", "animation", "audio", "checklist", "contact", "dice", "document", "game"),
    *("live_photo", "location", "paid_media", "photo", "poll", "rich_message", "sticker", "story"),
    *("video", "video_note", "voice"),
)

Id: TypeAlias = Annotated[int, Meta(ge=-(2**62), le=2**62)]


class User(Struct):
    id: Annotated[int, Meta(gt=0, le=2**62)]
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str = ""


class Chat(Struct):
    id: Id
    type: str = ""
    title: str = ""
    username: str = ""


class Anchor(Struct, kw_only=True):
    """Where a message is."""

    message_id: Id
    chat: Chat
    date: Id = 0
    message_thread_id: Id | None = None
    is_topic_message: bool = False

    @property
    def thread(self) -> int | None:
        """The forum topic. A chain of replies has a thread id too, and is no topic."""
        return self.message_thread_id if self.is_topic_message else None

    @property
    def place(self) -> int | None:
        """Where an answer goes: the topic or, with a minus, the channel post that this is under."""
        post = getattr(self, "reply_to_message", None)
        return -post.message_id if post and post.is_automatic_forward else self.thread


class Quoted(Struct):
    message_id: Id = 0
    sender: User | None = field(default=None, name="from")
    sender_chat: Chat | None = None
    is_automatic_forward: bool = False
    has_protected_content: bool = False
    date: Id = 0
    text: str = ""


class Selection(Struct):
    """The part of a message that a reply singles out."""

    text: str = ""


class Entity(Struct):
    type: str
    offset: int
    length: int


class Message(Anchor, kw_only=True):
    sender: User | None = field(default=None, name="from")
    sender_chat: Chat | None = None
    edit_date: Id = 0
    text: str = ""
    entities: list[Entity] = []
    caption: str = ""
    caption_entities: list[Entity] = []
    is_automatic_forward: bool = False
    reply_to_message: Quoted | None = None
    quote: Selection | None = None
    forward_origin: msgspec.Raw = msgspec.Raw()
    left_chat_member: User | None = None
    migrate_to_chat_id: Id = 0
    migrate_from_chat_id: Id = 0
    # What else a person can send.
    animation: msgspec.Raw = msgspec.Raw()
    audio: msgspec.Raw = msgspec.Raw()
    checklist: msgspec.Raw = msgspec.Raw()
    contact: msgspec.Raw = msgspec.Raw()
    dice: msgspec.Raw = msgspec.Raw()
    document: msgspec.Raw = msgspec.Raw()
    game: msgspec.Raw = msgspec.Raw()
    live_photo: msgspec.Raw = msgspec.Raw()
    location: msgspec.Raw = msgspec.Raw()
    paid_media: msgspec.Raw = msgspec.Raw()
    photo: msgspec.Raw = msgspec.Raw()
    poll: msgspec.Raw = msgspec.Raw()
    rich_message: msgspec.Raw = msgspec.Raw()
    sticker: msgspec.Raw = msgspec.Raw()
    story: msgspec.Raw = msgspec.Raw()
    video: msgspec.Raw = msgspec.Raw()
    video_note: msgspec.Raw = msgspec.Raw()
    voice: msgspec.Raw = msgspec.Raw()
    # Service messages, of which it is enough to know that they are there.
    new_chat_members: msgspec.Raw = msgspec.Raw()
    pinned_message: msgspec.Raw = msgspec.Raw()
    forum_topic_closed: msgspec.Raw = msgspec.Raw()
    forum_topic_reopened: msgspec.Raw = msgspec.Raw()

    @property
    def said(self) -> bool:
        """Somebody sent it here. It is no notice of Telegram's."""
        return any(getattr(self, kind) for kind in _CONTENT)

    @property
    def author(self) -> int:
        """All who write in a chat's name share a made-up sender, so the chat stands for them."""
        writer = self.sender_chat or self.sender
        return writer.id if writer else 0

    @property
    def replied_to(self) -> Quoted | None:
        """Not a topic's first message, which Telegram attaches to all that reply to nothing."""
        quoted = self.reply_to_message
        return quoted if quoted and quoted.message_id != self.thread else None

    def predates(self, moment: float) -> bool:
        """It was last written before then. Telegram's dates are whole seconds."""
        return (self.edit_date or self.date) < int(moment)


class Tapped(Anchor, kw_only=True):
    reply_to_message: Message | None = None


class Tap(Struct):
    id: str
    sender: User = field(name="from")
    message: Tapped | None = None
    data: str = ""


class Member(Struct):
    user: User
    status: str
    is_member: bool = True

    @property
    def present(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")


class MemberChange(Struct):
    chat: Chat
    old_chat_member: Member
    new_chat_member: Member
    date: Id = 0


class Update(Struct):
    update_id: Id
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: Tap | None = None
    my_chat_member: MemberChange | None = None
    chat_member: MemberChange | None = None

    @property
    def kind(self) -> str:
        return next((kind for kind in KINDS if getattr(self, kind)), "other")

    @property
    def chat(self) -> int:
        """Where it happened, or 0."""
        source = self.callback_query.message if self.callback_query else self.message
        place = source or self.edited_message or self.my_chat_member or self.chat_member
        return place.chat.id if place else 0


_DECODER = msgspec.json.Decoder(Update)


def parse(body: bytes | msgspec.Raw) -> Update | None:
    """None for anything that is not an update we could act on."""
    try:
        return _DECODER.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
