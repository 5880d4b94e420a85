"""`/stop`, `/pause` and `/resume`, and the button that agrees to one of them."""

from functools import partial

from bot.handlers.commands import watching
from bot.handlers.request import Request, Test
from bot.store.transaction import Transaction
from bot.tables.control import stop_and_pause, votes
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Running
from bot.tables.output import headings
from bot.tables.transact import Actor, Answer, Command
from bot.telegram import buttons
from bot.telegram.messages import Message


async def stop(request: Request, words: str) -> None:
    if await watching.skips_to_result(request, words):
        return
    await request.act(_command(request, "stop"), await _table_meant(request), with_rights=True)


async def pause(request: Request, words: str) -> None:
    table = await _table_meant(request, lambda table: table.steps, lambda table: not table.paused)
    await request.act(stop_and_pause.request_pause, table, with_rights=True)


async def resume(request: Request, words: str) -> None:
    table = await _table_meant(request, lambda table: table.paused)
    await request.act(stop_and_pause.request_resume, table, with_rights=True)


async def agree(request: Request, data: buttons.Agree) -> Answer:
    t, motion = request.t, data.motion

    async def command(tx: Transaction, table: Live, actor: Actor) -> Answer:
        if not (isinstance(table, Running) and table.shows_in(actor.chat)):
            raise Decline("game-over")
        # An admin's tap acts at once, so an old button must not stop or pause a game.
        if motion != "resume" and not votes.in_force(table, motion, tx.clock):
            raise Decline("vote-over", command=motion)
        if await _command(request, motion)(tx, table, actor):
            page = Message(headings.named(t, table, t(f"{motion}-agreed"), request.private))
        else:
            page = votes.count(t, table, motion, tx.clock, request.private)
        request.post_page(tx, page)
        return Answer(t.plain("toast-agreed", table=headings.label(t, table, where=False)))

    return await request.act(command, data.table, with_rights=True, gone="game-over")


def _command(request: Request, motion: buttons.Motion) -> Command[Live, bool]:
    if motion == "stop":
        return partial(
            stop_and_pause.request_stop, None if request.anonymous else request.guest.name
        )
    return stop_and_pause.request_pause if motion == "pause" else stop_and_pause.request_resume


async def _table_meant(request: Request, *likely: Test) -> Live:
    """An admin may mean any table here, and anyone else only one where they sit."""
    if len(request.reserved.at(request.thread)) > 1 and not (await request.with_rights()).admin:
        return await request.choose(*likely, request.seated)
    return await request.choose(*likely)
