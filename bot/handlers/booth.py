"""The link on a group's panel that brings its keys to the private chat."""

from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables import booth
from bot.tables.acting import Actor, act
from bot.tables.decline import Decline
from bot.tables.position import Position
from bot.tables.table import Running
from bot.telegram.buttons import Booth


async def follow_link(request: Request, link: Booth) -> None:
    async def show(tx: Transaction, table: Running, actor: Actor) -> None:
        if (seat := table.seat_of(actor.user)) is None:
            raise table.no_seat()
        if not booth.follow_link(tx, table, seat, Position(table).view(seat)):
            raise Decline("booth-closed")

    await act(request.host.store, request.actor, link.table, Running, show)
