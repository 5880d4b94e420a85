"""Writes to one chat during one lease, with simpler formatting if Telegram refuses a message."""

from collections.abc import Iterable
from functools import partial

from telegram.error import BadRequest

from bot.delivery import patience, plain
from bot.delivery.channel import Channel, PhotoCall, SentPhoto
from bot.delivery.failures import Failure, classify
from bot.delivery.items import AnyItem, ById, Close, Notice, Open, Refresh, Repost
from bot.delivery.outbox import REPOST_AT, Outbox, Rest, Rights, Waiting
from bot.delivery.photos import LONG_WAIT, NoPicture, Photos
from bot.delivery.source import Source
from bot.store.due import Lease
from bot.store.outbox import StoredItem
from bot.store.store import Store
from bot.telegram.api import Api
from bot.telegram.messages import Message, Picture

RIGHTS_CACHED_FOR = 60.0
NO_NEW_FEATURES_FOR = 3600.0
NO_PHOTOS_FOR = 3600.0


class ChatWriter:
    """Sends and edits messages, and collects the resulting changes to the chat's outbox.

    `done` lists the items to remove and `added` those to append. An item whose call fails stays in
    the outbox.
    """

    def __init__(
        self, lease: Lease, outbox: Outbox, api: Api, source: Source, photos: Photos, store: Store
    ) -> None:
        self.outbox = outbox
        self.chat_state = outbox.chat_state
        self.source = source
        self.clock = store.clock
        self.done: list[StoredItem] = list(outbox.discarded)
        self.added: list[AnyItem] = []
        self.wrote = False
        """Whether a send or edit was attempted.

        Even a failed one counts against the rate limits.
        """
        self.text_only = False
        """Set when a picture could not be had, for the remainder of this lease."""
        self.crowded = lease.load.crowded
        """Whether the bot is so short of message slots that it does with fewer messages."""
        self.silent = False
        """The current item's messages make no sound."""
        self._api = api
        self._chat = int(lease.member)
        self._keep_slot = partial(store.due.keep_slot, lease)
        self._photos = photos
        self._item: AnyItem | None = None
        self._message: Message | None = None
        self._refused = 0
        """How many forms of the current message Telegram has refused."""

    @property
    def channel(self) -> Channel:
        # Not stored: it refers to this object, and collecting such cycles would pause the bot.
        api, address = self._api, self.chat_state.address
        return Channel(api.bot, address, self._with_photo, api.mini_app, self.clock.lead)

    @property
    def private(self) -> bool:
        return self.chat_state.address > 0

    def begin(self, waiting: Waiting) -> None:
        """Starts an attempt at this item."""
        self._item, self.silent = waiting.item, waiting.item.silent
        self._message, self._refused = None, self.chat_state.refusals.get(waiting.key, 0)

    def succeed(self, waiting: Waiting) -> None:
        """Marks the item as done, unless it has a further part to send.

        If it got through only without countdowns and button colours, those are left out of this
        chat's messages for an hour.
        """
        message = self._message
        if self._refused == 1 and message and plain.without_new_features(message) != message:
            self.chat_state.plain_format_until = self.clock.now() + self.clock.span(
                NO_NEW_FEATURES_FOR
            )
        if not self.rest_of(waiting):
            self.finish([waiting])

    def rest_of(self, waiting: Waiting) -> Rest | None:
        """Returns what is left of the item, if a part of it has been sent."""
        rest = self.chat_state.rests.get(waiting.key)
        return rest if rest and rest.serial == waiting.stored.serial else None

    def leave_rest(self, waiting: Waiting, message: Message | None) -> None:
        """Records that a part of the item has been sent, and that `message` is left."""
        earlier = self.rest_of(waiting)
        self.chat_state.rests.pop(waiting.key, None)
        self.chat_state.refusals.pop(waiting.key, None)  # they were of the part that has gone
        if message:
            done = earlier.done + 1 if earlier else 1
            self.chat_state.rests[waiting.key] = Rest(waiting.stored.serial, done, message)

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
                self.chat_state.rests.pop(waiting.key, None)

    def pictured_if_allowed(self, message: Message) -> Message:
        barred = self.text_only or self.clock.now() < self.chat_state.no_photos_until
        return plain.without_picture(message) if barred else message

    def best_form(self, message: Message) -> Message:
        """Returns the richest form of the message that this chat has not refused."""
        message = self.pictured_if_allowed(message)
        if self.clock.now() < self.chat_state.plain_format_until:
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
        self.wrote, silent = True, silent or self.silent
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
            if failure is Failure.NO_MEDIA and not self.text_only:
                raise self._photos_forbidden() from None
            if failure not in (Failure.UNCHANGED, Failure.MESSAGE_GONE, Failure.NO_MEDIA):
                raise
            return failure is Failure.UNCHANGED
        return True

    def count_below(self, thread: int | None, count: int) -> None:
        """Records `count` new messages below the topic's panels.

        A panel that is now too far up gets a refresh, which reposts it at the bottom.
        """
        now, wait = self.clock.now(), patience.NEWS
        for posted in self.chat_state.following(thread):
            posted.buried += count
            pending = self.outbox.about(posted.panel, Open, Repost, Refresh, Close)
            soon = any(isinstance(w.item, Close) or w.item.patience <= wait for w in pending)
            if posted.buried >= REPOST_AT and not soon:
                self.added.append(Refresh(posted.panel, at=now, thread=thread, patience=wait))

    def predates_upgrade(self, item: ById) -> bool:
        """Whether the item's message id is from before the group became a supergroup."""
        return item.address not in (0, self.chat_state.address)

    async def rights(self) -> Rights:
        """Returns the bot's rights in this chat, which are cached for a minute."""
        now, rights = self.clock.now(), self.chat_state.rights
        if rights is None or now - rights.checked_at > self.clock.span(RIGHTS_CACHED_FOR):
            rights = self.chat_state.rights = await self.channel.rights(now)
        return rights

    async def _with_photo(self, picture: Picture, call: PhotoCall) -> SentPhoto:
        """Makes a call that carries a picture, or raises `NoPicture`."""
        if not await self.source.wants_pictures(self._chat):
            raise NoPicture
        if not (urgent := self._is_urgent()):
            await self._keep_slot(LONG_WAIT)
        try:
            return await self._photos.send(self._chat, picture, call, urgent)
        except BadRequest as error:
            if classify(error) is not Failure.NO_MEDIA:
                raise
            raise self._photos_forbidden() from None

    def _photos_forbidden(self) -> NoPicture:
        """Stops photos in this chat for a while, and returns the exception to raise."""
        self.chat_state.no_photos_until = self.clock.now() + self.clock.span(NO_PHOTOS_FOR)
        return NoPicture()

    def _is_urgent(self) -> bool:
        """Whether waiting for the current item's picture could delay a role card or a prompt."""
        item, posted = self._item, self.chat_state.posted
        if any(isinstance(waiting.item, Open) for waiting in self.outbox.waiting):
            return True
        if isinstance(item, Notice) and item.secret:
            return True
        if isinstance(item, Refresh | Close) and (old := posted.get(str(item.panel))):
            return old.picture is None  # to turn a photo into a text costs more than to wait
        return any(p.due and not self.outbox.about(p.panel, Close) for p in posted.values())
