"""Messages: which are commands for us, and who handles each."""

import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from igroteka.bot.handlers import (
    calling,
    configuring,
    forgetting,
    gathering,
    helping,
    managing,
    membership,
    reference,
    standings,
    talking,
)
from igroteka.bot.handlers.host import Host
from igroteka.bot.handlers.request import Request
from igroteka.bot.handlers.updates import Message
from igroteka.bot.logs import fault, log
from igroteka.bot.metrics import FAULTS
from igroteka.bot.people import Person
from igroteka.bot.store.codec import NewerFormat, Unreadable
from igroteka.bot.store.store import AWAY
from igroteka.bot.store.transaction import Mark, Repeated, Transaction
from igroteka.bot.tables import claims
from igroteka.bot.tables.decline import Decline

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?")
MAX_WORDS = 200
"""Characters after a command that are read."""


class Command(NamedTuple):
    name: str
    words: str
    names_us: bool


async def start(request: Request, payload: str) -> None:
    kind, _, rest = payload.partition("_")
    if not request.private:
        # Adding the bot by its link sends this too, and the greeting has been given by then.
        if not payload:
            await helping.show_help(request, "")
    elif kind in LINKS:
        await LINKS[kind](request, rest)
    elif kind == "n":
        await request.reply(request.t("next-linked"))
    elif (table := await claims.table_of(request.host.store, request.user.id)) and table.steps:
        await managing.role(request, "")
    else:
        await request.show(helping.welcome(request.t, request.host.bot_name))


LINKS: Mapping[str, Callable[[Request, str], Awaitable[None]]] = {
    "j": gathering.follow_link,
    "r": reference.follow_link,
    "s": configuring.follow_link,
}
COMMANDS: Mapping[str, Callable[[Request, str], Awaitable[None]]] = {
    "start": start,
    "help": helping.show_help,
    "join": gathering.join,
    "go": gathering.go,
    "addbot": gathering.add_computers,
    "leave": managing.leave,
    "extend": managing.extend,
    "status": managing.status,
    "stop": managing.stop,
    "kick": managing.kick,
    "role": managing.role,
    "rules": reference.ask,
    "settings": configuring.ask,
    "stats": standings.stats,
    "top": standings.top,
    "next": calling.wait_for_next,
    "forget": forgetting.ask,
}
RUSSIAN = {"правила": "rules", "стоп": "stop", "помощь": "help", "роль": "role", "статус": "status"}


def parse(text: str, bot_name: str) -> Command | None:
    """None for talk, and for a command that names another bot."""
    first, *rest = text.split(maxsplit=1) or [""]
    found = _COMMAND.fullmatch(first)
    if not found or (found[2] and found[2].lower() != bot_name.lower()):
        return None
    name = found[1].lower()
    return Command(RUSSIAN.get(name, name), "".join(rest).strip()[:MAX_WORDS], bool(found[2]))


async def receive(host: Host, mark: Mark, message: Message) -> None:
    if message.chat.type == "channel" or await membership.service_message(host, message):
        return
    if not (user := message.sender):
        return
    command = None if message.forward_origin else parse(message.text, host.bot_name)
    if message.chat.id > 0:
        if host.private_messages.spend(user.id) or not command:
            await _obey(await Request.of(host, mark, user, message), message, command)
        return

    ours = command and (command.name in COMMANDS or reference.game_called(command.name))
    # Words after a command are talk too, or the silenced could say anything with one.
    if not (ours and command and not command.words):
        await talking.hush(host, message)
    if (ours or (command and command.names_us)) and host.group_commands.spend(user.id):
        await _obey(await Request.of(host, mark, user, message), message, command)


async def _obey(request: Request, message: Message, command: Command | None) -> None:
    try:
        if request.private:
            with suppress(Unreadable):  # so that /forget can still clear it
                await request.host.store.change(lambda tx: _meet(tx, request))
        if message.sender_chat and message.sender_chat.id != message.chat.id:
            raise Decline("channel")
        if command is None:
            await talking.relay(request, message)
        elif command.name in COMMANDS:
            await COMMANDS[command.name](request, command.words)
        elif game := reference.game_called(command.name):
            await gathering.open_game(request, game, command.words)
        else:
            raise Decline("command-unknown")
    except Decline as decline:
        await request.reply(request.t(decline.key, **decline.facts))
    except (*AWAY, Repeated, NewerFormat):
        raise
    except Exception as error:
        FAULTS.labels("command").inc()
        log.error("a command met a fault", **fault(error))
        await request.reply(request.t("trouble-request"))


async def _meet(tx: Transaction, request: Request) -> None:
    """Someone who writes to us can be written to."""
    person = await tx.load(Person, request.chat) or Person(request.own_language)
    if not person.reachable:
        person.reachable = True
        tx.save(request.chat, person)
