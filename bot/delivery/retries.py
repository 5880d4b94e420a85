"""Handles a failed Bot API call: retry later, retry in a simpler form, or give up on the chat."""

from dataclasses import dataclass

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.delivery import items
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.failures import Failure, classify
from bot.delivery.outbox import UNKNOWN_PICTURE, Block, Posted, Waiting
from bot.delivery.source import Source
from bot.runtime.logs import log
from bot.runtime.metrics import FAULTS
from bot.store.store import Store
from bot.telegram.api import Api, retry_seconds
from bot.telegram.network import diagnose

MAX_BACKOFF = 15.0
OUTAGE_FAILURES = 3
"""This many consecutive failed calls, to any chats, mean that Telegram is down."""
MUTED_RETRY = 15.0
MUTED_TIMEOUT = 300.0
"""Seconds that a game waits for the bot to be unmuted, or for a closed topic to reopen."""
SLOW_RETRY = 300.0
"""Seconds between attempts in a slow game, in place of `MUTED_RETRY`."""
SLOW_TIMEOUT = 48 * 3600.0
"""The same timeout for a slow game. It is long because many groups close for the night."""
THROTTLED_PATIENCE = 1800.0
"""Seconds that a game waits while Telegram answers every call to its group with 429."""


@dataclass(frozen=True, slots=True)
class RetryPolicy:
    """Handles the failures during one lease of one chat."""

    chat: int
    writer: ChatWriter
    store: Store
    api: Api
    source: Source

    async def handle(self, error: TelegramError, waiting: Waiting) -> None:
        """Reacts to the error that this item's call raised."""
        item = waiting.item
        match classify(error):
            case _ if isinstance(error, RetryAfter):
                self._pause(item, retry_seconds(error))
            case _ if isinstance(error, ChatMigrated):
                await self.source.moved(self.chat, error.new_chat_id)
                self._back_off()
            case Failure.TRANSIENT:
                log.warning("telegram did not answer properly", error=str(diagnose(error)))
                self._back_off()
                if self.api.transport.failures >= OUTAGE_FAILURES:
                    await self.store.due.note_outage()
            case Failure.NO_BOARD:
                log.warning("telegram refuses PUBLIC_URL for the web board, so it is left out")
                self.api.mini_app.public_url = None
            case Failure.MUTED | Failure.NO_MEDIA if self.writer.wrote and item.queue_limit is None:
                await self._retry_blocked(item.thread)
            case Failure.CHAT_GONE:
                await self._give_up(item.thread, whole_chat=True)
            case Failure.TOPIC_GONE:
                await self._give_up(item.thread)
            case Failure.NOT_TEXT if posted := self._panel_edited_by(item):
                # An edit added a picture, but its answer was lost. The retry allows for that.
                posted.picture = UNKNOWN_PICTURE
            case Failure.REJECTED:
                await self._rejected(waiting, error.message)
            case _:
                self.writer.drop(waiting)

    async def stop_throttled_games(self) -> None:
        """Stops a group's games, except slow ones, if Telegram has rate-limited it for too long.

        That frees their players. Waiting items stay, and are delivered when the limit lifts.
        """
        chat_state, clock = self.writer.chat_state, self.store.clock
        if (
            self.chat > 0
            or not chat_state.throttled_since
            or chat_state.paused_until <= clock.now()
        ):
            return
        if chat_state.paused_until - chat_state.throttled_since > clock.span(THROTTLED_PATIENCE):
            tables = self.writer.outbox.tables()
            await self.source.unreachable(self.chat, tables - await self.source.slow(tables))

    def _panel_edited_by(self, item: items.AnyItem) -> Posted | None:
        if isinstance(item, items.Refresh | items.Close):
            return self.writer.chat_state.posted.get(str(item.panel))
        return None

    def _pause(self, item: items.AnyItem, seconds: float) -> None:
        log.warning("telegram asks to wait", seconds=seconds)
        chat_state, now = self.writer.chat_state, self.store.clock.now()
        if items.needs_no_slot(item):
            chat_state.free_items_paused_until = now + seconds
        else:
            chat_state.paused_until = now + seconds
            chat_state.throttled_since = chat_state.throttled_since or now

    def _back_off(self) -> None:
        chat_state = self.writer.chat_state
        chat_state.paused_until = self._from_now(
            min(2.0 ** min(chat_state.failures, 10), MAX_BACKOFF)
        )
        chat_state.failures += 1

    async def _rejected(self, waiting: Waiting, reason: str) -> None:
        item, kind = waiting.item, type(waiting.item).__name__
        if self.writer.simplify_next(waiting):
            log.warning("telegram refused an item; trying it plainer", item=kind, reason=reason)
            return
        FAULTS.labels("telegram").inc()
        log.error("telegram refused an item", item=kind, reason=reason)
        # Keep retrying: a game must not continue while nobody has seen its panel.
        if isinstance(item, items.Open) and not item.fixed:
            await self._retry_blocked(item.thread)
        else:
            self.writer.drop(waiting)
            if isinstance(item, items.Refresh):
                self.writer.added.append(items.Open(item.panel, at=item.at, thread=item.thread))

    async def _retry_blocked(self, thread: int | None) -> None:
        """Schedules a retry for a chat or topic that refuses messages, or gives up on timeout."""
        clock = self.store.clock
        block = self.writer.chat_state.blocks.setdefault(thread or 0, Block(clock.now(), 0))
        block.retry_at, waited = self._from_now(MUTED_RETRY), clock.now() - block.since
        if waited <= clock.span(MUTED_TIMEOUT):
            return
        tables = self.writer.outbox.tables(thread, whole_chat=False)
        slow = await self.source.slow(tables) if waited <= clock.span(SLOW_TIMEOUT) else set()
        if not slow:
            await self._give_up(thread)
            return
        block.retry_at = self._from_now(SLOW_RETRY)
        if tables - slow:
            await self.source.unreachable(self.chat, tables - slow)

    async def _give_up(self, thread: int | None, whole_chat: bool = False) -> None:
        outbox = self.writer.outbox
        await self.source.unreachable(self.chat, outbox.tables(thread, whole_chat))
        self.writer.finish(
            waiting
            for waiting in outbox.waiting
            if whole_chat
            or (waiting.item.thread == thread and not items.needs_no_slot(waiting.item))
        )
        for name, posted in list(outbox.chat_state.posted.items()):
            if whole_chat or posted.thread == thread:
                del outbox.chat_state.posted[name]
        outbox.chat_state.blocks.pop(thread or 0, None)

    def _from_now(self, seconds: float) -> float:
        return self.store.clock.now() + self.store.clock.span(seconds)
