"""Turns one of the bot's messages, such as a menu, to another page."""

from telegram.error import BadRequest

from bot.delivery import plain
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.failures import Failure, classify
from bot.delivery.items import Delete, Edit
from bot.telegram.messages import Message


async def turn(writer: ChatWriter, item: Edit) -> None:
    """Edits the message. A photo cannot become a text, so then a new message replaces it."""
    chat_state = writer.chat_state
    page = writer.best_form(plain.in_one_message(item.message))
    if writer.predates_upgrade(item):
        chat_state.note_stamp(await writer.send(page, item.thread), item.stamp)
        return
    # A second tap on a photo may arrive after the first has replaced it.
    message_id = chat_state.replaced.get(item.message_id, item.message_id)
    photo = item.photo and message_id == item.message_id
    if (photo and not page.picture) or not await _edit(writer, message_id, page):
        old, message_id = message_id, await writer.send(page, item.thread, silent=True)
        writer.added.append(Delete(old, at=writer.clock.now()))
        chat_state.note_stamp(old, "")
        chat_state.replaced = {old: message_id}
    chat_state.note_stamp(message_id, item.stamp)


async def _edit(writer: ChatWriter, message_id: int, page: Message) -> bool:
    """Returns False if the page is a text and the message turns out to be a photo."""
    try:
        await writer.edit(message_id, page, redraw=True)
    except BadRequest as error:
        if classify(error) is not Failure.NOT_TEXT:
            raise
        return False
    return True
