"""What is stored about a game on the mayor's phone.

It is not a `Table`: it has no Telegram accounts in its seats, no clock, no audiences and no rating,
and it must support undo. So only the mayor's entries are stored, under the mayor's id.
"""

import secrets

from msgspec import Struct

from bot.games import GAMES
from bot.screens.phone import Sheet
from bot.store.codec import Document
from bot.store.keys import Kind
from bot.telegram.messages import Message
from engine.game import Setup

[REGISTERED] = (registered for registered in GAMES.values() if registered.phone)
"""The one game that has a script for the mayor's phone."""


class RealTable(Struct, omit_defaults=True):
    """One game on the mayor's phone."""

    id: str
    names: tuple[str, ...]
    sheet: Sheet
    opened: float
    turn: int = 0
    """Counts the screens shown, undone ones too, so that a late tap is not applied to the next one.
    """
    message: int | None = None
    """The id of the message in which the screen was last tapped."""
    posted: Message | None = None
    """The screen, if it is in a new message that nobody has tapped yet.

    Only the outbox knows that message's id, so until then it is handled as a panel.
    """
    over: bool = False
    began: bool = False
    """The start of the game has been logged. Undo does not reset this."""
    ended: bool = False
    """The end of the game has been logged. Undo does not reset this."""


class Mayor(Document):
    """Stored under the mayor's id: their current or last game."""

    kind = Kind.MAYOR
    version = 2
    table: RealTable | None = None
    asked: float | None = None
    """When they were asked for the players' names, if they have yet to answer."""
    options: dict[str, str] = {}
    """What they chose by a word after the command that asked for the names."""

    @property
    def live(self) -> RealTable | None:
        return self.table if self.table and not self.table.over else None


def fresh_sheet(players: int, options: dict[str, str]) -> Sheet:
    """Returns a game with a new random seed and no entries."""
    return Sheet(Setup(players, secrets.randbits(63), (), options, REGISTERED.game.edition))
