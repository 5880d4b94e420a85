"""Opening a lobby, taking a seat in it and starting its game."""

from functools import cache

from igroteka.bot.groups import group_url
from igroteka.bot.handlers import calling
from igroteka.bot.handlers.request import Answer, Request
from igroteka.bot.messages import Button
from igroteka.bot.store.keys import Queue
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import claims, lobby, lobby_panel
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.match import Match
from igroteka.bot.tables.table import Stage, Table
from igroteka.engine.agents import Level
from igroteka.engine.game import Return, Standing

BEHIND_BY = 10
"""With chats waiting this many seconds for a message slot, new lobbies are declined."""
LEVELS = {"easy": Level.EASY, "hard": Level.HARD, "легкий": Level.EASY, "сильный": Level.HARD}


async def open_game(request: Request, game: str, words: str = "") -> Answer:
    """Open a lobby, or join the one that is open already. Words choose a solo game's computers."""
    host, chat = request.host, request.anchor.chat
    may_open = cache(lambda: host.openings.spend(request.user.id))  # once, however often we retry
    url = None if request.private else group_url(chat.id, chat.username, request.thread)
    venue = lobby.Venue(
        request.chat, request.thread, request.settings, request.t.language, host.bot_name, url
    )

    async def decide(tx: Transaction) -> Answer:
        if table := await claims.table_at(tx, request.chat, request.thread):
            if table.stage is Stage.LOBBY and table.game == game:
                return await _join(tx, request, table)
            raise Decline("table-taken", game=request.t.plain(f"{table.game}-title"))
        if request.settings["start"] == "admins" and not await request.is_admin():
            raise Decline("start-admins")
        if await tx.store.due.count(Queue.CHATS, tx.now - BEHIND_BY):
            raise Decline("host-busy")
        if not (request.anonymous or may_open()):
            raise Decline("open-slow")

        opener = None if request.anonymous else request.user.id
        table = await lobby.open_table(tx, venue, game, opener)
        if table.solo:
            await _start_solo(tx, request, table, words)
            return Answer()
        await calling.call_waiting(tx, table, chat.title)
        return await _seat_opener(tx, request, table) if opener else Answer()

    host.quiet.pop(chat.id, None)
    return await request.change(decide)


async def join(request: Request, words: str) -> None:
    async def decide(tx: Transaction) -> None:
        table = await request.table(tx)
        if table.stage is Stage.LOBBY:
            await _join(tx, request, table)
            return
        match, seat = Match(tx, table), table.seat_of(request.guest.user)
        if seat is None or match.standing(seat) is Standing.OUT:
            raise Decline("join-late")
        if match.standing(seat) is Standing.PLAYING:
            raise Decline("join-already")
        await take_seat_back(match, seat)

    await request.change(decide)


async def take_seat_back(match: Match, seat: int) -> None:
    if match.table.players[seat].user in match.table.banned:
        raise Decline("join-banned")
    match.request(Return(seat), seat, in_group=True)
    match.table.players[seat].seated = int(match.tx.now)
    await match.save()


async def follow_link(request: Request, name: str) -> None:
    """The deep link seats only someone who has asked for a seat in the group."""
    guest, t = request.guest, request.t

    async def decide(tx: Transaction) -> None:
        table = claims.live(await tx.load(Table, name))
        if not table or table.stage is not Stage.LOBBY:
            raise Decline("lobby-gone")
        if table.seat_of(guest.user) is None:
            if guest.user not in table.invited:
                raise Decline("join-from-group")
            await lobby.join(tx, table, guest)
        back = ((Button(t.plain("button-group"), url=table.group_url),),) if table.group_url else ()
        request.post_reply(tx, t("join-linked", game=t(f"{table.game}-title")), back)

    await request.change(decide)


async def go(request: Request, words: str) -> None:
    async def decide(tx: Transaction) -> None:
        table = _lobby(await request.table(tx))
        await _check_may_start(request, table)
        await lobby.start(tx, table)

    await request.change(decide)


async def add_computers(request: Request, words: str) -> None:
    count, level = _computers_asked("addbot", words, usual=1)

    async def decide(tx: Transaction) -> None:
        table = _lobby(await request.table(tx))
        await _check_may_arrange(request, table)
        lobby.add_computers(tx, table, count, level)

    await request.change(decide)


async def tap(request: Request, data: str) -> Answer:
    name, _, action = data.partition(":")
    t = request.t

    async def decide(tx: Transaction) -> Answer:
        table = claims.live(await tx.load(Table, name))
        if not table or table.chat != request.chat:
            raise Decline("lobby-gone")
        _lobby(table)
        match action:
            case "join":
                return await _join(tx, request, table)
            case "leave":
                await lobby.leave(tx, table, request.user.id)
            case "addbot":
                await _check_may_arrange(request, table)
                lobby.add_computers(tx, table, 1, Level.HARD)
            case "delbot":
                await _check_may_arrange(request, table)
                lobby.remove_computer(tx, table)
            case "fill" | "go":
                await _check_may_start(request, table)
                if action == "fill" and (missing := lobby_panel.missing(table)):
                    lobby.add_computers(tx, table, missing, Level.HARD)
                await lobby.start(tx, table)
            case _:
                raise Decline("tap-unknown")
        return Answer(t.plain(f"toast-{action}"))

    return await request.change(decide)


async def _join(tx: Transaction, request: Request, table: Table) -> Answer:
    t = request.t
    if await lobby.join(tx, table, request.guest):
        return Answer(t.plain("toast-join"))
    link = lobby_panel.join_link(table)
    if request.typed:
        request.post_reply(tx, t("join-private"), ((Button(t.plain("button-private"), url=link),),))
    return Answer(url=link)


async def _seat_opener(tx: Transaction, request: Request, table: Table) -> Answer:
    """The lobby itself shows the way to the private chat, so that needs no reply."""
    if await lobby.join(tx, table, request.guest):
        return Answer(request.t.plain("toast-join"))
    return Answer(url=lobby_panel.join_link(table))


async def _start_solo(tx: Transaction, request: Request, table: Table, words: str) -> None:
    game = table.hosted.game
    count, level = _computers_asked(table.game, words, usual=game.usual_players - 1)
    await lobby.join(tx, table, request.guest)
    lobby.add_computers(tx, table, max(count, game.min_players - 1), level)
    await lobby.start(tx, table)


def _computers_asked(command: str, words: str, usual: int) -> tuple[int, Level]:
    count, level = usual, Level.HARD
    for word in words.casefold().replace("ё", "е").split():
        if word in LEVELS:
            level = LEVELS[word]
        elif word.isdecimal() and len(word) < 3 and int(word):
            count = int(word)
        else:
            raise Decline("computer-usage", command=command)
    return count, level


def _lobby(table: Table) -> Table:
    if table.stage is not Stage.LOBBY:
        raise Decline("lobby-started-already")
    return table


async def _check_may_start(request: Request, table: Table) -> None:
    rule, user = request.settings["start"], request.user.id
    allowed = {
        "opener": user == table.opener,
        "players": user == table.opener or table.seat_of(user) is not None,
        "admins": False,
    }
    if not (allowed[rule] or await request.is_admin()):
        raise Decline(f"start-{rule}")


async def _check_may_arrange(request: Request, table: Table) -> None:
    user = request.user.id
    if not (user == table.opener or table.seat_of(user) is not None or await request.is_admin()):
        raise Decline("not-seated")
