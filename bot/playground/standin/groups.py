"""Groups, supergroups and forums, and what their admins do to them."""

from dataclasses import dataclass

from bot.playground.standin.calls import Json, bad_request, forbidden
from bot.playground.standin.members import KICKED, LEFT, MEMBER, Member, member_update
from bot.playground.standin.model import Chat, ChatKind, Message, User
from bot.playground.standin.state import TelegramState
from bot.playground.standin.updates import Update

SUPERGROUP_IDS = -1_000_000_000_000
"""A supergroup's id is less than this, and a basic group's is greater."""
RAW_NAMES = {"text messages": "PLAIN", "photos": "PHOTOS", "documents": "MEDIA"}


@dataclass(slots=True)
class Topic:
    opening: Message
    closed: bool = False


class Group(Chat):
    """A group chat. Its methods act as the group's owner, unless they take `by`."""

    state: TelegramState

    def __init__(
        self, state: TelegramState, chat_id: int, title: str, owner: User, *, forum: bool = False
    ) -> None:
        kind: ChatKind = "supergroup" if chat_id < SUPERGROUP_IDS else "group"
        super().__init__(state, chat_id, kind, title)
        self.owner = owner
        self.forum = forum
        self.members = {owner: Member("creator")}
        self.topics: dict[int, Topic] = {}
        self.general_closed = False
        self.banned_content: set[str] = set()
        """Kinds of content, such as "photos", that fail with a raw error code. No update says so.
        """
        self.hides_members = False
        """If true, `getChatMember` about a person works only for a bot that is an admin."""
        self.hears_bare_commands = True
        """Whether a non-admin bot gets `/cmd` without its @name, as when no other bot talks."""

    def member(self, user: User) -> Member:
        return self.members.get(user, LEFT)

    @property
    def bot(self) -> Member:
        return self.member(self.state.bot)

    def add_bot(self, by: User | None = None) -> Update:
        return self.add(self.state.bot, by or self.owner)

    def remove_bot(self) -> Update:
        return self.remove(self.state.bot)

    def promote_bot(self, *, delete: bool = True, pin: bool = True, topics: bool = False) -> Update:
        admin = Member("administrator", can_delete=delete, can_pin=pin, can_manage_topics=topics)
        return self._change(self.state.bot, admin, self.owner)

    def mute_bot(self, *, only_media: bool = False) -> Update:
        muted = Member("restricted", can_send=only_media, can_send_media=False)
        return self._change(self.state.bot, muted, self.owner)

    def reset_bot(self) -> Update:
        """Make the bot an ordinary member again, after a promotion or a mute."""
        return self._change(self.state.bot, MEMBER, self.owner)

    def add(self, user: User, by: User | None = None) -> Update:
        return self._change(user, MEMBER, by or user)

    def remove(self, user: User, by: User | None = None) -> Update:
        return self._change(user, LEFT if by is user else KICKED, by or self.owner)

    def promote(self, user: User, *, anonymous: bool = False) -> Update:
        admin = Member("creator" if user is self.owner else "administrator", anonymous=anonymous)
        return self._change(user, admin, self.owner)

    def upgrade(self, *, new_first: bool = False, joins: int | None = None) -> Update:
        """Upgrades the group to a supergroup. This object remains the group, with a new `id`.

        Telegram queues the `my_chat_member` update for the new chat separately, so it can arrive in
        any order. `joins` is its index among the updates; None leaves it out.
        """
        if self.kind != "group":
            raise ValueError("only a basic group can be upgraded")
        old_id, new_id = self.id, SUPERGROUP_IDS + self.id
        in_old_chat = self._service(self.owner, "upgraded the group", migrate_to_chat_id=new_id)
        self.id, self.kind = new_id, "supergroup"
        self.state.chats[new_id] = self
        self._before_upgrade, self.by_id = self.messages, {}
        in_new_chat = self._service(
            self.owner, "opened the supergroup", migrate_from_chat_id=old_id
        )
        notices = (in_new_chat, in_old_chat) if new_first else (in_old_chat, in_new_chat)
        events = [("message", notice.to_json()) for notice in notices if self.bot_receives(notice)]
        if joins is not None:
            now, bot = self.state.clock.now(), self.state.bot
            joined = member_update(self.to_json(), self.owner, now, bot, LEFT, self.bot)
            events.insert(joins, ("my_chat_member", joined))
        return self.state.updates.build(*events)

    def topic(self, name: str) -> int:
        """Creates a topic, without telling the bot, and returns its thread id."""
        if not self.forum:
            raise ValueError("only a forum has topics")
        created = {"name": name, "icon_color": 0x6FB9F0}
        opening = self._service(self.owner, f"created {name}", forum_topic_created=created)
        opening.thread = opening.id
        self.topics[opening.id] = Topic(opening)
        return opening.id

    def close_topic(self, thread: int | None) -> Update:
        return self._set_closed(thread, True)

    def reopen_topic(self, thread: int | None) -> Update:
        return self._set_closed(thread, False)

    def delete_topic(self, thread: int) -> None:
        """Deletes a topic. The bot gets no update, and finds out when it next writes there."""
        del self.topics[thread]
        for message in self.messages:
            if message.thread == thread:
                self.delete(message)

    def bot_receives(self, message: Message) -> bool:
        """Whether privacy mode lets the message through to the bot."""
        if not self.bot.is_present:
            return False
        if self.bot.is_admin or message.service:
            return True
        first = message.entities[0] if message.entities else None
        if first and first["type"] == "bot_command" and first["offset"] == 0:
            _, _, addressee = message.text[: first["length"]].partition("@")
            if addressee:
                return addressee.lower() == str(self.state.bot.username).lower()
            if self.hears_bare_commands:
                return True
        return message.reply_to is not None and message.reply_to.from_bot

    def to_json(self) -> Json:
        body = {"id": self.id, "type": self.kind, "title": self.title}
        return body | {"is_forum": True} if self.forum else body

    def check_reachable(self) -> None:
        if self.state.bot not in self.members:
            raise bad_request("chat not found")
        if self.bot.status == "kicked":
            raise forbidden(f"bot was kicked from the {self.kind} chat")
        if self.bot.status == "left":
            raise forbidden(f"bot is not a member of the {self.kind} chat")

    def check_writable(self, thread: int | None, content: str) -> None:
        if not (self.bot.can_send if content == "text messages" else self.bot.can_send_media):
            raise bad_request(f"not enough rights to send {content} to the chat")
        if content in self.banned_content:
            raise bad_request(f"CHAT_SEND_{RAW_NAMES[content]}_FORBIDDEN")
        if thread is not None and thread not in self.topics:
            raise bad_request("message thread not found")
        closed = self.general_closed if thread is None else self.topics[thread].closed
        if closed and not self.bot.can_manage_topics:
            raise bad_request("TOPIC_CLOSED")

    def _change(self, user: User, new: Member, by: User) -> Update:
        old, self.members[user] = self.member(user), new
        change = member_update(self.to_json(), by, self.state.clock.now(), user, old, new)
        events = []
        if user is self.state.bot:
            events.append(("my_chat_member", change))
        elif self.bot.is_admin:
            events.append(("chat_member", change))
        if old.is_present != new.is_present:
            notice = self._join_or_leave_message(user, by, new.is_present)
            if self.bot.is_present or user is self.state.bot:
                events.append(("message", notice.to_json()))
        return self.state.updates.build(*events)

    def _join_or_leave_message(self, user: User, by: User, coming: bool) -> Message:
        if coming:
            text = "joined" if by is user else f"added {user.name}"
            return self._service(by, text, new_chat_members=[user.to_json()])
        text = "left" if by is user else f"removed {user.name}"
        return self._service(by, text, left_chat_member=user.to_json())

    def _set_closed(self, thread: int | None, closed: bool) -> Update:
        if thread is None:
            self.general_closed = closed
        else:
            self.topics[thread].closed = closed
        verb = "closed" if closed else "reopened"
        extra: Json = {f"forum_topic_{verb}": {}}
        return self._tell(self._service(self.owner, f"{verb} the topic", thread, **extra))

    def _service(self, by: User, text: str, thread: int | None = None, **extra: object) -> Message:
        return self.post(Message(self, by, text, thread=thread, extra=extra, service=True))

    def _tell(self, *messages: Message) -> Update:
        heard = (
            ("message", message.to_json()) for message in messages if self.bot_receives(message)
        )
        return self.state.updates.build(*heard)
