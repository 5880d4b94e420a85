"""Who is in which chat: the bot added or removed, people leaving, a group upgraded."""

from igroteka.bot.delivery import items
from igroteka.bot.groups import Group, locate
from igroteka.bot.handlers import calling, helping
from igroteka.bot.handlers.host import Host
from igroteka.bot.handlers.updates import MemberChange, Message
from igroteka.bot.settings import Settings
from igroteka.bot.store.due import Address
from igroteka.bot.store.transaction import Mark, Transaction
from igroteka.bot.tables import departures
from igroteka.bot.tables.table import Table
from igroteka.bot.texts import texts


async def bot_changed(host: Host, mark: Mark, change: MemberChange) -> None:
    store, address, present = host.store, change.chat.id, change.new_chat_member.present
    if address > 0:
        if not present:
            await departures.blocked(store, address, change.date)
        return
    if change.chat.type == "channel" or await store.read(Address, address):
        return  # a group that has been upgraded speaks through its new id
    chat, room = await locate(store, address)

    async def abandon(tx: Transaction, table: Table) -> None:
        if table.predates(change.date):
            await departures.abandon(tx, table)

    async def look_around(tx: Transaction) -> None:
        items.post(tx, chat, items.Recheck(at=tx.now))
        if not (change.old_chat_member.present or room.tables):
            group = await tx.load(Group, chat) or Group()
            t = texts(Settings(group.settings).language(host.config.default_language))
            items.post(tx, chat, items.Notice(helping.greeting(t), at=tx.now))

    if present:
        await store.change(look_around, mark)
    else:
        await departures.each_table(store, room.tables.values(), abandon)


async def member_changed(host: Host, change: MemberChange) -> None:
    host.admins.pop(change.chat.id, None)
    member = change.new_chat_member
    if not member.present:
        await _left(host, change.chat.id, member.user.id, change.date)


async def service_message(host: Host, message: Message) -> bool:
    """Handles it, if it is one."""
    store, address = host.store, message.chat.id
    if message.migrate_to_chat_id:
        await departures.moved(store, address, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await departures.moved(store, message.migrate_from_chat_id, address)
    elif message.left_chat_member:
        await _left(host, address, message.left_chat_member.id, message.date)
    elif message.forum_topic_reopened:
        chat, _ = await locate(store, address)

        async def recheck(tx: Transaction) -> None:
            items.post(tx, chat, items.Recheck(at=tx.now))

        await store.change(recheck)
    else:
        return bool(
            message.new_chat_members or message.pinned_message or message.forum_topic_closed
        )
    return True


async def _left(host: Host, address: int, user: int, date: int) -> None:
    chat, room = await locate(host.store, address)

    async def remove(tx: Transaction, table: Table) -> None:
        if table.predates(date, user):
            await departures.remove(tx, table, user)

    await departures.each_table(host.store, room.tables.values(), remove)
    await host.store.change(lambda tx: calling.strike_off(tx, chat, user))
