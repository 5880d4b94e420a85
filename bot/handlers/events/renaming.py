"""Noticing that a person has changed their name or username. Telegram sends no update for that."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.community.groups import locate
from bot.handlers.services import Services
from bot.store.codec import NewerFormat
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.control import renaming
from bot.tables.model.table import Live, Running
from bot.tables.transact import Actor, Command, R, act, act_on_each
from bot.telegram.updates import Message, User
from bot.wording import names
from bot.wording.names import Profile


class _Outdated(Exception):
    """The table has the person who tapped under an old name."""


async def on_message(services: Services, message: Message) -> None:
    user = message.sender
    if user and message.said and not (user.is_bot or message.sender_chat):
        await check(services, user, message.chat.id)


async def check(services: Services, user: User, address: int) -> None:
    """Applies any new name.

    It reads Redis only if this process has not seen that name in this chat.
    """
    if services.profiles.get((address, user.id)) != hash(_profile(user)):
        await _apply_name(services, user, address)


async def act_in_game(
    services: Services, user: User, actor: Actor, table: str, command: Command[Running, R]
) -> R:
    """Like `act`, but applies a new name first.

    The command loads its table anyway, so comparing the name there costs no round trip. The table
    is cached for the next tap, so the command must neither keep nor return it.
    """

    async def checked(tx: Transaction, table: Running, actor: Actor) -> R:
        if renaming.is_outdated(table, user.id, _profile(user)):
            raise _Outdated
        return await command(tx, table, actor)

    try:
        return await act(services.store, actor, table, Running, checked, cache=True)
    except _Outdated:
        await _apply_name(services, user, actor.chat)
    return await act(services.store, actor, table, Running, command)


async def _apply_name(services: Services, user: User, address: int) -> None:
    """Applies their name at their tables, in those tables' groups and in this chat.

    It is idempotent.
    """
    store, profile = services.store, _profile(user)

    async def in_group(chat: int) -> None:
        if chat < 0:
            await store.change(lambda tx: renaming.in_group(tx, chat, user.id, profile))

    async def tables_here() -> list[Live]:
        chat, reserved = await locate(store, address)
        tables, _ = await asyncio.gather(lookup.live_tables(store, reserved.tables), in_group(chat))
        return tables

    with suppress(NewerFormat):  # it is left for a newer process, and the update goes on
        here, theirs = await asyncio.gather(tables_here(), lookup.tables_of(store, user.id))
        old = {t.id: t for t in (*here, *theirs) if renaming.is_outdated(t, user.id, profile)}
        announced = any(renaming.would_announce(t, user.id, profile) for t in old.values())
        allowed = announced and services.renames.spend(user.id)
        waiting = set[str]()

        async def rename(tx: Transaction, table: Live, actor: Actor) -> None:
            renaming.at_table(tx, table, user.id, profile, allowed)
            if renaming.is_outdated(table, user.id, profile):
                waiting.add(table.id)

        await act_on_each(store, old, rename)
        for finished in await lookup.still_talking(store, user.id) if address > 0 else ():
            await store.change(
                partial(renaming.at_finished_table, name=finished.id, user=user.id, profile=profile)
            )
        await asyncio.gather(*map(in_group, {table.chat for table in old.values()}))
        if waiting:
            services.profiles.pop((address, user.id), None)
        else:
            services.profiles[address, user.id] = hash(profile)


def _profile(user: User) -> Profile:
    return names.profile(user.first_name, user.last_name, user.username)
