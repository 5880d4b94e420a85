"""`/next`: a place in the queue for the group's next lobby."""

from bot.community.groups import QueueEntry
from bot.games import GAMES
from bot.handlers.game_names import game_among
from bot.handlers.request import Request
from bot.store.transaction import Transaction
from bot.tables.lobby import calls, queue
from bot.tables.model.decline import Decline
from bot.tables.model.table import Live, Lobby
from bot.tables.transact import Answer
from bot.telegram.buttons import InQueue, Next
from bot.telegram.messages import Button
from bot.wording.texts import Texts, lines


async def wait_for_next(request: Request, words: str) -> None:
    """Queues for the named game, or else that of the biggest table with a queue, or else any."""
    if request.private:
        raise Decline("group-only")
    guest, t, tables = request.guest, request.t, await request.tables()
    live = [table for table in tables if table.queues]
    biggest = max(live, key=lambda table: (not table.paused, len(table.humans)), default=None)
    game = game_among(words) or (biggest.game if biggest else "")
    slow = any(not table.queues and game in ("", table.game) for table in tables)
    slow = slow or request.settings.slow_by_default
    slow = slow and all(table.game != game for table in live)
    if slow and not game:
        await request.reply(_no_queue(t, tables, guest.user), ((calls.subscribe_button(t),),))
        return
    lobbies = (table for table in live if isinstance(table, Lobby) and table.game == game)
    passed_up = next((lobby for lobby in lobbies if lobby.has_seat_for(guest.user)), None)

    async def decide(tx: Transaction) -> None:
        entry = QueueEntry(guest.name, game, skips=passed_up.id if passed_up else "")
        place, reachable = await queue.enter(tx, request.chat, guest, entry, t)
        text = t("next-noted" if reachable else "next-private", name=guest.name, place=place)
        which = t("next-game", game=t(f"{game}-title")) if game else None
        hint = t("next-open-now") if passed_up and passed_up.seat_of(guest.user) is None else None
        limit = t("next-live-only") if slow else None
        link = Button(t.plain("button-private"), url=Next().link(request.services.bot_name))
        keys = (
            InQueue("in", game).button(t.plain("button-queue-in")),
            InQueue("out", game).button(t.plain("button-queue-out")),
        )
        keyboard = (*(() if reachable else [(link,)]), keys, (calls.subscribe_button(t),))
        request.actor.reply(tx, lines(text, which, limit, hint), keyboard)

    await request.change(decide)


def _no_queue(t: Texts, tables: list[Live], user: int) -> str:
    lobbies = (table for table in tables if isinstance(table, Lobby))
    joinable = any(x.seat_of(user) is None and x.has_seat_for(user) for x in lobbies)
    commands = ", ".join(f"/next {game}" for game in GAMES)
    return lines(t("next-none", commands=commands), t("next-open-now") if joinable else None)


async def tap(request: Request, data: InQueue) -> Answer:
    """Answers with a toast, which unlike a reply does not count against the group's rate limit."""
    if request.private or (data.game and data.game not in GAMES):
        raise Decline("tap-unknown")
    guest, t = request.guest, request.t

    async def decide(tx: Transaction) -> Answer:
        if data.way == "out":
            was_there = await queue.remove(tx, request.chat, guest.user)
            return Answer(t.plain("next-left" if was_there else "next-absent"))
        place, reachable = await queue.enter(
            tx, request.chat, guest, QueueEntry(guest.name, data.game), t
        )
        if reachable:
            return Answer(t.plain("next-place", place=place))
        return Answer(url=Next().link(request.services.bot_name))

    return await request.change(decide)
