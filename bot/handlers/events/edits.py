"""Edited messages: telling an edit from a reaction, and answering one in a private chat."""

from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.store.transaction import Mark
from bot.telegram.updates import Message

CACHED_FOR = 30 * 60
"""Telegram reports a reaction to a message older than about this as an edit of it."""


def remember(services: Services, message: Message) -> None:
    """Caches a hash of the message's text, for `is_new` to compare a later edit with."""
    services.text_hashes[message.chat.id, message.message_id] = _text_hash(message)


def is_new(services: Services, message: Message) -> bool:
    """Returns False for an edit that leaves the text as it was, which is really a reaction."""
    if not message.edit_date:
        return True
    before = services.text_hashes.get((message.chat.id, message.message_id))
    if before is None:
        return message.edit_date - message.date < CACHED_FOR
    return before != _text_hash(message)


async def in_private(services: Services, mark: Mark, message: Message) -> None:
    """Tells the writer that edits are not relayed: by now the text could reach the wrong people."""
    user = message.sender
    if not (user and message.text):
        return
    changed = is_new(services, message)
    remember(services, message)
    if not changed or user.id in (await services.policy()).blocked:
        return
    if services.private_messages.spend(user.id):
        request = await Request.of(services, mark, user, message)
        await request.reply(request.t("edit-unread"))


def _text_hash(message: Message) -> int:
    return hash(message.text or message.caption)
