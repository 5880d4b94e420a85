"""Adding computer players to a lobby, and removing them."""

from contextlib import suppress

from bot.community.settings import WhoAddsComputers
from bot.store.transaction import Transaction
from bot.tables.lobby import lobby_clock
from bot.tables.model.decline import Decline
from bot.tables.model.player import Player
from bot.tables.model.table import Lobby, Table
from bot.wording import names
from engine.agents import Level


def add(tx: Transaction, table: Lobby, count: int, level: Level) -> None:
    """Adds up to `count` computer players, as free seats allow."""
    taken = {player.name for player in table.players}
    known = (names.computer(name) for name in table.t.plain("computer-names").split())
    free = [name for name in known if name not in taken]
    _seat(tx, table, [Player(name, None, table.language, level) for name in free[:count]])


def add_same(tx: Transaction, table: Lobby, last: Table) -> None:
    """Adds the last game's computer players, as far as free seats and the settings allow."""
    with suppress(Decline):
        _seat(tx, table, [player for player in last.players if player.level])


def remove_one(tx: Transaction, table: Lobby) -> None:
    computers = [player for player in table.players if player.level]
    if not computers:
        raise Decline("computer-none")
    table.players.remove(computers[-1])
    lobby_clock.save_changes(tx, table)


def _seat(tx: Transaction, table: Lobby, computers: list[Player]) -> None:
    if table.settings.computers is WhoAddsComputers.OFF:
        raise Decline("computer-forbidden")
    cap = table.settings.cap(table.game)
    # A seat is kept for a person, if none has sat down yet.
    room = cap - len(table.players) - (not table.humans)
    if room <= 0:
        raise Decline("join-full", cap=cap)
    table.players += computers[:room]
    lobby_clock.save_changes(tx, table)
