"""A game in progress, inside one transaction: inputs go to the engine, and its news goes out."""

import random
from typing import Any, Self

from msgspec import Raw

from igroteka.bot.delivery import items
from igroteka.bot.settings import timer_key
from igroteka.bot.store.codec import decode, encode
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import ending, posting, record, showing
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.table import Table, Timing, save
from igroteka.engine.game import (
    PUBLIC,
    Input,
    Phase,
    Refusal,
    Return,
    Seat,
    Standing,
    Step,
    Timeout,
    Viewer,
    Voice,
)

PAUSE = (1.5, 3.0)
"""Seconds that a computer player seems to think."""
UNHURRIED_COMPUTERS = 3
"""When more than this many may move at once, they share that pause."""
SOLO_WAITS = 15 * 60
"""Seconds that a solo game waits for its player to come back, before it is stopped."""


class Position:
    """A running table's state, to be read."""

    def __init__(self, table: Table, state: Any = None) -> None:
        self.table = table
        self.game = table.hosted.game
        self.screens = table.hosted.screens
        self.state = decode(table.state, self.game.state_type) if state is None else state

    @property
    def over(self) -> bool:
        return self.game.outcome(self.state) is not None

    @property
    def paused(self) -> bool:
        """Nobody else is kept waiting by a solo game, so it is not played on without its player."""
        table = self.table
        return table.solo and any(self.standing(seat) is Standing.AWAY for seat in table.humans)

    def view(self, viewer: Viewer) -> Any:
        return self.game.view(self.state, viewer)

    def standing(self, seat: Seat) -> Standing:
        return self.game.standing(self.state, seat)

    def voice(self, viewer: Viewer) -> Voice:
        return self.game.voice(self.state, viewer)


class Match(Position):
    def __init__(self, tx: Transaction, table: Table, state: Any = None) -> None:
        super().__init__(table, state)
        self.tx = tx

    @classmethod
    def begin(cls, tx: Transaction, table: Table) -> Self:
        step = table.hosted.game.start(table.setup)
        match = cls(tx, table, step.state)
        match._follow(None, step)
        if not (table.solo or table.settings["hush"] == "off" or match.voice(PUBLIC).aloud):
            # A bot without the right to delete hears no talk, so it has to ask now.
            check = items.Erase(None, table.t("hush-no-right"), at=tx.now, thread=table.thread)
            items.post(tx, table.chat, check)
        return match

    def apply(self, action: Input[Any]) -> None:
        """Raises the engine's `Refusal`, before anything has changed."""
        self._follow(action, self.game.apply(self.state, action))

    def request(self, action: Input[Any], seat: Seat, in_group: bool) -> None:
        """Like `apply`, for a person, who is told why not."""
        try:
            self.apply(action)
        except Refusal as refusal:
            scene = posting.scene_for(self.table, seat, in_group)
            raise Decline("verbatim", text=self.screens.refusal(scene, refusal)) from None

    async def save(self) -> None:
        self.table.state = Raw(encode(self.state))
        if (outcome := self.game.outcome(self.state)) is not None:
            await ending.finish(self.tx, self.table, self.view(PUBLIC), outcome)
        else:
            save(self.tx, self.table)

    def _follow(self, action: Input[Any] | None, step: Step[Any, Any]) -> None:
        tx, table = self.tx, self.table
        before, self.state = self.state, step.state
        record.append(tx, table, action, step.events)
        was = table.timing
        deadline = was.deadline
        if not self.over:
            phase = self.game.phase(self.state)
            resumed = table.solo and isinstance(action, Return)
            if phase.id != was.phase or isinstance(action, Timeout) or resumed:
                self._restart_clock(phase)
            self._hold(phase, step.hold)
            self._plan_thinking(phase)

        retimed = table.timing is not was or was.deadline != deadline
        showing.show_step(tx, table, before, step, retimed)
        if not self.over and table.timing.ripe and table.timing.held_until <= tx.now:
            self.apply(Timeout(table.timing.excused))

    def _restart_clock(self, phase: Phase) -> None:
        tx, table, span = self.tx, self.table, self.tx.clock.span
        seconds = table.settings.seconds(timer_key(table.game, phase.timer), phase.seconds)
        if self.paused:
            seconds = SOLO_WAITS
        timing = Timing(phase.id, tx.now, tx.now + span(seconds), seconds, phase.audience)
        if phase.max_hold:
            timing.hold_limit = timing.deadline + span(phase.max_hold)
        table.earlier = None if phase.audience is PUBLIC else table.timing_for(PUBLIC)
        table.timing, table.drafts, table.thinks = timing, {}, None
        posting.remove_reminder(tx, table)

        if phase.audience is PUBLIC:
            reminder = self.screens.reminder(posting.scene_for(table, PUBLIC), self.view(PUBLIC))
            if reminder:
                timing.remind_before = span(min(reminder.before, seconds / 2))
                if reminder.after is not None:
                    timing.awaited = reminder.seat
                    timing.awaited_until = tx.now + span(reminder.after)

    def _hold(self, phase: Phase, seconds: int) -> None:
        timing = self.table.timing
        # A game that is being played out brings its own timeouts.
        timing.ripe = phase.ripe and not phase.unattended
        if seconds:
            until = min(self.tx.now + self.tx.clock.span(seconds), timing.hold_limit)
            timing.held_until = max(timing.held_until, until)
            timing.deadline = max(timing.deadline, timing.held_until)

    def _plan_thinking(self, phase: Phase) -> None:
        if self.paused or not (phase.computers or phase.unattended):
            self.table.thinks = None
        elif self.table.thinks is None:
            share = UNHURRIED_COMPUTERS / max(UNHURRIED_COMPUTERS, len(phase.computers))
            self.table.thinks = self.tx.now + self.tx.clock.span(random.uniform(*PAUSE) * share)
