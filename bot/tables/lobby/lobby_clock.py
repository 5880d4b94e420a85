"""A lobby's clock: its deadline, the countdown when it is full, and the expiry of held seats."""

from msgspec.structs import replace

from bot.community.settings import LOBBY, LOBBY_TIMER
from bot.store.transaction import Transaction
from bot.tables.lobby import lobby_panel
from bot.tables.model import quiet
from bot.tables.model.phase_clock import PhaseClock, ReminderTime
from bot.tables.model.table import Lobby
from bot.tables.output import enqueue
from bot.tables.transact import save
from engine.game import PUBLIC

FULL_LOBBY_SECONDS = 15
"""Seconds from the last seat being taken to the start of the game."""


def restart(tx: Transaction, table: Lobby) -> None:
    """Gives the lobby its full time, starting now."""
    usual = table.settings.seconds(LOBBY_TIMER, LOBBY.seconds())
    seconds = max(table.duration(usual), table.venue.min_lobby_seconds)
    table.timing = PhaseClock.starting("lobby", tx.now, seconds, quiet.timeline(table, tx.clock))
    table.unhurried = None
    quiet.set_sound(tx, table)


def save_changes(tx: Transaction, table: Lobby) -> None:
    """Updates the clock, refreshes the panel and saves. Call it after any change to a lobby."""
    _update_clock(tx, table)
    enqueue.show_news(tx, table, PUBLIC)
    save(tx, table)


def _update_clock(tx: Transaction, table: Lobby) -> None:
    """Starts or cancels a full lobby's countdown, and sets a timer for holds and calls."""
    timing = table.timing
    full = table.venue.starts_by_itself and lobby_panel.is_full(table)
    soon = tx.now + tx.clock.span(FULL_LOBBY_SECONDS)
    if full and not table.unhurried and soon < timing.deadline:
        table.unhurried = timing
        timing = replace(timing, deadline=soon, seconds=FULL_LOBBY_SECONDS, skipped=0)
    elif not full and (usual := table.unhurried):
        deadline = max(usual.deadline, timing.deadline)
        table.unhurried = None
        timing = replace(timing, deadline=deadline, seconds=usual.seconds, skipped=usual.skipped)
    times = [table.calls_due, *(hold.until for hold in table.held.values())]
    first = min(filter(None, times), default=None)
    table.timing = replace(timing, reminder=ReminderTime(0, by=first) if first else None)
