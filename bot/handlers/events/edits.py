"""Edited messages: telling an edit from a reaction, and answering one in a private chat."""

from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.store.transaction import Mark
from bot.telegram.updates import Message

CACHED_FOR = 30 * 60
"""Telegram reports a reaction to a message older than about this as an edit of it."""


def is_new(services: Services, message: Message) -> bool:
    """Notes the message's words. False for an edit that changes none."""
    key, words = (message.chat.id, message.message_id), hash(message.text or message.caption)
    before, services.wordings[key] = services.wordings.get(key), words
    if not message.edit_date:
        return True
    return message.edit_date - message.date < CACHED_FOR if before is None else before != words


async def in_private(services: Services, mark: Mark, message: Message) -> None:
    """An edit is not passed on: by now its words could reach people they were not meant for."""
    user = message.sender
    if not (user and message.text and is_new(services, message)):
        return
    if user.id not in (await services.policy()).blocked and services.private_messages.spend(
        user.id
    ):
        request = await Request.of(services, mark, user, message)
        await request.reply(request.t("edit-unread"))
