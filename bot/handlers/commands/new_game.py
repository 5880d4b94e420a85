"""Opening a table: a group's lobby, a solo game or a room."""

from bot.community.groups import Group, group_url
from bot.community.people import Person
from bot.community.settings import WhoStarts, deck_key
from bot.games import DECKS, GAMES
from bot.handlers.commands import game_args, lobby
from bot.handlers.commands.join import sit_down, take_seat
from bot.handlers.game_names import game_called, split_game
from bot.handlers.request import Request
from bot.screens.decks import DECK
from bot.store.transaction import Transaction
from bot.tables.admission import reservations
from bot.tables.control import status
from bot.tables.lobby import (
    computer_seats,
    deck_choice,
    lifecycle,
    lobby_clock,
    lobby_panel,
    rooms,
    seating,
)
from bot.tables.lobby.queue import call_last_players
from bot.tables.model.decline import Decline
from bot.tables.model.pace import LIVE, SLOW, Pace
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.table import Finished, Live, Lobby, Table
from bot.tables.model.venue import GROUP, ROOM, SOLO, Venue
from bot.tables.output import headings, tips
from bot.tables.play.stories import characters_met
from bot.tables.transact import Actor, Answer
from bot.telegram import buttons
from bot.telegram.messages import rows
from bot.wording import names
from bot.wording.texts import lines

MAX_BACKLOG = 10
"""With a message this many seconds overdue for lack of a slot, new lobbies are declined."""


async def game(request: Request, name: str, words: str = "") -> Answer:
    """Handles a game's own command, such as `/mafia`."""
    deck, words = game_args.deck(name, words)
    asked = game_args.tempo(name, words)
    game_args.check_no_roles(name, asked.rest)
    if request.private and asked.pace and not SOLO.offers(asked.pace) and not asked.rest.strip():
        # They asked for a pace that a solo game does not offer, so open a room instead.
        return await open_room(request, name, asked.pace, asked.hours, deck=deck)
    if request.private:
        return await start_solo(request, name, asked.rest, deck=deck)
    usual = SLOW if request.settings.slow_by_default else LIVE
    pace = asked.pace if asked.pace and GROUP.offers(asked.pace) else usual
    return await open_in_group(request, name, pace, asked.hours, deck=deck)


async def usual_game(request: Request, words: str) -> None:
    """Handles `/game`, with which other bots open a lobby."""
    await game(request, *split_game(words))


async def room(request: Request, words: str) -> None:
    """Handles `/room`, and asks which game if none is named."""
    if not request.private:
        raise Decline("private-only")
    with_decks = next(iter(DECKS))
    deck, words = game_args.deck(with_decks, words)
    asked = game_args.tempo("room mafia", words)
    called = asked.rest.strip(" ,.;")
    name = with_decks if deck and not called else game_called(called)
    if name and (name == with_decks or not deck):
        await open_room(request, name, asked.pace or LIVE, asked.hours, deck=deck)
        return
    t, pace = request.t, f"{asked.pace.name if asked.pace else ''} {asked.hours or ''}".strip()
    keys = (buttons.OpenRoom(name, pace).button(t.plain(f"{name}-title")) for name in GAMES)
    question = (asked.pace or LIVE).which_game_text
    await request.reply(t("room-usage" if called else question), rows(keys, 2))


async def room_tap(request: Request, data: buttons.OpenRoom) -> None:
    await room(request, f"{data.game} {data.pace}")


async def open_in_group(
    request: Request,
    name: str,
    pace: Pace,
    hours: int | None,
    last: Table | None = None,
    deck: str | None = None,
) -> Answer:
    """Open a lobby, or join the one that is open already."""
    table, actor = _lobby(request, name, GROUP, pace, hours), request.actor
    tables = await request.tables()
    if not any(other.conflicts_with(table) for other in tables):
        if (own := _own_paused_game(request, table, tables)) and own.id != (last and last.id):
            return await request.act(_offer_paused_game, own)
        await check_may_open(request)
    elif deck:
        actor = await request.with_rights()

    async def decide(tx: Transaction) -> Answer:
        table = _lobby(request, name, GROUP, pace, hours)
        if rival := await reservations.conflicting_table(tx, table):
            if isinstance(found := await tx.load(Table, rival.id), Lobby):
                return await _join_open_lobby(request, tx, found, actor, deck)
            raise rival.no_seat("table-taken", game=request.t.plain(f"{name}-title"))
        _set_deck(table, deck, last)
        await lifecycle.open_table(tx, table)
        # The lobby itself shows the way to the private chat, so that needs no reply.
        answer = await sit_down(tx, table, request.guest, actor) if table.opener else Answer()
        await seating.offer_seats(tx, table)
        if isinstance(last, Finished):
            computer_seats.add_same(tx, table, last, await characters_met(tx, table))
            await call_last_players(tx, table, last.id)
        return answer

    request.services.chats_without_tables.pop(request.anchor.chat.id, None)
    return await request.change(decide)


async def _join_open_lobby(
    request: Request, tx: Transaction, table: Lobby, actor: Actor, deck: str | None
) -> Answer:
    """Seats the person. A deck that they name is played if they may choose it."""
    if deck and (decks := table.registered.decks):
        t, current = actor.t, table.settings.stored(deck_key(table.game))
        changes = table.settings.resolved_deck(table.game, deck) != current
        if changes and lobby.may_start(table, actor, request.settings.start):
            deck_choice.choose(table, deck)
            lobby_clock.save_changes(tx, table)
            actor.reply(tx, t("deck-chosen", deck=decks.title(t, deck)))
        elif changes:
            kept = t("deck-kept", deck=decks.title(t, table.settings.deck_name(table.game)))
            actor.reply(tx, lines(kept, t(f"deck-who-{request.settings.start}")))
        if changes and (request.anonymous or request.seated(table)):
            return Answer()
    return await take_seat(request.guest, tx, table, actor)


def _set_deck(table: Lobby, deck: str | None, last: Table | None) -> None:
    if deck:
        deck_choice.choose(table, deck)
    elif last:
        deck_choice.keep(table, last)


def _own_paused_game(request: Request, new: Lobby, tables: list[Live]) -> Live | None:
    """Returns their paused game against computers, which could not resume beside the new table."""
    alike = (t for t in tables if t.paused and t.way_to_play == new.way_to_play)
    return next((t for t in alike if list(t.humans.values()) == [request.user.id]), None)


async def _offer_paused_game(tx: Transaction, table: Live, actor: Actor) -> Answer:
    t = actor.t
    go_on = buttons.Agree(table.id, "resume").button(t.plain("button-go-on"), "primary")
    afresh = buttons.Open(table.game, table.id).button(t.plain("button-afresh"))
    actor.reply(tx, headings.named(t, table, t("own-unfinished"), where=False), ((go_on, afresh),))
    await status.show(tx, table, actor)
    return Answer()


async def start_solo(
    request: Request, name: str, words: str, last: Table | None = None, deck: str | None = None
) -> Answer:
    rules = GAMES[name].game
    count, level = game_args.computers(name, words, usual=0)
    await check_may_open(request)

    async def decide(tx: Transaction) -> Answer:
        table = await _private_lobby(request, tx, name, SOLO, LIVE, None)
        if rival := await reservations.conflicting_table(tx, table):
            request.actor.reply(tx, request.t("solo-unfinished", command=name))
            await status.show(tx, rival, request.actor)
            return Answer()
        _set_deck(table, deck, last)
        await lifecycle.open_table(tx, table)
        await seating.join(tx, table, request.guest)
        if person := await tx.load(Person, request.user.id):
            tips.follow(table, person)
        met = await characters_met(tx, table)
        if last:
            computer_seats.add_same(tx, table, last, met)
            new_deck = table.settings.options(name).get(DECK) != last.settings.options(name).get(
                DECK
            )
            if new_deck and (short := lobby_panel.to_fill(table)):
                computer_seats.add(tx, table, short, table.players[-1].level or level, met)
        else:
            computer_seats.add(
                tx, table, max(count or _usual_size(table) - 1, rules.min_players - 1), level, met
            )
        await lifecycle.start(tx, table)
        return Answer()

    return await request.change(decide)


def _usual_size(table: Lobby) -> int:
    if decks := table.registered.decks:
        return decks.usual_players(table.settings.stored(deck_key(table.game)))
    return table.registered.game.usual_players


async def open_room(
    request: Request,
    name: str,
    pace: Pace,
    hours: int | None,
    after: str = "",
    deck: str | None = None,
) -> Answer:
    """`after` is the id of a finished room whose players are to be seated again."""
    await check_may_open(request)

    async def decide(tx: Transaction) -> Answer:
        table = await _private_lobby(request, tx, name, ROOM, pace, hours)
        if after and isinstance(last := await tx.load(Table, after), Finished):
            await rooms.reopen(tx, table, request.guest, last)
        else:
            _set_deck(table, deck, None)
            await rooms.open_room(tx, table, request.guest)
        return Answer()

    return await request.change(decide)


async def _private_lobby(
    request: Request, tx: Transaction, name: str, venue: Venue, pace: Pace, hours: int | None
) -> Lobby:
    """Returns a lobby with the person's own settings, which a request does not load."""
    table = _lobby(request, name, venue, pace, hours)
    table.chosen = dict((await tx.load(Group, table.chat) or Group()).settings)
    return table


def _lobby(request: Request, name: str, venue: Venue, pace: Pace, hours: int | None) -> Lobby:
    chat, in_group = request.anchor.chat, venue.has_group_chat
    return Lobby(
        id="",
        game=name,
        venue_name=venue.name,
        pace_name=pace.name,
        hours=hours,
        chat=request.chat,
        thread=request.thread,
        place=request.anchor.place,
        language=request.t.language,
        chosen=dict(request.settings.chosen),
        bot_name=request.services.bot_name,
        group_url=group_url(chat.id, chat.username, request.thread) if in_group else None,
        title=names.title(chat.title) if in_group else request.guest.name,
        opened=0,
        opener=None if request.anonymous else request.user.id,
        timing=PhaseClock("lobby", 0, 0, 0),
    )


async def check_may_open(request: Request) -> None:
    """Declines if only admins may open tables, the bot is overloaded, or a rate limit is hit."""
    store = request.services.store
    if request.settings.start is WhoStarts.ADMINS:
        await request.check_admin("start-admins")
    if await store.due.is_behind(MAX_BACKLOG):
        raise Decline("bot-busy")
    if not (request.anonymous or request.services.openings.spend(request.user.id)):
        raise Decline("open-slow")
