"""Applying a person's new name or username at tables and in a group's ratings, bans and queue."""

import asyncio
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from bot.community.bans import Ban, Bans
from bot.community.groups import QueueEntry, Rating, Ratings, WaitingList
from bot.store.transaction import Transaction
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running, Table
from bot.tables.output import enqueue
from bot.tables.transact import save
from bot.wording import names
from bot.wording.names import Profile
from engine.game import PUBLIC, Seat


def is_outdated(table: Live, user: int, profile: Profile) -> bool:
    """Returns whether the table has this person under an old name or username."""
    if (seat := table.seat_of(user)) is None:
        return isinstance(table, Lobby) and _awaited_name(table, user, profile) is not None
    username = table.players[seat].username
    return username != profile.username or _seat_name(table, seat, profile) is not None


def would_announce(table: Live, user: int, profile: Profile) -> bool:
    """Returns whether the table would be told of the new name now.

    A rename waits until its owner may speak: a name can carry a message, and at night the notice
    would show who is writing to the bot.
    """
    seat = table.seat_of(user)
    if seat is None or table.players[seat].gone or user in table.banned or not _announces(table):
        return False
    assert isinstance(table, Running)
    return _seat_name(table, seat, profile) is not None and Position(table).voice(seat).aloud


def at_table(tx: Transaction, table: Live, user: int, profile: Profile, announce: bool) -> None:
    """Updates their name and username.

    In a game that has to be told of a new name, only the username changes unless `announce` is set.
    """
    if (seat := table.seat_of(user)) is not None:
        changed = _take_username(table, seat, profile.username)
        name = _seat_name(table, seat, profile)
        if name and (not _announces(table) or (announce and would_announce(table, user, profile))):
            _rename(tx, table, seat, name)
        elif not changed:
            return
    elif isinstance(table, Lobby) and (name := _awaited_name(table, user, profile)):
        if user in table.held:
            table.held[user].name = name
        if user in table.invited:
            table.invited[user] = name
        enqueue.refresh(tx, table, PUBLIC)
    else:
        return
    save(tx, table)


async def at_finished_table(tx: Transaction, name: str, user: int, profile: Profile) -> None:
    """Updates their name at a finished table, whose players still talk and may play again."""
    table = await tx.load(Table, name)
    if table and (seat := table.seat_of(user)) is not None:
        new_username = _take_username(table, seat, profile.username)
        if (new := _seat_name(table, seat, profile)) or new_username:
            table.players[seat].name = new or table.players[seat].name
            tx.save(name, table)


async def in_group(tx: Transaction, chat: int, user: int, profile: Profile) -> None:
    """Updates their name in the group's ratings, bans and queue, writing only what changes.

    The three loads share one round trip.
    """
    ratings, bans, waiting = await asyncio.gather(
        tx.load(Ratings, chat), tx.load(Bans, chat), tx.load(WaitingList, chat)
    )
    for known in (*ratings.games.values(), *ratings.seasonal.values()) if ratings else ():
        if ratings and (name := _listed_name(known, user, profile)):
            known[user].name = name
            tx.save(chat, ratings)
    if bans and (name := _listed_name(bans.people, user, profile)):
        bans.people[user] = replace(bans.people[user], name=name)
        tx.save(chat, bans)
    if waiting and (name := _listed_name(waiting.entries, user, profile)):
        waiting.entries[user].name = name
        tx.save(chat, waiting)


def _listed_name(
    listed: Mapping[int, Rating | Ban | QueueEntry], user: int, profile: Profile
) -> str | None:
    others = (entry.name for each, entry in listed.items() if each != user)
    return names.updated(listed[user].name, profile, others) if user in listed else None


def _seat_name(table: Table, seat: Seat, profile: Profile) -> str | None:
    return names.updated(table.players[seat].name, profile, _taken(table, seat))


def _awaited_name(table: Lobby, user: int, profile: Profile) -> str | None:
    """Returns the new name of someone who is invited or has a seat held, or None if unchanged."""
    awaited = {each: hold.name for each, hold in table.held.items()} | table.invited
    if (name := awaited.pop(user, None)) is None:
        return None
    return names.updated(name, profile, [*awaited.values(), *_taken(table, None)])


def _taken(table: Table, seat: Seat | None) -> Iterator[str]:
    """Yields the names that this seat cannot take.

    Earlier messages still show a player's old name, so it stays theirs until the game ends.
    """
    for other, player in enumerate(table.players):
        if other != seat:
            yield player.name
            yield from table.former_names.get(other, ()) if isinstance(table, Running) else ()


def _take_username(table: Table, seat: Seat, username: str) -> bool:
    if table.players[seat].username == username:
        return False
    for player in table.players:
        # A username has one owner, so any other player who had it has changed theirs too.
        if player.username.lower() == username.lower():
            player.username = ""
    table.players[seat].username = username
    return True


def _announces(table: Live) -> bool:
    """Returns whether a rename must be announced, because others have played with the old name."""
    return isinstance(table, Running) and not table.venue.has_one_reader


def _rename(tx: Transaction, table: Live, seat: Seat, name: str) -> None:
    player = table.players[seat]
    old, player.name = player.name, name
    if player.user and player.user == table.host:
        table.title = name
    if isinstance(table, Running) and _announces(table) and not names.alike(old, name):
        former = table.former_names.get(seat, [])
        table.former_names[seat] = [*dict.fromkeys([*former, old])]
        enqueue.tell(tx, table, "renamed", old=old, new=name)
    for panel in table.panels:
        enqueue.refresh(tx, table, panel.viewer)
