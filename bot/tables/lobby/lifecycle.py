"""Opening a lobby, and the ways in which it ends: its game starts, it expires, or it is closed."""

import asyncio
from itertools import chain

from bot.community.settings import WhoAddsComputers
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.admission import new_tables, reservations
from bot.tables.clock import pause
from bot.tables.lobby import calls, lobby_clock, lobby_panel
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Lobby, Running, Table
from bot.tables.output import enqueue
from bot.tables.play import stories
from bot.tables.play.match import Match
from bot.tables.results import finish, withheld
from bot.tables.transact import save
from bot.telegram.messages import Message
from engine.game import PUBLIC


async def open_table(tx: Transaction, table: Lobby) -> None:
    """Gives a new lobby its id, clock and panel, and saves it."""
    table.id, table.opened = await new_tables.admit(tx), tx.now
    await withheld.announce_in(tx, table.chat, table.thread)
    if table.venue.has_group_chat:
        await reservations.reserve_chat(tx, table)
        await calls.schedule(tx, table)
    lobby_clock.restart(tx, table)
    if table.venue.has_lobby_panel:
        enqueue.open_panel(tx, table, PUBLIC, "lobby", pin=table.venue.has_group_chat)
    save(tx, table)


async def start(tx: Transaction, table: Lobby) -> None:
    if not table.humans:
        raise Decline("start-no-people")
    if missing := lobby_panel.missing(table):
        fillable = table.settings.computers is not WhoAddsComputers.OFF
        raise Decline("start-short" if fillable else "start-short-of-people", missing=missing)
    enqueue.close_panel(tx, table, PUBLIC, lobby_panel.started)
    if table.exclusive:
        await _pause_solo_games(tx, table)
    await Match.begin(tx, table, await stories.recall(tx, table)).save()


async def _pause_solo_games(tx: Transaction, table: Lobby) -> None:
    """Pauses its players' solo games with secret roles.

    Two roles and two night prompts in one private chat would be confused.
    """
    theirs = await asyncio.gather(*(lookup.tables_of(tx.store, u) for u in table.humans.values()))
    for seen in chain.from_iterable(theirs):
        if seen.venue.yields_to_other_games and seen.has_timed_secrets:
            solo = await tx.load(Table, seen.id)
            if isinstance(solo, Running):
                pause.pause(tx, solo, "solo-gives-way")
                save(tx, solo)


async def expire(tx: Transaction, table: Lobby) -> None:
    """Starts the game or closes the lobby, when its time is up."""
    if not table.venue.starts_by_itself:
        await close(tx, table, "room-closed")
    elif table.humans and not lobby_panel.missing(table):
        await start(tx, table)
    elif table.humans and table.settings.computers is WhoAddsComputers.ANYONE:
        await close(tx, table, "lobby-expired", offers_calls=True)
    else:
        await close(tx, table, "lobby-short-of-people", offers_calls=True)


async def close(tx: Transaction, table: Live, why: str, offers_calls: bool = False) -> None:
    """Closes a lobby with the text `why` and a Play again button."""

    def farewell(table: Live) -> Message:
        text = table.t(why, game=table.t(f"{table.game}-title"))
        offer = calls.offer(table) if offers_calls else ()
        return Message(text, ((finish.again_button(table),), *offer))

    await finish.close(tx, table, farewell)
