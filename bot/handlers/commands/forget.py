"""`/forget`: erase what is stored about a person, once they have confirmed it."""

from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.control import erasure
from bot.tables.model.decline import Decline
from bot.telegram.buttons import Forget
from bot.telegram.messages import Message


async def ask(request: Request, words: str) -> None:
    if not request.private:
        raise Decline("private-only")
    t = request.t
    yes, no = Forget("yes").button(t.plain("button-forget"), "danger"), t.plain("button-keep")
    await request.reply(t("forget-ask"), ((yes, Forget("no").button(no)),))


async def tap(request: Request, data: Forget) -> None:
    if not request.private:
        raise Decline("tap-unknown")

    services, user = request.services, request.user.id
    if data.choice == "yes":
        erasure.check_not_playing(await request.tables(), user)
        if not services.erasures.spend(user):
            raise Decline("tap-slow")
        await erasure.erase_traces(services.store, user)

    async def decide(tx: Transaction) -> None:
        if data.choice == "yes":
            await erasure.erase_own(tx, user)
        request.post_page(tx, Message(request.t(f"forget-{data.choice}")))

    await request.change(decide)
