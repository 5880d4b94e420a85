"""Live messages: posting, editing, bringing down and closing them."""

import math

from bot.delivery import plain
from bot.delivery.courier import Courier
from bot.delivery.items import Close, Delete, Lower, Open, Panel, Pin, Refresh, Unpin
from bot.delivery.outbox import Notes, Posted
from bot.delivery.source import Rendered
from bot.telegram.messages import Message


async def show(courier: Courier, item: Open | Lower | Refresh) -> None:
    old = courier.notes.posted.get(str(item.panel))
    fixed = item.fixed if isinstance(item, Open) else None
    chat = courier.notes.address
    rendered = Rendered(fixed, 0) if fixed else await courier.source.render(item.panel, chat)
    if rendered is None:
        if old:
            old.buried = 0
    elif old and isinstance(item, Refresh) and (rendered.slow or not old.sunk):
        await _refresh(courier, item, rendered, old)
    else:
        await _post(courier, item, rendered, old)


async def close(courier: Courier, item: Close) -> None:
    posted = courier.notes.posted[str(item.panel)]
    if item.message is None:
        courier.added.append(Delete(posted.message_id, posted.pinned, at=item.at))
    else:
        message = courier.fitted(item.message, photo=posted.picture is not None)
        if await _rewrite(courier, posted, message) and posted.pinned:
            courier.added.append(Unpin(posted.message_id, at=item.at))
    del courier.notes.posted[str(item.panel)]


async def pin(courier: Courier, item: Pin) -> None:
    posted = courier.notes.posted.get(str(item.panel))
    if posted and (await courier.rights()).pin:
        await courier.channel.pin(posted.message_id)
        posted.pinned = True


async def _refresh(courier: Courier, item: Refresh, rendered: Rendered, posted: Posted) -> None:
    message = courier.fitted(rendered.message, photo=posted.picture is not None)
    if await _rewrite(courier, posted, message):
        _note(courier, posted, message, rendered)
    else:
        del courier.notes.posted[str(item.panel)]
        courier.added.append(Open(item.panel, at=item.at, thread=item.thread, pin=posted.pinned))


async def _post(
    courier: Courier, item: Open | Lower | Refresh, rendered: Rendered, old: Posted | None
) -> None:
    panel, message = item.panel, courier.fitted(rendered.message)
    # Following the talk must not be noise: it rings for nobody, and leaves no notice of a new pin.
    following = old is not None and isinstance(item, Refresh)
    to = _main_message(courier.notes, panel) if isinstance(item, Open) and item.fixed else None
    quiet = plain.without_mentions(message) if following else message
    message_id = await courier.send(quiet, item.thread, panel.viewer is not None, to, following)
    now = courier.clock.now()
    if following:
        courier.notes.followed_at = now
    posted = Posted(panel, message_id, "", now, rendered.phase_began, now, item.thread)
    if old:
        posted.phase_began, posted.shown_at = old.phase_began, old.shown_at
        courier.added.append(Delete(old.message_id, old.pinned, at=now))
    _note(courier, posted, message, rendered)
    courier.notes.posted[str(panel)] = posted
    if (old and old.pinned and not following) or (isinstance(item, Open) and item.pin):
        courier.added.append(Pin(panel, at=now))
    courier.finish(courier.outbox.about(panel, Open, Lower, Refresh))
    # In a group, two live games would spend its messages on passing each other.
    if isinstance(item, Open) and (courier.private or rendered.slow):
        keep_urgent_last(courier, panel.table, item.thread)


def keep_urgent_last(courier: Courier, table: str | None, thread: int | None) -> None:
    """That table has just posted here unasked: panels with less time left go below it again."""
    here, now = courier.notes.following(thread), courier.clock.now()
    own = min((p.due for p in here if p.panel.table == table and p.due), default=math.inf)
    for posted in here:
        pending = courier.outbox.about(posted.panel, Open, Close)
        if posted.panel.table != table and now < posted.due < own and not pending:
            courier.added.append(Open(posted.panel, at=now, thread=posted.thread))


def _main_message(notes: Notes, reminder: Panel) -> int | None:
    """A reminder quotes its table's panel, so that a tap on the quotation leads there."""
    ids = (
        posted.message_id
        for posted in notes.posted.values()
        if (posted.panel.table, posted.panel.viewer) == (reminder.table, reminder.viewer)
        and posted.panel != reminder
    )
    return max(ids, default=None)


async def _rewrite(courier: Courier, posted: Posted, message: Message) -> bool:
    """False if the message is gone, or is a photo that now has to be text."""
    if message.digest() == posted.digest:
        return True
    if posted.picture is not None and message.picture is None:
        courier.added.append(Delete(posted.message_id, posted.pinned, at=courier.clock.now()))
        return False
    return await courier.edit(posted.message_id, message, _picture(message) != posted.picture)


def _note(courier: Courier, posted: Posted, message: Message, rendered: Rendered) -> None:
    now = courier.clock.now()
    if courier.wrote:
        posted.written_at = now
    posted.digest, posted.picture, posted.slow = message.digest(), _picture(message), rendered.slow
    posted.due = rendered.due
    if posted.phase_began != rendered.phase_began:
        posted.phase_began, posted.shown_at = rendered.phase_began, now


def _picture(message: Message) -> str | None:
    return Message(message.picture.spec).digest() if message.picture else None
