"""The quiet hours that apply to a table."""

from bot.community.quiet_hours import QuietHours
from bot.runtime.clock import Clock
from bot.store.transaction import Transaction
from bot.tables.model.table import Table
from bot.tables.model.timeline import Timeline


def hours_of(table: Table) -> QuietHours | None:
    return table.settings.quiet_hours if table.pace.has_quiet_hours else None


def timeline(table: Table, clock: Clock) -> Timeline:
    hours = hours_of(table)
    return Timeline(clock.span, hours, clock.lead if hours else 0)


def is_quiet(table: Table, clock: Clock) -> bool:
    """Returns whether the table is in its quiet hours now."""
    return table.pace.has_quiet_hours and timeline(table, clock).is_quiet(clock.now())


def set_sound(tx: Transaction, table: Table) -> None:
    """Makes the transaction's further messages silent if the table is in its quiet hours."""
    tx.silent = table.pace.has_quiet_hours and timeline(table, tx.clock).is_quiet(tx.now)
