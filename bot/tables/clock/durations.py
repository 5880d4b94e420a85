"""Setting a running game's clock when a phase begins and after each move."""

from msgspec.structs import replace

from bot.community.settings import timer_key
from bot.screens.protocol import Reminder
from bot.store.transaction import Transaction
from bot.tables.model import quiet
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
    time, seconds = quiet.timeline(table, tx.clock), _seconds(table, phase, awaited)
    left = None
    if table.earlier and seconds:
        left = round(time.between(tx.now, table.earlier.deadline) / time.span(1))
        seconds = table.pace.secret_phase_seconds(seconds, left)
    timing = PhaseClock.starting(phase.id, tx.now, seconds, time)
    if table.earlier and seconds == left:  # rounding could put a whole night between the two
        timing = timing.moved_to(table.earlier.deadline, tx.now, time)
    limit = phase.max_hold and time.after(timing.deadline, time.span(phase.max_hold))
    return replace(timing, audience=phase.audience, hold_limit=limit, timer=phase.timer)


def after_move(tx: Transaction, table: Running, phase: Phase, hold: int = 0) -> PhaseClock:
    """Returns the clock after a move.

    `hold` keeps the phase open for at least that many seconds.
    """
    # When computers play out the rest of a game, they supply the timeouts themselves.
    timing = replace(table.timing, ripe=phase.ripe and not phase.unattended)
    if not (timing.untimed or hold):
        return timing
    time = quiet.timeline(table, tx.clock)
    if timing.untimed:
        idle_at = tx.now + time.span(COMPUTERS_ONLY_SECONDS)
        if people_awaited(table, phase):
            idle_at = time.after(tx.now, time.span(table.pace.idle_seconds(table.slow_seconds)))
        timing = timing.moved_to(idle_at, tx.now, time)
    return timing.hold(tx.now, time.span(hold), time) if hold else timing


def reminder_time(tx: Transaction, table: Running, wanted: Reminder | None) -> ReminderTime | None:
    """Returns when to send the current phase's reminder, or None if it has none."""
    if table.timing.untimed:
        return None
    return table.pace.reminder_time(table.timing, wanted, tx.now, quiet.timeline(table, tx.clock))


def _seconds(table: Running, phase: Phase, awaited: list[Standing]) -> int:
    """Returns the phase's length in seconds, or 0 if it has no time limit."""
    if len(table.humans) == 1 or not table.pace.has_deadline(phase, awaited):
        return 0
    return table.duration(table.settings.seconds(timer_key(table.game, phase.timer), phase.seconds))
