"""`/forget`: erase what is stored about a person, once they have confirmed it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeAlias

from bot.community.groups import Claims, Group, Ratings
from bot.community.people import Hushed, Person, SeatClaim
from bot.handlers.request import Request
from bot.store.codec import Unreadable
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import claims, queue
from bot.tables.decline import Decline
from bot.tables.mayor import Mayor
from bot.tables.table import Lobby, Running, Table
from bot.tables.venue import Venue
from bot.telegram.buttons import Forget
from bot.telegram.messages import Message

Step: TypeAlias = Callable[[Transaction, Any, int], Awaitable[object]]


async def ask(request: Request, words: str) -> None:
    if not request.private:
        raise Decline("private-only")
    t = request.t
    yes, no = Forget("yes").button(t.plain("button-forget"), "danger"), t.plain("button-keep")
    await request.reply(t("forget-ask"), ((yes, Forget("no").button(no)),))


async def tap(request: Request, data: Forget) -> None:
    if not request.private:
        raise Decline("tap-unknown")

    store, user = request.host.store, request.user.id
    if data.choice == "yes" and (person := await store.read(Person, user)):
        await _erase_traces(store, user, person)

    async def decide(tx: Transaction) -> None:
        if data.choice == "yes":
            for kind in (Person, SeatClaim, Mayor, Hushed, Claims, Group):
                tx.delete(kind, user)
        request.post_page(tx, Message(request.t(f"forget-{data.choice}")))

    await request.change(decide)


async def _erase_traces(store: Store, user: int, person: Person) -> None:
    """A commit for each table and group, all sharing their round trips to Redis.

    The person's own document says where to look, so it goes last: this can be cut off and redone.
    """
    tables = await asyncio.gather(*(claims.peek(store, name) for name in person.tables))
    if any(table and claims.takes_part(table, user) for table in tables):
        raise Decline("forget-playing")

    async def erase(step: Step, place: Any) -> None:
        with suppress(Unreadable):
            await store.change(lambda tx: step(tx, place, user))

    await asyncio.gather(*(erase(_erase_at_table, name) for name in person.tables))
    for step in (queue.strike_off, _erase_ratings):
        await asyncio.gather(*(erase(step, chat) for chat in person.groups))


async def _erase_ratings(tx: Transaction, chat: int, user: int) -> None:
    if ratings := await tx.load(Ratings, chat):
        ratings.erase(user)
        tx.save(chat, ratings)


async def _erase_at_table(tx: Transaction, name: str, user: int) -> None:
    """Whoever was removed from a table stays barred from it for as long as it is live."""
    if not (table := await tx.load(Table, name)):
        return
    if claims.takes_part(table, user):
        raise Decline("forget-playing")
    if table.venue is Venue.SOLO:
        tx.delete(Table, table.id)
        tx.schedule(table.timer, None)
        return
    if (seat := table.seat_of(user)) is not None:
        player = table.players[seat]
        player.user, player.name = None, table.t.plain("nameless", number=str(seat + 1))
        player.username = ""
        if isinstance(table, Running):
            table.former_names.pop(seat, None)
    if table.venue is Venue.ROOM and table.chat == user:
        table.title = table.t.plain("nameless", number="1")
    if isinstance(table, Lobby | Running):
        (table.invited if isinstance(table, Lobby) else table.stop_votes).pop(user, None)
        if isinstance(table, Running):
            table.pause_votes.pop(user, None)
        table.opener = None if table.opener == user else table.opener
    tx.save(table.id, table)
