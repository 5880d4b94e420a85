"""The deep link on a group's panel that opens the player's private panel."""

from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Running
from bot.tables.output import private_panel
from bot.tables.transact import Actor, act
from bot.telegram.buttons import PrivatePanel


async def follow_link(request: Request, link: PrivatePanel) -> None:
    async def show(tx: Transaction, table: Running, actor: Actor) -> None:
        if (seat := table.seat_of(actor.user)) is None:
            raise table.no_seat()
        if not private_panel.follow_link(tx, table, seat, Position(table).view(seat)):
            raise Decline("private-panel-closed")

    await act(request.services.store, request.actor, link.table, Running, show)
