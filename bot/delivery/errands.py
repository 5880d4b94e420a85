"""Carrying out one item of an outbox."""

from typing import assert_never

from msgspec.structs import replace
from telegram.error import BadRequest

from bot.delivery import deleting, items, panels
from bot.delivery.courier import Courier
from bot.delivery.failures import Failure, classify
from bot.delivery.items import Close, Lower, Notice, Open, Refresh, Relay
from bot.delivery.outbox import Waiting
from bot.telegram.messages import Message

MERGED_LENGTH = 3000
MERGED_TAGS = 180
"""Opening and closing tags; Telegram keeps 100 entities."""
REPLY_LIFETIME = 120.0
RELAY_GRACE = 5.0
"""Words written in a phase's last moments still arrive, as their writer was told they would."""


def discard_obsolete(courier: Courier) -> None:
    """Drop late replies, and panels that closed before they could be posted."""
    outbox, clock = courier.outbox, courier.clock
    for waiting in list(outbox.waiting):
        item = waiting.item
        if isinstance(item, Close):
            courier.finish(outbox.about(item.panel, Open, Lower, Refresh))
            if str(item.panel) not in outbox.notes.posted:
                courier.finish([waiting])
        elif item.room and clock.now() - item.at > clock.span(REPLY_LIFETIME):
            courier.finish([waiting])


async def carry(courier: Courier, waiting: Waiting) -> None:
    courier.begin(waiting)
    notes = courier.notes
    match item := waiting.item:
        case Notice() | Relay():
            await _announce(courier, waiting, item)
        case items.Reply():
            await courier.send(courier.fitted(item.message), item.thread, item.secret, item.to)
        case items.TableList():
            tables = await courier.source.table_list(item, notes.address)
            await courier.send(courier.fitted(tables), item.thread, to=item.to)
        case items.VoteCount():
            if count := await courier.source.vote_count(item, notes.address):
                await courier.send(courier.fitted(count), item.thread)
        case items.Export():
            await _export(courier, item)
        case items.Edit() if courier.predates_upgrade(item):
            await courier.send(courier.fitted(item.message), item.thread)
        case items.Edit():
            await courier.edit(item.message_id, courier.fitted(item.message))
        case Open() | Lower() | Refresh():
            await panels.show(courier, item)
        case Close():
            await panels.close(courier, item)
        case items.Talk():
            courier.bury(item.thread, item.count)
        case items.Pin():
            await panels.pin(courier, item)
        case items.Unpin():
            await courier.channel.unpin(item.message_id)
        case items.Erase():
            await deleting.erase(courier, item)
        case items.EarCheck():
            if not notes.told_deaf and not (await courier.rights()).hear:
                notes.told_deaf = True
                complaint = Notice(Message(item.complaint), at=item.at, thread=item.thread)
                courier.added.append(complaint)
        case items.Delete():
            await deleting.delete_own(courier, item)
        case items.Disarm():
            courier.wrote = True
            await courier.channel.disarm(item.message_id)
        case items.Recheck():
            notes.rights, notes.no_photos_until = None, 0
            for block in notes.blocks.values():
                block.retry_at = 0
        case _:
            assert_never(item)
    courier.succeed(waiting)


async def _announce(courier: Courier, first: Waiting, item: Notice | Relay) -> None:
    secret = isinstance(item, Relay) or item.secret
    if isinstance(item, Relay) and await _outdated(courier, item):
        return
    message, merged, queue = item.message, [], courier.outbox.waiting
    for waiting in queue[queue.index(first) + 1 :]:
        following = waiting.item
        if not isinstance(following, Notice | Relay | Open) or following.thread != item.thread:
            continue
        if isinstance(following, Open) or not _mergeable(item, message, following):
            break
        message = Message(f"{message.text}\n\n{following.message.text}")
        merged.append(waiting)
    await courier.send(courier.fitted(message), item.thread, secret)
    courier.finish(merged)
    if courier.private:
        panels.keep_urgent_last(courier, item.table, item.thread)


def _mergeable(first: Notice | Relay, so_far: Message, following: Notice | Relay) -> bool:
    text = f"{so_far.text}{following.message.text}"
    return (
        replace(following, message=first.message, at=first.at) == first
        and not any(each.keyboard or each.picture for each in (so_far, following.message))
        and len(text.encode("utf-16-le")) // 2 <= MERGED_LENGTH
        and text.count("<") <= MERGED_TAGS
    )


async def _outdated(courier: Courier, relay: Relay) -> bool:
    if not relay.phase or courier.clock.now() - relay.at < courier.clock.span(RELAY_GRACE):
        return False
    return await courier.source.phase(relay.table) != relay.phase


async def _export(courier: Courier, item: items.Export) -> None:
    if file := await courier.source.export(item.table, courier.notes.address):
        courier.wrote = True
        try:
            await courier.channel.send_file(*file, item.thread)
        except BadRequest as error:
            if not item.asker or classify(error) not in (Failure.NO_MEDIA, Failure.MUTED):
                raise
            await courier.source.export_elsewhere(item.table, item.asker)
