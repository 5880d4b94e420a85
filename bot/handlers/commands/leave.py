"""`/leave`: finding the table that a person means to leave."""

from functools import partial

from bot.handlers.commands import watching
from bot.handlers.game_names import game_among
from bot.handlers.request import Request
from bot.tables import lookup
from bot.tables.control import leaving
from bot.tables.model.table import Lobby


async def leave(request: Request, words: str) -> None:
    if await watching.skips_to_result(request, words):
        return
    user, tables = request.guest.user, await request.tables()
    asked_here = request.private and not request.chosen
    talking = await lookup.still_talking(request.services.store, user) if asked_here else []
    if finished := [table for table in talking if game_among(words) in (None, table.game)]:
        # Leaving a finished table loses nothing, so it comes before giving up any running game.
        await request.change(partial(leaving.leave_finished, finished, request.actor))
        return
    # A lobby may be holding a seat that they have not taken.
    if len(tables) > 1 and not any(request.seated(t) or isinstance(t, Lobby) for t in tables):
        raise max(tables, key=lambda table: table.queues).no_seat()
    table = await request.choose(
        request.seated,
        lambda table: lookup.takes_part(table, user),
        lambda table: request.seated(table) or isinstance(table, Lobby),
    )
    await request.act(leaving.leave, table)
