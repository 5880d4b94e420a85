"""Relaying what a player writes to the bot: along a game's channel, or to everyone in a room."""

from typing import NamedTuple

from bot.community.groups import Reservations
from bot.community.people import SeatReservation
from bot.delivery import items, patience
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.model import quiet
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Live, Running, Table
from bot.tables.output import enqueue
from bot.tables.play import parting_lines
from bot.telegram.messages import Message
from bot.wording import speech
from engine.game import Seat, Voice

TO_EVERYONE = "room-said"
"""The `Route.key` of a line that all of a room's players get."""


class Route(NamedTuple):
    """Where a player's line goes."""

    seat: Seat
    key: str
    """The key of the text that the listeners get."""
    listeners: tuple[Seat, ...]
    public: bool = False
    """It is posted as a public message, instead of to `listeners`."""
    since: float = 0
    """When the phase began in which this channel is open; 0 for a room's talk."""


def route(table: Table, user: int) -> Route:
    """Returns where this person's line would go now, or declines with the reason that it cannot."""
    seat = table.seat_of(user)
    if seat is None or table.players[seat].gone:
        raise Decline("relay-no-game")
    if not table.pace.talk_is_typed:
        raise Decline("relay-room-aloud")
    voice = Position(table).voice(seat) if isinstance(table, Running) else Voice()
    if voice.aloud and table.venue.relays_public_talk:
        return Route(seat, TO_EVERYONE, tuple(other for other in table.humans if other != seat))
    if voice.channel and isinstance(table, Running):
        key, since = f"{table.game}-relay-{voice.channel}", table.timing_for(seat).began
        return Route(seat, key, voice.listeners, voice.aloud, since)
    raise Decline("relay-aloud" if voice.aloud else "relay-silent")


def is_open(table: Table, user: int) -> bool:
    """Returns whether anyone, even a computer player, would get what this person writes now."""
    if table.venue.has_one_reader:
        return table.listener is not None
    try:
        route(table, user)
    except Decline:
        return parting_lines.writer(table, user) is not None
    return True


def closed_since(table: Table, user: int, since: float) -> bool:
    """Returns whether this person's private channel has closed since the given time."""
    seat = table.seat_of(user)
    return (
        isinstance(table, Running) and seat is not None and table.relay_closed.get(seat, 0) > since
    )


async def still_listening(store: Store, table: Table, way: Route) -> list[Seat]:
    """Returns the listeners who can get the line.

    That leaves out anyone who has moved on from a finished table, or now has a secret role
    elsewhere.
    """
    seats = [seat for seat in way.listeners if table.addresses(seat)]
    if isinstance(table, Finished):
        chats = await store.read_many((Reservations, table.humans[seat]) for seat in seats)
        return [s for s, chat in zip(seats, chats, strict=True) if chat and table.id in chat.tables]
    if way.key == TO_EVERYONE or not table.exclusive:
        return seats
    reserved = await store.read_many((SeatReservation, table.humans[seat]) for seat in seats)
    return [
        s
        for s, reservation in zip(seats, reserved, strict=True)
        if reservation == SeatReservation(table.id)
    ]


def post_line(
    tx: Transaction, table: Table, way: Route, listeners: list[Seat], words: str, to: list[str]
) -> None:
    """Queues the line for its listeners. `to` names the players that it replies to."""
    name = speech.ANSWERS.join(filter(None, (table.players[way.seat].name, ", ".join(to))))
    text = speech.quoted(words)
    quiet.set_sound(tx, table)
    if way.public:
        enqueue.tell(tx, table, way.key, name=name, text=text)
    # A line for everyone is still delivered after the phase ends. A private one is dropped.
    only_in = table.timing.phase if isinstance(table, Live) and way.key != TO_EVERYONE else ""
    wait = 0 if only_in else patience.TALK
    for seat in listeners:
        t = table.t_for(seat)
        line = enqueue.headed(table, seat, Message(t(way.key, name=name, text=text)))
        for chat, thread in table.addresses(seat):
            relay = items.Relay(line, table.id, only_in, at=tx.now, thread=thread, patience=wait)
            items.post(tx, chat, relay)
