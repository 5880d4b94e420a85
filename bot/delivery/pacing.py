"""Rate limiting for one chat: decides which outbox item goes next, and when. It does no I/O.

Telegram allows one message a second in a chat, and 20 a minute in a group, edits included. A slot
is one of those messages. Times are in seconds.
"""

import math
from dataclasses import dataclass
from enum import IntEnum

from bot.delivery import calls, items
from bot.delivery.outbox import ChatState, Outbox, Waiting
from bot.runtime.clock import Clock

GAP = 1.01
WINDOW = 60.1
GROUP_SLOTS = 20
RESERVE = 5
"""A group's slots per minute that edits and replies leave free for prompts and notices."""
LAST_RESERVE = 2
"""The part of `RESERVE` that even closing a panel may not use."""

REPLIES = 3
"""Replies per minute in a group with an open panel, once `QUIET` of its slots are in use."""
QUIET = 8

STEADY_GAP = 4.5
"""The gap at which refreshes can go on indefinitely and leave a slot or two for other messages."""
BURST = 3
"""How many refreshes may be sent ahead of the `STEADY_GAP` schedule."""

REPOST_SLOTS = 17
"""Reposting a pushed-up panel may use part of `RESERVE`, but leaves enough for a new phase."""
REPOST_GAP = 6.0
"""The least time between such reposts, so that a flood of messages cannot starve replies."""
BUSY_SLOTS = 12
BUSY_FOR = 15.0
"""For this long after a repost, edits use only `BUSY_SLOTS`, to save slots for the next repost."""

ERASE_GAP = 1.0
"""People's messages are collected for this long, then deleted in one call."""

CROWDED = 0.7
"""The share of the bot's overall slots in use from which edits yield to other chats' prompts."""
CROWDED_GAP = 12.0
"""How long an edit is postponed at that load."""
JAMMED_GAP = 18.0
JAMMED_CLOSE = 60.0
"""With every slot in use: how long a refresh is postponed, and the closing of a private prompt."""
LOAD_CHECKS = 12
"""How many times the load is checked during a postponement, as a burst may end within a second."""


class Rank(IntEnum):
    """An item's priority. Of the items that may go now, the lowest value goes first."""

    BOOKKEEPING = 0
    URGENT = 1
    HOUSEKEEPING = 2
    REFRESH = 3
    LOW = 4
    ERASE = 5
    CALL = 6


@dataclass(frozen=True, slots=True)
class Pacer:
    """One chat's rate limiter. `load` is the share of the bot's overall slots in use."""

    clock: Clock
    group: bool
    load: float = 0

    def choose(self, outbox: Outbox, now: float) -> tuple[Waiting | None, float | None]:
        """Returns the item to send now, and the earliest time at which any item may go.

        The first is None if every item must wait. Both are None if the outbox is empty.
        """
        ready = []
        soonest = math.inf
        for waiting in outbox.waiting:
            rank, at = self._rank_and_time(outbox.chat_state, waiting, now)
            soonest = min(soonest, at)
            if at <= now:
                # A low-priority item that has waited ranks with refreshes, or a busy panel would
                # starve it.
                recent = rank is Rank.LOW and now - waiting.item.at < self.clock.span(STEADY_GAP)
                order = Rank.REFRESH if rank is Rank.LOW and not recent else rank
                ready.append((order, waiting.stored.serial, waiting))
        first = min(ready)[2] if ready else None
        return first, None if soonest == math.inf else max(soonest, now)

    def count(self, chat_state: ChatState, item: items.AnyItem, now: float) -> None:
        """Records a send or an edit against the chat's rate limits."""
        if self.group and isinstance(item, items.Requested):
            chat_state.replied = [*chat_state.replied, now][-REPLIES:]
        recent = [at for at in chat_state.sent if at > now - self.clock.span(WINDOW)]
        chat_state.sent = [*recent[-GROUP_SLOTS:], now] if self.group else [now]

    def _rank_and_time(
        self, chat_state: ChatState, waiting: Waiting, now: float
    ) -> tuple[Rank, float]:
        """Returns the item's priority, and the earliest time at which it may go."""
        item = waiting.item
        if isinstance(item, items.ChatChanged | items.MessageCount):
            return Rank.BOOKKEEPING, now
        if items.needs_no_slot(item):
            at = max(chat_state.paused_until, chat_state.free_items_paused_until)
            if isinstance(item, items.DeleteUserMessage):
                return Rank.ERASE, max(at, chat_state.erased_at + self.clock.span(ERASE_GAP))
            return Rank.HOUSEKEEPING, at
        block = chat_state.blocks.get(item.thread or 0)
        earliest = max(chat_state.paused_until, block.retry_at if block else 0)
        if isinstance(item, items.Greeting | items.Amend):
            earliest = max(earliest, item.at + self.clock.span(item.wait))
        match item:
            case items.Notice() | items.Open() | items.Relay():
                return Rank.URGENT, max(earliest, self._slot(chat_state, GROUP_SLOTS))
            case items.Refresh(panel=panel):
                posted = chat_state.posted.get(str(panel))
                quiet = self._postponed_until(posted.written_at, now, JAMMED_GAP) if posted else 0
                if item.echo and self.load >= CROWDED:
                    quiet = now + self.clock.span(CROWDED_GAP)
                slot = self._refresh_slot(
                    chat_state, needs_repost=bool(posted and posted.needs_repost)
                )
                return Rank.REFRESH, max(earliest, slot, quiet)
            case items.Call():
                quiet = calls.postponed_until(self.clock, self.load, now)
                return Rank.CALL, max(earliest, self._spare_slot(chat_state), quiet)
            case items.Close() if self.group:
                # Close it soon: stale buttons and a running countdown would mislead the group.
                slot = self._slot(chat_state, GROUP_SLOTS - LAST_RESERVE)
                return Rank.HOUSEKEEPING, max(earliest, slot)
            case items.Close() | items.RemoveButtons():
                quiet = self._postponed_until(item.at, now, JAMMED_CLOSE)
                return Rank.LOW, max(earliest, self._spare_slot(chat_state), quiet)
            case _ if self.group and waiting.key in chat_state.rests:
                # An answer that has begun is finished soon, but after any prompt.
                return Rank.HOUSEKEEPING, max(earliest, self._spare_slot(chat_state))
            case _:
                # A private chat has no reserve to protect, so replies keep their order.
                rank = Rank.LOW if self.group else Rank.URGENT
                return rank, max(
                    earliest, self._spare_slot(chat_state), self._reply_slot(chat_state)
                )

    def _slot(self, chat_state: ChatState, slots: int) -> float:
        """Returns when the next message may go, if a group may use `slots` per minute."""
        sent = chat_state.sent
        at = sent[-1] + self.clock.span(GAP) if sent else 0
        if self.group and len(sent) >= slots:
            at = max(at, sent[-slots] + self.clock.span(WINDOW))
        return at

    def _spare_slot(self, chat_state: ChatState) -> float:
        return self._slot(chat_state, GROUP_SLOTS - RESERVE)

    def _refresh_slot(self, chat_state: ChatState, needs_repost: bool) -> float:
        if needs_repost:
            rested = chat_state.followed_at + self.clock.span(REPOST_GAP)
            return max(rested, self._slot(chat_state, REPOST_SLOTS))
        calm = chat_state.followed_at + self.clock.span(BUSY_FOR)
        saving = min(calm, self._slot(chat_state, BUSY_SLOTS))
        return max(self._spare_slot(chat_state), self._steady(chat_state), saving)

    def _reply_slot(self, chat_state: ChatState) -> float:
        """Returns when the next reply may go. The limit keeps most slots for a game's panel."""
        if not chat_state.posted or len(chat_state.replied) < REPLIES:
            return 0
        return min(chat_state.replied[0] + self.clock.span(WINDOW), self._slot(chat_state, QUIET))

    def _steady(self, chat_state: ChatState) -> float:
        """Returns when the next refresh may go.

        Refreshes are spread out, or a burst would use up the minute's slots and freeze the panel.
        """
        if not (self.group and chat_state.sent):
            return 0
        gap = self.clock.span(STEADY_GAP)
        on_pace = max(at + (back - BURST) * gap for back, at in enumerate(chat_state.sent[::-1], 1))
        return min(on_pace, chat_state.sent[-1] + gap)

    def _postponed_until(self, since: float, now: float, if_jammed: float) -> float:
        """Returns when to reconsider an edit that is postponed under high load, else 0."""
        if self.load < CROWDED:
            return 0
        gap = self.clock.span(if_jammed if self.load >= 1 else CROWDED_GAP)
        return min(since + gap, now + gap / LOAD_CHECKS)
