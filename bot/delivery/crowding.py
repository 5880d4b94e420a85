"""Saves message slots on a crowded bot, by letting one notice do the work of several messages."""

from typing import NamedTuple

from bot.delivery import patience, plain
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.items import Close, Delete, Notice, Open
from bot.delivery.outbox import Waiting
from bot.telegram.messages import Message

TIDY_WITHIN = 120.0
"""Seconds after which a crowded bot gives up closing a private prompt. A tap on it gets a toast."""


class Addition(NamedTuple):
    """A waiting item whose text can be added to a notice, instead of taking a slot."""

    waiting: Waiting
    message: Message


def drop_late_tidying(writer: ChatWriter) -> None:
    """Drops the edits that would only tidy up, once they have waited for `TIDY_WITHIN`."""
    too_old = writer.clock.now() - writer.clock.span(TIDY_WITHIN)
    for waiting in list(writer.outbox.waiting):
        if waiting.item.patience == patience.TIDYING and waiting.item.at < too_old:
            writer.drop(waiting)


def closed_panels(writer: ChatWriter, first: Waiting, notice: Notice) -> list[Addition]:
    """Returns the last texts of the table's panels that were to be closed before this notice.

    A secret notice takes those of private panels, and a public one those of public panels.
    """
    queue = writer.outbox.waiting
    return [
        Addition(waiting, Message(last.text))
        for waiting in queue[: queue.index(first)]
        if isinstance(close := waiting.item, Close)
        and close.panel.table == notice.table
        and (close.panel.viewer is not None) == notice.secret
        and (last := close.message)
        and _is_only_text(last)
    ]


async def scenery(writer: ChatWriter, following: Waiting | None, notice: Notice) -> list[Addition]:
    """Returns the content of the item that follows the notice, if it opens a panel of scenery."""
    if following and isinstance(item := following.item, Open) and item.panel.table == notice.table:
        rendered = await writer.source.render(item.panel, writer.chat_state.address)
        if rendered and rendered.message.scenery and not rendered.slow:
            # The notice is never edited, so a live countdown would run on after the phase.
            still = plain.without_new_features(plain.without_picture(rendered.message))
            return [Addition(following, still)]
    return []


def finish(writer: ChatWriter, added: list[Addition]) -> None:
    """Marks the items as done, and deletes the panels whose last text has now been sent."""
    for waiting, _ in added:
        item = waiting.item
        if isinstance(item, Close):
            posted = writer.chat_state.posted.pop(str(item.panel))
            writer.added.append(Delete(posted.message_id, posted.pinned, at=item.at))
        writer.finish([waiting])


def _is_only_text(message: Message) -> bool:
    return not (message.picture or any(key.data for row in message.keyboard for key in row))
