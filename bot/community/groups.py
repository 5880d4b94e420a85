"""The data stored about a chat.

Everything about a group is stored under the first id that the bot knew it by. An upgrade to a
supergroup only links the new id to that one, so no data is moved and none can be half moved.
"""

from typing import Any

from msgspec import Struct, field

from bot.store.codec import Document
from bot.store.keys import Kind
from bot.store.store import Store


class Group(Document):
    kind = Kind.GROUP
    settings: dict[str, str] = {}


class Origin(Document):
    """Stored under a supergroup's id: the id that it had as a group."""

    kind = Kind.ORIGIN
    chat: int
    since: float = 0


def _by_table(old: dict[str, Any]) -> dict[str, Any]:
    """Migrates from format 1, which had one table for each topic."""
    return {"tables": {table: int(topic) for topic, table in old.get("tables", {}).items()}}


class Reservations(Document):
    """The tables that a chat is reserved for. For a private chat, all where its owner sits."""

    kind = Kind.ROOM
    version = 2
    migrations = {1: _by_table}
    tables: dict[str, int] = {}
    """Maps each table's id to its forum topic, or to 0. The oldest is first."""

    def at(self, thread: int | None) -> list[str]:
        """Returns the ids of the tables in this topic."""
        return [table for table, topic in self.tables.items() if topic == (thread or 0)]


class LastGame(Document):
    """The game that ended last in a group or topic, so that `/ban` can offer its players.

    It also leads to a result that is withheld, and to the solo game that a line may be about.
    """

    kind = Kind.LAST
    table: str

    @staticmethod
    def name(chat: int, thread: int | None) -> str:
        return f"{chat}/{thread or 0}"


class OtherBots(Document):
    """The other bots that have been seen in a group, and that may answer the same commands."""

    kind = Kind.OTHER_BOTS
    hosts: dict[str, float] = {}
    """When each bot that hosts games was last seen, by its username in lower case."""
    profiles: dict[str, float] = {}
    """The same for those that were only asked for a profile."""


class QueueEntry(Struct, omit_defaults=True):
    """One person's entry in the queue."""

    name: str
    game: str = ""
    """Empty if they wait for any game."""
    skips: str = ""
    """A lobby that holds no seat for them: they asked for the next, or missed it with no call."""
    called: float = 0
    """When they were last told that a seat is held for them."""


class WaitingList(Document):
    """The queue for the next lobby."""

    kind = Kind.WAITING
    version = 2
    users: list[int] = []
    entries: dict[int, QueueEntry] = field(default_factory=dict, name="wishes")

    def wanting(self, game: str) -> list[int]:
        """Returns, in order, those who wait for this game or for any. Everyone, if it is empty."""
        others = {user for user, entry in self.entries.items() if entry.game not in ("", game)}
        return [user for user in self.users if not (game and user in others)]


class Rating(Struct, array_like=True):
    name: str
    mu: float
    sigma: float
    games: int = 0
    wins: int = 0
    days: dict[int, tuple[int, int]] = {}
    """Games and wins on each day of the last month, by its number since 1970."""


class Ratings(Document):
    kind = Kind.RATINGS
    version = 2
    games: dict[str, dict[int, Rating]] = {}
    """The all-time ratings, by game and user."""
    season: int = 1
    seasonal: dict[str, dict[int, Rating]] = {}
    """The ratings since an admin began this season. Empty in the first season."""
    unrated: dict[str, dict[int, tuple[int, int]]] = {}
    """Games and wins that are not rated, because no person was on another side."""

    def erase(self, user: int) -> None:
        for known in (*self.games.values(), *self.seasonal.values()):
            known.pop(user, None)
        for tallies in self.unrated.values():
            tallies.pop(user, None)


async def locate(store: Store, address: int) -> tuple[int, Reservations]:
    """Returns the id that a chat is stored under, and its reservations. Usually one round trip."""
    origin, reserved = await store.read_many([(Origin, address), (Reservations, address)])
    if origin:
        return origin.chat, await store.read(Reservations, origin.chat) or Reservations()
    return address, reserved or Reservations()


def group_url(address: int, username: str | None, thread: int | None) -> str | None:
    """Returns a link to the end of the chat or topic, or None unless it is a supergroup."""
    if username:
        return f"https://t.me/{username}" + (f"/{thread}" if thread else "")
    if str(address).startswith("-100") and address < -(10**12):
        return f"https://t.me/c/{str(address)[4:]}/{thread or 999_999_999}"
    return None
