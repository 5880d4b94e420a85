"""Telling people what they have lost when a stored value is set aside as damaged."""

import re
from collections.abc import Collection

from bot.community.groups import Group, Origin, Reservations
from bot.community.people import Person
from bot.community.settings import Settings
from bot.delivery import items
from bot.store import search
from bot.store.due import Address
from bot.store.keys import Kind
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.control import group_upgrade
from bot.telegram.messages import Message
from bot.wording.texts import LANGUAGES, Language, texts

LOSS_TEXTS = {
    Kind.BANS: "lost-bans",
    Kind.RATINGS: "lost-ratings",
    Kind.WAITING: "lost-queue",
    Kind.SUBSCRIBERS: "lost-subscribers",
    Kind.SUBSCRIPTIONS: "lost-subscriptions",
    Kind.GROUP: "lost-settings",
    Kind.ORIGIN: "lost-origin",
    Kind.PERSON: "lost-statistics",
    Kind.MAYOR: "lost-mayor",
    Kind.POLICY: "lost-policy",
}
"""The text for each kind. Other kinds are short-lived, or are rebuilt when next needed."""


async def tell(store: Store, key: str, owners: Collection[int], default: Language) -> None:
    """Tells the chat or owners concerned. `key` is the damaged value's `kind:name`."""
    kind, _, name = key.partition(":")
    if kind not in LOSS_TEXTS or await store.raw(Kind.DAMAGED, key) is None:
        return  # the operator has repaired it already, or `/forget` has erased it
    chats = owners if kind == Kind.POLICY else [int(name)]
    if kind == Kind.ORIGIN and await _restore_origin(store, int(name)):
        return

    async def post(tx: Transaction) -> None:
        for chat in chats:
            t = texts(await language_in(store, chat, default))
            text = (
                "lost-room-settings" if kind == Kind.GROUP and chat > 0 else LOSS_TEXTS[Kind(kind)]
            )
            # A forum's general topic may be closed, so use a topic where a game is being played.
            reserved = await store.read(Reservations, chat) or Reservations()
            thread = next(reversed(reserved.tables.values()), 0) or None
            items.post(tx, chat, items.Notice(Message(t(text)), at=tx.now, thread=thread))

    await store.change(post)


async def language_in(store: Store, chat: int, default: Language) -> Language:
    """Returns the chat's language, even if the value that held it is the damaged one."""
    person = await store.read(Person, chat) if chat > 0 else None
    group = await store.read(Group, chat) if chat < 0 else None
    if group and "language" in group.settings:
        return Settings(group.settings).language(default)
    remains = await store.raw(Kind.DAMAGED, f"{Kind.PERSON if chat > 0 else Kind.GROUP}:{chat}")
    for language in LANGUAGES:
        if re.search(rf'"language":\s*"{language}'.encode(), remains or b""):
            return language
    if person:
        return person.language
    reserved = await store.read(Reservations, chat) or Reservations()
    for table in await lookup.live_tables(store, reserved.tables):
        return table.t_in(chat).language
    return default


async def _restore_origin(store: Store, address: int) -> bool:
    """Rebuilds an upgraded group's link from its new id to its old one. Returns whether it could.

    The two ids point to each other, so the other link has all that is needed.
    """
    names = (await search.mentioning(store, address, Kind.ADDRESS))[Kind.ADDRESS]
    chats = [int(name) for name in names if await store.read(Address, name) == Address(address)]
    if not chats:
        return False

    async def link(tx: Transaction) -> None:
        tx.save(address, Origin(chats[0]))
        tx.overwrite(Kind.DAMAGED, f"{Kind.ORIGIN}:{address}", None)

    await store.change(link)
    await group_upgrade.link_ids(store, chats[0], address)
    return True
