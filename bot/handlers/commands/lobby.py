"""Taking a seat in a lobby, arranging it and starting its game."""

from functools import partial

from bot.community.groups import Wish
from bot.handlers.commands import game_args, queue
from bot.handlers.commands import table as table_commands
from bot.handlers.commands.settings_menu import Menu
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.control import actions
from bot.tables.lobby import panel, seating
from bot.tables.lobby.seating import Guest
from bot.tables.model.decline import Decline
from bot.tables.model.pace import BY_BUTTON
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.output import enqueue
from bot.tables.play import moves
from bot.tables.play.match import Match
from bot.tables.transact import Actor, Answer
from bot.telegram import buttons
from bot.telegram.messages import Button
from engine.agents import Level
from engine.game import Standing


async def join(request: Request, words: str) -> None:
    async def command(tx: Transaction, table: Live, actor: Actor) -> None:
        if not isinstance(table, Running):
            await take_seat(request.guest, tx, seating.waiting(table), actor)
            return
        match, seat = Match(tx, table), table.seat_of(request.guest.user)
        if seat is None or match.standing(seat) is Standing.OUT:
            raise table.no_seat("join-late")
        if match.standing(seat) is Standing.PLAYING:
            raise Decline("join-already")
        await moves.take_seat_back(match, seat)
        if not table.shows_in(actor.chat):
            actor.reply(tx, actor.t("toast-back"), enqueue.way_to(actor.t, table))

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
        actor.reply(tx, t("join-linked", game=t(f"{table.game}-title")), enqueue.way_to(t, table))

    await request.act(command, link.table, gone="room-dead")


async def enter_room(tx: Transaction, table: Live, guest: Guest, actor: Actor) -> None:
    if table.shows_in(actor.chat):
        await actions.status(tx, table, actor)
    elif guest.user in table.banned:
        raise Decline("room-removed")
    elif isinstance(table, Lobby):
        await seating.join(tx, table, guest)
    else:
        raise Decline("room-dead")


async def take_promised_seat(request: Request) -> bool:
    """Someone who was sent here to press Start may have come without the link."""
    for table in reversed(await request.tables()):
        if isinstance(table, Lobby) and request.user.id in table.invited:
            await follow_link(request, buttons.Join(table.id))
            return True
    return False


async def go(request: Request, words: str) -> None:
    await request.act(partial(_arrange, request, "go"), await _lobby_meant(request), vetted=True)


async def add_computers(request: Request, words: str) -> None:
    count, level = game_args.computers("addbot", words, usual=1)

    async def command(tx: Transaction, table: Live, actor: Actor) -> None:
        _check_may_arrange(table := seating.waiting(table), actor)
        seating.add_computers(tx, table, count, level)

    await request.act(command, await _lobby_meant(request), vetted=True)


async def _lobby_meant(request: Request) -> Live:
    def here(table: Live) -> bool:
        return table.shows_in(request.chat)

    table = await request.choose(lambda table: isinstance(table, Lobby), here, request.seated)
    if not here(table):
        raise Decline("game-elsewhere")
    return table


async def tap(request: Request, data: buttons.InLobby) -> Answer | None:
    if data.action == "remove":
        request.chosen = data.table
        await table_commands.kick(request, "")
        return None
    command, vetted = partial(_arrange, request, data.action), data.action not in ("join", "leave")
    return await request.act(command, data.table, vetted, gone="lobby-gone")


async def _arrange(
    request: Request, action: str, tx: Transaction, table: Live, actor: Actor
) -> Answer:
    table = seating.waiting(table)
    # Those who are called from the queue answer in private.
    called = action in ("join", "leave") and actor.user in table.spoken_for
    if not (table.shows_in(actor.chat) or called):
        raise Decline("hold-gone" if request.private else "lobby-gone")
    if table.venue.opener_in_charge and action != "leave" and not actor.admin:
        raise Decline("room-opener-only")
    match action:
        case "join":
            return await take_seat(request.guest, tx, table, actor)
        case "leave":
            await seating.leave(tx, table, actor.user)
        case "addbot":
            _check_may_arrange(table, actor)
            seating.add_computers(tx, table, 1, Level.HARD)
        case "delbot":
            _check_may_arrange(table, actor)
            seating.remove_computer(tx, table)
        case _ if (pace := BY_BUTTON.get(action)) and table.venue.offers(pace):
            _check_may_start(table, actor, request.settings["start"])
            await seating.set_pace(tx, table, pace)
        case "rules-of-room" if table.venue.opener_in_charge:
            page = Menu(actor.t, table.chat, table.settings).page("")
            actor.reply(tx, page.text, page.keyboard)
            return Answer()
        case "fill" | "go":
            _check_may_start(table, actor, request.settings["start"])
            if action == "fill" and (missing := panel.missing(table)):
                _check_may_arrange(table, actor)
                seating.add_computers(tx, table, missing, Level.HARD)
            await seating.start(tx, table)
        case _:
            raise Decline("tap-unknown")
    return Answer(actor.t.plain(f"toast-{action}"))


async def take_seat(guest: Guest, tx: Transaction, table: Lobby, actor: Actor) -> Answer:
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
    t, wish = actor.t, Wish(guest.name, table.game)
    place, reachable = await queue.enter(tx, table.chat, guest, wish, t)
    key = "join-held" if table.held else "join-queued"
    if actor.typed:
        actor.reply(tx, t(key, place=place, **full.facts))
    if reachable:
        return Answer(t.plain(key, place=place, **full.facts), alert=True)
    return Answer(url=buttons.Next().link(table.bot_name))


async def sit_down(tx: Transaction, table: Lobby, guest: Guest, actor: Actor) -> Answer:
    if await seating.join(tx, table, guest):
        return Answer(actor.t.plain("toast-join"))
    return Answer(url=buttons.Join(table.id).link(table.bot_name))


def _check_may_start(table: Lobby, actor: Actor, rule: str) -> None:
    opener, seated = actor.user == table.opener, table.seat_of(actor.user) is not None
    if not ({"opener": opener, "players": opener or seated}.get(rule) or actor.is_admin()):
        raise Decline(f"start-{rule}")


def _check_may_arrange(table: Lobby, actor: Actor) -> None:
    if table.venue.opener_in_charge and not actor.admin:
        raise Decline("room-opener-only")
    if table.settings["computers"] == "admins" and not actor.is_admin():
        raise Decline("computer-admins")
    if not (actor.user in (table.opener, *table.humans.values()) or actor.is_admin()):
        raise Decline("not-seated")
