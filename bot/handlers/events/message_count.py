"""Counting a group's messages, so that a panel is reposted when it has scrolled out of sight.

Message ids cannot be used for this: one sequence covers all topics, and all of a bot's basic
groups.
"""

from bot.community.groups import locate
from bot.delivery import items
from bot.delivery.outbox import Outbox
from bot.handlers.services import Services
from bot.store.transaction import Transaction
from bot.telegram.updates import Message

REPORT_EVERY = 5
"""A process counts in memory, and reports this many messages at a time to the outbox."""


async def count(services: Services, message: Message) -> None:
    if message.chat.id in services.chats_without_tables:
        return
    place = message.chat.id, message.thread
    services.message_counts[place] = heard = (
        services.message_counts.get(place, 0) + 1
    ) % REPORT_EVERY
    if heard:
        return
    chat, _ = await locate(services.store, message.chat.id)
    [stored] = await services.store.outboxes([chat])

    async def report(tx: Transaction) -> None:
        talk = items.MessageCount(
            REPORT_EVERY, message.message_id, at=tx.now, thread=message.thread
        )
        items.post(tx, chat, talk)

    if Outbox.read(stored).chat_state.following(message.thread):
        await services.store.change(report)
