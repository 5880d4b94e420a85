"""The fields of an update that we read.

A tap carries the whole message it was made on. Skipping the rest, rather than building
python-telegram-bot's objects, saves most of what a tap would cost.
"""

from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct, field

KINDS = ("message", "edited_message", "callback_query", "my_chat_member", "chat_member")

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


class Quoted(Struct):
    message_id: Id = 0
    sender: User | None = field(default=None, name="from")


class Message(Anchor, kw_only=True):
    sender: User | None = field(default=None, name="from")
    sender_chat: Chat | None = None
    edit_date: Id = 0
    text: str = ""
    reply_to_message: Quoted | None = None
    forward_origin: msgspec.Raw = msgspec.Raw()
    left_chat_member: User | None = None
    migrate_to_chat_id: Id = 0
    migrate_from_chat_id: Id = 0
    # Service messages, of which it is enough to know that they are there.
    new_chat_members: msgspec.Raw = msgspec.Raw()
    pinned_message: msgspec.Raw = msgspec.Raw()
    forum_topic_closed: msgspec.Raw = msgspec.Raw()
    forum_topic_reopened: msgspec.Raw = msgspec.Raw()


class Tap(Struct):
    id: str
    sender: User = field(name="from")
    message: Anchor | None = None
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


_DECODER = msgspec.json.Decoder(Update)


def parse(body: bytes | msgspec.Raw) -> Update | None:
    """None for anything that is not an update we could act on."""
    try:
        return _DECODER.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
