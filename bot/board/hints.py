"""Hints: the move that the computer would make for a player, knowing only what they know."""

from typing import Any

from msgspec import Struct

from bot.board.frames import ViewerContext
from bot.runtime.pool import Pool
from bot.store.store import Store
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Running
from bot.tables.play.computer_worker import suggest
from engine.game import PUBLIC


class Hint(Struct, frozen=True):
    phase: str
    move: Any
    why: str


async def hint(store: Store, pool: Pool, context: ViewerContext) -> Hint:
    """Returns a suggested move. Raises `Decline` unless the viewer is the table's only person."""
    table, seat = context.table, context.viewer
    if not isinstance(table, Running) or not context.alone or seat is PUBLIC:
        raise Decline("board-no-hint")
    entries = await store.record(table.id, 0, table.steps)
    registered = table.registered
    question = registered.game, registered.agent, bytes(table.state), entries, seat
    async with pool.turn() as helper:
        move = await helper.run(suggest, *question)
    if move is None:
        raise Decline("board-no-hint")
    move, why = context.board.advise(context.scene, Position(table).view(seat), move)
    return Hint(table.timing.phase, move, why)
