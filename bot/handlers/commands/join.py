"""Taking a seat, by `/join`, the Join button or a link."""

from bot.community.groups import QueueEntry
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.control import status
from bot.tables.lobby import queue, seating
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.output import enqueue
from bot.tables.play import moves
from bot.tables.play.match import Match
from bot.tables.transact import Actor, Answer
from bot.telegram import buttons
from bot.telegram.messages import Button
from engine.game import Standing


async def join(request: Request, words: str) -> None:
    async def command(tx: Transaction, table: Live, actor: Actor) -> None:
        if not isinstance(table, Running):
            await take_seat(request.guest, tx, table.as_lobby(), actor)
            return
        match, seat = Match(tx, table), table.seat_of(request.guest.user)
        if seat is None or match.standing(seat) is Standing.OUT:
            raise table.no_seat("join-late")
        if match.standing(seat) is Standing.PLAYING:
            raise Decline("join-already")
        await moves.take_seat_back(match, seat)
        if not table.shows_in(actor.chat):
            actor.reply(tx, actor.t("toast-back"), enqueue.group_button(actor.t, table))

    def has_room(table: Live) -> bool:
        if isinstance(table, Lobby):
            return not request.seated(table)
        seat = table.seat_of(request.user.id)
        assert isinstance(table, Running)
        return seat is not None and Position(table).standing(seat) is Standing.AWAY

    await request.act(command, await request.choose(has_room))


async def follow_link(request: Request, link: buttons.Join) -> None:
    """A room's link seats anyone. A group's seats only someone who has asked there."""

    async def command(tx: Transaction, table: Live, actor: Actor) -> None:
        if table.venue.invites_by_link:
            await enter_room(tx, table, request.guest, actor)
            return
        if not isinstance(table, Lobby):
            raise Decline("lobby-gone")
        if table.seat_of(actor.user) is None:
            if actor.user not in table.invited:
                raise Decline("join-from-group")
            try:
                await seating.join(tx, table, request.guest)
            except seating.Full as full:
                await _queue_up(tx, table, request.guest, actor, full)
                return
        t = actor.t
        actor.reply(
            tx, t("join-linked", game=t(f"{table.game}-title")), enqueue.group_button(t, table)
        )

    await request.act(command, link.table, gone="room-dead")


async def enter_room(tx: Transaction, table: Live, guest: Guest, actor: Actor) -> None:
    """Seats a person who followed a room's link, or shows the room if they are in it already."""
    if table.shows_in(actor.chat):
        await status.show(tx, table, actor)
    elif guest.user in table.banned:
        raise Decline("room-removed")
    elif isinstance(table, Lobby):
        await seating.join(tx, table, guest)
    else:
        raise Decline("room-dead")


async def take_promised_seat(request: Request) -> bool:
    """Seats a person who was invited to a lobby and pressed Start without using its link.

    Returns False if they have no such invitation.
    """
    for table in reversed(await request.tables()):
        if isinstance(table, Lobby) and request.user.id in table.invited:
            await follow_link(request, buttons.Join(table.id))
            return True
    return False


async def take_seat(guest: Guest, tx: Transaction, table: Lobby, actor: Actor) -> Answer:
    """Seats a person, or queues them if the lobby is full."""
    try:
        answer, t = await sit_down(tx, table, guest, actor), actor.t
    except seating.Full as full:
        return await _queue_up(tx, table, guest, actor, full)
    if answer.url and actor.typed:
        actor.reply(tx, t("join-private"), ((Button(t.plain("button-private"), url=answer.url),),))
    return answer


async def _queue_up(
    tx: Transaction, table: Lobby, guest: Guest, actor: Actor, full: seating.Full
) -> Answer:
    if not table.queues:
        raise full
    t, entry = actor.t, QueueEntry(guest.name, table.game)
    place, reachable = await queue.enter(tx, table.chat, guest, entry, t)
    key = "join-held" if table.held else "join-queued"
    if actor.typed:
        actor.reply(tx, t(key, place=place, **full.facts))
    if reachable:
        return Answer(t.plain(key, place=place, **full.facts), alert=True)
    return Answer(url=buttons.Next().link(table.bot_name))


async def sit_down(tx: Transaction, table: Lobby, guest: Guest, actor: Actor) -> Answer:
    """Seats a person. The answer has a link if they must open the bot's private chat first."""
    if await seating.join(tx, table, guest):
        return Answer(actor.t.plain("toast-join"))
    return Answer(url=buttons.Join(table.id).link(table.bot_name))
