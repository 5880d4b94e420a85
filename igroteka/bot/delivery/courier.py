"""Carries out one item of an outbox, and keeps the notes on it."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace
from telegram import Bot
from telegram.error import BadRequest

from igroteka.bot.clock import Clock
from igroteka.bot.delivery import items
from igroteka.bot.delivery.channel import Channel
from igroteka.bot.delivery.failures import Failure, classify
from igroteka.bot.delivery.items import AnyItem, Close, Lower, Notice, Open, Refresh, Relay
from igroteka.bot.delivery.outbox import Outbox, Posted, Rights, Waiting
from igroteka.bot.delivery.source import Rendered, Source
from igroteka.bot.messages import Message, Picture
from igroteka.bot.store.due import StoredItem

MERGED_LENGTH = 3000
MERGED_TAGS = 180
"""Opening and closing tags; Telegram keeps 100 entities."""
RIGHTS_TRUSTED = 60.0
REPLY_LIFETIME = 120.0
RELAY_GRACE = 5.0
"""Words written in a phase's last moments still arrive, as their writer was told they would."""


class NoPicture(Exception):
    """The picture could not be drawn."""


class Courier:
    """`done` and `added` say how the outbox is to change. A failed call leaves its item waiting."""

    def __init__(self, outbox: Outbox, bot: Bot, source: Source, clock: Clock) -> None:
        self.outbox = outbox
        self.notes = outbox.notes
        self.done: list[StoredItem] = list(outbox.discarded)
        self.added: list[AnyItem] = []
        self.wrote = False
        """A send or an edit was attempted, which counts against the limits even if it failed."""
        self._source = source
        self._clock = clock
        self._channel = Channel(bot, outbox.notes.address, self._draw)

    def finish(self, finished: Iterable[Waiting]) -> None:
        for waiting in list(finished):
            if waiting in self.outbox.waiting:
                self.outbox.waiting.remove(waiting)
                self.done.append(waiting.stored)

    def discard_obsolete(self) -> None:
        """Drop late replies, and panels that closed before they could be posted."""
        for waiting in list(self.outbox.waiting):
            item = waiting.item
            if isinstance(item, Close):
                self.finish(self.outbox.about(item.panel, Open, Lower, Refresh))
                if str(item.panel) not in self.notes.posted:
                    self.finish([waiting])
            elif item.room and self._clock.now() - item.at > self._clock.span(REPLY_LIFETIME):
                self.finish([waiting])

    async def carry(self, waiting: Waiting) -> None:
        match item := waiting.item:
            case Notice() | Relay():
                await self._announce(waiting, item)
            case items.Reply():
                await self._send(item.message, item.thread, item.secret, item.to)
            case items.Export():
                if file := await self._source.export(item.table):
                    self.wrote = True
                    await self._channel.send_file(*file, item.thread)
            case items.Edit():
                await self._edit(item.message_id, item.message)
            case Open() | Lower() | Refresh():
                await self._show(item)
            case Close():
                await self._close(item)
            case items.Erase():
                await self._erase(item)
            case items.Delete():
                await self._channel.delete(item.message_id)
            case items.Pin():
                posted = self.notes.posted.get(str(item.panel))
                if posted and (await self._rights()).pin:
                    await self._channel.pin(posted.message_id)
                    posted.pinned = True
            case items.Unpin():
                await self._channel.unpin(item.message_id)
            case items.Recheck():
                self.notes.rights, self.notes.no_photos_until = None, 0
                for block in self.notes.blocks.values():
                    block.retry_at = 0
            case _:
                assert_never(item)
        self.finish([waiting])

    async def _announce(self, first: Waiting, item: Notice | Relay) -> None:
        secret = isinstance(item, Relay) or item.secret
        if isinstance(item, Relay) and await self._outdated(item):
            return
        message, merged = item.message, []
        for waiting in self.outbox.waiting[self.outbox.waiting.index(first) + 1 :]:
            following = waiting.item
            if not isinstance(following, Notice | Relay | Open) or following.thread != item.thread:
                continue
            if isinstance(following, Open) or not _mergeable(item, message, following):
                break
            message = Message(f"{message.text}\n\n{following.message.text}")
            merged.append(waiting)
        await self._send(message, item.thread, secret)
        self.finish(merged)

    async def _outdated(self, relay: Relay) -> bool:
        if self._clock.now() - relay.at < self._clock.span(RELAY_GRACE):
            return False
        return await self._source.phase(relay.table) != relay.phase

    async def _show(self, item: Open | Lower | Refresh) -> None:
        """Edit a panel, or post it if it is to come down or has no message."""
        name = str(item.panel)
        old = self.notes.posted.get(name)
        fixed = item.fixed if isinstance(item, Open) else None
        rendered = Rendered(fixed, 0) if fixed else await self._source.render(item.panel)
        if rendered is None:
            return
        if old and isinstance(item, Refresh):
            message = self._fitted(rendered.message, photo=old.picture is not None)
            if message.digest() == old.digest or await self._rewrite(old, message):
                self._note(old, message, rendered)
            else:
                del self.notes.posted[name]
                self.added.append(Open(item.panel, at=item.at, thread=item.thread, pin=old.pinned))
            return

        message = self._fitted(rendered.message, self._clock.now() >= self.notes.no_photos_until)
        message_id = await self._send(message, item.thread, item.panel.viewer is not None)
        now = self._clock.now()
        posted = Posted(item.panel, message_id, "", now, rendered.phase_began, now, item.thread)
        if old:
            posted.phase_began, posted.shown_at = old.phase_began, old.shown_at
            self.added.append(items.Delete(old.message_id, at=now))
        self._note(posted, message, rendered)
        self.notes.posted[name] = posted
        if (old and old.pinned) or (isinstance(item, Open) and item.pin):
            self.added.append(items.Pin(item.panel, at=now))
        self.finish(self.outbox.about(item.panel, Open, Lower, Refresh))

    async def _close(self, item: Close) -> None:
        posted = self.notes.posted[str(item.panel)]
        if item.message is None:
            self.added.append(items.Delete(posted.message_id, at=item.at))
        else:
            message = self._fitted(item.message, photo=posted.picture is not None)
            there = message.digest() == posted.digest or await self._rewrite(posted, message)
            if there and posted.pinned:
                self.added.append(items.Unpin(posted.message_id, at=item.at))
        del self.notes.posted[str(item.panel)]

    async def _erase(self, item: items.Erase) -> None:
        if (await self._rights()).delete:
            if item.message_id:
                await self._channel.delete(item.message_id)
        elif not self.notes.complained:
            self.notes.complained = True
            self.added.append(Notice(Message(item.complaint), at=item.at, thread=item.thread))

    async def _rewrite(self, posted: Posted, message: Message) -> bool:
        """False if the message is gone, or is a photo that now has to be text."""
        if posted.picture is not None and message.picture is None:
            self.added.append(items.Delete(posted.message_id, at=self._clock.now()))
            return False
        return await self._edit(posted.message_id, message, _picture(message) != posted.picture)

    async def _edit(self, message_id: int, message: Message, redraw: bool = False) -> bool:
        self.wrote = True
        try:
            await self._channel.edit(message_id, message, redraw)
        except BadRequest as error:
            failure = classify(error)
            if failure not in (Failure.UNCHANGED, Failure.MESSAGE_GONE):
                raise
            return failure is Failure.UNCHANGED
        return True

    async def _send(
        self, message: Message, thread: int | None, secret: bool, to: int | None = None
    ) -> int:
        self.wrote = True
        return await self._channel.send(message, thread, secret, to)

    def _note(self, posted: Posted, message: Message, rendered: Rendered) -> None:
        now = self._clock.now()
        if self.wrote:
            posted.written_at = now
        posted.digest, posted.picture = message.digest(), _picture(message)
        if posted.phase_began != rendered.phase_began:
            posted.phase_began, posted.shown_at = rendered.phase_began, now

    def _fitted(self, message: Message, photo: bool) -> Message:
        if message.picture and not (photo and self._clock.now() >= self.notes.no_photos_until):
            return replace(message, text=message.picture.fallback, picture=None)
        return message

    async def _rights(self) -> Rights:
        now, rights = self._clock.now(), self.notes.rights
        if rights is None or now - rights.checked_at > self._clock.span(RIGHTS_TRUSTED):
            rights = self.notes.rights = await self._channel.rights(now)
        return rights

    async def _draw(self, picture: Picture) -> bytes:
        jpeg = await self._source.draw(picture)
        if jpeg is None:
            raise NoPicture
        return jpeg


def _picture(message: Message) -> str | None:
    return Message(message.picture.spec).digest() if message.picture else None


def _mergeable(first: Notice | Relay, so_far: Message, following: Notice | Relay) -> bool:
    text = f"{so_far.text}{following.message.text}"
    return (
        replace(following, message=first.message, at=first.at) == first
        and not (so_far.keyboard or following.message.keyboard)
        and len(text.encode("utf-16-le")) // 2 <= MERGED_LENGTH
        and text.count("<") <= MERGED_TAGS
    )
