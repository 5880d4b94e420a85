"""Who has asked to be called whenever a lobby opens in a group.

A subscription is stored twice, under the group and under the person, and counts only if both have
it.
"""

import asyncio
from collections.abc import Iterable

from msgspec import Struct

from bot.store.codec import Document
from bot.store.keys import Kind
from bot.store.transaction import Transaction


class Subscriber(Struct, omit_defaults=True):
    since: float
    game: str = ""
    """Empty if they want to hear of every game."""
    called: float = 0
    """When they were last called to this group."""
    skips: str = ""
    """A lobby that they know of already: they have left it, or were invited in another way."""


class Subscribers(Document):
    """Stored under a group's id."""

    kind = Kind.SUBSCRIBERS
    people: dict[int, Subscriber] = {}
    calls: list[int] = []
    """The times of the last day's calls to this group."""


class Subscriptions(Document):
    """Stored under a person's id."""

    kind = Kind.SUBSCRIPTIONS
    groups: dict[int, str] = {}
    """Each group's title when they subscribed. A later title may no longer be theirs to know."""
    calls: list[int] = []
    """The times of the last day's calls to this person, from all groups."""


async def remove(tx: Transaction, chat: int | str, user: int) -> bool:
    """Ends a subscription, and returns whether there was one."""
    group, own = await asyncio.gather(tx.load(Subscribers, chat), tx.load(Subscriptions, user))
    if own and own.groups.pop(int(chat), None) is not None:
        if own.groups:
            tx.save(user, own)
        else:
            tx.delete(Subscriptions, user)
    if not (group and group.people.pop(user, None)):
        return False
    if group.people:
        tx.save(chat, group)
    else:
        tx.delete(Subscribers, chat)
    return True


async def remove_older(tx: Transaction, chat: int, date: float, user: int | None = None) -> None:
    """Ends the group's subscriptions that existed at `date`: this person's, or else everyone's."""
    group = await tx.load(Subscribers, chat) or Subscribers()
    ended = [
        each
        for each, subscriber in group.people.items()
        if user in (None, each) and int(subscriber.since) <= date
    ]
    await asyncio.gather(*(tx.load(Subscriptions, each) for each in ended))  # in one round trip
    for each in ended:
        await remove(tx, chat, each)


async def skip(tx: Transaction, chat: int, users: Iterable[int], table: str) -> None:
    """Records that these people need no call to this lobby."""
    if group := await tx.load(Subscribers, chat):
        for user in group.people.keys() & users:
            group.people[user].skips = table
            tx.save(chat, group)
