"""The choice of a lone player who is out: watch the rest of the game, or skip to its result."""

from bot.handlers.game_names import game_among
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.decline import Decline
from bot.tables.model.table import Finished
from bot.tables.results import played_out, withheld
from bot.tables.transact import Actor, Command, act
from bot.telegram import buttons


async def watch_tap(request: Request, data: buttons.Watch) -> None:
    """Turns the message to a page of the rest. If the record is lost, shows the result instead."""
    store = request.services.store
    seen = await _own_table(request, data.table)
    if not request.services.chronicle_pages.spend(request.user.id):
        raise Decline("tap-slow")
    pages = played_out.pages(seen.translated(request.t), await store.record(seen.id))

    async def turn(tx: Transaction, table: Finished, actor: Actor) -> None:
        if not pages:
            withheld.announce(tx, table)
            return
        request.post_page(tx, withheld.page(table.translated(request.t), pages, data.page))
        withheld.wait_again(tx, table)

    await _act(request, seen, turn)


async def result_tap(request: Request, data: buttons.ShowResult) -> None:
    await _act(request, await _own_table(request, data.table), _announce)


async def skips_to_result(request: Request, words: str) -> bool:
    """Lets `/stop` or `/leave` end the sender's choice here. Returns False if they have none.

    That loses nothing, so it comes before stopping or leaving any running game.
    """
    if table := await _choosing_at(request, words):
        await _act(request, table, _announce)
    return table is not None


async def reposts_choice(request: Request, words: str) -> bool:
    """Lets `/status` post the sender's choice again. Returns False if they have none."""

    async def repost(tx: Transaction, table: Finished, actor: Actor) -> None:
        withheld.post_offer(tx, table)

    if table := await _choosing_at(request, words):
        await _act(request, table, repost)
    return table is not None


async def _choosing_at(request: Request, words: str) -> Finished | None:
    table = await withheld.waiting_in(request.services.store, request.chat, request.thread)
    if not table or request.chosen or table.seat_of(request.user.id) is None:
        return None
    return table if game_among(words) in (None, table.game) else None


async def _own_table(request: Request, name: str) -> Finished:
    """Returns the table, if its result is withheld here and the choice is the sender's."""
    table = await lookup.any_table(request.services.store, name)
    if not (isinstance(table, Finished) and table.withheld and table.shows_in(request.chat)):
        raise Decline("watch-over")
    if table.seat_of(request.user.id) is None:
        raise Decline("watch-not-yours")
    return table


async def _act(request: Request, seen: Finished, command: Command[Finished, None]) -> None:
    async def if_withheld(tx: Transaction, table: Finished, actor: Actor) -> None:
        if not table.withheld:
            raise Decline("watch-over")
        await command(tx, table, actor)

    await act(request.services.store, request.actor, seen.id, Finished, if_withheld)


async def _announce(tx: Transaction, table: Finished, actor: Actor) -> None:
    withheld.announce(tx, table)
