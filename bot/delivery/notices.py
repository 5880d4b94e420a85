"""Sends notices and relayed messages, and merges neighbouring ones to save calls."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.delivery import crowding, panels, parts, plain, splitting
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.crowding import Addition
from bot.delivery.items import Amend, Notice, Open, Relay
from bot.delivery.outbox import Waiting
from bot.telegram.messages import Message, utf16_length

MERGED_LENGTH = 3000
MERGED_TAGS = 180
"""The most opening and closing tags in merged notices. Telegram keeps only 100 entities."""
RELAY_GRACE = 5.0
"""Seconds for which a relayed message is delivered even though its phase has ended.

Its writer has already been told that it would arrive.
"""
LATE = 60.0
"""After this many seconds in the outbox, a notice is checked again for its table's quiet hours."""


async def send(writer: ChatWriter, first: Waiting, item: Notice | Relay) -> None:
    """Sends the item, or its next part, merged with the similar items that follow it."""
    secret = isinstance(item, Relay) or item.secret
    stamp = item.stamp if isinstance(item, Notice) else ""
    if rest := writer.rest_of(first):
        message, amends = rest.message, list[Waiting]()
    elif isinstance(item, Relay) and await _outdated(writer, item):
        return
    else:
        message, amends = _amended(writer, item.message, stamp)
    neighbours, messages = ([], [message]) if stamp else _batch(writer, first, item, message)
    message = _joined(messages)
    if message.picture and not splitting.fits(message):
        if not message.picture.fixed and await _delays_prompt(writer, first):
            message = plain.without_picture(message)
        while len(messages) > 1 and not splitting.fits(message):
            neighbours, messages = neighbours[:-1], messages[:-1]
            message = _joined(messages)
    added = list[Addition]()
    if writer.crowded and isinstance(item, Notice) and not (rest or stamp or message.keyboard):
        message, added = await _with_additions(writer, [first, *neighbours], item, message)
    if item.table and not writer.silent and _has_waited(writer, item, LATE):
        writer.silent = await writer.source.is_quiet(item.table)
    await parts.send(writer, first, message, secret, stamp)
    writer.finish([*amends, *neighbours])
    crowding.finish(writer, added)
    if writer.private:
        panels.keep_urgent_last(writer, item.table, item.thread)


def _amended(writer: ChatWriter, message: Message, stamp: str) -> tuple[Message, list[Waiting]]:
    """Applies an `Amend` that has caught up with its notice. Also returns that item."""
    for waiting in writer.outbox.waiting if stamp else ():
        amend = waiting.item
        if isinstance(amend, Amend) and amend.stamp == stamp and not amend.wait:
            newer = amend.message if message.picture else plain.without_picture(amend.message)
            return newer, [waiting]
    return message, []


def _batch(
    writer: ChatWriter, first: Waiting, item: Notice | Relay, message: Message
) -> tuple[list[Waiting], list[Message]]:
    """Returns the later items that could share one text with the first, and all their messages."""
    neighbours, messages = list[Waiting](), [writer.pictured_if_allowed(message)]
    for waiting in _behind(writer, first):
        following = waiting.item
        if isinstance(following, Open):
            break
        if not isinstance(following, Notice | Relay):
            continue
        longer = [*messages, writer.pictured_if_allowed(following.message)]
        if replace(following, message=item.message, at=item.at) != item or not _mergeable(longer):
            break
        neighbours, messages = [*neighbours, waiting], longer
    return neighbours, messages


async def _with_additions(
    writer: ChatWriter, batch: list[Waiting], notice: Notice, message: Message
) -> tuple[Message, list[Addition]]:
    """Adds to the batch's message whatever would otherwise take a slot, as far as it fits."""
    behind = (w for w in _behind(writer, batch[-1]) if isinstance(w.item, Notice | Open))
    added = []
    for addition in (
        *crowding.closed_panels(writer, batch[0], notice),
        *await crowding.scenery(writer, next(behind, None), notice),
    ):
        if splitting.fits(longer := _joined([message, addition.message])):
            message = replace(longer, keyboard=addition.message.keyboard)
            added.append(addition)
    return message, added


def _mergeable(messages: Sequence[Message]) -> bool:
    text = "".join(plain.without_picture(each).text for each in messages)
    return (
        not any(each.keyboard for each in messages)
        and sum(bool(each.picture) for each in messages) <= 1
        and utf16_length(text) <= MERGED_LENGTH
        and text.count("<") <= MERGED_TAGS
    )


def _joined(messages: Sequence[Message]) -> Message:
    if len(messages) == 1:
        return messages[0]
    picture = next((each.picture for each in messages if each.picture), None)
    if picture and picture.fallback:
        fallback = "\n\n".join(plain.without_picture(each).text for each in messages)
        picture = replace(picture, fallback=fallback)
    return Message("\n\n".join(each.text for each in messages), picture=picture)


async def _delays_prompt(writer: ChatWriter, first: Waiting) -> bool:
    """Whether one more message would hold up the prompt of a game on a short clock."""
    tables = {w.item.panel.table for w in _behind(writer, first) if isinstance(w.item, Open)}
    return bool(tables - await writer.source.slow(tables))


def _behind(writer: ChatWriter, first: Waiting) -> list[Waiting]:
    queue = writer.outbox.waiting
    return [w for w in queue[queue.index(first) + 1 :] if w.item.thread == first.item.thread]


async def _outdated(writer: ChatWriter, relay: Relay) -> bool:
    if not (relay.phase and _has_waited(writer, relay, RELAY_GRACE)):
        return False
    return await writer.source.phase(relay.table) != relay.phase


def _has_waited(writer: ChatWriter, item: Notice | Relay, seconds: float) -> bool:
    return writer.clock.now() - item.at >= writer.clock.span(seconds)
