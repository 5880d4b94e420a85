"""Routing messages: the table of commands, and what happens to a message that is not one."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.community.people import Person
from bot.delivery import items
from bot.handlers.commands import (
    bans,
    board,
    chronicle,
    extend,
    forget,
    help,
    join,
    kick,
    leave,
    lobby,
    mayor,
    new_game,
    notify,
    private_panel,
    profile,
    queue,
    roles,
    rules,
    settings,
    stats,
    status,
    stop_pause_resume,
    top,
)
from bot.handlers.events import edits, membership, message_count, relay, silence, typed_moves
from bot.handlers.game_names import game_called
from bot.handlers.parsing import Command, command_in
from bot.handlers.request import Request, WhichTable
from bot.handlers.routing import shared_commands
from bot.handlers.services import Services
from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.store.codec import NewerFormat, Unreadable
from bot.store.store import REDIS_ERRORS
from bot.store.transaction import Mark, Repeated, Transaction
from bot.tables.model.decline import Decline
from bot.tables.output import headings
from bot.telegram import buttons, updates
from bot.telegram.messages import Message, rows
from bot.wording.texts import lines

STALE_AFTER = 10 * 60
"""Seconds. A command that is delayed for longer, by an outage for example, is dropped."""
NEVER_STALE = ("start", "leave", "ban", "unban")
"""The commands that are obeyed however late they arrive."""


async def start(request: Request, payload: str) -> None:
    """Handles `/start`, with or without a deep link's payload."""
    link = buttons.read(payload, "_")
    if not request.private:
        # Adding the bot by its link sends this too, and the greeting has been given by then.
        if not payload:
            await help.show_help(request, "")
    elif follow := LINKS.get(type(link)):
        await follow(request, link)
    elif await join.take_promised_seat(request):
        return
    elif isinstance(link, buttons.Next):
        await request.reply(request.t("next-linked"))
    elif any(held.steps and held.exclusive for held in await request.tables()):
        await status.role(request, "")
    else:
        await request.show(help.welcome(request.t, request.services.bot_name))


LINKS: Mapping[type, Callable[[Request, Any], Awaitable[None]]] = {
    buttons.Achievements: profile.list_achievements,
    buttons.Board: board.follow_link,
    buttons.Chronicle: chronicle.follow_link,
    buttons.Deck: settings.deck.follow_link,
    buttons.PrivatePanel: private_panel.follow_link,
    buttons.Help: help.follow_link,
    buttons.Join: join.follow_link,
    buttons.Rules: rules.follow_link,
    buttons.Setting: settings.follow_link,
    buttons.Subscribe: notify.follow_link,
}
COMMANDS: Mapping[str, Callable[[Request, str], Awaitable[None]]] = {
    "start": start,
    "help": help.show_help,
    "game": new_game.usual_game,
    "room": new_game.room,
    "mayor": mayor.command,
    "join": join.join,
    "go": lobby.go,
    "addbot": lobby.add_computers,
    "leave": leave.leave,
    "extend": extend.extend,
    "status": status.command,
    "games": status.games,
    "stop": stop_pause_resume.stop,
    "pause": stop_pause_resume.pause,
    "resume": stop_pause_resume.resume,
    "kick": kick.kick,
    "ban": bans.ban,
    "unban": bans.unban,
    "role": status.role,
    "roles": roles.ask,
    "rules": rules.ask,
    "settings": settings.ask,
    "deck": settings.deck.ask,
    "stats": stats.stats,
    "profile": profile.command,
    "me": profile.own,
    "top": top.ask,
    "season": top.ask_season,
    "next": queue.wait_for_next,
    "notify": notify.command,
    "forget": forget.ask,
}


async def receive(services: Services, mark: Mark, message: updates.Message) -> None:
    if message.chat.type == "channel":
        return
    await shared_commands.note_other_bots(services, message)
    if await membership.service_message(services, message):
        return
    if not (message.said and (user := message.sender)):
        return
    command = command_in(message, services.bot_name)
    late = 0 < message.date < services.store.clock.now() - STALE_AFTER
    if late and command and command.name not in NEVER_STALE:
        return
    if message.chat.id > 0:
        edits.remember(services, message)  # so that a reaction to it is not taken for an edit
        if services.private_messages.spend(user.id) or not command:
            await _handle(await Request.of(services, mark, user, message), message, command)
        return

    ours = bool(command and (command.name in COMMANDS or game_called(command.name)))
    if command and ours:
        ours = await shared_commands.may_be_ours(services, message, command)
    # Text or a picture beside a command counts as talk, or it could be used to evade silence.
    if not (ours and command and message.text and not command.words):
        tables = await silence.enforce(services, message)
        if not command:
            await typed_moves.in_group(services, mark, message, tables)
    await message_count.count(services, message)
    if (ours or (command and command.names_us)) and services.group_commands.spend(message.author):
        await _handle(await Request.of(services, mark, user, message), message, command)


async def choose(request: Request, data: buttons.Choose) -> None:
    """Handles the answer to "which table?" by running the original message again.

    The question quotes that message, so nothing has to be stored in between.
    """
    question = request.anchor
    message = question.reply_to_message if isinstance(question, updates.Tapped) else None
    if not (message and message.sender):
        raise Decline("which-lost")
    if message.sender.id != request.user.id and not message.sender_chat:
        raise Decline("which-not-yours")
    # An anonymous admin's command now counts as that of whoever taps.
    message = replace(message, sender_chat=None)
    request.anchor, request.chosen = message, data.table
    await _handle(request, message, command_in(message, request.services.bot_name))

    async def withdraw(tx: Transaction) -> None:
        items.post(tx, request.chat, items.Delete(question.message_id, at=tx.now))

    await request.services.store.change(withdraw)


async def _ask_which(request: Request, which: WhichTable, tx: Transaction) -> None:
    t, to = request.t, request.anchor.message_id
    named = zip(which.tables, headings.labels(t, which.tables, request.private), strict=True)
    keys = (buttons.Choose(table.id).button(label) for table, label in named)
    question = Message(t(which.key), rows((*keys, *which.also), 1))
    items.post(tx, request.chat, items.Reply(question, to, at=tx.now, thread=request.thread))


async def _handle(request: Request, message: updates.Message, command: Command | None) -> None:
    request.words = command.words if command else ""
    try:
        if request.private:
            with suppress(Unreadable):  # so that /forget can still clear it
                await request.services.store.change(lambda tx: _mark_reachable(tx, request))
        if message.sender_chat and message.sender_chat.id != message.chat.id:
            raise Decline("channel")
        if await mayor.intercept(request, message, command):
            return
        if command is None:
            await relay.relay(request, message)
        elif command.name in COMMANDS:
            await COMMANDS[command.name](request, command.words)
        elif game := game_called(command.name):
            await new_game.game(request, game, command.words)
        else:
            raise Decline("command-unknown")
    except WhichTable as which:
        await request.change(partial(_ask_which, request, which))
    except Decline as decline:
        await request.reply(lines(request.heading, request.t(decline.key, **decline.facts)))
    except (*REDIS_ERRORS, Repeated, NewerFormat):
        raise
    except Exception as error:
        FAULTS.labels("command").inc()
        log.error("a command met a fault", **fault(error))
        await request.reply(request.t("trouble-request"))


async def _mark_reachable(tx: Transaction, request: Request) -> None:
    """Records that the bot can write to this person, because they have written to it."""
    person = await tx.load(Person, request.chat) or Person(request.own_language)
    if not person.reachable:
        person.reachable = True
        tx.save(request.chat, person)
