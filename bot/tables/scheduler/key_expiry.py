"""Renewing a live table's keys, and filling in what an earlier release did not store."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace
from telegram.error import TelegramError

from bot.community.groups import Reservations
from bot.community.people import Person
from bot.store.codec import NewerFormat, Unreadable
from bot.store.due import Address
from bot.store.keys import Kind, Queue
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.admission import reservations
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.transact import Actor, act_on_each, save
from bot.telegram.api import PROBE_TIMEOUT, Api
from bot.wording import names

AT_ONCE = 20
"""How many tables are renewed concurrently."""


async def renew_all(store: Store, api: Api) -> None:
    """Renews every open table. It runs once after an upgrade or a restore."""

    async def renew_one(timer: str) -> None:
        with suppress(NewerFormat):
            if table := await lookup.live_table(store, timer.partition(":")[0]):
                await renew(store, api, table)

    timers = await store.due.members(Queue.TABLES)
    for start in range(0, len(timers), AT_ONCE):
        await asyncio.gather(*map(renew_one, timers[start : start + AT_ONCE]))


async def renew(store: Store, api: Api, seen: Live) -> None:
    title = seen.title or await _group_title(store, api, seen)

    async def command(tx: Transaction, table: Live, actor: Actor) -> None:
        chats = {table.chat, *table.humans.values()}
        kinds = Kind.ROOM, Kind.SEAT, Kind.OUTBOX
        await store.prolong([(Kind.RECORD, table.id), *((k, c) for k in kinds for c in chats)])
        for user in (*table.humans.values(), *(table.invited if isinstance(table, Lobby) else ())):
            await _list_for(tx, table, user)
        if isinstance(table, Running) and not table.timing.timer:
            with suppress(Unreadable):
                table.timing = replace(table.timing, timer=Position(table).phase.timer)
        table.title, table.renewed = table.title or title, tx.now
        save(tx, table)

    await act_on_each(store, [seen.id], command)


async def _list_for(tx: Transaction, table: Live, user: int) -> None:
    """Lists the table for this person, so that their private commands and the web board find it."""
    if person := await tx.load(Person, user):
        person.note_table(table.id, tx.now)
        tx.save(user, person)
    if table.id not in (await tx.load(Reservations, user) or Reservations()).tables:
        with suppress(Decline):  # they are at as many tables as anyone may be
            await reservations.reserve_private_chat(tx, table, user)


async def _group_title(store: Store, api: Api, table: Live) -> str:
    """Asks Telegram for the group's title, which format 1 did not store. Returns "" on failure."""
    if not table.venue.has_group_chat or api.transport.failures:
        return ""
    moved = await store.read(Address, table.chat)
    try:
        chat = await api.bot.get_chat(
            moved.chat if moved else table.chat, read_timeout=PROBE_TIMEOUT
        )
    except (TelegramError, LookupError, TypeError, AttributeError):  # JSON of any shape may come
        return ""
    return names.title(chat.title or "")
