"""A person's new name or username, at a table and in a group's ratings, bans and queue."""

import asyncio
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from bot.community.bans import Ban, Bans
from bot.community.groups import Rating, Ratings, WaitingList, Wish
from bot.store.transaction import Transaction
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running, Table
from bot.tables.output import enqueue
from bot.tables.transact import save
from bot.wording import names
from bot.wording.names import Profile
from engine.game import PUBLIC, Seat


def is_outdated(table: Live, user: int, profile: Profile) -> bool:
    """The table has this person under an old name or username."""
    if (seat := table.seat_of(user)) is None:
        return isinstance(table, Lobby) and _awaited_name(table, user, profile) is not None
    username = table.players[seat].username
    return username != profile.username or _seat_name(table, seat, profile) is not None


def would_announce(table: Live, user: int, profile: Profile) -> bool:
    """The table would be told of their new name now.

    That waits until they may speak: a name can carry a message, and at night the notice would
    show who is writing to the bot.
    """
    seat = table.seat_of(user)
    if seat is None or table.players[seat].gone or user in table.banned or not _announces(table):
        return False
    assert isinstance(table, Running)
    return _seat_name(table, seat, profile) is not None and Position(table).voice(seat).aloud


def at_table(tx: Transaction, table: Live, user: int, profile: Profile, announce: bool) -> None:
    """Without `announce`, a game that would have to be told takes up only the username."""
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


async def in_finished_room(tx: Transaction, name: str, user: int, profile: Profile) -> None:
    """Its company still talks, and takes its names to the next game."""
    room = await tx.load(Table, name)
    if room and (seat := room.seat_of(user)) is not None:
        new_username = _take_username(room, seat, profile.username)
        if (new := _seat_name(room, seat, profile)) or new_username:
            room.players[seat].name = new or room.players[seat].name
            tx.save(name, room)


async def in_group(tx: Transaction, chat: int, user: int, profile: Profile) -> None:
    """Writes only what has them under an old name. The three loads share a round trip."""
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
    if waiting and (name := _listed_name(waiting.wishes, user, profile)):
        waiting.wishes[user].name = name
        tx.save(chat, waiting)


def _listed_name(
    listed: Mapping[int, Rating | Ban | Wish], user: int, profile: Profile
) -> str | None:
    others = (entry.name for each, entry in listed.items() if each != user)
    return names.updated(listed[user].name, profile, others) if user in listed else None


def _seat_name(table: Table, seat: Seat, profile: Profile) -> str | None:
    return names.updated(table.players[seat].name, profile, _taken(table, seat))


def _awaited_name(table: Lobby, user: int, profile: Profile) -> str | None:
    """For someone who has been promised a seat, and has not taken it yet."""
    awaited = {each: hold.name for each, hold in table.held.items()} | table.invited
    if (name := awaited.pop(user, None)) is None:
        return None
    return names.updated(name, profile, [*awaited.values(), *_taken(table, None)])


def _taken(table: Table, seat: Seat | None) -> Iterator[str]:
    """Earlier messages still show a player's old name, so it stays theirs until the game ends."""
    for other, player in enumerate(table.players):
        if other != seat:
            yield player.name
            yield from table.former_names.get(other, ()) if isinstance(table, Running) else ()


def _take_username(table: Table, seat: Seat, username: str) -> bool:
    if table.players[seat].username == username:
        return False
    for player in table.players:
        # It has one owner, so whoever had it before has changed theirs too.
        if player.username.lower() == username.lower():
            player.username = ""
    table.players[seat].username = username
    return True


def _announces(table: Live) -> bool:
    """Other people have been playing with them under the old name."""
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
