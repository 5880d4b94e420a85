"""The buttons that open a game: Play again under a result, and those on a greeting."""

from bot.games import GAMES
from bot.handlers.commands import new_game
from bot.handlers.commands.join import enter_room
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.lobby import rooms
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Live, Table
from bot.tables.transact import Actor, Answer, save
from bot.telegram import buttons


async def open_next(request: Request, data: buttons.Open) -> Answer:
    """Opens a table like the finished one that the button names, or else a new one for its game."""
    if data.game not in GAMES:
        raise Decline("tap-unknown")
    last = await lookup.any_table(request.services.store, data.after)
    if last and last.venue.regroups_players and request.private:
        return await _room_again(request, last)
    if not (last and last.shows_in(request.chat)):
        return await new_game.game(request, data.game)
    if request.private:
        return await new_game.start_solo(request, last.game, "", last)
    return await new_game.open_in_group(request, last.game, last.pace, last.hours, last)


async def _room_again(request: Request, tapped: Table) -> Answer:
    """Opens the next room for the same players, or joins it if one of them has opened it."""
    last = await rooms.latest(request.services.store, tapped, request.chat)
    if isinstance(last, Finished):
        with_company = last.shows_in(request.chat) and not last.successor
        after = last.id if with_company else ""
        return await new_game.open_room(request, last.game, last.pace, last.hours, after)

    async def enter(tx: Transaction, table: Live, actor: Actor) -> Answer:
        if not table.shows_in(actor.chat):
            await enter_room(tx, table, request.guest, actor)
            return Answer(actor.t.plain("toast-join"))
        if (seat := table.seat_of(actor.user)) is not None and table.players[seat].unasked:
            table.players[seat].unasked = False
            save(tx, table)
        return Answer(actor.t.plain("room-again-done"))

    return await request.act(enter, last.id, gone="room-dead")
