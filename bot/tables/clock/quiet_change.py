"""Applying a change of the chat's quiet hours to a table whose clock is running."""

from bot.community.settings import QUIET_HOURS, TIME_ZONE, Settings
from bot.store.transaction import Transaction
from bot.tables.model import quiet
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.output import enqueue
from bot.tables.transact import save
from bot.telegram.messages import Message
from engine.game import PUBLIC


def follow(tx: Transaction, table: Live, settings: Settings) -> None:
    """Gives the table these settings' quiet hours, moves its deadlines and tells its players."""
    if not table.pace.has_quiet_hours or settings.quiet_hours == quiet.hours_of(table):
        return
    old = quiet.timeline(table, tx.clock)
    table.chosen |= {key: settings.chosen.get(key, "") for key in (QUIET_HOURS, TIME_ZONE)}
    new = quiet.timeline(table, tx.clock)
    quiet.set_sound(tx, table)
    since = table.pause.since if isinstance(table, Running) and table.pause else tx.now
    if isinstance(table, Lobby) and table.unhurried:
        table.unhurried = table.unhurried.carried_over(since, old, new)
    else:
        table.timing = table.timing.carried_over(since, old, new)
    table.earlier = table.earlier and table.earlier.carried_over(since, old, new)
    if isinstance(table, Running):
        enqueue.notify(tx, table, PUBLIC, _announcement)
    for panel in table.panels:
        enqueue.refresh(tx, table, panel.viewer)
    save(tx, table)


def _announcement(table: Running) -> Message:
    t, hours = table.t, quiet.hours_of(table)
    return Message(t("quiet-applies", hours=hours.label(t)) if hours else t("quiet-lifted"))
