"""Turning what people type into moves, where computer players are listening."""

from collections.abc import Iterable
from functools import partial

from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.screens.listener import Typed
from bot.store.transaction import Mark, Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running
from bot.tables.play import typed_moves
from bot.tables.play.typed_moves import Understood
from bot.telegram.updates import Message
from engine.game import Seat


def understand(table: Running, message: Message, undisturbed: bool = False) -> Understood | None:
    """Parses a message.

    Returns None if no computer listens, or it is forwarded or from an old phase.
    """
    seat = table.seat_of(message.author)
    if seat is None or not table.listener or not message.text or message.forward_origin:
        return None
    if message.predates(table.timing_for(seat).began):
        return None
    usernames = tuple(player.username for player in table.players)
    typed = Typed(message.text, usernames, *replied_to(table, seat, message), undisturbed)
    return typed_moves.understand(table, seat, typed)


async def in_group(
    services: Services, mark: Mark, message: Message, tables: Iterable[Live]
) -> None:
    """Makes the moves that a group message means.

    There is no reply, as the day's panel shows them.
    """
    lines = [
        (table, line)
        for table in tables
        if isinstance(table, Running) and (line := _understand_in_group(services, table, message))
    ]
    if len(lines) == 1:
        [(table, line)] = lines
        if line.meanings and Position(table).voice(line.seat).aloud:
            await services.store.change(partial(typed_moves.apply_line, line=line), mark)


async def in_private(request: Request, line: Understood | None, unheard: str) -> None:
    """Handles a private line that only computer players could hear.

    Its writer always gets a reply.
    """
    if line is None:
        raise Decline(unheard)
    if not request.services.relays.spend(request.user.id):
        raise Decline("relay-slow")

    async def decide(tx: Transaction) -> None:
        echo = await typed_moves.apply_line(tx, line)
        request.actor.reply(tx, echo or request.t("relay-late"), secret=True)

    await request.change(decide)


def _understand_in_group(services: Services, table: Running, message: Message) -> Understood | None:
    """Parses a group message, noting whether anyone else has written since its writer's last move.

    The last writer is kept in this process's memory, so with several processes a computer may
    sometimes answer a line that was not meant for it.
    """
    when, author = (table.id, table.timing.phase), message.author
    line = understand(table, message, services.last_speaker.get(when, author) == author)
    services.last_speaker[when] = author if line and line.meanings else None
    return line


def replied_to(table: Running, seat: Seat, message: Message) -> tuple[Seat | None, str]:
    """Returns the seat that the message replies to, if that is clear, and the quoted text."""
    quoted = message.replied_to
    if not (quoted and quoted.sender):
        return None, ""
    if not quoted.sender.is_bot:
        return table.seat_of(quoted.sender.id), quoted.text
    # A line that the bot posts for a player begins with that player's name.
    heads = [line.partition(":")[0].partition(" → ")[0] for line in quoted.text.splitlines()]
    speakers = [
        other
        for other, player in enumerate(table.players)
        if other != seat and any(head.endswith(player.name) for head in heads)
    ]
    return (speakers[0] if len(speakers) == 1 else None), quoted.text
