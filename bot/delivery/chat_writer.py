"""Writes to one chat during one lease, with simpler formatting if Telegram refuses a message."""

from collections.abc import Iterable

from telegram.error import BadRequest

from bot.delivery import plain
from bot.delivery.channel import Channel
from bot.delivery.failures import Failure, classify
from bot.delivery.items import AnyItem, ById, Close, Open, Refresh, Repost
from bot.delivery.outbox import REPOST_AT, Outbox, Rights, Waiting
from bot.delivery.source import Source
from bot.runtime.clock import Clock
from bot.store.outbox import StoredItem
from bot.telegram.api import Api
from bot.telegram.messages import Message, Picture

RIGHTS_CACHED_FOR = 60.0
NO_NEW_FEATURES_FOR = 3600.0


class NoPicture(Exception):
    """The picture could not be drawn."""


class ChatWriter:
    """Sends and edits messages, and collects the resulting changes to the chat's outbox.

    `done` lists the items to remove and `added` those to append. An item whose call fails stays in
    the outbox.
    """

    def __init__(self, outbox: Outbox, api: Api, source: Source, clock: Clock) -> None:
        self.outbox = outbox
        self.chat_state = outbox.chat_state
        self.source = source
        self.clock = clock
        self.channel = Channel(api.bot, outbox.chat_state.address, self._draw, api.mini_app)
        self.done: list[StoredItem] = list(outbox.discarded)
        self.added: list[AnyItem] = []
        self.wrote = False
        """Whether a send or edit was attempted.

        Even a failed one counts against the rate limits.
        """
        self._message: Message | None = None
        self._silent = False
        self._refused = 0
        """How many forms of the current message Telegram has refused."""

    @property
    def private(self) -> bool:
        return self.chat_state.address > 0

    def begin(self, waiting: Waiting) -> None:
        """Starts an attempt at this item."""
        self._silent = waiting.item.silent
        self._message, self._refused = None, self.chat_state.refusals.get(waiting.key, 0)

    def succeed(self, waiting: Waiting) -> None:
        """Marks the item as done.

        If it got through only without countdowns and button colours, those are left out of this
        chat's messages for an hour.
        """
        message = self._message
        if self._refused == 1 and message and plain.without_new_features(message) != message:
            self.chat_state.plain_format_until = self.clock.now() + self.clock.span(
                NO_NEW_FEATURES_FOR
            )
        self.finish([waiting])

    def simplify_next(self, waiting: Waiting) -> bool:
        """Selects the message's next simpler form for the retry. Returns False if there is none."""
        if not self._message or self._refused + 1 >= len(plain.forms(self._message)):
            self.chat_state.refusals.pop(waiting.key, None)
            return False
        self.chat_state.refusals[waiting.key] = self._refused + 1
        return True

    def drop(self, waiting: Waiting) -> None:
        """Removes an item that cannot be delivered."""
        if isinstance(waiting.item, Close):
            self.chat_state.posted.pop(str(waiting.item.panel), None)
        self.finish([waiting])

    def finish(self, finished: Iterable[Waiting]) -> None:
        """Removes these items from the outbox."""
        for waiting in list(finished):
            if waiting in self.outbox.waiting:
                self.outbox.waiting.remove(waiting)
                self.done.append(waiting.stored)
                self.chat_state.refusals.pop(waiting.key, None)

    def best_form(self, message: Message, photo: bool = True) -> Message:
        """Returns the richest form of the message that this chat has not refused."""
        now = self.clock.now()
        if not photo or now < self.chat_state.no_photos_until:
            message = plain.without_picture(message)
        if now < self.chat_state.plain_format_until:
            message = plain.without_new_features(message)
        self._message = message
        return plain.forms(message)[: self._refused + 1][-1] if self._refused else message

    async def send(
        self,
        message: Message,
        thread: int | None,
        secret: bool = False,
        to: int | None = None,
        silent: bool = False,
    ) -> int:
        self.wrote, silent = True, silent or self._silent
        message_id = await self.channel.send(message, thread, secret, to, silent)
        self.count_below(thread, 1)
        return message_id

    async def edit(self, message_id: int, message: Message, redraw: bool = False) -> bool:
        """Edits a message. Returns False if it no longer exists or can no longer be edited."""
        self.wrote = True
        try:
            await self.channel.edit(message_id, message, redraw)
        except BadRequest as error:
            failure = classify(error)
            if failure not in (Failure.UNCHANGED, Failure.MESSAGE_GONE):
                raise
            return failure is Failure.UNCHANGED
        return True

    def count_below(self, thread: int | None, count: int) -> None:
        """Records `count` new messages below the topic's panels.

        A panel that is now too far up gets a refresh, which reposts it at the bottom.
        """
        for posted in self.chat_state.following(thread):
            posted.buried += count
            pending = self.outbox.about(posted.panel, Open, Repost, Refresh, Close)
            if posted.buried >= REPOST_AT and not pending:
                self.added.append(Refresh(posted.panel, at=self.clock.now(), thread=thread))

    def predates_upgrade(self, item: ById) -> bool:
        """Whether the item's message id is from before the group became a supergroup."""
        return item.address not in (0, self.chat_state.address)

    async def rights(self) -> Rights:
        """Returns the bot's rights in this chat, which are cached for a minute."""
        now, rights = self.clock.now(), self.chat_state.rights
        if rights is None or now - rights.checked_at > self.clock.span(RIGHTS_CACHED_FOR):
            rights = self.chat_state.rights = await self.channel.rights(now)
        return rights

    async def _draw(self, picture: Picture) -> bytes:
        jpeg = await self.source.draw(picture)
        if jpeg is None:
            raise NoPicture
        return jpeg
