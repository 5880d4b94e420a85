"""A table that is back at an earlier move than its players saw, because data was restored."""

from contextlib import suppress

from bot.store.keys import Kind, Queue
from bot.store.store import Store
from bot.store.transaction import Repeated, Transaction
from bot.tables import lookup
from bot.tables.model import record
from bot.tables.model.table import Live, Running
from bot.tables.output import enqueue
from bot.tables.transact import Actor, Gone, act, act_on_each


async def redraw_all(store: Store) -> int:
    """Gives the number of open tables."""
    await store.due.note_outage()
    timers = await store.due.members(Queue.TABLES)
    await act_on_each(store, (timer.partition(":")[0] for timer in timers), _redraw)
    return len(timers)


async def check(store: Store, name: str, phase: str, started: float) -> None:
    """Redis can be restored, or fail over, without us. The sign is a button from the future.

    Only a phase that has seen an outage, or this process start, is worth the replay.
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
        enqueue.bring_down(tx, table, panel.viewer, urgent=True)


def _phases(table: Running, entries: list[bytes]) -> set[str]:
    game = table.registered.game
    states = record.states(game, table.setup, entries)
    return {game.phase(state).id for state in states if game.outcome(state) is None}
