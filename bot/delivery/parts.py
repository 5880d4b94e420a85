"""Sends and amends a message that may take several parts, such as a photo and more text.

One call is made at a time. The item keeps its place in the outbox until its last part has gone, and
the chat's state holds what is left of it.
"""

from msgspec.structs import replace

from bot.delivery import plain, splitting
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.items import Amend, Delete
from bot.delivery.outbox import Parts, Waiting
from bot.telegram.messages import Message


async def send(
    writer: ChatWriter,
    waiting: Waiting,
    message: Message,
    secret: bool,
    stamp: str,
    to: int | None = None,
) -> None:
    """Sends as much of the message as fits. `message` is the item's rest, if it has one."""
    chat_state, earlier = writer.chat_state, writer.rest_of(waiting)
    part, rest = splitting.split(writer.best_form(message))
    sent = await writer.send(part, waiting.item.thread, secret, None if earlier else to)
    if not earlier:
        chat_state.note_stamp(sent, stamp, Parts(bool(part.picture), secret))
    elif stamp in chat_state.stamps:
        chat_state.parts.setdefault(stamp, Parts()).later.append(sent)
    writer.leave_rest(waiting, rest)


async def amend(writer: ChatWriter, waiting: Waiting, item: Amend) -> None:
    """Rewrites the next part of the stamped message. Parts are added or deleted as needed."""
    chat_state = writer.chat_state
    if not (first_id := chat_state.stamps.get(item.stamp)):
        writer.leave_rest(waiting, None)
        return
    sent, earlier = chat_state.parts.get(item.stamp, Parts()), writer.rest_of(waiting)
    if earlier is None:
        done, rest = 0, await _amend_first(writer, first_id, item.message, sent.photo)
    else:
        done, (part, rest) = earlier.done, splitting.split(writer.best_form(earlier.message))
        if done <= len(sent.later):
            await writer.edit(sent.later[done - 1], part)
        else:
            # Other messages may have come between, so it is a reply to the first part.
            added = await writer.send(part, item.thread, sent.secret, first_id, silent=True)
            chat_state.parts.setdefault(item.stamp, sent).later.append(added)
    if rest is None:
        writer.added += [Delete(surplus, at=item.at) for surplus in sent.later[done:]]
        del sent.later[done:]
    writer.leave_rest(waiting, rest)


async def _amend_first(
    writer: ChatWriter, message_id: int, message: Message, photo: bool
) -> Message | None:
    """Edits the first part, and returns the rest.

    A text stays a text. A photo keeps its old picture if there can be no new one.
    """
    form = writer.best_form(message if photo else plain.without_picture(message))
    redraw = bool(form.picture)
    if photo and not redraw:
        form = replace(form, picture=plain.UNCHANGED_PICTURE)
    part, rest = splitting.split(form)
    return rest if await writer.edit(message_id, part, redraw) else None
