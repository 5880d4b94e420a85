"""Adding computer players to a lobby, and removing them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random

from bot.community.settings import WhoAddsComputers
from bot.screens import cast
from bot.store.transaction import Transaction
from bot.tables.lobby import lobby_clock
from bot.tables.model.decline import Decline
from bot.tables.model.player import Player, characters
from bot.tables.model.table import Lobby, Table
from bot.wording import names
from engine.agents import Level


def add(tx: Transaction, table: Lobby, count: int, level: Level, met: Collection[str] = ()) -> None:
    """Adds up to `count` computer players, as free seats allow. Those in `met` are drawn last."""
    _seat(tx, table, _draw(table, [level] * count, met))


def add_same(tx: Transaction, table: Lobby, last: Table, met: Collection[str] = ()) -> None:
    """Adds as many computer players as the last game had, of the same levels.

    They are other characters, as far as the cast goes. Free seats and the settings limit them.
    """
    levels = [player.level for player in last.players if player.level]
    with suppress(Decline):
        _seat(tx, table, _draw(table, levels, met, just_met=characters(last.players).values()))


def remove_one(tx: Transaction, table: Lobby) -> None:
    computers = [player for player in table.players if player.level]
    if not computers:
        raise Decline("computer-none")
    table.players.remove(computers[-1])
    lobby_clock.save_changes(tx, table)


def _draw(
    table: Lobby, levels: Sequence[Level], met: Collection[str], just_met: Collection[str] = ()
) -> list[Player]:
    """Returns a player of each level. The draw is seeded by the table's id, not by the deal."""
    seated = characters(table.players).values()
    free = {each: cast.name(table.t, each) for each in cast.TEMPERS if each not in seated}
    people = [player.name for player in table.players if not player.level]

    def drawbacks(character: str) -> tuple[bool, bool, bool]:
        namesake = any(names.alike(free[character], person) for person in people)
        return namesake, character in just_met, character in met

    order = sorted(Random(table.id).sample(list(free), len(free)), key=drawbacks)
    return [
        Player(names.computer(free[character]), None, table.language, level)
        for character, level in zip(order, levels, strict=False)
    ]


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
