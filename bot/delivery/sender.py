"""The work on a leased chat: deliver the items that may go now, then schedule the next visit."""

import math

from telegram.error import TelegramError

from bot.delivery import crowding, items, send_item
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.outbox import ChatState, Outbox, Waiting
from bot.delivery.pacing import Choice, Pacer
from bot.delivery.photos import NoPicture, Photos
from bot.delivery.retries import RetryPolicy
from bot.delivery.source import Source
from bot.store.codec import pack
from bot.store.due import Address, Lease
from bot.store.keys import DAY, WEEK
from bot.store.outbox import OutboxChanges
from bot.store.store import Store
from bot.telegram.api import Api

MAX_ITEMS_A_TURN = 10


class Sender:
    def __init__(self, store: Store, api: Api, source: Source, photos: Photos) -> None:
        self._store = store
        self._api = api
        self._source = source
        self._photos = photos
        self._clock = store.clock

    async def __call__(self, lease: Lease) -> None:
        chat = int(lease.member)
        outbox = Outbox.read(lease.outbox)
        chat_state = outbox.chat_state
        # A restored backup may hold send times later than the clock, which then catches up. Times
        # over a week ahead are treated as corrupt.
        chat_state.sent = [at for at in chat_state.sent if at < self._clock.now() + WEEK]
        self._clock.catch_up(max(chat_state.sent, default=0))
        moved = await self._store.open(Address, chat, lease.address or None)
        address = moved.chat if moved else chat
        fresh = self._switch_address(outbox, address) if chat_state.address != address else []
        writer = ChatWriter(lease, outbox, self._api, self._source, self._photos, self._store)
        writer.added += fresh
        send_item.discard_obsolete(writer)
        if writer.crowded:
            crowding.drop_late_tidying(writer)
        retry_policy = RetryPolicy(chat, writer, self._store, self._api, self._source)
        pacer = Pacer(self._clock, group=chat < 0, load=lease.load)
        if not outbox.waiting:
            await self._forget_orphans(chat_state)

        # A lease comes with one message slot, so stop after the first send or edit.
        for _ in range(MAX_ITEMS_A_TURN):
            waiting = pacer.choose(outbox, self._clock.now()).first
            if waiting is None or writer.wrote or writer.added:
                break
            await _attempt(writer, retry_policy, waiting)
            if writer.wrote:
                pacer.count(chat_state, waiting.item, self._clock.now())
        await retry_policy.stop_throttled_games()

        now = self._clock.now()
        outbox.note_waits()
        _, next_at, place = Choice(None, now, None) if writer.added else pacer.choose(outbox, now)
        changes = OutboxChanges(
            pack(chat_state),
            writer.done,
            [pack(item) for item in writer.added],
            used_slot=writer.wrote,
            worth_keeping=bool(
                chat_state.posted or chat_state.complained or chat_state.told_privacy_mode
            ),
            place=place,
        )
        if place is not None:
            # Come back to drop late tidying: its text may hold a name that `/forget` must erase.
            next_at = min(next_at or math.inf, now + self._clock.span(crowding.TIDY_WITHIN))
        if any(posted.slow for posted in chat_state.posted.values()):
            # Visit daily to renew the outbox's expiry, which a slow game's panel may outlive.
            next_at = next_at or now + DAY
        await self._store.due.release(lease, next_at, changes)

    async def _forget_orphans(self, chat_state: ChatState) -> None:
        """Forgets the slow-game panels whose table vanished without closing them."""
        for name, posted in list(chat_state.posted.items()):
            if posted.slow and await self._source.phase(posted.panel.table) is None:
                del chat_state.posted[name]

    def _switch_address(self, outbox: Outbox, address: int) -> list[items.AnyItem]:
        """Switches the outbox to a new chat id, and returns items that post its panels again.

        Message ids do not survive an upgrade to a supergroup.
        """
        chat_state, now = outbox.chat_state, self._clock.now()
        if chat_state.address:
            # An old id could name somebody else's message in the new chat.
            stale = [
                w for w in outbox.waiting if isinstance(w.item, items.ById) and not w.item.address
            ]
            outbox.waiting = [w for w in outbox.waiting if w not in stale]
            outbox.discarded += [w.stored for w in stale]
        fresh: list[items.AnyItem] = [
            items.Open(posted.panel, at=now, thread=posted.thread, pin=posted.pinned)
            for posted in chat_state.posted.values()
        ]
        chat_state.address, chat_state.posted, chat_state.rights, chat_state.blocks = (
            address,
            {},
            None,
            {},
        )
        chat_state.paused_until = chat_state.throttled_since = 0
        chat_state.stamps, chat_state.parts, chat_state.replaced = {}, {}, {}
        return fresh


async def _attempt(writer: ChatWriter, retry_policy: RetryPolicy, waiting: Waiting) -> None:
    chat_state = writer.chat_state
    try:
        await send_item.execute(writer, waiting)
    except NoPicture:
        # No message slot has been used, so the item is tried again at once.
        writer.text_only, writer.wrote = True, False
    except TelegramError as error:
        await retry_policy.handle(error, waiting)
    else:
        chat_state.failures = 0
        if writer.wrote:
            chat_state.throttled_since = 0
            chat_state.blocks.pop(waiting.item.thread or 0, None)
