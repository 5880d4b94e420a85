"""What people type to computer players and to the bot, and their taps on its questions back."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.delivery import items
from bot.handlers.events import typed_rules
from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.screens.listener import Place, Typed
from bot.store.transaction import Mark, Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running
from bot.tables.play import typed_moves
from bot.tables.play.typed_moves import Replies, Understood
from bot.tables.transact import Actor, Answer, act
from bot.telegram import buttons, messages
from bot.telegram.updates import Message
from bot.wording.texts import paragraphs
from engine.game import Seat


def understand(
    request: Request, table: Running, message: Message, place: Place
) -> Understood | None:
    """Reads a private message.

    Returns None if the table reads no lines, or it is forwarded or from an old phase.
    """
    line = _understand(table, message, Typed(message.text, place))
    return line and _with_rules(request, table, line, message.text)


async def in_private(request: Request, line: Understood | None, unheard: str) -> None:
    """Handles a private line that no other person gets. If nothing comes of it, says `unheard`."""
    if line is None or not (line.response.moves or line.response.replies):
        raise Decline(unheard)
    # It reaches nobody else, so it may come as fast as a tap.
    if not request.services.taps.spend(request.user.id):
        raise Decline("relay-slow")

    async def decide(tx: Transaction) -> None:
        if replies := await typed_moves.apply_line(tx, line):
            _send(tx, request, line, replies)
        else:
            request.actor.reply(tx, request.t("relay-late"), secret=True)

    await request.change(decide)


async def in_group(
    services: Services, mark: Mark, message: Message, tables: Iterable[Live]
) -> None:
    """Makes the moves that a group message means, and answers it if it is meant for the bot."""
    running = [table for table in tables if isinstance(table, Running)]
    meant, line = _table_meant(running, message.author), None
    for table in running:
        # This is kept in the process's memory, so with several processes a computer may sometimes
        # answer a line that was not meant for it.
        when = table.id, table.timing.phase
        if table is meant:
            undisturbed = services.last_speaker.get(when, message.author) == message.author
            line = _understand_in_group(table, message, services.bot_name, undisturbed)
        heard = table is meant and line and (line.response.moves or line.response.replies)
        services.last_speaker[when] = message.author if heard else None
    if not (meant and line and line.matters and message.sender):
        return
    request = await Request.of(services, mark, message.sender, message)
    worded = _with_rules(request, meant, line, message.text)

    async def decide(tx: Transaction) -> None:
        if replies := await typed_moves.apply_line(tx, worded):
            _send(tx, request, worded, replies)

    await request.change(decide)


async def confirm_tap(request: Request, data: buttons.Confirm) -> Answer:
    """Handles a button under a question back."""

    async def decide(tx: Transaction, table: Running, actor: Actor) -> Answer:
        if table.seat_of(actor.user) != data.seat:
            raise Decline("typed-not-yours")
        if data.phase != table.timing_for(data.seat).phase:
            raise Decline("tap-stale")
        place = Place.ALONE if request.private else Place.ALOUD
        line = typed_moves.confirm(table, data.seat, place, data.meaning)
        if line is None or not line.matters:
            raise Decline("tap-unknown")
        if line.response.repeated or table.paused:
            raise Decline("paused" if table.paused else "typed-answered")
        line = _with_rules(request, table, line, "")
        if not (replies := await typed_moves.apply_line(tx, line)):
            raise Decline("tap-stale")
        _send(tx, request, line, replies)
        if request.private:
            question = request.anchor.message_id
            items.post(tx, actor.chat, items.RemoveButtons(question, at=tx.now))
        return Answer(request.t.plain("typed-confirmed"))

    return await act(request.services.store, request.actor, data.table, Running, decide)


def replied_to(table: Running, seat: Seat, message: Message) -> tuple[Seat | None, str]:
    """Returns the seat that the message replies to, if that is clear, and the quoted text."""
    quoted = message.replied_to
    if not (quoted and quoted.sender):
        return None, ""
    if not quoted.sender.is_bot:
        return table.seat_of(quoted.sender.id), quoted.text
    # A line that the bot posts for a player begins with that player's name and a colon.
    rows = (row for row in quoted.text.splitlines() if ":" in row)
    heads = [row.partition(":")[0].partition(" → ")[0] for row in rows]
    speakers = [
        other
        for other, player in enumerate(table.players)
        if other != seat and any(head.endswith(player.name) for head in heads)
    ]
    return (speakers[0] if len(speakers) == 1 else None), quoted.text


def _understand(table: Running, message: Message, typed: Typed) -> Understood | None:
    seat = table.seat_of(message.author)
    if seat is None or not message.text or message.forward_origin:
        return None
    if message.predates(table.timing_for(seat).began):
        return None
    reply_to, quoted = replied_to(table, seat, message)
    usernames = tuple(player.username for player in table.players)
    typed = replace(typed, usernames=usernames, reply_to=reply_to, quoted=quoted)
    return typed_moves.understand(table, seat, typed)


def _table_meant(tables: list[Running], user: int) -> Running | None:
    """Returns the person's table in the group: of several, the one whose game is played by talk."""
    own = [table for table in tables if table.seat_of(user) is not None and not table.paused]
    talking = [table for table in own if table.registered.listener]
    return (talking or own)[-1] if own else None


def _understand_in_group(
    table: Running, message: Message, bot_name: str, undisturbed: bool
) -> Understood | None:
    if not any(player.level for player in table.players):
        return None
    if not Position(table).voice(table.seat_of(message.author)).aloud:
        return None
    text, mentions = re.subn(rf"(?i)@{bot_name}\b", "", message.text)
    quoted = message.replied_to and message.replied_to.sender
    to_bot = bool(mentions or (quoted and quoted.username == bot_name))
    to_person = bool(quoted and quoted.id != message.author and not to_bot)
    typed = Typed(text, Place.ALOUD, to_bot=to_bot, to_person=to_person, undisturbed=undisturbed)
    return _understand(table, message, typed)


def _with_rules(request: Request, table: Running, line: Understood, words: str) -> Understood:
    response = typed_rules.added(request, table, line.scene.t, line.response, words)
    return replace(line, response=response)


def _send(tx: Transaction, request: Request, line: Understood, replies: Replies) -> None:
    """Sends the replies. A group gets only what is meant for all, and only so many a minute."""
    message, warning = replies
    for_group = message.text and line.place is Place.ALOUD and not line.response.private
    if for_group and request.services.group_answers.spend(request.chat):
        request.actor.reply_with(tx, message)
        message = messages.Message("")
    if text := paragraphs(message.text, warning):
        reply = items.Reply(messages.Message(text, message.keyboard), secret=True, at=tx.now)
        items.post(tx, request.user.id, reply)
