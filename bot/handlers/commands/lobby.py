"""`/go`, `/addbot` and the lobby's buttons."""

from functools import partial

from bot.community.settings import WhoAddsComputers, WhoStarts
from bot.handlers.commands import game_args, join, kick
from bot.handlers.commands.settings.menu import Menu
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.lobby import (
    computer_seats,
    deck_choice,
    lifecycle,
    lobby_clock,
    lobby_panel,
    reconfigure,
    seating,
)
from bot.tables.model.decline import Decline
from bot.tables.model.pace import BY_BUTTON
from bot.tables.model.table import Live, Lobby
from bot.tables.play.stories import characters_met
from bot.tables.transact import Actor, Answer
from bot.telegram import buttons
from engine.agents import Level


async def go(request: Request, words: str) -> None:
    await request.act(
        partial(_arrange, request, "go"), await _lobby_meant(request), with_rights=True
    )


async def add_computers(request: Request, words: str) -> None:
    count, level = game_args.computers("addbot", words, usual=1)

    async def command(tx: Transaction, table: Live, actor: Actor) -> None:
        _check_may_arrange(table := table.as_lobby(), actor)
        computer_seats.add(tx, table, count, level, await characters_met(tx, table))

    await request.act(command, await _lobby_meant(request), with_rights=True)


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
        await kick.kick(request, "")
        return None
    command, with_rights = (
        partial(_arrange, request, data.action),
        data.action not in ("join", "leave"),
    )
    return await request.act(command, data.table, with_rights, gone="lobby-gone")


async def _arrange(
    request: Request, action: str, tx: Transaction, table: Live, actor: Actor
) -> Answer:
    table = table.as_lobby()
    # People who are invited from the queue tap these buttons in their private chat.
    called = action in ("join", "leave") and actor.user in table.seat_holders
    if not (table.shows_in(actor.chat) or called):
        raise Decline("hold-gone" if request.private else "lobby-gone")
    if table.venue.opener_in_charge and action != "leave" and not actor.admin:
        raise Decline("room-opener-only")
    match action:
        case "join":
            return await join.take_seat(request.guest, tx, table, actor)
        case "leave":
            await seating.leave(tx, table, actor.user)
        case "addbot":
            _check_may_arrange(table, actor)
            computer_seats.add(tx, table, 1, Level.HARD, await characters_met(tx, table))
        case "delbot":
            _check_may_arrange(table, actor)
            computer_seats.remove_one(tx, table)
        case _ if (pace := BY_BUTTON.get(action)) and table.venue.offers(pace):
            _check_may_start(table, actor, request.settings.start)
            await reconfigure.set_pace(tx, table, pace)
        case _ if action == "deck" or action.startswith(lobby_panel.PICK_DECK):
            if not may_start(table, actor, request.settings.start):
                raise Decline(f"deck-who-{request.settings.start}")
            return _pick_deck(tx, table, actor, action.partition(".")[2])
        case "rules-of-room" if table.venue.opener_in_charge:
            page = Menu(actor.t, table.chat, table.settings).page("")
            actor.reply(tx, page.text, page.keyboard)
            return Answer()
        case "fill" | "go":
            _check_may_start(table, actor, request.settings.start)
            if action == "fill" and (missing := lobby_panel.to_fill(table)):
                _check_may_arrange(table, actor)
                computer_seats.add(tx, table, missing, Level.HARD, await characters_met(tx, table))
            await lifecycle.start(tx, table)
        case _:
            raise Decline("tap-unknown")
    return Answer(actor.t.plain(f"toast-{action}"))


def _pick_deck(tx: Transaction, table: Lobby, actor: Actor, name: str) -> Answer:
    """Chooses the named deck. With no name, shows or hides the decks' buttons."""
    t, decks = actor.t, table.registered.decks
    if not decks or name not in ("", *table.settings.deck_names(table.game)):
        raise Decline("tap-unknown")
    if name:
        deck_choice.choose(table, name)
        toast = t.plain("deck-chosen", deck=decks.title(t, name))
    else:
        table.choosing_deck = not table.choosing_deck
        toast = t.plain("toast-deck" if table.choosing_deck else "toast-deck-same")
    lobby_clock.save_changes(tx, table)
    return Answer(toast)


def may_start(table: Lobby, actor: Actor, rule: WhoStarts) -> bool:
    """Whether this person may start the game, and so change its pace and its deck."""
    opener, seated = actor.user == table.opener, table.seat_of(actor.user) is not None
    by_rule = {WhoStarts.OPENER: opener, WhoStarts.PLAYERS: opener or seated}
    return by_rule.get(rule) or actor.is_admin()


def _check_may_start(table: Lobby, actor: Actor, rule: WhoStarts) -> None:
    if not may_start(table, actor, rule):
        raise Decline(f"start-{rule}")


def _check_may_arrange(table: Lobby, actor: Actor) -> None:
    if table.venue.opener_in_charge and not actor.admin:
        raise Decline("room-opener-only")
    if table.settings.computers is WhoAddsComputers.ADMINS and not actor.is_admin():
        raise Decline("computer-admins")
    if not (actor.user in (table.opener, *table.humans.values()) or actor.is_admin()):
        raise Decline("not-seated")
