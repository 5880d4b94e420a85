"""The Bot API's methods that send, edit, delete and pin messages."""

from dataclasses import replace

from bot.playground.standin.calls import Call, Json, bad_request
from bot.playground.standin.content import read_keyboard, read_text
from bot.playground.standin.groups import Group
from bot.playground.standin.model import Change, Chat, Message
from bot.playground.standin.state import TelegramState

DELETABLE_FOR = 48 * 3600
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the "
    "same as a current content and reply markup of the message"
)
CONTENT = ("text", "entities", "keyboard", "photo", "spoiler", "document")


class MessageMethods:
    def __init__(self, state: TelegramState) -> None:
        self._state = state
        self._files = state.files

    def send_message(self, call: Call) -> Json:
        return self._send(self._draft(call, "text", "text messages"))

    def send_photo(self, call: Call) -> Json:
        message = self._draft(call, "caption", "photos")
        message.photo = self._files.read(call, "photo", photo=True)
        message.spoiler = call.flag("has_spoiler")
        return self._send(message)

    def send_document(self, call: Call) -> Json:
        message = self._draft(call, "caption", "documents")
        message.document = self._files.read(call, "document", photo=False)
        return self._send(message)

    def edit_message_text(self, call: Call) -> Json:
        message, draft = self._begin_edit(call)
        if message.photo or message.document:
            raise bad_request("there is no text in the message to edit")
        draft.text, draft.html, draft.entities = read_text(call, "text", self._state.user_json)
        return self._finish_edit(message, draft)

    def edit_message_caption(self, call: Call) -> Json:
        message, draft = self._begin_edit(call)
        if not (message.photo or message.document):
            raise bad_request("there is no caption in the message to edit")
        draft.text, draft.html, draft.entities = read_text(call, "caption", self._state.user_json)
        return self._finish_edit(message, draft)

    def edit_message_media(self, call: Call) -> Json:
        message, draft = self._begin_edit(call)
        media = replace(call, params=call.json("media") or {})
        kind = media.text("type")
        if kind not in ("photo", "document"):
            raise bad_request(f'can\'t parse InputMedia: type "{kind}" is unsupported')
        if isinstance(message.chat, Group) and not message.chat.bot.can_send_media:
            raise bad_request(f"not enough rights to send {kind}s to the chat")
        file = self._files.read(media, "media", photo=kind == "photo")
        draft.photo, draft.document = (file, None) if kind == "photo" else (None, file)
        draft.spoiler = kind == "photo" and media.flag("has_spoiler")
        draft.text, draft.html, draft.entities = read_text(media, "caption", self._state.user_json)
        return self._finish_edit(message, draft)

    def edit_message_reply_markup(self, call: Call) -> Json:
        return self._finish_edit(*self._begin_edit(call))

    def delete_message(self, call: Call) -> bool:
        message = self._message(call, "delete")
        self._check_deletable(message)
        message.chat.delete(message)
        return True

    def delete_messages(self, call: Call) -> bool:
        chat = self._state.chat_of(call)
        ids = call.json("message_ids", list[int])
        if not ids:
            raise bad_request("message identifiers are not specified")
        if len(ids) > 100:
            raise bad_request("too many message identifiers specified")
        messages = [chat.by_id[each] for each in set(ids) if each in chat.by_id]
        for message in messages:
            self._check_deletable(message)
        for message in messages:
            chat.delete(message)
        return True

    def pin_chat_message(self, call: Call) -> bool:
        return self._set_pinned(self._message(call, "pin"), True)

    def unpin_chat_message(self, call: Call) -> bool:
        if call.number("message_id"):
            return self._set_pinned(self._message(call, "unpin"), False)
        pinned = [each for each in self._state.chat_of(call).by_id.values() if each.pinned]
        if not pinned:
            raise bad_request("message to unpin not found")
        return self._set_pinned(pinned[-1], False)

    def _draft(self, call: Call, text_field: str, content: str) -> Message:
        written = read_text(call, text_field, self._state.user_json)
        keyboard = read_keyboard(call)
        chat = self._state.chat_of(call)
        reply_to = _replied(call, chat)
        thread = call.number("message_thread_id") or (reply_to.thread if reply_to else None)
        chat.check_writable(thread, content)
        return Message(
            chat,
            self._state.bot,
            *written,
            keyboard,
            thread=thread,
            reply_to=reply_to,
            protected=call.flag("protect_content"),
            silent=call.flag("disable_notification"),
        )

    def _send(self, message: Message) -> Json:
        self._state.flood.admit(message.chat.id)
        return message.chat.post(message).to_json()

    def _message(self, call: Call, verb: str) -> Message:
        message = self._state.chat_of(call).by_id.get(call.number("message_id") or 0)
        if message is None:
            raise bad_request(f"message to {verb} not found")
        return message

    def _begin_edit(self, call: Call) -> tuple[Message, Message]:
        """Returns the message and a copy to edit. An edit with no keyboard removes the old one."""
        message = self._message(call, "edit")
        if not message.from_bot:
            raise bad_request("message can't be edited")
        if isinstance(message.chat, Group) and not message.chat.bot.can_send:
            raise bad_request("have no write access to the chat")
        return message, replace(message, keyboard=read_keyboard(call))

    def _finish_edit(self, message: Message, draft: Message) -> Json:
        if all(getattr(message, name) == getattr(draft, name) for name in CONTENT):
            raise bad_request(NOT_MODIFIED)
        self._state.flood.admit(message.chat.id)
        for name in (*CONTENT, "html"):
            setattr(message, name, getattr(draft, name))
        message.chat.mark_edited(message)
        return message.to_json()

    def _check_deletable(self, message: Message) -> None:
        chat = message.chat
        allowed = message.from_bot or not isinstance(chat, Group) or chat.bot.can_delete
        if not allowed or self._state.clock.now() - message.sent_at > DELETABLE_FOR:
            raise bad_request("message can't be deleted")

    def _set_pinned(self, message: Message, pinned: bool) -> bool:
        if isinstance(message.chat, Group) and not message.chat.bot.can_pin:
            raise bad_request("not enough rights to manage pinned messages in the chat")
        message.pinned = pinned
        self._state.announce(Change("pinned" if pinned else "unpinned", message))
        return True


def _replied(call: Call, chat: Chat) -> Message | None:
    reply = replace(call, params=call.json("reply_parameters") or {})
    message_id = reply.number("message_id") or call.number("reply_to_message_id")
    if not message_id:
        return None
    optional = "allow_sending_without_reply"
    if message_id not in chat.by_id and not (reply.flag(optional) or call.flag(optional)):
        raise bad_request("message to be replied not found")
    return chat.by_id.get(message_id)
