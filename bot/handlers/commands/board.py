"""The deep link from a group to a web board. Telegram allows no Mini App button in a group."""

from bot.handlers.request import Request
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Table
from bot.tables.output import board_link
from bot.telegram.buttons import Board


async def follow_link(request: Request, link: Board) -> None:
    t, table = request.t, await request.services.store.read(Table, link.table)
    button = table and board_link.button(table, t, over=isinstance(table, Finished))
    if not (table and button):
        raise Decline("board-no-table")
    if request.services.api.mini_app.public_url is None:
        raise Decline("board-absent")
    await request.reply(t("board-offer", game=t(f"{table.game}-title")), ((button,),))
