"""Commands about a table that is open already: `/leave`, `/extend`, `/kick` and its record."""

from functools import partial

from bot.delivery import items
from bot.handlers.request import Request
from bot.handlers.rules_index import game_among
from bot.store.codec import Unreadable
from bot.store.transaction import Transaction
from bot.tables.admission import reservations
from bot.tables.control import actions
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Live, Lobby
from bot.tables.play import relays
from bot.tables.transact import Actor, Answer, act
from bot.telegram import buttons
from bot.telegram.messages import Message, rows

EXPORT_EVERY = 60


async def leave(request: Request, words: str) -> None:
    user, tables = request.guest.user, await request.tables()
    asked_here = request.private and not request.chosen
    rooms = await relays.rooms_still_talking(request.services.store, user) if asked_here else []
    if rooms := [room for room in rooms if game_among(words) in (None, room.game)]:
        # Hearing no more of a finished room costs nothing, so it goes before giving up any game.
        await request.change(partial(actions.leave_finished, rooms, request.actor))
        return
    # A lobby may be holding a seat that they have not taken.
    if len(tables) > 1 and not any(request.seated(t) or isinstance(t, Lobby) for t in tables):
        raise max(tables, key=lambda table: table.queues).no_seat()
    table = await request.choose(
        request.seated,
        lambda table: reservations.takes_part(table, user),
        lambda table: request.seated(table) or isinstance(table, Lobby),
    )
    await request.act(actions.leave, table)


async def extend(request: Request, words: str) -> None:
    table = await request.choose(request.seated)
    await request.act(actions.extend, table, vetted=True)


async def kick(request: Request, words: str) -> None:
    """Remove the player whose message is replied to, or offer a list to choose from."""
    await request.check_admin()

    async def offer(tx: Transaction, table: Live, actor: Actor) -> None:
        people = actions.removable(table)
        if request.private:
            _check_own_room(table, actor)
            people.pop(actor.user, None)
            if not people:
                raise Decline("room-nobody-to-remove")
        keys = (buttons.Kick(table.id, user).button(name) for user, name in people.items())
        actor.reply(tx, actor.t("kick-whom"), rows(keys, 2))

    if target := request.replied_to:
        table = await request.choose(lambda table: actions.name_of(table, target.user))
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
    request.post_page(tx, Message(actor.t(key, name=await actions.kick(tx, table, user))))


def _check_own_room(table: Live, actor: Actor) -> None:
    if not table.venue.kicks_in_private:
        raise Decline("group-only")
    if table.host != actor.user:
        raise Decline("room-opener-only")


async def export_tap(request: Request, data: buttons.Export) -> Answer:
    async def export(tx: Transaction, table: Finished, actor: Actor) -> Answer:
        if not table.shows_in(actor.chat):
            raise Decline("record-gone")
        # In a room each has a chat of their own, and nobody else's copy to take.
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
