"""Showing a table again on request: `/status` and `/role`."""

from bot.delivery import items
from bot.store.transaction import Transaction
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running
from bot.tables.output import enqueue, private_panel, summaries
from bot.tables.transact import Actor
from engine.game import PUBLIC


async def show(tx: Transaction, table: Live, actor: Actor) -> None:
    """Reposts the table's panels in its own chat. In any other chat, replies with a summary."""
    private = actor.chat > 0
    seat = table.seat_of(actor.user) if private else PUBLIC
    if table.shows_in(actor.chat) and (panel := table.panel_of(PUBLIC)):
        items.post(tx, actor.chat, items.Repost(panel, at=tx.now, thread=table.thread))
        if private:
            enqueue.repost_panel(tx, table, seat)
        return
    way = enqueue.group_button(actor.t, table) if private else ()
    actor.reply(tx, summaries.summary(actor.t, table, seat, private), way)
    if private and isinstance(table, Running):
        show_card(tx, table, actor)
        if seat is not None:
            private_panel.show(tx, table, seat, Position(table).view(seat))


def show_card(tx: Transaction, table: Running, actor: Actor) -> None:
    """Sends the player their secret card and reposts their prompt, if they have either."""
    if (seat := table.seat_of(actor.user)) is None:
        return
    position = Position(table)
    if card := position.screens.card(enqueue.scene_for(table, seat), position.view(seat)):
        actor.reply_with(tx, enqueue.pictured(table, seat, card), secret=True)
    enqueue.repost_panel(tx, table, seat)
