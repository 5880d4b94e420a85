"""Membership changes: the bot is added or removed, a person leaves, a group is upgraded."""

from bot.community import subscriptions
from bot.community.groups import Group, Origin, locate
from bot.community.settings import Settings
from bot.delivery import items
from bot.handlers.commands import help
from bot.handlers.services import Services
from bot.store.due import Address
from bot.store.transaction import Mark, Transaction
from bot.tables.control import blocking, group_upgrade, leaving, stopping
from bot.tables.lobby import queue
from bot.tables.model.table import Live
from bot.tables.transact import Actor, act_on_each
from bot.telegram.updates import MemberChange, Message
from bot.wording.texts import texts

UPGRADE_TAKES = 60
"""Seconds within which all the updates about one upgrade arrive."""


async def bot_changed(services: Services, mark: Mark, change: MemberChange) -> None:
    store, address, present = services.store, change.chat.id, change.new_chat_member.present
    if address > 0:
        if not present:
            await blocking.bot_blocked(store, address, change.date)
        return
    if change.chat.type == "channel" or await store.read(Address, address):
        return  # an upgraded group's updates count only under its new id
    chat, reserved = await locate(store, address)

    async def abandon(tx: Transaction, table: Live, actor: Actor) -> None:
        if table.predates(change.date):
            await stopping.abandon(tx, table)

    async def on_added(tx: Transaction) -> None:
        items.post(tx, chat, items.ChatChanged(at=tx.now))
        origin = await tx.load(Origin, address)
        upgraded = origin and tx.now - origin.since < UPGRADE_TAKES
        if not (change.old_chat_member.present or reserved.tables or upgraded):
            group = await tx.load(Group, chat) or Group()
            t = texts(Settings(group.settings).language(services.config.default_language))
            kind = items.Greeting if change.chat.type == "supergroup" else items.Notice
            items.post(tx, chat, kind(help.greeting(t), at=tx.now))

    if present:
        await store.change(on_added, mark)
    else:
        await act_on_each(store, reserved.tables, abandon)
        await store.change(lambda tx: subscriptions.remove_older(tx, chat, change.date))


async def member_changed(services: Services, change: MemberChange) -> None:
    services.admins.pop(change.chat.id, None)
    member = change.new_chat_member
    if not member.present:
        await _left(services, change.chat.id, member.user.id, change.date)


async def service_message(services: Services, message: Message) -> bool:
    """Handles a service message. Returns False if the message is not one."""
    store, address = services.store, message.chat.id
    if message.migrate_to_chat_id:
        await group_upgrade.link_ids(store, address, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await group_upgrade.link_ids(store, message.migrate_from_chat_id, address)
    elif message.left_chat_member:
        await _left(services, address, message.left_chat_member.id, message.date)
    elif message.forum_topic_reopened:
        chat, _ = await locate(store, address)

        async def recheck(tx: Transaction) -> None:
            items.post(tx, chat, items.ChatChanged(at=tx.now))

        await store.change(recheck)
    else:
        return bool(
            message.new_chat_members or message.pinned_message or message.forum_topic_closed
        )
    return True


async def _left(services: Services, address: int, user: int, date: int) -> None:
    chat, reserved = await locate(services.store, address)

    async def remove(tx: Transaction, table: Live, actor: Actor) -> None:
        if table.predates(date, user):
            await leaving.remove(tx, table, user)

    await act_on_each(services.store, reserved.tables, remove)
    await services.store.change(lambda tx: queue.remove(tx, chat, user))
    await services.store.change(lambda tx: subscriptions.remove_older(tx, chat, date, user))
