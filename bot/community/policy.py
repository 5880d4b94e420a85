"""The bot-wide state that its owners set: maintenance mode and the block list."""

from bot.store.codec import Document
from bot.store.keys import Kind
from bot.store.reader import Reader


class Policy(Document):
    kind = Kind.POLICY
    maintenance: bool = False
    """Running games finish, and no table is opened."""
    blocked: set[int] = set()
    """The ids of groups and people."""


async def policy_of(store: Reader) -> Policy:
    return await store.read(Policy, "") or Policy()
