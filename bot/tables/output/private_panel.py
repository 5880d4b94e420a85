"""A private panel that a player gets by asking, with the keys of the group's."""

from typing import Any

from bot.delivery.items import Panel
from bot.store.transaction import Transaction
from bot.tables.model.table import Running
from bot.tables.output import enqueue
from bot.tables.transact import save
from engine.game import Seat

MARK = "+"


def is_one(panel: Panel | None) -> bool:
    return panel is not None and panel.key.startswith(MARK)


def key(table: Running, view: Any) -> str | None:
    """A solo game's one panel is its player's own already."""
    name = None if table.venue.has_one_reader else table.registered.screens.private_panel_key(view)
    return name and MARK + name


def follow_link(tx: Transaction, table: Running, seat: Seat, view: Any) -> bool:
    """Like `show`, at the page that the link on the table's panel promises."""
    if draft := table.registered.screens.private_panel_draft(view):
        table.drafts[seat] = draft
        save(tx, table)
    return show(tx, table, seat, view)


def show(tx: Transaction, table: Running, seat: Seat, view: Any) -> bool:
    """The seat's prompt if it has one, or else a booth; false if there is neither."""
    if enqueue.bring_down(tx, table, seat):
        return True
    if name := key(table, view):
        enqueue.open_panel(tx, table, seat, name)
        save(tx, table)
    return name is not None
