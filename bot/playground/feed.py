"""The JSON that the page gets over its WebSocket: a snapshot on connecting, then every change."""

import msgspec

from bot.playground.demo_users import DemoUsers
from bot.playground.fast_clock import FastClock
from bot.playground.standin import Change, File, Message, Telegram
from bot.playground.standin.calls import Json


def snapshot(telegram: Telegram, clock: FastClock, users: DemoUsers | None) -> Json:
    if users is None:
        return {"kind": "empty"}
    return {
        "kind": "snapshot",
        "clock": clock_reading(clock),
        "language": users.language,
        "bot": {
            "id": telegram.bot.id,
            "name": telegram.bot.name,
            "username": telegram.bot.username,
        },
        "group": {"id": users.group.id, "title": users.group.title},
        "people": [
            {"id": person.id, "name": person.name, "admin": users.group.member(person).is_admin}
            for person in users.people
        ],
        "menus": {
            "admin": _menu(telegram, users, "all_chat_administrators", "all_group_chats"),
            "group": _menu(telegram, users, "all_group_chats"),
            "private": _menu(telegram, users, "all_private_chats"),
        },
        "messages": [_message(message) for chat in users.chats for message in chat.messages],
    }


def clock_reading(clock: FastClock) -> Json:
    return {"kind": "clock", "now": clock.now(), "speed": clock.speed}


def change(change: Change) -> Json:
    return {"kind": change.kind, "message": _message(change.message)}


def _menu(telegram: Telegram, users: DemoUsers, *scopes: str) -> list[Json]:
    """Returns the commands that Telegram would list: by narrowest scope, then by language."""
    keys = ((scope, code) for scope in (*scopes, "default") for code in (users.language, ""))
    return next((telegram.commands[key] for key in keys if key in telegram.commands), [])


def _message(message: Message) -> Json:
    """Text is sent with its entities and never as HTML, so the page inserts no untrusted markup."""
    return {
        "chat": message.chat.id,
        "id": message.id,
        "sender": message.sender.id,
        "name": message.sender.name,
        "fromBot": message.from_bot,
        "service": message.service,
        "replyTo": message.reply_to and message.reply_to.id,
        "text": message.text,
        "entities": message.entities,
        "keyboard": msgspec.to_builtins(message.keyboard),
        "photo": _file(message, message.photo),
        "spoiler": message.spoiler,
        "document": _file(message, message.document),
        "sentAt": message.sent_at,
        "pinned": message.pinned,
    }


def _file(message: Message, file: File | None) -> Json | None:
    if file is None:
        return None
    return {
        # The file's id in the URL makes the browser reload an edited picture.
        "url": f"/files/{message.chat.id}/{message.id}?{file.id}",
        "name": file.name,
        "size": len(file.content),
        "width": file.width,
        "height": file.height,
    }
