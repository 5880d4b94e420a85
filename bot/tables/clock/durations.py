"""Setting a running game's clock when a phase begins and after each move."""

from msgspec.structs import replace

from bot.community.settings import timer_key
from bot.screens.protocol import Reminder
from bot.store.transaction import Transaction
from bot.tables.model.phase_clock import PhaseClock, ReminderTime
from bot.tables.model.position import people_awaited
from bot.tables.model.table import Running
from engine.game import Phase, Standing

COMPUTERS_ONLY_SECONDS = 20
"""Seconds that a phase with no time limit waits when only computer players have to move."""


def new_clock(tx: Transaction, table: Running, phase: Phase, awaited: list[Standing]) -> PhaseClock:
    """Returns the clock of a phase that begins now.

    `awaited` has the standing of each player that it waits for.
    """
    span, seconds = tx.clock.span, _seconds(table, phase, awaited)
    if table.earlier and seconds:
        left = round((table.earlier.deadline - tx.now) / span(1))
        seconds = table.pace.secret_phase_seconds(seconds, left)
    deadline = tx.now + span(seconds)
    limit = phase.max_hold and deadline + span(phase.max_hold)
    return PhaseClock(phase.id, tx.now, deadline, seconds, phase.audience, limit, phase.timer)


def after_move(tx: Transaction, table: Running, phase: Phase, hold: int = 0) -> PhaseClock:
    """Returns the clock after a move.

    `hold` keeps the phase open for at least that many seconds.
    """
    # When computers play out the rest of a game, they supply the timeouts themselves.
    timing = replace(table.timing, ripe=phase.ripe and not phase.unattended)
    if timing.untimed:
        idle = table.pace.idle_seconds(table.slow_seconds)
        wait = idle if people_awaited(table, phase) else COMPUTERS_ONLY_SECONDS
        timing = timing.moved_to(tx.now + tx.clock.span(wait))
    return timing.hold(tx.now + tx.clock.span(hold)) if hold else timing


def reminder_time(tx: Transaction, table: Running, wanted: Reminder | None) -> ReminderTime | None:
    """Returns when to send the current phase's reminder, or None if it has none."""
    if table.timing.untimed:
        return None
    return table.pace.reminder_time(table.timing, wanted, tx.now, tx.clock.span)


def _seconds(table: Running, phase: Phase, awaited: list[Standing]) -> int:
    """Returns the phase's length in seconds, or 0 if it has no time limit."""
    if len(table.humans) == 1 or not table.pace.has_deadline(phase, awaited):
        return 0
    return table.duration(table.settings.seconds(timer_key(table.game, phase.timer), phase.seconds))
