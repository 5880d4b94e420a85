"""Deletes people's messages in batches, and the bot's own one at a time."""

from telegram.error import BadRequest

from bot.delivery.channel import Channel
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.failures import Failure, classify
from bot.delivery.items import Delete, DeleteUserMessage, Notice, RemoveButtons, Unpin
from bot.telegram.messages import Message

BATCH = 100


async def erase(writer: ChatWriter, first: DeleteUserMessage) -> None:
    """Deletes up to `BATCH` queued messages in one call, or warns once if it lacks the right."""
    chat_state = writer.chat_state
    batch = [(w, w.item) for w in writer.outbox.waiting if isinstance(w.item, DeleteUserMessage)][
        :BATCH
    ]
    if (await writer.rights()).delete:
        by_id = {i.message_id: i for _, i in batch if i.message_id}
        if ids := [each for each, item in by_id.items() if not writer.predates_upgrade(item)]:
            chat_state.erased_at = writer.clock.now()
            await _delete_all(writer.channel, ids)
        for each in ids:
            for posted in chat_state.following(by_id[each].thread):
                if each > posted.message_id:
                    posted.buried = max(posted.buried - 1, 0)
    elif not chat_state.complained:
        chat_state.complained = True
        writer.added.append(Notice(Message(first.complaint), at=first.at, thread=first.thread))
    writer.finish(waiting for waiting, _ in batch)


async def delete_own(writer: ChatWriter, item: Delete) -> None:
    """Deletes one of the bot's messages. If it is too old, removes its buttons and pin instead."""
    try:
        await writer.channel.delete(item.message_id)
    except BadRequest as error:
        if classify(error) is not Failure.UNDELETABLE:
            raise
        now = writer.clock.now()
        writer.added.append(RemoveButtons(item.message_id, at=now))
        if item.pinned:
            writer.added.append(Unpin(item.message_id, at=now))


async def _delete_all(channel: Channel, ids: list[int]) -> None:
    try:
        await channel.delete(*ids)
    except BadRequest:
        # One undeletable message fails the whole call, so retry each half separately.
        if middle := len(ids) // 2:
            await _delete_all(channel, ids[:middle])
            await _delete_all(channel, ids[middle:])
