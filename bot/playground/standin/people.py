"""A person with a Telegram app, and their private chat with the bot."""

from itertools import count
from typing import Literal

from bot.playground.standin.calls import Json, bad_request, forbidden
from bot.playground.standin.groups import SUPERGROUP_IDS, Group
from bot.playground.standin.markup import parse_html, parse_plain
from bot.playground.standin.members import KICKED, MEMBER, member_update
from bot.playground.standin.model import Button, Chat, File, Message, User, without_none
from bot.playground.standin.state import TelegramState
from bot.playground.standin.updates import Update

PLACEHOLDER_SENDERS = {
    "anonymous": User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True),
    "channel": User(136817688, "Channel", username="Channel_Bot", is_bot=True),
    "linked channel": User(777000, "Telegram"),
}
"""The placeholder users that Telegram gives as the sender of a message sent on behalf of a chat."""
CHANNEL = {"id": SUPERGROUP_IDS - 1, "type": "channel", "title": "Zootopia News"}

_tap_ids = count(4_000_000_000_000_000_001)


class PrivateChat(Chat):
    def __init__(self, state: TelegramState, user: User) -> None:
        super().__init__(state, user.id, "private", user.name)
        self.user = user
        self.started = False
        self.blocked = False
        self.deactivated = False
        self.topics: set[int] = set()

    def to_json(self) -> Json:
        return without_none(
            id=self.id,
            type=self.kind,
            first_name=self.user.first_name,
            last_name=self.user.last_name,
            username=self.user.username,
        )

    def check_reachable(self) -> None:
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def check_writable(self, thread: int | None, content: str) -> None:
        if thread is not None and thread not in self.topics:
            raise bad_request("message thread not found")


class Person(User):
    def __init__(
        self,
        state: TelegramState,
        user_id: int,
        first_name: str,
        last_name: str | None,
        username: str | None,
        language_code: str | None,
    ) -> None:
        super().__init__(user_id, first_name, last_name, username, language_code)
        self.chat = PrivateChat(state, self)
        self._state = state
        state.users[user_id] = self

    def say(
        self,
        chat: Chat,
        text: str,
        *,
        thread: int | None = None,
        reply_to: Message | None = None,
        sender: Literal["anonymous", "channel", "linked channel"] | None = None,
        html: bool = False,
        photo: bool = False,
    ) -> Update:
        """Posts a message, or a photo with this caption. The result's `message` is that post."""
        plain, entities = parse_html(text, self._state.user_json) if html else parse_plain(text)
        message = Message(chat, self, plain, plain, entities, thread=thread, reply_to=reply_to)
        message.photo = File("snapshot", "snapshot.jpg", b"", 640, 480) if photo else None
        events = []
        if isinstance(chat, Group):
            if not sender and not chat.member(self).is_present:
                raise ValueError(f"{self.name} is not in {chat}")
            if thread and not reply_to:
                # In a topic, every message counts as a reply to the topic's first.
                message.reply_to = chat.topics[thread].opening
            if sender := sender or ("anonymous" if chat.member(self).anonymous else None):
                _send_as_chat(message, sender)
        elif chat is self.chat:
            self.chat.started = True
            self.chat.topics |= {thread} if thread else set()
            if self.chat.blocked:
                events.append(self._set_blocked(False))
        else:
            raise ValueError(f"{chat} is not {self.name}'s chat")
        chat.post(message)
        return self._state.updates.build(
            *events, *_updates_for("message", message), message=message
        )

    def dm(self, text: str) -> Update:
        return self.say(self.chat, text)

    def start(self, payload: str = "") -> Update:
        return self.dm(f"/start {payload}")

    def follow(self, url: str) -> Update:
        """Open a deep link to the bot and press Start."""
        payload = self._state.start_payload(url)
        if payload is None:
            raise ValueError(f"{url!r} is not a deep link to the bot")
        return self.start(payload)

    def edit(self, message: Message, text: str) -> Update:
        message.text, message.entities = parse_plain(text)
        message.html = message.text
        message.chat.mark_edited(message)
        return self._state.updates.build(*_updates_for("edited_message", message), message=message)

    def react(self, message: Message) -> Update:
        """Reacts to a message that Telegram no longer caches, which Telegram reports as an edit."""
        message.edited_at = self._state.clock.now()
        return self._state.updates.build(*_updates_for("edited_message", message), message=message)

    def cause(self, chat: Chat, **notice: object) -> Update:
        """Posts a service message with these fields, such as `new_chat_title`."""
        message = chat.post(Message(chat, self, ", ".join(notice), extra=notice, service=True))
        return self._state.updates.build(*_updates_for("message", message), message=message)

    def tap(
        self, message: Message, button: Button | str = "", *, data: str | None = None
    ) -> Update:
        """Presses a button, given as a `Button` or by label, or sends arbitrary callback `data`."""
        if data is None:
            pressed = message.button(button) if isinstance(button, str) else button
            if pressed.url:
                return self.follow(pressed.url)
            data = pressed.data
        inaccessible = {"message_id": message.id, "chat": message.home, "date": 0}
        query = {
            "id": str(next(_tap_ids)),
            "from": self.to_json(),
            "message": inaccessible if message.deleted else message.to_json(),
            "chat_instance": str(message.home["id"]),
            "data": data,
        }
        return self._state.updates.build(("callback_query", query), message=message)

    def join(self, group: Group) -> Update:
        return group.add(self)

    def leave(self, group: Group) -> Update:
        return group.remove(self, by=self)

    def block(self) -> Update:
        return self._state.updates.build(self._set_blocked(True))

    def _set_blocked(self, blocked: bool) -> tuple[str, Json]:
        self.chat.blocked = blocked
        old, new = (MEMBER, KICKED) if blocked else (KICKED, MEMBER)
        now, bot = self._state.clock.now(), self._state.bot
        return "my_chat_member", member_update(self.chat.to_json(), self, now, bot, old, new)


def _send_as_chat(message: Message, sender: str) -> None:
    message.sender = PLACEHOLDER_SENDERS[sender]
    message.extra["sender_chat"] = message.chat.to_json() if sender == "anonymous" else CHANNEL
    if sender == "linked channel":
        message.extra["is_automatic_forward"] = True


def _updates_for(kind: str, message: Message) -> list[tuple[str, Json]]:
    if isinstance(message.chat, Group) and not message.chat.bot_receives(message):
        return []
    return [(kind, message.to_json())]
