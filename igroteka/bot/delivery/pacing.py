"""Which item of a chat's outbox goes next, and when. Pure.

Telegram allows a message a second in a chat, and 20 a minute in a group, edits included.
"""

import math
from dataclasses import dataclass
from enum import IntEnum

from igroteka.bot.clock import Clock
from igroteka.bot.delivery import items
from igroteka.bot.delivery.outbox import Notes, Outbox, Waiting

GAP = 1.01
WINDOW = 60.1
GROUP_SLOTS = 20
RESERVE = 5
"""Slots that only prompts and announcements may use."""

REPLIES = 3
"""Replies a minute that a group with a live panel gets, once `QUIET` of its slots are in use."""
QUIET = 8

STEADY_GAP = 4.5
"""Refreshes this far apart can go on for ever, and leave a slot or two for other messages."""
BURST = 3
"""How many refreshes may run ahead of that pace."""

CROWDED = 0.7
"""The share of the bot's slots in use above which edits give way to other chats' prompts."""
CROWDED_GAP = 12.0
CROWDED_RETRY = 2.0


class Rank(IntEnum):
    """Of the items that may go now, the lowest goes first."""

    BOOKKEEPING = 0
    URGENT = 1
    CHORE = 2
    REFRESH = 3
    SPARE = 4


@dataclass(frozen=True, slots=True)
class Pacer:
    clock: Clock
    group: bool
    load: float = 0

    def choose(self, outbox: Outbox, now: float) -> tuple[Waiting | None, float | None]:
        """What to do now, if anything; and when the first item may go, if there is one."""
        ready = []
        soonest = math.inf
        for waiting in outbox.waiting:
            rank, at = self._place(outbox.notes, waiting.item, now)
            soonest = min(soonest, at)
            if at <= now:
                # An edit that has waited goes before a refresh, or a busy panel would starve it.
                patient = rank is Rank.SPARE and now - waiting.item.at < self.clock.span(STEADY_GAP)
                order = rank if patient else min(rank, Rank.REFRESH)
                ready.append((order, waiting.stored.serial, waiting))
        first = min(ready)[2] if ready else None
        return first, None if soonest == math.inf else max(soonest, now)

    def count(self, notes: Notes, item: items.AnyItem, now: float) -> None:
        """Note a send or an edit."""
        if self.group and isinstance(item, items.Spare):
            notes.replied = [*notes.replied, now][-REPLIES:]
        recent = [at for at in notes.sent if at > now - self.clock.span(WINDOW)]
        notes.sent = [*recent[-GROUP_SLOTS:], now] if self.group else [now]

    def _place(self, notes: Notes, item: items.AnyItem, now: float) -> tuple[Rank, float]:
        if isinstance(item, items.Recheck):
            return Rank.BOOKKEEPING, now
        if items.is_chore(item):
            return Rank.CHORE, max(notes.paused_until, notes.chores_paused_until)
        block = notes.blocks.get(item.thread or 0)
        earliest = max(notes.paused_until, block.retry_at if block else 0)
        match item:
            case items.Notice() | items.Open() | items.Relay():
                return Rank.URGENT, max(earliest, self._slot(notes, GROUP_SLOTS))
            case items.Refresh(panel=panel):
                posted = notes.posted.get(str(panel))
                quiet = self._uncrowded(posted.written_at, now) if posted else 0
                slot = max(self._spare_slot(notes), self._steady(notes))
                return Rank.REFRESH, max(earliest, slot, quiet)
            case items.Close():
                quiet = self._uncrowded(item.at, now)
                return Rank.SPARE, max(earliest, self._spare_slot(notes), quiet)
            case _:
                # In private there is no reserve to guard, so a conversation keeps its order.
                rank = Rank.SPARE if self.group else Rank.URGENT
                return rank, max(earliest, self._spare_slot(notes), self._reply_slot(notes))

    def _slot(self, notes: Notes, slots: int) -> float:
        sent = notes.sent
        at = sent[-1] + self.clock.span(GAP) if sent else 0
        if self.group and len(sent) >= slots:
            at = max(at, sent[-slots] + self.clock.span(WINDOW))
        return at

    def _spare_slot(self, notes: Notes) -> float:
        return self._slot(notes, GROUP_SLOTS - RESERVE)

    def _reply_slot(self, notes: Notes) -> float:
        """However many commands are sent, a game's panel keeps most of the slots."""
        if not notes.posted or len(notes.replied) < REPLIES:
            return 0
        return min(notes.replied[0] + self.clock.span(WINDOW), self._slot(notes, QUIET))

    def _steady(self, notes: Notes) -> float:
        """Spread refreshes out, so that a rush does not freeze the panel for the next minute."""
        if not (self.group and notes.sent):
            return 0
        gap = self.clock.span(STEADY_GAP)
        on_pace = max(at + (back - BURST) * gap for back, at in enumerate(notes.sent[::-1], 1))
        return min(on_pace, notes.sent[-1] + gap)

    def _uncrowded(self, since: float, now: float) -> float:
        if self.load < CROWDED:
            return 0
        return min(since + self.clock.span(CROWDED_GAP), now + self.clock.span(CROWDED_RETRY))
