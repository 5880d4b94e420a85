"""Pausing and resuming a game's clock. A paused table does not block other tables."""

from msgspec.structs import replace

from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.admission import reservations
from bot.tables.model import quiet
from bot.tables.model.decline import Decline
from bot.tables.model.table import Pause, Running
from bot.tables.output import enqueue
from bot.wording.durations import DAY

LONGEST = 7 * DAY
"""Seconds after which a pause expires."""


def pause(tx: Transaction, table: Running, why: str, asked: bool = False) -> None:
    """`why` is the key of the text that the table is told.

    `asked` says that people asked for it.
    """
    since = table.pause.since if table.pause else tx.now
    until = quiet.timeline(table, tx.clock).after(tx.now + tx.clock.span(LONGEST), 0)
    table.pause = Pause(since, until, asked)
    table.thinks, table.silent, table.pause_votes = None, [], {}
    enqueue.remove_reminder(tx, table)
    enqueue.tell_by_name(tx, table, why)
    _refresh(tx, table)


async def resume(tx: Transaction, table: Running) -> None:
    """Declines if a table that was opened during the pause conflicts with this one."""
    assert table.pause
    if rival := await reservations.conflicting_table(tx, table):
        key = "resume-taken" if isinstance(rival, Running) else "resume-lobby-open"
        raise Decline(key, game=table.t.plain(f"{table.game}-title"))
    was, table.pause = table.pause, None
    for seat, user in table.humans.items():
        try:
            if table.has_timed_secrets and lookup.takes_part(table, user):
                await reservations.reserve_seat(tx, table, user)
        except Decline:
            raise Decline("resume-elsewhere", name=table.players[seat].name) from None

    time = quiet.timeline(table, tx.clock)
    table.timing = table.timing.resumed(was.since, tx.now, time)
    table.earlier = table.earlier and table.earlier.resumed(was.since, tx.now, time)
    if not was.asked and not table.earlier:
        # The game paused itself when time ran out with nobody there, so the phase starts over.
        deadline = max(table.timing.deadline, time.after(tx.now, time.span(table.timing.seconds)))
        table.timing = replace(table.timing.moved_to(deadline, tx.now, time), reminded=False)
    table.called, table.pause_votes = [], {}
    _refresh(tx, table)


def _refresh(tx: Transaction, table: Running) -> None:
    for panel in table.panels:
        enqueue.refresh(tx, table, panel.viewer)
