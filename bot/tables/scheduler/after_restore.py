"""Reposting the panels of tables that a restore has set back to an earlier move."""

import asyncio
from contextlib import suppress

from bot.store.keys import Kind, Queue
from bot.store.store import Store
from bot.store.transaction import Repeated, Transaction
from bot.tables import lookup
from bot.tables.model import record
from bot.tables.model.table import Live, Running
from bot.tables.output import enqueue
from bot.tables.scheduler.key_expiry import AT_ONCE
from bot.tables.transact import Actor, Gone, act, act_on_each


async def redraw_all(store: Store) -> int:
    """Tells every open table that it was set back, reposts its panels, and returns their number."""
    await store.due.note_outage()
    timers = await store.due.members(Queue.TABLES)
    names = (timer.partition(":")[0] for timer in timers)
    # The tasks share one iterator, and their commits share Redis's round trips and fsyncs.
    await asyncio.gather(*(act_on_each(store, names, _redraw) for _ in range(AT_ONCE)))
    return len(timers)


async def check(store: Store, name: str, phase: str, started: float) -> None:
    """Reposts a table's panels if a stale button names a phase that its record has not reached.

    That is the only sign that Redis was restored, or failed over, while the bot ran. Replaying the
    record is costly, so it is done only if there was an outage or this process started during the
    phase.
    """
    table = await lookup.live_table(store, name)
    disturbed = max(started, await store.due.last_outage())
    if not isinstance(table, Running) or disturbed < table.timing.began:
        return
    if phase not in _phases(table, await store.record(name)):
        once = Actor(mark=(Kind.TAP, f"rewound{name}:{table.timing.phase}"))
        with suppress(Gone, Repeated):
            await act(store, once, name, Running, _redraw)


async def _redraw(tx: Transaction, table: Live, actor: Actor) -> None:
    enqueue.tell(tx, table, "table-rewound")
    for panel in table.panels:
        enqueue.repost_panel(tx, table, panel.viewer, urgent=True)


def _phases(table: Running, entries: list[bytes]) -> set[str]:
    game = table.registered.game
    states = record.states(game, table.setup, entries)
    return {game.phase(state).id for state in states if game.outcome(state) is None}
