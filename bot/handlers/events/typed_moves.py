"""What people type to computer players and to the bot, and their taps on its questions back."""

from collections.abc import Iterable
from dataclasses import replace

from bot.delivery import items
from bot.handlers.commands import rules
from bot.handlers.commands.rules import search
from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.screens.listener import Place, Typed
from bot.screens.protocol import EDITION, PLAYERS, RulesPage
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
            _send(tx, request.actor, line, replies)
        else:
            request.actor.reply(tx, request.t("relay-late"), secret=True)

    await request.change(decide)


async def in_group(
    services: Services, mark: Mark, message: Message, tables: Iterable[Live]
) -> None:
    """Makes the moves that a group message means, and answers it if it is meant for the bot."""
    lines = [
        (table, line)
        for table in tables
        if isinstance(table, Running) and (line := _understand_in_group(services, table, message))
    ]
    if len(lines) != 1 or not message.sender:
        return
    [(table, line)] = lines
    request = await Request.of(services, mark, message.sender, message)
    # An answer uses one of the group's messages, as the answer to a command does.
    may_reply = not line.response.replies or services.group_commands.spend(message.author)
    line = _with_rules(request, table, line, message.text)

    async def decide(tx: Transaction) -> None:
        if (replies := await typed_moves.apply_line(tx, line)) and may_reply:
            _send(tx, request.actor, line, replies)

    await request.change(decide)


async def confirm_tap(request: Request, data: buttons.Confirm) -> Answer:
    """Handles a button under a question back."""

    async def decide(tx: Transaction, table: Running, actor: Actor) -> Answer:
        if table.seat_of(actor.user) != data.seat:
            raise Decline("typed-not-yours")
        if data.phase != table.timing_for(data.seat).phase:
            raise Decline("tap-stale")
        place = Place.ALONE if request.private else Place.GROUP
        line = typed_moves.confirm(table, data.seat, place, data.meaning)
        if line is None or not line.matters:
            raise Decline("tap-unknown")
        if line.response.repeated or table.paused:
            raise Decline("paused" if table.paused else "typed-answered")
        line = _with_rules(request, table, line, "")
        if not (replies := await typed_moves.apply_line(tx, line)):
            raise Decline("tap-stale")
        _send(tx, actor, line, replies)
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
    # A line that the bot posts for a player begins with that player's name.
    heads = [line.partition(":")[0].partition(" → ")[0] for line in quoted.text.splitlines()]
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


def _understand_in_group(services: Services, table: Running, message: Message) -> Understood | None:
    """Reads a group message, noting whether anyone else has written since its writer's last line.

    Returns None if nothing comes of it. The last writer is kept in this process's memory, so with
    several processes a computer may sometimes answer a line that was not meant for it.
    """
    when, author = (table.id, table.timing.phase), message.author
    undisturbed = services.last_speaker.get(when, author) == author
    services.last_speaker[when] = None
    seat = table.seat_of(author)
    if seat is None or table.paused or not any(player.level for player in table.players):
        return None
    if not Position(table).voice(seat).aloud:
        return None
    mention = f"@{services.bot_name}"
    quoted = message.replied_to and message.replied_to.sender
    to_bot = mention in message.text or bool(quoted and quoted.username == services.bot_name)
    text = message.text.replace(mention, "")
    line = _understand(
        table, message, Typed(text, Place.GROUP, to_bot=to_bot, undisturbed=undisturbed)
    )
    if line and (line.response.moves or line.response.replies):
        services.last_speaker[when] = author
    return line if line and line.matters else None


def _with_rules(request: Request, table: Running, line: Understood, words: str) -> Understood:
    """Puts the page of the rules that the response names, or a button for it, into the response."""
    response, t = line.response, line.scene.t
    if (name := response.page) is None:
        return line
    text = response.text
    if response.search:
        found = (page.name for page in search.named(words, table.game) if page.game == table.game)
        name = next(filter(None, found), name)
        text = text or (None if name else t("typed-rules-nothing"))
    setup = table.setup
    options = setup.options | {EDITION: str(setup.edition), PLAYERS: str(setup.players)}
    page = table.registered.screens.rules(t, name, options)
    assert page, name
    if text:
        heading = page.text.partition("\n")[0].striptags()
        label = t.plain("typed-rules-page", page=heading) if name else t.plain("typed-rules")
        page = RulesPage(text, [[(label, name)]])
    shown = rules.as_message(request, table.chat, table.game, page)
    return replace(line, response=replace(response, text=page.text, keyboard=shown.keyboard))


def _send(tx: Transaction, actor: Actor, line: Understood, replies: Replies) -> None:
    """Sends the replies. Only what is meant for all goes to a group."""
    message, warning = replies
    if line.place is Place.GROUP and not line.response.private:
        if message.text:
            actor.reply_with(tx, message)
        message = messages.Message("")
    if text := paragraphs(message.text, warning):
        reply = items.Reply(messages.Message(text, message.keyboard), secret=True, at=tx.now)
        items.post(tx, actor.user, reply)
