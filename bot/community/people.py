"""The data stored about a person."""

from typing import Any

from msgspec import Struct

from bot.store.codec import Document
from bot.store.keys import LIFETIMES, Kind
from bot.wording.locales import Language


class Tally(Struct, array_like=True):
    games: int = 0
    wins: int = 0


class Career(Struct, omit_defaults=True):
    """A person's results in one game."""

    total: Tally
    teams: dict[str, Tally] = {}
    roles: dict[str, Tally] = {}
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    feats: list[str] = []
    """Read `careers.achievements`, which adds the milestones that older statistics had reached."""
    without_forfeits: "Career | None" = None
    """The same tallies, less what came of forfeits. None while there is no difference."""

    @property
    def earned(self) -> "Career":
        """The results that levels, the album and achievements are derived from."""
        return self.without_forfeits or self


def _from_format_1(person: dict[str, Any]) -> dict[str, Any]:
    """Someone who finished a game before there were tips needs none."""
    return person | {"wants_tips": not person.get("careers")}


class Person(Document):
    kind = Kind.PERSON
    version = 2
    migrations = {1: _from_format_1}
    language: Language
    reachable: bool = False
    """They have opened the private chat and not blocked the bot."""
    careers: dict[str, Career] = {}
    groups: list[int] = []
    """The groups whose ratings or queue may hold their id, so that `/forget` can erase it."""
    tables: dict[str, float] = {}
    """When they joined each table that may still be stored, also for `/forget`."""
    wants_tips: bool = True
    tips_seen: list[str] = []
    """The tips that they have been shown, each as `GAME.NAME`."""

    def note_group(self, chat: int) -> None:
        if chat < 0 and chat not in self.groups:
            self.groups.append(chat)

    def note_table(self, table: str, now: float) -> None:
        oldest = now - 2 * LIFETIMES[Kind.TABLE]
        self.tables = {id: at for id, at in self.tables.items() if at > oldest} | {table: now}


class SeatReservation(Document):
    """Stored under a person's id: the latest group game with secret roles that they joined."""

    kind = Kind.SEAT
    table: str


class SilenceExplained(Document):
    """Stored under a chat's id: which reasons for deleting messages were lately explained there."""

    kind = Kind.HUSHED
    told: list[str] = []
