"""Rate limiting for one chat: decides which outbox item goes next, and when. It does no I/O.

Telegram allows one message a second in a chat, and 20 a minute in a group, edits included. A slot
is one of those messages. Times are in seconds.
"""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from bot.delivery import calls, items
from bot.delivery.outbox import ChatState, Outbox, Waiting
from bot.runtime.clock import Clock
from bot.store.due import Load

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


class Rank(IntEnum):
    """An item's priority. Of the items that may go now, the lowest value goes first."""

    BOOKKEEPING = 0
    URGENT = 1
    HOUSEKEEPING = 2
    REFRESH = 3
    LOW = 4
    ERASE = 5
    CALL = 6


class Choice(NamedTuple):
    first: Waiting | None
    """The item to send now, unless every item must wait."""
    next_at: float | None
    """The earliest time at which an item may go, leaving out those that wait for a spare slot."""
    place: float | None
    """If items wait for a spare slot, the chat's place in that queue: when the first is due."""


@dataclass(frozen=True, slots=True)
class Pacer:
    """One chat's rate limiter."""

    clock: Clock
    group: bool
    load: Load

    def choose(self, outbox: Outbox, now: float) -> Choice:
        """Chooses the item to send now, and says when the chat should next be served."""
        ready = []
        next_at = place = math.inf
        for waiting in outbox.waiting:
            rank, at = self._rank_and_time(outbox.chat_state, waiting, now)
            if at <= now and (due := self._gives_way_until(outbox, waiting)):
                place = min(place, max(due, now))
                continue
            next_at = min(next_at, max(at, now))
            if at <= now:
                # A low-priority item that has waited ranks with refreshes, or a busy panel would
                # starve it.
                recent = rank is Rank.LOW and now - waiting.item.at < self.clock.span(STEADY_GAP)
                order = Rank.REFRESH if rank is Rank.LOW and not recent else rank
                ready.append((order, waiting.stored.serial, waiting))
        first = min(ready)[2] if ready else None
        return Choice(first, *(None if at == math.inf else at for at in (next_at, place)))

    def count(self, chat_state: ChatState, item: items.AnyItem, now: float) -> None:
        """Records a send or an edit against the chat's rate limits."""
        if self.group and isinstance(item, items.Requested):
            chat_state.replied = [*chat_state.replied, now][-REPLIES:]
        recent = [at for at in chat_state.sent if at > now - self.clock.span(WINDOW)]
        chat_state.sent = [*recent[-GROUP_SLOTS:], now] if self.group else [now]

    def _gives_way_until(self, outbox: Outbox, waiting: Waiting) -> float | None:
        """Returns when the item's patience runs out, if another chat needs the slot sooner."""
        item = waiting.item
        if not item.patience or items.needs_no_slot(item):
            return None
        if isinstance(item, items.Relay | items.Reply) and _is_followed(outbox, waiting):
            return None  # or the chat would get them out of order
        since = outbox.chat_state.waiting_since.get(waiting.key, item.at)
        due = since + self.clock.span(item.patience)
        return due if due > self.load.rival_due else None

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
                slot = self._refresh_slot(
                    chat_state, needs_repost=bool(posted and posted.needs_repost)
                )
                return Rank.REFRESH, max(earliest, slot)
            case items.Call():
                quiet = calls.postponed_until(self.clock, self.load.share, now)
                return Rank.CALL, max(earliest, self._unreserved_slot(chat_state), quiet)
            case items.Close() if self.group:
                # Close it soon: stale buttons and a running countdown would mislead the group.
                slot = self._slot(chat_state, GROUP_SLOTS - LAST_RESERVE)
                return Rank.HOUSEKEEPING, max(earliest, slot)
            case items.Close() | items.RemoveButtons():
                return Rank.LOW, max(earliest, self._unreserved_slot(chat_state))
            case _ if self.group and waiting.key in chat_state.rests:
                # An answer that has begun is finished soon, but after any prompt.
                return Rank.HOUSEKEEPING, max(earliest, self._unreserved_slot(chat_state))
            case _:
                # A private chat has no reserve to protect, so replies keep their order.
                rank = Rank.LOW if self.group else Rank.URGENT
                return rank, max(
                    earliest, self._unreserved_slot(chat_state), self._reply_slot(chat_state)
                )

    def _slot(self, chat_state: ChatState, slots: int) -> float:
        """Returns when the next message may go, if a group may use `slots` per minute."""
        sent = chat_state.sent
        at = sent[-1] + self.clock.span(GAP) if sent else 0
        if self.group and len(sent) >= slots:
            at = max(at, sent[-slots] + self.clock.span(WINDOW))
        return at

    def _unreserved_slot(self, chat_state: ChatState) -> float:
        return self._slot(chat_state, GROUP_SLOTS - RESERVE)

    def _refresh_slot(self, chat_state: ChatState, needs_repost: bool) -> float:
        if needs_repost:
            rested = chat_state.followed_at + self.clock.span(REPOST_GAP)
            return max(rested, self._slot(chat_state, REPOST_SLOTS))
        calm = chat_state.followed_at + self.clock.span(BUSY_FOR)
        saving = min(calm, self._slot(chat_state, BUSY_SLOTS))
        return max(self._unreserved_slot(chat_state), self._steady(chat_state), saving)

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


def _is_followed(outbox: Outbox, waiting: Waiting) -> bool:
    """Returns whether a later item in the outbox cannot wait."""
    serial = waiting.stored.serial
    return any(w.stored.serial > serial and not w.item.patience for w in outbox.waiting)
