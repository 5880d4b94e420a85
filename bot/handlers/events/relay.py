"""Handling private messages that are not commands, by relaying them to other players."""

from itertools import chain

from bot.handlers.events import after_game, typed_moves
from bot.handlers.request import Request, WhichTable
from bot.screens.listener import Place
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished, Running, Table
from bot.tables.play import parting_lines, presence, relays
from bot.tables.play.relays import Route
from bot.tables.play.typed_moves import Understood, apply_line
from bot.telegram.updates import Message
from bot.wording import speech
from bot.wording.texts import lines, paragraphs

MAX_RELAYED = 1000
MAX_ADDRESSEES = 3
STILL_TYPING = 30
"""For this many seconds after a private channel closes, a line may still be meant for it."""


async def relay(request: Request, message: Message) -> None:
    """Pass a private message to those its writer may talk to, and say where it went."""
    store, user = request.services.store, request.user.id
    table = await _table_meant(request, message)

    if isinstance(table, Finished) and after_game.was_alone(table, user):
        await after_game.answer(request, table, message)
        return

    def understand(place: Place) -> Understood | None:
        if not isinstance(table, Running):
            return None
        return typed_moves.understand(request, table, message, place)

    if table.venue.has_one_reader:
        unheard = "paused" if table.paused else "relay-solo"
        await typed_moves.in_private(request, understand(Place.ALONE), unheard)
        return
    if not table.pace.talk_is_typed and parting_lines.writer(table, user) is not None:
        await _only_print(request, table, message)
        return
    try:
        route = relays.route(table, user)
    except Decline as closed:
        # Nobody can be written to, but the bot still answers a question about the game.
        line = None if closed.key == "relay-no-game" else understand(Place.ASIDE)
        await typed_moves.in_private(request, line, closed.key)
        return
    if message.predates(route.since):
        raise Decline("relay-late")
    if not message.text or len(message.text) > MAX_RELAYED:
        raise Decline("relay-text-only", limit=MAX_RELAYED)
    listeners = await relays.still_listening(store, table, route)
    if not (listeners or route.public):
        await typed_moves.in_private(request, understand(Place.ALONE), "relay-alone")
        return
    if not request.services.relays.spend(user):
        raise Decline("relay-slow")
    heard = understand(Place.RELAYED)

    async def decide(tx: Transaction) -> None:
        relays.post_line(
            tx, table, route, listeners, message.text, _addressees(table, route, message)
        )
        printed = await parting_lines.submit(tx, table, user, message.text, request.t)
        replies = await apply_line(tx, heard) if heard and heard.matters else None
        # A room is a chat like any other: nobody expects a receipt there.
        receipt = None if route.key == relays.TO_EVERYONE else request.t(f"{route.key}-sent")
        told = paragraphs(replies.message.text, replies.warning) if replies else None
        if answer := lines(receipt, printed, told):
            request.actor.reply(
                tx, answer, replies.message.keyboard if replies else (), secret=True
            )

    await request.change(decide)
    if isinstance(table, Running) and route.key == relays.TO_EVERYONE:
        await presence.note(store, table, user)


async def _only_print(request: Request, table: Table, message: Message) -> None:
    """Takes a parting line at a table whose players talk aloud, where nothing is relayed."""
    if isinstance(table, Running) and message.predates(table.timing.began):
        raise Decline("relay-late")

    async def decide(tx: Transaction) -> None:
        if answer := await parting_lines.submit(
            tx, table, request.user.id, message.text, request.t
        ):
            request.actor.reply(tx, answer, secret=True)

    await request.change(decide)


async def _table_meant(request: Request, message: Message) -> Table:
    """Returns the table that the line is for, or raises `WhichTable` if there is any doubt.

    A line that goes to the wrong people can reveal a role.
    """
    store, user = request.services.store, request.user.id
    tables = [*await lookup.still_talking(store, user), *await request.tables()]
    if request.chosen:
        if not (tables := [table for table in tables if table.id == request.chosen]):
            raise Decline("game-over")
        return tables[0]

    since = message.date - store.clock.span(STILL_TYPING)
    open_now = [table for table in tables if relays.is_open(table, user)]
    just_closed = [table for table in tables if relays.closed_since(table, user, since)]
    meant = [table for table in tables if table in open_now or table in just_closed]
    if open_now and len(meant) > 1:
        raise WhichTable(meant, "relay-which")
    if open_now and meant[0].pace.talk_is_typed and not meant[0].venue.has_one_reader:
        route = relays.route(meant[0], user)
        to_room = route.key == relays.TO_EVERYONE
        if just_closed and not message.predates(route.since):  # or else it is refused as late
            raise WhichTable(meant, "relay-wider" if to_room else "relay-night-over")
        if _answers_a_secret(tables, meant[0], route, message):
            raise WhichTable(meant, "relay-reply-to-room" if to_room else "relay-reply-to-others")
    if not meant and (ended := await after_game.last_solo_table(request, tables)):
        return ended
    if not tables:
        raise Decline("relay-no-game")
    return (meant or tables)[-1]


def _answers_a_secret(tables: list[Table], table: Table, route: Route, message: Message) -> bool:
    """Returns whether the line replies to something that its listeners may not have seen."""
    quoted = message.replied_to
    if not quoted or any(_speakers(table, key, message) for key in {route.key, relays.TO_EVERYONE}):
        return False
    if route.key != relays.TO_EVERYONE and not route.public and quoted.date >= int(route.since):
        return False  # such as tonight's prompt, for the den
    if quoted.sender and quoted.sender.is_bot:
        return quoted.has_protected_content
    # It replies to their own line, which may have gone to a private channel.
    return any(relays.closed_since(each, message.author, quoted.date) for each in tables)


def _speakers(table: Table, key: str, message: Message) -> list[str]:
    """Returns the writers of the relayed lines that the message replies to, for the relay `key`."""
    quoted = message.replied_to
    if not (quoted and quoted.sender and quoted.sender.is_bot):
        return []
    mark = table.t_in(message.author).plain(key, name="", text="").split()[0]
    former = table.former_names.values() if isinstance(table, Running) else ()
    players = chain((player.name for player in table.players), *former)
    return speech.speakers(quoted.text, mark, players, message.quote.text if message.quote else "")


def _addressees(table: Table, route: Route, message: Message) -> list[str]:
    """Returns the names of the players that the line replies to."""
    if speakers := _speakers(table, route.key, message):
        return speakers[:MAX_ADDRESSEES]
    # A computer player speaks in messages that everyone has seen.
    quoted = message.replied_to
    if not (isinstance(table, Running) and quoted) or quoted.has_protected_content:
        return []
    seat, _ = typed_moves.replied_to(table, route.seat, message)
    return [table.players[seat].name] if seat is not None and table.players[seat].level else []
