"""Executes one outbox item."""

from typing import assert_never

from msgspec.structs import replace
from telegram.error import BadRequest

from bot.delivery import calls, deleting, items, panels
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.failures import Failure, classify
from bot.delivery.items import Close, Notice, Open, Refresh, Relay, Repost
from bot.delivery.outbox import Waiting
from bot.telegram.messages import Message

MERGED_LENGTH = 3000
MERGED_TAGS = 180
"""The most opening and closing tags in merged notices. Telegram keeps only 100 entities."""
REPLY_LIFETIME = 120.0
RELAY_GRACE = 5.0
"""Seconds for which a relayed message is delivered even though its phase has ended.

Its writer has already been told that it would arrive.
"""


def discard_obsolete(writer: ChatWriter) -> None:
    """Drops expired droppable items, such as replies, and panels closed before they were posted."""
    outbox, clock = writer.outbox, writer.clock
    for waiting in list(outbox.waiting):
        item = waiting.item
        if isinstance(item, Close):
            writer.finish(outbox.about(item.panel, Open, Repost, Refresh))
            if str(item.panel) not in outbox.chat_state.posted:
                writer.finish([waiting])
        elif item.queue_limit and clock.now() - item.at > clock.span(REPLY_LIFETIME):
            writer.finish([waiting])


async def execute(writer: ChatWriter, waiting: Waiting) -> None:
    """Makes the item's calls and marks it as done. If a call raises, the item stays queued."""
    writer.begin(waiting)
    chat_state = writer.chat_state
    match item := waiting.item:
        case Notice() | Relay():
            await _send_merged(writer, waiting, item)
        case items.Reply():
            message = writer.best_form(item.message)
            sent = await writer.send(message, item.thread, item.secret, item.to)
            chat_state.note_stamp(sent, item.stamp)
        case items.Call():
            await calls.send(writer, item)
        case items.TableList():
            tables = await writer.source.table_list(item, chat_state.address)
            await writer.send(writer.best_form(tables), item.thread, to=item.to)
        case items.VoteCount():
            if count := await writer.source.vote_count(item, chat_state.address):
                await writer.send(writer.best_form(count), item.thread)
        case items.Export():
            await _export(writer, item)
        case items.Edit() if writer.predates_upgrade(item):
            sent = await writer.send(writer.best_form(item.message), item.thread)
            chat_state.note_stamp(sent, item.stamp)
        case items.Edit():
            await writer.edit(item.message_id, writer.best_form(item.message), redraw=True)
            chat_state.note_stamp(item.message_id, item.stamp)
        case items.Amend():
            await _amend(writer, item)
        case Open() | Repost() | Refresh():
            await panels.show(writer, item)
        case Close():
            await panels.close(writer, item)
        case items.MessageCount():
            writer.count_below(item.thread, item.count)
        case items.Pin():
            await panels.pin(writer, item)
        case items.Unpin():
            await writer.channel.unpin(item.message_id)
        case items.DeleteUserMessage():
            await deleting.erase(writer, item)
        case items.CheckPrivacyMode():
            if not chat_state.told_privacy_mode and not (await writer.rights()).hear:
                chat_state.told_privacy_mode = True
                complaint = Notice(Message(item.complaint), at=item.at, thread=item.thread)
                writer.added.append(complaint)
        case items.Delete():
            await deleting.delete_own(writer, item)
        case items.RemoveButtons():
            writer.wrote = True
            await writer.channel.remove_buttons(item.message_id)
        case items.ChatChanged():
            chat_state.rights, chat_state.no_photos_until = None, 0
            for block in chat_state.blocks.values():
                block.retry_at = 0
        case _:
            assert_never(item)
    writer.succeed(waiting)


async def _amend(writer: ChatWriter, item: items.Amend) -> None:
    if message_id := writer.chat_state.stamps.get(item.stamp):
        await writer.edit(message_id, writer.best_form(item.message), redraw=True)
    writer.finish(
        other
        for other in writer.outbox.waiting
        if isinstance(other.item, items.Amend)
        and other.item.stamp == item.stamp
        and other.item.wait
    )


async def _send_merged(writer: ChatWriter, first: Waiting, item: Notice | Relay) -> None:
    """Sends a notice or relayed message, merged with the similar ones that follow it."""
    secret = isinstance(item, Relay) or item.secret
    if isinstance(item, Relay) and await _outdated(writer, item):
        return
    message, merged, queue = item.message, [], writer.outbox.waiting
    for waiting in queue[queue.index(first) + 1 :]:
        following = waiting.item
        if not isinstance(following, Notice | Relay | Open) or following.thread != item.thread:
            continue
        if isinstance(following, Open) or not _mergeable(item, message, following):
            break
        message = Message(f"{message.text}\n\n{following.message.text}")
        merged.append(waiting)
    sent = await writer.send(writer.best_form(message), item.thread, secret)
    if isinstance(item, Notice) and item.stamp:
        writer.chat_state.note_stamp(sent, item.stamp)
    writer.finish(merged)
    if writer.private:
        panels.keep_urgent_last(writer, item.table, item.thread)


def _mergeable(first: Notice | Relay, so_far: Message, following: Notice | Relay) -> bool:
    text = f"{so_far.text}{following.message.text}"
    return (
        replace(following, message=first.message, at=first.at) == first
        and not any(each.keyboard or each.picture for each in (so_far, following.message))
        and len(text.encode("utf-16-le")) // 2 <= MERGED_LENGTH
        and text.count("<") <= MERGED_TAGS
    )


async def _outdated(writer: ChatWriter, relay: Relay) -> bool:
    if not relay.phase or writer.clock.now() - relay.at < writer.clock.span(RELAY_GRACE):
        return False
    return await writer.source.phase(relay.table) != relay.phase


async def _export(writer: ChatWriter, item: items.Export) -> None:
    if file := await writer.source.export(item.table, writer.chat_state.address):
        writer.wrote = True
        try:
            await writer.channel.send_file(*file, item.thread)
        except BadRequest as error:
            if not item.asker or classify(error) not in (Failure.NO_MEDIA, Failure.MUTED):
                raise
            await writer.source.export_elsewhere(item.table, item.asker)
