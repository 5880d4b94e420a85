"""What is kept about a chat.

Everything about a group is stored under the first id we knew it by. An upgrade to a supergroup
only links the new id to that one, so nothing has to be moved and nothing can be half moved.
"""

from msgspec import Struct

from igroteka.bot.store.codec import Document
from igroteka.bot.store.keys import Kind
from igroteka.bot.store.store import Store


class Group(Document):
    kind = Kind.GROUP
    settings: dict[str, str] = {}


class Origin(Document):
    """Under a supergroup's id: the id it had as a group."""

    kind = Kind.ORIGIN
    chat: int


class Room(Document):
    """The chat's claims: a table for each topic, with 0 for no topic."""

    kind = Kind.ROOM
    tables: dict[int, str] = {}


class WaitingList(Document):
    """People to call when the next lobby opens."""

    kind = Kind.WAITING
    users: list[int] = []


class Rating(Struct, array_like=True):
    name: str
    mu: float
    sigma: float
    games: int = 0
    wins: int = 0


class Ratings(Document):
    kind = Kind.RATINGS
    games: dict[str, dict[int, Rating]] = {}


async def locate(store: Store, address: int) -> tuple[int, Room]:
    """The id that this chat is stored under, and its claims. One round trip for most chats."""
    origin, room = await store.read_many([(Origin, address), (Room, address)])
    if origin:
        return origin.chat, await store.read(Room, origin.chat) or Room()
    return address, room or Room()


def group_url(address: int, username: str | None, thread: int | None) -> str | None:
    """A link to the bottom of the chat or topic. Only supergroups can be linked to."""
    if username:
        return f"https://t.me/{username}" + (f"/{thread}" if thread else "")
    if str(address).startswith("-100") and address < -(10**12):
        return f"https://t.me/c/{str(address)[4:]}/{thread or 999_999_999}"
    return None
