"""`/kick`: a group's admin or a room's host removes a player."""

from functools import partial

from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.control import kicking
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live
from bot.tables.transact import Actor
from bot.telegram import buttons
from bot.telegram.messages import Message, rows


async def kick(request: Request, words: str) -> None:
    """Remove the player whose message is replied to, or offer a list to choose from."""
    await request.check_admin()

    async def offer(tx: Transaction, table: Live, actor: Actor) -> None:
        people = kicking.removable(table)
        if request.private:
            _check_own_room(table, actor)
            people.pop(actor.user, None)
            if not people:
                raise Decline("room-nobody-to-remove")
        keys = (buttons.Kick(table.id, user).button(name) for user, name in people.items())
        actor.reply(tx, actor.t("kick-whom"), rows(keys, 2))

    if target := request.replied_to:
        table = await request.choose(lambda table: kicking.name_of(table, target.user))
        await request.act(partial(_kick, request, target.user), table)
    else:
        await request.act(offer, await request.choose(lambda table: table.chat == request.chat))


async def kick_tap(request: Request, data: buttons.Kick) -> None:
    await request.check_admin()
    await request.act(partial(_kick, request, data.user), data.table, gone="game-over")


async def _kick(request: Request, user: int, tx: Transaction, table: Live, actor: Actor) -> None:
    if request.private:
        _check_own_room(table, actor)
    elif table.chat != actor.chat:
        raise Decline("game-over")
    key = "room-kicked" if request.private else "kicked"
    request.post_page(tx, Message(actor.t(key, name=await kicking.kick(tx, table, user))))


def _check_own_room(table: Live, actor: Actor) -> None:
    if not table.venue.kicks_in_private:
        raise Decline("group-only")
    if table.host != actor.user:
        raise Decline("room-opener-only")
