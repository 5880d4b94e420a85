"""A group's `/next` queue, the seats held for it, and invitations to a new lobby.

A person loses their place by sitting down, by declining or by letting a held seat expire. So nobody
loses it when a lobby is cancelled or started early.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.community import bans, subscriptions
from bot.community.groups import QueueEntry, WaitingList
from bot.community.people import Person
from bot.delivery import items
from bot.store.transaction import Transaction
from bot.tables.admission import ban_checks
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest, HeldSeat, Player
from bot.tables.model.table import Finished, Lobby, Table
from bot.telegram.buttons import InLobby
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording import names
from bot.wording.texts import Texts, texts

MAX_WAITING = 100
HOLD = 60
"""Seconds that a seat is held. The shortest lobby lasts longer."""
HOLD_MARGIN = 20
"""A hold must end this many seconds before the lobby does, so that another person can sit down."""
CALL_GAP = 5 * 60
"""The fewest seconds between invitations to one person, however many lobbies are opened."""


async def enter(
    tx: Transaction, chat: int, guest: Guest, entry: QueueEntry, t: Texts
) -> tuple[int, bool]:
    """Queues a person. Returns their place, and whether the bot can write to them in private.

    Asking again keeps their place.
    """
    user = guest.user
    await ban_checks.check(tx, chat, user, t)
    person = await tx.load(Person, user) or Person(guest.language)
    person.note_group(chat)
    tx.save(user, person)
    waiting = await tx.load(WaitingList, chat) or WaitingList()
    if user not in waiting.users:
        if len(waiting.users) >= MAX_WAITING:
            raise Decline("next-full")
        waiting.users.append(user)
    taken = [other.name for each, other in waiting.entries.items() if each != user]
    waiting.entries[user] = replace(
        entry, name=names.distinct(entry.name, taken, guest.fuller_names)
    )
    tx.save(chat, waiting)
    return waiting.wanting(entry.game).index(user) + 1, person.reachable


async def put_first(tx: Transaction, table: Lobby, players: Sequence[Player]) -> None:
    """Puts players who lost their seats to a lower player cap at the head of the queue."""
    waiting = await tx.load(WaitingList, table.chat) or WaitingList()
    entries = {
        player.user: QueueEntry(player.name, table.game) for player in players if player.user
    }
    waiting.users = list(dict.fromkeys([*entries, *waiting.users]))
    waiting.entries |= entries
    tx.save(table.chat, waiting)
    for user in entries:
        if person := await tx.load(Person, user):
            person.note_group(table.chat)
            tx.save(user, person)


async def remove(tx: Transaction, chat: int, user: int, game: str = "") -> bool:
    """Removes a person from the queue, and returns whether they were in it.

    If `game` is given, they are removed only if they are waiting for that game or for any.
    """
    waiting = await tx.load(WaitingList, chat)
    if not waiting or user not in waiting.wanting(game):
        return False
    waiting.users.remove(user)
    waiting.entries.pop(user, None)
    tx.save(chat, waiting)
    return True


async def expire_hold(tx: Transaction, table: Lobby, user: int) -> None:
    """Handles an expired hold. A person who was not sent an invitation keeps their place."""
    waiting = await tx.load(WaitingList, table.chat)
    if waiting and (entry := waiting.entries.get(user)) and entry.called < table.opened:
        entry.skips = table.id
        tx.save(table.chat, waiting)
    else:
        await remove(tx, table.chat, user)


async def hold_seats(tx: Transaction, table: Lobby) -> None:
    """Holds the free seats for the head of the queue, and invites those people."""
    # A lobby that stays open for hours would use up places that were meant for a live game.
    if not table.queues:
        return
    time_left = (table.unhurried or table.timing).deadline - tx.now
    if time_left < tx.clock.span(HOLD + HOLD_MARGIN):
        return
    if not (waiting := await tx.load(WaitingList, table.chat)):
        return
    passed, called = {*table.seat_holders, *table.banned, *await bans.in_force(tx, table.chat)}, []
    for user in waiting.wanting(table.game):
        nameless = table.t.plain("nameless", number=f"{user % 10_000:04}")
        entry = waiting.entries.setdefault(user, QueueEntry(nameless))
        if user in passed or entry.skips == table.id:
            continue
        if len(table.seat_holders) >= table.settings.cap(table.game):
            break
        table.held[user] = HeldSeat(entry.name, tx.now + tx.clock.span(HOLD))
        if tx.now - entry.called > tx.clock.span(CALL_GAP):
            entry.called = tx.now
            called.append(user)

    def keys(t: Texts) -> Keyboard:
        take = InLobby(table.id, "join").button(t.plain("button-join"), "success")
        return ((take, InLobby(table.id, "leave").button(t.plain("button-pass"))),)

    if called:
        tx.save(table.chat, waiting)
        await _call(tx, table, called, "call-held", keys)


async def call_last_players(tx: Transaction, table: Lobby, last: str) -> None:
    """Tells the last game's players of this lobby, once for each finished game.

    No seats are held for them, because the queue has waited longer.
    """
    before = await tx.load(Table, last)
    if not isinstance(before, Finished) or before.chat != table.chat or before.called_back:
        return
    before.called_back = True
    tx.save(before.id, before)
    spared = {*table.seat_holders, *await bans.in_force(tx, table.chat)}
    if before.steps and len(table.seat_holders) < table.settings.cap(table.game):
        users = [user for user in before.humans.values() if user not in spared]
        await _call(tx, table, users, "call-again", lambda t: ())


async def _call(
    tx: Transaction, table: Lobby, users: Sequence[int], key: str, keys: Callable[[Texts], Keyboard]
) -> None:
    await subscriptions.skip(tx, table.chat, users, table.id)
    people = await tx.store.read_many((Person, user) for user in users)
    for user, person in zip(users, people, strict=True):
        if person and person.reachable:
            t, url = texts(person.language), table.group_url
            text = t(key, game=t(f"{table.game}-title"), group=table.title)
            way = ((Button(t.plain("button-group"), url=url),),) if url else ()
            items.post(tx, user, items.Notice(Message(text, (*keys(t), *way)), at=tx.now))
