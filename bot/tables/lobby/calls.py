"""Calling a group's subscribers to a new lobby: whom, when, and in what words.

The lobby's timer queues a few calls at a time, so a lobby that closes or fills soon calls few
people or none. `bot/delivery/calls.py` sends them.
"""

from bot.community import bans
from bot.community.people import Person
from bot.community.policy import policy_of
from bot.community.subscriptions import Subscribers, Subscriptions
from bot.delivery import items
from bot.delivery.source import Invitation
from bot.store.due import Address
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.table import Lobby, Table
from bot.tables.output import enqueue
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Message
from bot.wording import durations
from bot.wording.durations import DAY, MINUTE
from bot.wording.texts import Texts, lines, texts

PER_LOBBY = 30
PER_GROUP = 150
"""The most calls to one group's lobbies in 24 hours."""
PER_PERSON = 8
"""The most calls that a person gets in 24 hours, from all groups."""
GAP = 15 * MINUTE
"""The least time between a person's calls to one group."""

FIRST_AFTER = 10
"""Seconds for those who are reading the group to sit down, or for the opener to cancel."""
BATCH = 2
"""Calls queued each second."""
RETRY = 5
"""Seconds until a lobby that is full, or a bot that is behind with messages, is checked again."""
LAST_AFTER = 3 * MINUTE
"""No call is queued for a lobby that is older than this."""
TIME_TO_JOIN = 15
"""Nobody is called to a lobby that has fewer seconds left."""


def subscribe_button(t: Texts) -> Button:
    return buttons.Subscribe().button(t.plain("button-notify"))


def offer(table: Table) -> Keyboard:
    """Returns the button to subscribe, if the table is in a group."""
    return ((subscribe_button(table.t),),) if table.venue.has_group_chat else ()


async def schedule(tx: Transaction, table: Lobby) -> None:
    """Sets the time of a new lobby's first calls, if its group has subscribers."""
    if await tx.load(Subscribers, table.chat):
        table.calls_due = tx.now + tx.clock.span(FIRST_AFTER)


async def queue_due(tx: Transaction, table: Lobby) -> None:
    """Queues the calls that are due, and sets the time of the next. The caller saves the table."""
    if table.calls_due is None or table.calls_due > tx.now:
        return
    table.calls_due, span = None, tx.clock.span
    group = await tx.load(Subscribers, table.chat)
    if not group or tx.now - table.opened > span(LAST_AFTER):
        return
    if not _can_be_joined(tx.store, table) or await tx.store.due.is_behind(span(1)):
        table.calls_due = tx.now + span(RETRY)
        return
    group.calls = _last_day(tx, group.calls)
    allowed = min(BATCH, PER_LOBBY - table.calls_made, PER_GROUP - len(group.calls))
    users = await _next_to_call(tx, table, group, allowed) if allowed > 0 else []
    for user in users:
        own = await tx.load(Subscriptions, user) or Subscriptions()
        own.calls = [*_last_day(tx, own.calls), int(tx.now)]
        tx.save(user, own)
        group.people[user].called = tx.now
        group.calls.append(int(tx.now))
        tx.save(table.chat, group)
        items.post(tx, user, items.Call(table.id, at=tx.now))
    table.calls_made += len(users)
    if len(users) == BATCH:
        table.calls_due = tx.now + span(1)


async def invitation(store: Store, name: str, user: int) -> Invitation | None:
    """Returns the call as it is to be sent now, or None if it is no longer of use."""
    table = await lookup.live_table(store, name)
    if not (isinstance(table, Lobby) and _can_be_joined(store, table)):
        return None
    group, banned, moved, person = await store.read_many(
        [(Subscribers, table.chat), (bans.Bans, table.chat), (Address, table.chat), (Person, user)]
    )
    if not (group and person and _wants(table, group, user)) or await _is_busy(store, user):
        return None
    if banned and user in banned.in_force(store.clock.now()):
        return None
    message = _message(texts(person.language), table)
    return Invitation(message, table.chat, moved.chat if moved else table.chat)


async def _next_to_call(tx: Transaction, table: Lobby, group: Subscribers, most: int) -> list[int]:
    """Returns up to `most` people to call. Those whose last call is the oldest come first."""
    barred = {*await bans.in_force(tx, table.chat), *(await policy_of(tx.store)).blocked}
    waiting = [
        user
        for user, subscriber in sorted(group.people.items(), key=lambda entry: entry[1].called)
        if tx.now - subscriber.called >= tx.clock.span(GAP)
        and user not in barred
        and _wants(table, group, user)
    ]
    found: list[int] = []
    for user in waiting:
        person, own = await tx.store.read_many([(Person, user), (Subscriptions, user)])
        if not (person and person.reachable and own and table.chat in own.groups):
            continue
        if len(_last_day(tx, own.calls)) < PER_PERSON and not await _is_busy(tx.store, user):
            found.append(user)
        if len(found) == most:
            break
    return found


def _wants(table: Lobby, group: Subscribers, user: int) -> bool:
    """Returns whether they have subscribed to this game, and have had no part in this lobby."""
    subscriber = group.people.get(user)
    if not subscriber or subscriber.game not in ("", table.game) or subscriber.skips == table.id:
        return False
    return user not in {table.opener, *table.seat_holders, *table.invited, *table.banned}


async def _is_busy(store: Store, user: int) -> bool:
    """Returns whether they are at a table whose next prompt a call could delay or push up."""
    tables = await lookup.tables_of(store, user)
    return any(not (table.pace.has_long_turns or table.paused) for table in tables)


def _can_be_joined(store: Store, table: Lobby) -> bool:
    has_time = table.timing.deadline - store.clock.now() >= store.clock.span(TIME_TO_JOIN)
    return has_time and len(table.seat_holders) < table.settings.cap(table.game)


def _last_day(tx: Transaction, times: list[int]) -> list[int]:
    return [at for at in times if at > tx.now - tx.clock.span(DAY)]


def _message(t: Texts, table: Lobby) -> Message:
    length = durations.tell(t, table.slow_seconds)
    text = lines(
        t("notify-call", group=table.title, game=t(f"{table.game}-title")),
        t("lobby-slow", length=length) if table.pace.has_long_turns else None,
    )
    join = buttons.AnswerCall(table.id).button(t.plain("button-join"), "success")
    stop = buttons.Unsubscribe(table.chat).button(t.plain("button-notify-stop"))
    return Message(text, ((join,), *enqueue.group_button(t, table), (stop,)))
