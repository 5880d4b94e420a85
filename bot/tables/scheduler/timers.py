"""Works out a stored table's member of the queue of due work, for a backup."""

from bot.store.codec import unpack
from bot.tables.model.table import Finished, Live, Table


def timer_of(packed: bytes) -> tuple[str, float] | None:
    """Returns the table's timer and when it is due, or None if it waits for nothing."""
    table = unpack(packed, Table)
    held = table.withheld if isinstance(table, Finished) else None
    due = table.wakes if isinstance(table, Live) else held.until if held else None
    return None if due is None else (table.timer, due)
