"""Executes one outbox item."""

from typing import assert_never

from telegram.error import BadRequest

from bot.delivery import calls, deleting, items, notices, pages, panels, parts
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.failures import Failure, classify
from bot.delivery.items import Close, Notice, Open, Refresh, Relay, Repost
from bot.delivery.outbox import Waiting
from bot.telegram.messages import Message

REPLY_LIFETIME = 120.0


def discard_obsolete(writer: ChatWriter) -> None:
    """Drops expired droppable items, such as replies, and panels closed before they were posted."""
    outbox, clock = writer.outbox, writer.clock
    for waiting in list(outbox.waiting):
        item = waiting.item
        if isinstance(item, Close):
            writer.finish(outbox.about(item.panel, Open, Repost, Refresh))
            outbox.chat_state.scenery.pop(str(item.panel), None)
            if str(item.panel) not in outbox.chat_state.posted:
                writer.finish([waiting])
        elif writer.rest_of(waiting):
            continue
        elif item.queue_limit and clock.now() - item.at > clock.span(REPLY_LIFETIME):
            writer.finish([waiting])


async def execute(writer: ChatWriter, waiting: Waiting) -> None:
    """Makes the item's calls and marks it as done.

    The item stays queued if a call raises, or if it has a further part to send.
    """
    writer.begin(waiting)
    chat_state = writer.chat_state
    match item := waiting.item:
        case Notice() | Relay():
            await notices.send(writer, waiting, item)
        case items.Reply():
            message = rest.message if (rest := writer.rest_of(waiting)) else item.message
            await parts.send(writer, waiting, message, item.secret, item.stamp, item.to)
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
        case items.Edit():
            await pages.turn(writer, item)
        case items.Amend():
            await parts.amend(writer, waiting, item)
            _drop_delayed_amends(writer, item.stamp)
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


def _drop_delayed_amends(writer: ChatWriter, stamp: str) -> None:
    writer.finish(
        other
        for other in writer.outbox.waiting
        if isinstance(other.item, items.Amend)
        and other.item.stamp == stamp
        and other.item.wait
        and not writer.rest_of(other)
    )


async def _export(writer: ChatWriter, item: items.Export) -> None:
    if file := await writer.source.export(item.table, writer.chat_state.address):
        writer.wrote = True
        try:
            await writer.channel.send_file(*file, item.thread)
        except BadRequest as error:
            if not item.asker or classify(error) not in (Failure.NO_MEDIA, Failure.MUTED):
                raise
            await writer.source.export_elsewhere(item.table, item.asker)
