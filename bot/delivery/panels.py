"""Posts, edits, reposts and closes panels."""

import math

from bot.delivery import plain
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.items import Close, Delete, Open, Panel, Pin, Refresh, Repost, Unpin
from bot.delivery.outbox import ChatState, Posted
from bot.delivery.source import Rendered
from bot.telegram.messages import Message


async def show(writer: ChatWriter, item: Open | Repost | Refresh) -> None:
    """Renders the panel, and edits its message or posts a new one."""
    old = writer.chat_state.posted.get(str(item.panel))
    fixed = item.fixed if isinstance(item, Open) else None
    chat = writer.chat_state.address
    rendered = Rendered(fixed, 0) if fixed else await writer.source.render(item.panel, chat)
    if rendered is None:
        if old:
            old.buried = 0
    elif old and isinstance(item, Refresh) and (rendered.slow or not old.needs_repost):
        await _refresh(writer, item, rendered, old)
    else:
        await _post(writer, item, rendered, old)


async def close(writer: ChatWriter, item: Close) -> None:
    posted = writer.chat_state.posted[str(item.panel)]
    if item.message is None:
        writer.added.append(Delete(posted.message_id, posted.pinned, at=item.at))
    else:
        last = plain.in_one_message if posted.picture else plain.without_picture
        message = writer.best_form(last(item.message))
        if posted.picture and not message.picture:
            await writer.send(message, item.thread, item.panel.viewer is not None, silent=True)
            writer.added.append(Delete(posted.message_id, posted.pinned, at=item.at))
        elif await _rewrite(writer, posted, message) and posted.pinned:
            writer.added.append(Unpin(posted.message_id, at=item.at))
    del writer.chat_state.posted[str(item.panel)]


async def pin(writer: ChatWriter, item: Pin) -> None:
    posted = writer.chat_state.posted.get(str(item.panel))
    if posted and (await writer.rights()).pin:
        await writer.channel.pin(posted.message_id)
        posted.pinned = True


async def _refresh(writer: ChatWriter, item: Refresh, rendered: Rendered, posted: Posted) -> None:
    message = writer.best_form(plain.in_one_message(rendered.message))
    if posted.picture and not message.picture:  # no edit turns a photo into a text
        await _post(writer, item, rendered, posted)
    elif await _rewrite(writer, posted, message):
        _record_shown(writer, posted, message, rendered)
        writer.finish(writer.outbox.about(item.panel, Refresh))
    else:
        del writer.chat_state.posted[str(item.panel)]
        writer.added.append(Open(item.panel, None, posted.pinned, at=item.at, thread=item.thread))


async def _post(
    writer: ChatWriter, item: Open | Repost | Refresh, rendered: Rendered, old: Posted | None
) -> None:
    panel, message = item.panel, writer.best_form(plain.in_one_message(rendered.message))
    # An automatic repost is silent. It is not pinned again, as that would add a service message.
    following = old is not None and isinstance(item, Refresh)
    to = _main_message(writer.chat_state, panel) if isinstance(item, Open) and item.fixed else None
    shown = plain.without_mentions(message) if following else message
    secret, silent = panel.viewer is not None, following or rendered.quiet
    message_id = await writer.send(shown, item.thread, secret, to, silent)
    now = writer.clock.now()
    if following:
        writer.chat_state.followed_at = now
    posted = Posted(panel, message_id, "", rendered.phase_began, now, item.thread)
    if old:
        posted.phase_began, posted.shown_at = old.phase_began, old.shown_at
        writer.added.append(Delete(old.message_id, old.pinned, at=now))
    _record_shown(writer, posted, message, rendered)
    writer.chat_state.posted[str(panel)] = posted
    if (old and old.pinned and not following) or (isinstance(item, Open) and item.pin):
        writer.added.append(Pin(panel, at=now))
    writer.finish(writer.outbox.about(panel, Open, Repost, Refresh))
    # Not for a live game in a group: two of those would spend its rate limit on reposts.
    if isinstance(item, Open) and (writer.private or rendered.slow):
        keep_urgent_last(writer, panel.table, item.thread)


def keep_urgent_last(writer: ChatWriter, table: str | None, thread: int | None) -> None:
    """After `table` has posted unprompted, reposts other tables' panels with nearer deadlines."""
    here, now = writer.chat_state.following(thread), writer.clock.now()
    own = min((p.due for p in here if p.panel.table == table and p.due), default=math.inf)
    for posted in here:
        pending = writer.outbox.about(posted.panel, Open, Close)
        if posted.panel.table != table and now < posted.due < own and not pending:
            writer.added.append(Open(posted.panel, at=now, thread=posted.thread))


def _main_message(chat_state: ChatState, reminder: Panel) -> int | None:
    """Returns the id of the table's main panel. A reminder replies to it, so a tap leads there."""
    ids = (
        posted.message_id
        for posted in chat_state.posted.values()
        if (posted.panel.table, posted.panel.viewer) == (reminder.table, reminder.viewer)
        and posted.panel != reminder
    )
    return max(ids, default=None)


async def _rewrite(writer: ChatWriter, posted: Posted, message: Message) -> bool:
    """Edits the panel if its content has changed. Returns False if the message is gone."""
    if message.digest() == posted.digest:
        return True
    return await writer.edit(posted.message_id, message, _picture(message) != posted.picture)


def _record_shown(writer: ChatWriter, posted: Posted, message: Message, rendered: Rendered) -> None:
    posted.digest, posted.picture, posted.slow = message.digest(), _picture(message), rendered.slow
    posted.due = rendered.due
    if posted.phase_began != rendered.phase_began:
        posted.phase_began, posted.shown_at = rendered.phase_began, writer.clock.now()


def _picture(message: Message) -> str | None:
    return Message(message.picture.spec).digest() if message.picture else None
