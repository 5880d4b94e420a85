"""How long a phase lasts at each pace, and who is not to be hurried at all."""

from msgspec.structs import replace

from bot.community.settings import timer_key
from bot.screens.protocol import Reminder
from bot.store.transaction import Transaction
from bot.tables.model.phase_clock import SLOW_SHARE, Nudge, PhaseClock
from bot.tables.model.position import people_awaited
from bot.tables.model.table import Running
from bot.tables.model.venue import Pace
from engine.game import Phase, Standing

QUIET_ALONE = 15 * 60
QUIET_ALOUD = 60 * 60
"""Seconds without a move after which a table with no clock pauses."""
WRAP_UP = 20
"""Seconds that a phase with no clock waits for computer players alone."""
LAST_CALL = 6
"""A slow game's reminder comes when one part in this many of the time is left."""


def wind(tx: Transaction, table: Running, phase: Phase, awaited: list[Standing]) -> PhaseClock:
    """The clock of a phase that begins now, given how those whom it waits for stand."""
    span, seconds = tx.clock.span, _seconds(table, phase, awaited)
    if table.pace is Pace.SLOW and table.earlier and seconds:
        # Hours past the deadline on show would give away that there is a secret phase.
        left = round((table.earlier.deadline - tx.now) / span(1))
        seconds = max(left, seconds // SLOW_SHARE)
    deadline = tx.now + span(seconds)
    limit = phase.max_hold and deadline + span(phase.max_hold)
    return PhaseClock(phase.id, tx.now, deadline, seconds, phase.audience, limit, phase.timer)


def nudge(tx: Transaction, table: Running, reminder: Reminder | None) -> Nudge | None:
    span, timing = tx.clock.span, table.timing
    if timing.untimed:
        return None
    if table.pace is Pace.SLOW:
        return Nudge((timing.deadline - timing.began) / LAST_CALL)
    if reminder is None:
        return None
    early = None if reminder.after is None else tx.now + span(reminder.after)
    return Nudge(span(min(reminder.before, timing.seconds / 2)), reminder.seat, early)


def follow(tx: Transaction, table: Running, phase: Phase, hold: int = 0) -> PhaseClock:
    """The clock after a move."""
    # A game that is being played out brings its own timeouts.
    timing = replace(table.timing, ripe=phase.ripe and not phase.unattended)
    if timing.untimed:
        wait = _patience(table) if people_awaited(table, phase) else WRAP_UP
        timing = timing.moved_to(tx.now + tx.clock.span(wait))
    return timing.hold(tx.now + tx.clock.span(hold)) if hold else timing


def _seconds(table: Running, phase: Phase, awaited: list[Standing]) -> int:
    """None at all, for no clock."""
    # Someone who is out may have walked off, and can no longer be removed.
    one_in_sight = len(awaited) == 1 and Standing.OUT not in awaited and not phase.discreet
    if len(table.humans) == 1 or (
        table.pace is Pace.UNTIMED and (phase.open_ended or one_in_sight)
    ):
        return 0
    if table.pace is Pace.SLOW:
        return table.slow_seconds
    return table.settings.seconds(timer_key(table.game, phase.timer), phase.seconds)


def _patience(table: Running) -> int:
    if table.pace is Pace.SLOW:
        return table.slow_seconds
    return QUIET_ALOUD if table.pace is Pace.UNTIMED else QUIET_ALONE
