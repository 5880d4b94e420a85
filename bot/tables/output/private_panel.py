"""The private panel: a copy of the public panel's buttons that a player gets by asking."""

from typing import Any

from bot.delivery.items import Panel
from bot.store.transaction import Transaction
from bot.tables.model.table import Running
from bot.tables.output import enqueue
from bot.tables.transact import save
from engine.game import Seat

MARK = "+"
"""The prefix of a private panel's key."""


def is_one(panel: Panel | None) -> bool:
    return panel is not None and panel.key.startswith(MARK)


def key(table: Running, view: Any) -> str | None:
    """Returns the private panel's key, or None. A table with one reader needs no such panel."""
    name = None if table.venue.has_one_reader else table.registered.screens.private_panel_key(view)
    return name and MARK + name


def follow_link(tx: Transaction, table: Running, seat: Seat, view: Any) -> bool:
    """Like `show`, but opens the page that the link on the public panel names."""
    if draft := table.registered.screens.private_panel_draft(view):
        table.drafts[seat] = draft
        save(tx, table)
    return show(tx, table, seat, view)


def show(tx: Transaction, table: Running, seat: Seat, view: Any) -> bool:
    """Reposts the seat's prompt, or else opens its private panel.

    Returns False if it has neither.
    """
    if enqueue.repost_panel(tx, table, seat):
        return True
    if name := key(table, view):
        enqueue.open_panel(tx, table, seat, name)
        save(tx, table)
    return name is not None
