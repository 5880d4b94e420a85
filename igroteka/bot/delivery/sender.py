"""One turn at a leased chat: deliver what may go now, and cope with whatever Telegram answers."""

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from igroteka.bot.api import Api, retry_seconds
from igroteka.bot.delivery import items
from igroteka.bot.delivery.courier import Courier, NoPicture
from igroteka.bot.delivery.failures import Failure, classify
from igroteka.bot.delivery.outbox import Block, Outbox, Waiting
from igroteka.bot.delivery.pacing import Pacer
from igroteka.bot.delivery.source import Source
from igroteka.bot.logs import log
from igroteka.bot.metrics import FAULTS
from igroteka.bot.store.codec import pack, unpack
from igroteka.bot.store.due import Address, Lease, Receipt
from igroteka.bot.store.store import Store

MAX_BACKOFF = 15.0
OUTAGE_FAILURES = 3
"""Failed calls in a row, to any chats, that mean Telegram is down."""
MUTED_RETRY = 15.0
MUTED_PATIENCE = 300.0
"""How long a game waits for a muted bot to be let back, or for a closed topic to reopen."""
NO_PHOTOS_FOR = 3600.0
MAX_ITEMS_A_TURN = 10


class Sender:
    def __init__(self, store: Store, api: Api, source: Source) -> None:
        self._store = store
        self._api = api
        self._source = source
        self._clock = store.clock

    async def __call__(self, lease: Lease) -> None:
        chat = int(lease.member)
        outbox = Outbox.read(lease.outbox)
        notes = outbox.notes
        address = unpack(lease.address, Address).chat if lease.address else chat
        fresh = self._readdress(outbox, address) if notes.address != address else []
        courier = Courier(outbox, self._api.bot, self._source, self._clock)
        courier.added += fresh
        courier.discard_obsolete()
        pacer = Pacer(self._clock, group=chat < 0, load=lease.load)

        # A lease comes with one message slot; items that need none may be done along the way.
        for _ in range(MAX_ITEMS_A_TURN):
            waiting, _ = pacer.choose(outbox, self._clock.now())
            if waiting is None or courier.wrote or courier.added:
                break
            await self._attempt(chat, courier, waiting)
            if courier.wrote:
                pacer.count(notes, waiting.item, self._clock.now())

        now = self._clock.now()
        receipt = Receipt(
            pack(notes),
            courier.done,
            [pack(item) for item in courier.added],
            used_slot=courier.wrote,
            worth_keeping=bool(notes.posted or notes.complained),
        )
        next_at = now if courier.added else pacer.choose(outbox, now)[1]
        await self._store.due.release(lease, next_at, receipt)

    async def _attempt(self, chat: int, courier: Courier, waiting: Waiting) -> None:
        notes = courier.notes
        try:
            await courier.carry(waiting)
        except RetryAfter as error:
            log.warning("telegram asks to wait", seconds=retry_seconds(error))
            until = self._clock.now() + retry_seconds(error)
            if items.is_chore(waiting.item):
                notes.chores_paused_until = until
            else:
                notes.paused_until = until
        except ChatMigrated as error:
            await self._source.moved(chat, error.new_chat_id)
            self._back_off(courier)
        except NoPicture:
            notes.no_photos_until = self._clock.now() + self._clock.span(NO_PHOTOS_FOR)
        except TelegramError as error:
            await self._recover(chat, courier, waiting, error)
        else:
            notes.failures = 0
            if courier.wrote:
                notes.blocks.pop(waiting.item.thread or 0, None)

    async def _recover(
        self, chat: int, courier: Courier, waiting: Waiting, error: TelegramError
    ) -> None:
        now, notes, thread = self._clock.now(), courier.notes, waiting.item.thread
        match classify(error):
            case Failure.PASSING:
                log.warning("telegram did not answer properly", error=type(error).__name__)
                self._back_off(courier)
                if self._api.transport.failures >= OUTAGE_FAILURES:
                    await self._store.due.note_outage()
            case Failure.NO_PHOTOS:
                notes.no_photos_until = now + self._clock.span(NO_PHOTOS_FOR)
            case Failure.MUTED if courier.wrote and waiting.item.room is None:
                block = notes.blocks.setdefault(thread or 0, Block(now, now))
                block.retry_at = now + self._clock.span(MUTED_RETRY)
                if now - block.since > self._clock.span(MUTED_PATIENCE):
                    await self._give_up(chat, courier, thread, whole_chat=False)
            case Failure.CHAT_GONE:
                await self._give_up(chat, courier, thread, whole_chat=True)
            case Failure.TOPIC_GONE:
                await self._give_up(chat, courier, thread, whole_chat=False)
            case failure:
                if failure is Failure.REJECTED:
                    FAULTS.labels("telegram").inc()
                    kind = type(waiting.item).__name__
                    log.error("telegram refused an item", item=kind, reason=error.message)
                if isinstance(waiting.item, items.Close):
                    notes.posted.pop(str(waiting.item.panel), None)
                courier.finish([waiting])

    def _back_off(self, courier: Courier) -> None:
        notes = courier.notes
        wait = min(2.0 ** min(notes.failures, 10), MAX_BACKOFF)
        notes.paused_until = self._clock.now() + self._clock.span(wait)
        notes.failures += 1

    async def _give_up(
        self, chat: int, courier: Courier, thread: int | None, whole_chat: bool
    ) -> None:
        notes = courier.notes
        lost = [
            w
            for w in courier.outbox.waiting
            if whole_chat or (w.item.thread == thread and not items.is_chore(w.item))
        ]
        panels = [p.panel for p in notes.posted.values() if whole_chat or p.thread == thread]
        tables = {panel.table for panel in panels}
        for _, item in lost:
            if isinstance(item, items.Open | items.Refresh):
                tables.add(item.panel.table)
            elif isinstance(item, items.Notice) and item.table:
                tables.add(item.table)
        await self._source.unreachable(chat, tables)
        courier.finish(lost)
        for panel in panels:
            del notes.posted[str(panel)]
        notes.blocks.pop(thread or 0, None)

    def _readdress(self, outbox: Outbox, address: int) -> list[items.AnyItem]:
        """Message ids do not survive an upgrade to a supergroup, so live panels are posted anew."""
        notes, now = outbox.notes, self._clock.now()
        if notes.address:
            # An old id could name somebody else's message in the new chat.
            by_id = items.Edit | items.Erase | items.Delete | items.Unpin
            stale = [w for w in outbox.waiting if isinstance(w.item, by_id)]
            outbox.waiting = [w for w in outbox.waiting if w not in stale]
            outbox.discarded += [w.stored for w in stale]
        fresh: list[items.AnyItem] = [
            items.Open(posted.panel, at=now, thread=posted.thread, pin=posted.pinned)
            for posted in notes.posted.values()
        ]
        notes.address, notes.posted, notes.rights, notes.blocks = address, {}, None, {}
        notes.paused_until = 0
        return fresh
