"""The button that sends a finished game's record as a file."""

from bot.delivery import items
from bot.handlers.request import Request
from bot.store.codec import Unreadable
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished
from bot.tables.transact import Actor, Answer, act
from bot.telegram import buttons

EXPORT_EVERY = 60
"""The fewest seconds between two sendings of a record to the same shared chat."""


async def export_tap(request: Request, data: buttons.Export) -> Answer:
    async def export(tx: Transaction, table: Finished, actor: Actor) -> Answer:
        if request.private and table.venue.has_group_chat:
            # The group's chronicle was opened in private. The file has secrets that it has not.
            if table.seat_of(actor.user) is None:
                raise Decline("record-players-only")
            items.post(tx, actor.chat, items.Export(table.id, at=tx.now, thread=actor.thread))
            return Answer(actor.t.plain("toast-record"))
        if not table.shows_in(actor.chat):
            raise Decline("record-gone")
        # Where each player has their own chat, they cannot use the copy that another asked for.
        just_sent = tx.now - table.exported < tx.clock.span(EXPORT_EVERY)
        if just_sent and not table.venue.copies_public_messages:
            raise Decline("record-sent")
        table.exported = tx.now
        tx.save(table.id, table)
        items.post(
            tx, actor.chat, items.Export(table.id, actor.user, at=tx.now, thread=table.thread)
        )
        return Answer(actor.t.plain("toast-record"))

    store = request.services.store
    try:
        return await act(store, request.actor, data.table, Finished, export, "record-gone")
    except Unreadable:
        raise Decline("record-gone") from None
