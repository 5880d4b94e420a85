"""Containing a bug or damaged data in one game: it is logged, and only that table is told."""

from bot.delivery import items
from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.store import search
from bot.store.keys import Kind
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lost_data
from bot.tables.admission import reservations
from bot.tables.model.table import Live
from bot.tables.output import enqueue
from bot.tables.results import finish
from bot.tables.transact import Actor, act_on_each
from bot.telegram.messages import Message
from bot.wording.texts import Language, texts

MAX_FAULTS = 3
"""A game whose timer fails this often is closed."""


async def report(store: Store, name: str, error: Exception, counts: bool = False) -> None:
    """Logs a fault and tells the table once. With `counts`, it counts towards `MAX_FAULTS`.

    Only faults of the timer count, so that a player cannot close a game by repeating a bad tap.
    """
    FAULTS.labels("table").inc()
    log.error("a table met a fault", table=name, **fault(error))

    async def tell(tx: Transaction, table: Live, actor: Actor) -> None:
        if table.faults and not counts:
            return
        table.faults += 1
        if table.faults >= MAX_FAULTS:
            await finish.close(tx, table, lambda table: Message(table.t("trouble-closed")))
            return
        if table.faults == 1:
            enqueue.tell(tx, table, "trouble-met")
        tx.save(name, table)

    await act_on_each(store, [name], tell)  # an unreadable table is closed by its timer


async def close_unreadable(
    store: Store, name: str, chat: int, thread: int, default: Language, error: Exception
) -> None:
    """Releases the chats of a table that cannot be decoded, and tells them.

    The table's key is kept for the operator to inspect.
    """
    FAULTS.labels("table").inc()
    log.error("a table is unreadable", table=name, **fault(error))
    chats = {chat}
    if chat >= 0:  # a room is shown in every private chat that has a reservation for it
        chats |= {*map(int, (await search.mentioning(store, name, Kind.ROOM))[Kind.ROOM])}

    async def tell(tx: Transaction) -> None:
        for each in filter(None, chats):
            await reservations.release_chat(tx, each, name)
            t = texts(await lost_data.language_in(store, each, default))
            notice = items.Notice(Message(t("trouble-closed")), at=tx.now, thread=thread or None)
            items.post(tx, each, notice)

    await store.change(tell)
