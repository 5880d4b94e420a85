"""What happens at a person's tables when they block the bot."""

from contextlib import suppress

from bot.community.people import Person
from bot.store.codec import Unreadable
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.clock import pause
from bot.tables.control import leaving
from bot.tables.lobby import seating
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.model.venue import OnBlock
from bot.tables.transact import Actor, act_on_each, save


async def bot_blocked(store: Store, user: int, date: float) -> None:
    """Marks the person unreachable, and applies each venue's `on_block` at their tables.

    A group's game goes on and is not told, as the player can still talk and vote there.
    """

    async def note(tx: Transaction) -> None:
        if (person := await tx.load(Person, user)) and person.reachable:
            person.reachable = False
            tx.save(user, person)

    async def unseat(tx: Transaction, table: Live, actor: Actor) -> None:
        if not table.predates(date, user):
            return
        if table.venue.on_block is OnBlock.PAUSE:
            if isinstance(table, Running) and not table.paused:
                pause.pause(tx, table, "paused-quiet")
                save(tx, table)
        elif table.venue.on_block is OnBlock.REMOVE_PLAYER:
            await leaving.remove(tx, table, user)
        elif isinstance(table, Lobby) and table.registered.game.secret_roles:
            seating.unseat_until_unblocked(tx, table, user)

    with suppress(Unreadable):
        await store.change(note)
    await act_on_each(store, [table.id for table in await lookup.tables_of(store, user)], unseat)
