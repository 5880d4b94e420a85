"""Removing a person on an admin's order (`/kick`, `/ban`), and listing who can be removed.

Who may give that order is checked in `handlers/commands/`.
"""

from bot.store.transaction import Transaction
from bot.tables.control import leaving
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running, Table
from bot.tables.transact import save
from engine.game import Standing


def removable(table: Live) -> dict[int, str]:
    """Returns the name of everyone who has a seat, can talk, or could still take a seat, by id."""
    people = {user: table.players[seat].name for seat, user in table.humans.items()}
    if isinstance(table, Lobby):
        return {user: hold.name for user, hold in table.held.items()} | table.invited | people
    assert isinstance(table, Running)
    position = Position(table)
    gone = [
        user
        for seat, user in table.humans.items()
        if table.players[seat].gone and position.standing(seat) is Standing.OUT
    ]
    removed = {*gone, *table.banned} - table.suspended.keys()
    return {user: name for user, name in people.items() if user not in removed}


def name_of(table: Table, user: int) -> str | None:
    """Returns the name of a person who is seated at the table or expected in its lobby."""
    if (seat := table.seat_of(user)) is not None:
        return table.players[seat].name
    return removable(table).get(user) if isinstance(table, Lobby) else None


async def kick(tx: Transaction, table: Live, user: int, for_good: bool = True) -> str:
    """Removes a person and returns their name.

    With `for_good`, they cannot return to this table.
    """
    name = name_of(table, user)
    if name and isinstance(table, Running) and user in table.suspended and user in table.banned:
        del table.suspended[user]  # so the end of their ban no longer lets them back
        save(tx, table)
        return name
    if name is None or user in table.banned:
        raise Decline("kick-nobody")
    if for_good:
        table.banned.append(user)
    if table.opener == user and isinstance(table, Running):
        table.opener = None
    await leaving.remove(tx, table, user)
    return name
