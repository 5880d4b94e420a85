"""From one game to the next: a group's queue, the seats held for it, and calls to a lobby.

A place in the queue is given up by sitting down, by declining or by letting a held seat lapse.
So a lobby that is cancelled, or started early, costs nobody theirs.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.community import bans
from bot.community.groups import WaitingList, Wish
from bot.community.people import Person
from bot.delivery import items
from bot.store.transaction import Transaction
from bot.tables.admission import ban_checks
from bot.tables.model.decline import Decline
from bot.tables.model.player import Guest, Hold, Player
from bot.tables.model.table import Finished, Lobby, Table
from bot.telegram.buttons import InLobby
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording import names
from bot.wording.texts import Texts, texts

MAX_WAITING = 100
HOLD = 60
"""Seconds that a seat is kept. The shortest lobby outlasts it."""
LAST_CALL = 20
"""In a lobby's last seconds no seat is held, so that none stays empty for someone who is away."""
CALL_GAP = 5 * 60
"""Lobbies that are opened and cancelled call nobody more often than this."""


async def enter(tx: Transaction, chat: int, guest: Guest, wish: Wish, t: Texts) -> tuple[int, bool]:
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
    taken = [other.name for each, other in waiting.wishes.items() if each != user]
    waiting.wishes[user] = replace(wish, name=names.distinct(wish.name, taken, guest.fuller_names))
    tx.save(chat, waiting)
    return waiting.wanting(wish.game).index(user) + 1, person.reachable


async def put_first(tx: Transaction, table: Lobby, players: Sequence[Player]) -> None:
    """They had seats, until the group chose to have fewer."""
    waiting = await tx.load(WaitingList, table.chat) or WaitingList()
    wishes = {player.user: Wish(player.name, table.game) for player in players if player.user}
    waiting.users = list(dict.fromkeys([*wishes, *waiting.users]))
    waiting.wishes |= wishes
    tx.save(table.chat, waiting)
    for user in wishes:
        if person := await tx.load(Person, user):
            person.note_group(table.chat)
            tx.save(user, person)


async def strike_off(tx: Transaction, chat: int, user: int, game: str = "") -> bool:
    """With a game, only if they wait for that one. False if they were not there."""
    waiting = await tx.load(WaitingList, chat)
    if not waiting or user not in waiting.wanting(game):
        return False
    waiting.users.remove(user)
    waiting.wishes.pop(user, None)
    tx.save(chat, waiting)
    return True


async def lapse(tx: Transaction, table: Lobby, user: int) -> None:
    """Someone who was not called to this lobby misses only it, and keeps their place."""
    waiting = await tx.load(WaitingList, table.chat)
    if waiting and (wish := waiting.wishes.get(user)) and wish.called < table.opened:
        wish.skips = table.id
        tx.save(table.chat, waiting)
    else:
        await strike_off(tx, table.chat, user)


async def hold_seats(tx: Transaction, table: Lobby) -> None:
    """Keep the free seats for the head of the queue, and call them."""
    # A lobby that stays open for hours would use up places that were meant for tonight's game.
    if not table.queues:
        return
    time_left = (table.unhurried or table.timing).deadline - tx.now
    if time_left < tx.clock.span(HOLD + LAST_CALL):
        return
    if not (waiting := await tx.load(WaitingList, table.chat)):
        return
    passed, called = {*table.spoken_for, *table.banned, *await bans.in_force(tx, table.chat)}, []
    for user in waiting.wanting(table.game):
        nameless = table.t.plain("nameless", number=f"{user % 10_000:04}")
        wish = waiting.wishes.setdefault(user, Wish(nameless))
        if user in passed or wish.skips == table.id:
            continue
        if len(table.spoken_for) >= table.settings.cap(table.game):
            break
        table.held[user] = Hold(wish.name, tx.now + tx.clock.span(HOLD))
        if tx.now - wish.called > tx.clock.span(CALL_GAP):
            wish.called = tx.now
            called.append(user)

    def keys(t: Texts) -> Keyboard:
        take = InLobby(table.id, "join").button(t.plain("button-join"), "success")
        return ((take, InLobby(table.id, "leave").button(t.plain("button-pass"))),)

    if called:
        tx.save(table.chat, waiting)
        await _call(tx, table, called, "call-held", keys)


async def call_last_players(tx: Transaction, table: Lobby, last: str) -> None:
    """Once for each finished game. They have no seat held: the queue has waited longer."""
    before = await tx.load(Table, last)
    if not isinstance(before, Finished) or before.chat != table.chat or before.called_back:
        return
    before.called_back = True
    tx.save(before.id, before)
    spared = {*table.spoken_for, *await bans.in_force(tx, table.chat)}
    if before.steps and len(table.spoken_for) < table.settings.cap(table.game):
        users = [user for user in before.humans.values() if user not in spared]
        await _call(tx, table, users, "call-again", lambda t: ())


async def _call(
    tx: Transaction, table: Lobby, users: Sequence[int], key: str, keys: Callable[[Texts], Keyboard]
) -> None:
    people = await tx.store.read_many((Person, user) for user in users)
    for user, person in zip(users, people, strict=True):
        if person and person.reachable:
            t, url = texts(person.language), table.group_url
            text = t(key, game=t(f"{table.game}-title"), group=table.title)
            way = ((Button(t.plain("button-group"), url=url),),) if url else ()
            items.post(tx, user, items.Notice(Message(text, (*keys(t), *way)), at=tx.now))
