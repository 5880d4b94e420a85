"""Following a group to its new id when Telegram upgrades it to a supergroup."""

from bot.community.groups import Origin, Reservations, group_url
from bot.delivery import items
from bot.store.due import Address
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.control import stopping
from bot.tables.model.table import Live
from bot.tables.transact import Actor, act_on_each, save


async def link_ids(store: Store, chat: int, address: int) -> None:
    """Links a group's old id (`chat`) to its new one (`address`), and updates its tables.

    It is idempotent, because either service message or a failed send may bring the news first.
    """

    async def link(tx: Transaction) -> None:
        if not await tx.load(Address, chat):
            tx.save(chat, Address(address))
            tx.save(address, Origin(chat, tx.now))
            items.withdraw_greeting(tx, address)
            items.post(tx, chat, items.ChatChanged(at=tx.now))

    async def relink(tx: Transaction, table: Live, actor: Actor) -> None:
        table.group_url = group_url(address, None, table.thread)
        save(tx, table)

    await store.change(link)
    if reserved := await store.read(Reservations, chat):
        await act_on_each(store, reserved.tables, relink)
    # A table that was opened under the new id before the link existed could not be reached now.
    if strays := await store.read(Reservations, address):
        await act_on_each(store, strays.tables, stopping.stop)
