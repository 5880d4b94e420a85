"""Counting a group's messages, so that its live panels can follow the talk down.

Message ids will not do: they run on across topics, and across all of a bot's basic groups.
"""

from bot.community.groups import locate
from bot.delivery import items
from bot.delivery.outbox import Outbox
from bot.handlers.services import Services
from bot.store.transaction import Transaction
from bot.telegram.updates import Message

REPORT_EVERY = 5
"""A process counts in memory, and tells the sender of this many at a time."""


async def count(services: Services, message: Message) -> None:
    if message.chat.id in services.quiet:
        return
    place = message.chat.id, message.thread
    services.chatter[place] = heard = (services.chatter.get(place, 0) + 1) % REPORT_EVERY
    if heard:
        return
    chat, _ = await locate(services.store, message.chat.id)
    [stored] = await services.store.outboxes([chat])

    async def report(tx: Transaction) -> None:
        talk = items.Talk(REPORT_EVERY, message.message_id, at=tx.now, thread=message.thread)
        items.post(tx, chat, talk)

    if Outbox.read(stored).notes.following(message.thread):
        await services.store.change(report)
