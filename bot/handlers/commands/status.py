"""`/status`, `/role` and `/games`: showing a table, a role card or the list of tables again."""

from bot.delivery import items
from bot.handlers.commands import mayor, watching
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.control import status
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Running
from bot.tables.output import summaries
from bot.tables.transact import Actor
from bot.telegram import buttons
from bot.telegram.messages import rows
from bot.wording.texts import paragraphs


async def command(request: Request, words: str) -> None:
    if not await watching.reposts_choice(request, words):
        await request.act(status.show, await request.choose(request.seated))


async def tap(request: Request, data: buttons.Show) -> None:
    request.chosen = data.table
    await (mayor.repost(request) if data.table == mayor.CHOICE else command(request, ""))


async def role(request: Request, words: str) -> None:
    """Repeat the secret card and any open prompt."""
    if not request.private:
        raise Decline("private-only")

    async def repeat(tx: Transaction, table: Live, actor: Actor) -> None:
        if not table.registered.game.secret_roles:
            raise Decline("role-none")
        if not isinstance(table, Running):
            raise Decline("role-not-dealt")
        status.show_card(tx, table, actor)

    tests = (lambda table: table.registered.game.secret_roles), (lambda table: table.steps)
    await request.act(repeat, await request.choose(*tests, gone="role-none"))


async def games(request: Request, words: str) -> None:
    """Lists the sender's tables or, in a group, that group's tables with only public facts."""
    t, actor = request.t, request.actor

    async def ask_for_list(tx: Transaction) -> None:
        item = items.TableList(t.language, actor.typed, at=tx.now, thread=actor.thread)
        items.post(tx, actor.chat, item)

    if not request.private:
        await request.change(ask_for_list)
        return
    entries, keys = summaries.listing(t, await request.tables(), actor.user)
    if led := await mayor.listed(request):
        entries.append(led.entry)
        keys.append(led.key)
    text = paragraphs(t("games-mine"), *entries) if entries else t("games-none")
    await request.reply(text, rows(keys, 1))
