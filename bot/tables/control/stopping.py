"""Ending a lobby or a game early."""

from bot.store.transaction import Transaction
from bot.tables.lobby import lifecycle
from bot.tables.model.table import Live, Running
from bot.tables.output import enqueue
from bot.tables.play.match import Match
from bot.tables.transact import SYSTEM, Actor
from bot.telegram.messages import Message


async def stop(tx: Transaction, table: Live, actor: Actor = SYSTEM) -> None:
    if isinstance(table, Running):
        await Match(tx, table).stop()
    else:
        await lifecycle.close(tx, table, "lobby-cancelled")


async def abandon(tx: Transaction, table: Live, actor: Actor = SYSTEM) -> None:
    """Stops a table because the bot can no longer write in its chat."""
    if table.registered.game.secret_roles and isinstance(table, Running):
        for seat in table.humans:
            enqueue.notify(tx, table, seat, lambda table: Message(table.t("table-cut-off")))
    await stop(tx, table)
