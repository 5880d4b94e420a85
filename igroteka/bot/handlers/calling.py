"""`/next`: one private call when the group's next lobby opens."""

from igroteka.bot import names
from igroteka.bot.delivery import items
from igroteka.bot.groups import WaitingList
from igroteka.bot.handlers.request import Request
from igroteka.bot.links import deep_link
from igroteka.bot.messages import Button, Message
from igroteka.bot.people import Person
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.table import Stage, Table
from igroteka.bot.texts import lines, texts

MAX_WAITING = 50


async def wait_for_next(request: Request, words: str) -> None:
    if request.private:
        raise Decline("group-only")
    guest, t, table = request.guest, request.t, await request.peek()
    open_now = table and table.stage is Stage.LOBBY and table.seat_of(guest.user) is None
    hint = t("next-open-now") if open_now else None

    async def decide(tx: Transaction) -> None:
        waiting = await tx.load(WaitingList, request.chat) or WaitingList()
        if guest.user not in waiting.users:
            if len(waiting.users) >= MAX_WAITING:
                raise Decline("next-full")
            waiting.users.append(guest.user)
        person = await tx.load(Person, guest.user) or Person(guest.language)
        person.note_group(request.chat)
        tx.save(guest.user, person)
        tx.save(request.chat, waiting)
        if person.reachable:
            request.post_reply(tx, lines(t("next-noted", name=guest.name), hint))
        else:
            link = Button(t.plain("button-private"), url=deep_link(request.host.bot_name, "n"))
            request.post_reply(tx, lines(t("next-private", name=guest.name), hint), ((link,),))

    await request.change(decide)


async def call_waiting(tx: Transaction, table: Table, title: str) -> None:
    waiting = await tx.load(WaitingList, table.chat)
    if not waiting:
        return
    tx.delete(WaitingList, table.chat)
    users = [user for user in waiting.users if user != table.opener]
    people = await tx.store.read_many((Person, user) for user in users)
    for user, person in zip(users, people, strict=True):
        if person and person.reachable:
            t = texts(person.language)
            group = title.replace(names.TROPHY, "")
            text = t("next-call", game=t(f"{table.game}-title"), group=group)
            button = Button(t.plain("button-group"), url=table.group_url)
            call = Message(text, ((button,),) if table.group_url else ())
            items.post(tx, user, items.Notice(call, at=tx.now))


async def strike_off(tx: Transaction, chat: int, user: int) -> None:
    waiting = await tx.load(WaitingList, chat)
    if waiting and user in waiting.users:
        waiting.users.remove(user)
        tx.save(chat, waiting)
