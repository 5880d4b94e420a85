"""The people who are banned from a group's games. `/forget` does not erase a ban."""

from msgspec import Struct

from bot.store.codec import Document
from bot.store.keys import Kind
from bot.store.transaction import Transaction


class Ban(Struct, frozen=True, omit_defaults=True):
    name: str
    until: float | None = None
    """None for a permanent ban."""
    walked_out: bool = False
    """It is the automatic wait after leaving a game, and was not imposed by an admin."""
    reason: str = ""


class Bans(Document):
    kind = Kind.BANS
    version = 2
    people: dict[int, Ban] = {}

    def in_force(self, now: float) -> dict[int, Ban]:
        return {user: b for user, b in self.people.items() if b.until is None or b.until > now}


async def in_force(tx: Transaction, chat: int) -> dict[int, Ban]:
    return (await tx.load(Bans, chat) or Bans()).in_force(tx.now)


async def impose(tx: Transaction, chat: int, user: int, ban: Ban) -> None:
    tx.save(chat, Bans(await in_force(tx, chat) | {user: ban}))


async def lift(tx: Transaction, chat: int, user: int) -> Ban | None:
    """Removes the person's ban and returns it, or None if they had none."""
    people = await in_force(tx, chat)
    ban = people.pop(user, None)
    if people:
        tx.save(chat, Bans(people))
    else:
        tx.delete(Bans, chat)
    return ban
