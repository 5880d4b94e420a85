"""Removing a person's id and names from all stored data, for `/forget`.

The keys are found by searching Redis. An index could be damaged, and would miss a table where they
only had a seat held, or a value that has been set aside as damaged.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from bot.community import bans, subscriptions
from bot.community.groups import LastGame, Ratings
from bot.delivery import items
from bot.delivery.outbox import Outbox
from bot.store import search
from bot.store.codec import Unreadable
from bot.store.keys import Kind, Queue
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.control import leaving
from bot.tables.lobby import queue, seating
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Live, Lobby, Running, Table
from bot.tables.output import enqueue
from bot.tables.results import withheld
from bot.tables.transact import save, write

Step: TypeAlias = Callable[[Transaction, Any, int], Awaitable[object]]

OWN = (
    *(Kind.PERSON, Kind.SEAT, Kind.MAYOR, Kind.HUSHED, Kind.ROOM),
    *(Kind.GROUP, Kind.BANS, Kind.SUBSCRIPTIONS, Kind.STORY),
)
"""The kinds that are stored under a person's id."""
NO_CHAT = 0
"""The chat of a room whose opener has been forgotten."""
ERASED = b"erased"


async def erase_traces(store: Store, user: int) -> None:
    """Erases the person from data that is shared with others.

    Each key has its own commit, so it can be interrupted and run again. Declines, before anything
    is erased, if they are still playing.
    """
    steps: dict[Kind, Step] = {
        Kind.TABLE: _erase_at_table,
        Kind.WAITING: queue.remove,
        Kind.SUBSCRIBERS: subscriptions.remove,
        Kind.RATINGS: _erase_ratings,
        Kind.BANS: _erase_lapsed_ban,
    }
    found = await search.mentioning(store, user, *steps, Kind.DAMAGED)
    check_not_playing(await lookup.live_tables(store, found[Kind.TABLE]), user)

    async def erase(step: Step, name: str) -> None:
        await store.change(lambda tx: step(tx, name, user))

    for kind, step in steps.items():
        await asyncio.gather(*(erase(step, name) for name in found[kind]))
    # Reading those keys may have set some of them aside.
    aside = found[Kind.DAMAGED] | {f"{kind}:{name}" for kind in steps for name in found[kind]}
    await asyncio.gather(*(erase(_erase_in_damaged, key) for key in aside))


def check_not_playing(tables: list[Live], user: int) -> None:
    if any(lookup.takes_part(table, user) for table in tables):
        raise Decline("forget-playing")


async def erase_own(tx: Transaction, user: int) -> None:
    """Deletes everything that is stored under the person's id."""
    for kind in OWN:
        tx.overwrite(kind, user, None)
        tx.overwrite(Kind.DAMAGED, f"{kind}:{user}", None)
    tx.delete(LastGame, LastGame.name(user, None))
    # Closing their panels lets their outbox expire within minutes.
    [stored] = await tx.store.outboxes([user])
    for posted in Outbox.read(stored).chat_state.posted.values():
        items.post(tx, user, items.Close(posted.panel, at=tx.now))


async def _erase_ratings(tx: Transaction, chat: str, user: int) -> None:
    if ratings := await tx.load(Ratings, chat):
        ratings.erase(user)
        tx.save(chat, ratings)


async def _erase_lapsed_ban(tx: Transaction, chat: int, user: int) -> None:
    if user not in await bans.in_force(tx, chat):
        await bans.lift(tx, chat, user)


async def _erase_at_table(tx: Transaction, name: str, user: int) -> None:
    """Their id stays in a live table's `banned`, so that erasure does not undo a kick."""
    try:
        table = await tx.load(Table, name)
    except Unreadable:
        await _erase_unreadable_table(tx, name, user)
        return
    if not table:
        return
    if lookup.takes_part(table, user):
        raise Decline("forget-playing")
    if isinstance(table, Finished) and table.withheld:  # the stored message has their name
        (withheld.announce if table.venue.has_group_chat else withheld.discard)(tx, table)
    if table.venue.has_one_reader and table.chat == user:
        tx.delete(Table, name)
        tx.overwrite(Kind.RECORD, name, None)
        tx.schedule(table.timer, None)
    elif isinstance(table, Lobby) and user in (*table.invited, *table.held):
        await seating.leave(tx, table, user)
    else:
        if isinstance(table, Running) and table.seat_of(user) in Position(table).awaited:
            await leaving.remove(tx, table, user)  # or it would wait for their last words
        _anonymise(tx, await tx.load(Table, name) or table, user)  # that may have ended the game


def _anonymise(tx: Transaction, table: Table, user: int) -> None:
    seat = table.seat_of(user)
    nameless = table.t.plain("nameless", number=str((seat or 0) + 1))
    if seat is not None:
        player = table.players[seat]
        player.user, player.name, player.username = None, nameless, ""
    if table.chat == user:
        tx.schedule(table.timer, None)  # the timer's name has the chat's id in it
        table.chat, table.place, table.title = NO_CHAT, None, nameless
    if isinstance(table, Running):
        table.stop_votes.pop(user, None)
        table.pause_votes.pop(user, None)
        if seat is not None:
            table.former_names.pop(seat, None)
            if table.open_notice:
                table.open_notice.lines.pop(seat, None)
    if isinstance(table, Live):
        table.opener = None if table.opener == user else table.opener
        for panel in table.panels:
            enqueue.refresh(tx, table, panel.viewer)
        table.wakes = None  # so that it is scheduled anew
        save(tx, table)
    else:
        write(tx, table)


async def _erase_unreadable_table(tx: Transaction, name: str, user: int) -> None:
    """Overwrites it with unreadable bytes, so that its timer closes it and tells the others."""
    if (raw := await tx.store.raw(Kind.TABLE, name)) and not _mentions(raw, user):
        return
    tx.overwrite(Kind.TABLE, name, ERASED)
    if (timer := f"{name}:{user}:0") in await tx.store.due.members(Queue.TABLES):
        tx.schedule(timer, None)
        tx.schedule(f"{name}:{NO_CHAT}:0", tx.now)


async def _erase_in_damaged(tx: Transaction, key: str, user: int) -> None:
    """Erases them from a damaged value that is kept for repair. Bans and blocks are kept."""
    kind, raw = key.partition(":")[0], await tx.store.raw(Kind.DAMAGED, key)
    if raw is None or kind in (Kind.BANS, Kind.POLICY):
        return
    if raw and not _mentions(key.encode() + b" " + raw, user):
        return
    rest = _without_ratings_of(raw, user) if kind == Kind.RATINGS else b""
    tx.overwrite(Kind.DAMAGED, key, rest if rest and not _mentions(rest, user) else None)


def _without_ratings_of(raw: bytes, user: int) -> bytes:
    """Removes their intact entries, so that the other ratings can still be repaired."""
    entry = rb'"%d":\[(?:"(?:[^"\\]|\\.)*")?[-+.,\de]*(?:\{[\]\["\d:,]*\})?\]' % user
    return re.sub(rb"%s,|,?%s" % (entry, entry), b"", raw)


def _mentions(raw: bytes, user: int) -> bool:
    """Returns whether the id occurs in the bytes, other than inside a longer number."""
    return bool(re.search(rb"(?<!\d)%d(?!\d)" % user, raw))
