"""Turns a person's tips off, from a tip or their settings, and on again."""

from bot.community.people import Person
from bot.handlers.commands.settings.language import own_menu
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Running, Table
from bot.tables.output import tips
from bot.tables.results import withheld
from bot.tables.transact import Answer, save, write
from bot.telegram import buttons


async def tap(request: Request, data: buttons.Tips) -> Answer:
    """Tips that are turned on start again from the first, also in a game that is running."""
    if not request.private:
        raise Decline("tap-unknown")
    t, user, wanted = request.t, request.chat, data.turn == "on"
    solo = {table.id for table in await request.tables() if table.venue.has_one_reader}

    async def decide(tx: Transaction) -> None:
        tables = [await tx.load(Table, name) for name in sorted({*solo, data.table} - {""})]
        person = await tx.load(Person, user) or Person(t.language, reachable=True)
        if person.wants_tips != wanted:
            person.wants_tips, person.tips_seen = wanted, []
            tx.save(user, person)
        for table in tables:
            if isinstance(table, Running) and table.id in solo:
                tips.follow(table, person)
                if not wanted:
                    tips.show(tx, table, "")
                await tips.advance(tx, Position(table))
                save(tx, table)
            elif isinstance(table, Finished) and table.withheld and table.chat == user:
                table.withheld.tip = ""
                write(tx, table)
                request.post_page(tx, withheld.offer(table.translated(t)))
        if not data.table:
            request.post_page(tx, own_menu(user, wanted, t))

    await request.change(decide)
    return Answer(t.plain(f"toast-tips-{data.turn}"))
