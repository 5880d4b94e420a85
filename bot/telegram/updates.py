"""Decodes the fields of an update that the bot reads.

A tap includes the whole message that it was made on. Skipping the unused fields, instead of
building python-telegram-bot's objects, saves most of a tap's CPU time.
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
    """The fields that locate a message: its id, chat and topic."""

    message_id: Id
    chat: Chat
    date: Id = 0
    message_thread_id: Id | None = None
    is_topic_message: bool = False
    photo: msgspec.Raw = msgspec.Raw()
    """Only its presence is read."""

    @property
    def thread(self) -> int | None:
        """The forum topic's id, or None.

        A chain of replies has a thread id too, but is no topic.
        """
        return self.message_thread_id if self.is_topic_message else None

    @property
    def place(self) -> int | None:
        """The `thread` to answer in: the topic or, negated, the channel post being commented on."""
        post = getattr(self, "reply_to_message", None)
        return -post.message_id if post and post.is_automatic_forward else self.thread


class Quoted(Struct):
    """The message that another one replies to."""

    message_id: Id = 0
    sender: User | None = field(default=None, name="from")
    sender_chat: Chat | None = None
    is_automatic_forward: bool = False
    has_protected_content: bool = False
    date: Id = 0
    text: str = ""
    """Its text or its caption."""
    caption: str = ""

    def __post_init__(self) -> None:
        self.text = self.text or self.caption


class Selection(Struct):
    """The part of a message that a reply quotes."""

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
    new_chat_members: list[User] = []
    left_chat_member: User | None = None
    migrate_to_chat_id: Id = 0
    migrate_from_chat_id: Id = 0
    # The other kinds of content that a person can send. Only their presence is read.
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
    poll: msgspec.Raw = msgspec.Raw()
    rich_message: msgspec.Raw = msgspec.Raw()
    sticker: msgspec.Raw = msgspec.Raw()
    story: msgspec.Raw = msgspec.Raw()
    video: msgspec.Raw = msgspec.Raw()
    video_note: msgspec.Raw = msgspec.Raw()
    voice: msgspec.Raw = msgspec.Raw()
    # Service messages. Only their presence is read.
    pinned_message: msgspec.Raw = msgspec.Raw()
    forum_topic_closed: msgspec.Raw = msgspec.Raw()
    forum_topic_reopened: msgspec.Raw = msgspec.Raw()

    @property
    def said(self) -> bool:
        """Whether somebody sent this message, as opposed to its being a service message."""
        return any(getattr(self, kind) for kind in _CONTENT)

    @property
    def author(self) -> int:
        """The sender's id. For a message sent in a chat's name it is that chat's id.

        Telegram gives all such messages the same placeholder user.
        """
        writer = self.sender_chat or self.sender
        return writer.id if writer else 0

    @property
    def replied_to(self) -> Quoted | None:
        """The message that this one replies to, or None.

        In a topic, Telegram attaches the topic's first message to every non-reply. That is ignored.
        """
        quoted = self.reply_to_message
        return quoted if quoted and quoted.message_id != self.thread else None

    def predates(self, moment: float) -> bool:
        """Whether it was sent or last edited before `moment`, compared in whole seconds."""
        return (self.edit_date or self.date) < int(moment)


class Tapped(Anchor, kw_only=True):
    """The message whose button was tapped."""

    reply_to_message: Message | None = None


class Tap(Struct):
    """A callback query."""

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
        for kind in KINDS:
            if getattr(self, kind):
                return kind
        return "other"

    @property
    def chat(self) -> int:
        """The id of the chat in which the update happened, or 0."""
        source = self.callback_query.message if self.callback_query else self.message
        place = source or self.edited_message or self.my_chat_member or self.chat_member
        return place.chat.id if place else 0


_DECODER = msgspec.json.Decoder(Update)


def parse(body: bytes | msgspec.Raw) -> Update | None:
    """Returns the update, or None if the body is malformed."""
    try:
        return _DECODER.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
