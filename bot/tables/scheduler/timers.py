"""Works out a stored table's member of the queue of due work, for a backup."""

from bot.store.codec import unpack
from bot.tables.model.table import Finished, Live, Table


def timer_of(packed: bytes) -> tuple[str, float] | None:
    """Returns the table's timer and when it is due, or None if it waits for nothing."""
    table = unpack(packed, Table)
    if isinstance(table, Live) and table.wakes is not None:
        return table.timer, table.wakes
    if isinstance(table, Finished) and table.withheld:
        return table.timer, table.withheld.until
    return None
