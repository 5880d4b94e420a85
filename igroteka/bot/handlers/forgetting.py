"""`/forget`: erase what is stored about a person, once they have confirmed it."""

from contextlib import suppress

from igroteka.bot.groups import Ratings
from igroteka.bot.handlers import calling
from igroteka.bot.handlers.request import Answer, Request
from igroteka.bot.messages import Button, Message
from igroteka.bot.people import Person, SeatClaim
from igroteka.bot.store.codec import Unreadable
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import claims
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.table import Table


async def ask(request: Request, words: str) -> None:
    if not request.private:
        raise Decline("private-only")
    t = request.t
    yes, no = Button(t.plain("button-forget"), "f:yes", style="danger"), t.plain("button-keep")
    await request.reply(t("forget-ask"), ((yes, Button(no, "f:no")),))


async def tap(request: Request, choice: str) -> Answer:
    if not request.private or choice not in ("yes", "no"):
        raise Decline("tap-unknown")

    async def decide(tx: Transaction) -> None:
        if choice == "yes":
            await _erase(tx, request.user.id)
        request.post_page(tx, Message(request.t(f"forget-{choice}")))

    await request.change(decide)
    return Answer()


async def _erase(tx: Transaction, user: int) -> None:
    person = None
    with suppress(Unreadable):
        person = await tx.load(Person, user)
    if person:
        # Always in one order, so that two people who forget at once cannot lock each other out.
        for name in sorted(person.tables):
            with suppress(Unreadable):
                if table := await tx.load(Table, name):
                    _leave_no_trace(tx, table, user)
        for chat in person.groups:
            await calling.strike_off(tx, chat, user)
            if ratings := await tx.load(Ratings, chat):
                for known in ratings.games.values():
                    known.pop(user, None)
                tx.save(chat, ratings)
    tx.delete(Person, user)
    tx.delete(SeatClaim, user)


def _leave_no_trace(tx: Transaction, table: Table, user: int) -> None:
    if claims.takes_part(table, user):
        raise Decline("forget-playing")
    if table.solo:
        tx.delete(Table, table.id)
        tx.schedule(table.timer, None)
        return
    if (seat := table.seat_of(user)) is not None:
        player = table.players[seat]
        player.user, player.name = None, table.t.plain("nameless", number=str(seat + 1))
    table.invited.pop(user, None)
    table.stop_votes.pop(user, None)
    table.banned = [other for other in table.banned if other != user]
    table.opener = None if table.opener == user else table.opener
    tx.save(table.id, table)
