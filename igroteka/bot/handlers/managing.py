"""Commands about a table that is open already: `/status`, `/leave`, `/extend`, `/stop`, `/kick`."""

from igroteka.bot.delivery import items
from igroteka.bot.handlers import updates
from igroteka.bot.handlers.request import Answer, Request
from igroteka.bot.messages import Button, Message, rows
from igroteka.bot.screens.scene import countdown
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import claims, deadlines, departures, lobby, posting
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.match import Match, Position
from igroteka.bot.tables.table import Stage, Table, save
from igroteka.engine.game import PUBLIC, Leave, Standing

STOP_VOTE_LASTS = 5 * 60
EXPORT_EVERY = 60


async def status(request: Request, words: str) -> None:
    if request.private and not await request.peek():
        await role(request, words)
        return

    async def decide(tx: Transaction) -> None:
        table = await request.table(tx)
        shown = posting.bring_down(tx, table, PUBLIC)
        if table.solo:
            shown |= posting.bring_down(tx, table, table.seat_of(request.user.id))
        if not shown:
            timing = table.timing_for(PUBLIC)
            due = countdown(request.t, timing.deadline, timing.seconds)
            request.post_reply(tx, request.t("status-waiting", due=due))

    await request.change(decide)


async def role(request: Request, words: str) -> None:
    """Repeat the secret card and any open prompt."""
    if not request.private:
        raise Decline("private-only")
    table = await claims.table_of(request.host.store, request.user.id) or await request.peek()
    if not table or (seat := table.seat_of(request.user.id)) is None:
        raise Decline("role-none")
    if table.stage is Stage.LOBBY:
        raise Decline("role-not-dealt")
    position = Position(table)
    card = position.screens.card(posting.scene_for(table, seat), position.view(seat))
    if card is None:
        raise Decline("role-none")

    async def decide(tx: Transaction) -> None:
        request.post_reply(tx, card, secret=True)
        posting.bring_down(tx, table, seat)

    await request.change(decide)


async def leave(request: Request, words: str) -> None:
    user = request.guest.user
    elsewhere = None
    if request.private and not await request.peek():
        elsewhere = await claims.table_of(request.host.store, user)

    async def decide(tx: Transaction) -> None:
        table = claims.live(await tx.load(Table, elsewhere.id)) if elsewhere else None
        table = table or await request.table(tx)
        if table.stage is Stage.LOBBY:
            await lobby.leave(tx, table, user)
        elif table.solo:
            await departures.stop(tx, table)
        elif (seat := table.seat_of(user)) is None:
            raise Decline("not-playing")
        elif user in table.banned:
            raise Decline("join-banned")
        else:
            match = Match(tx, table)
            match.request(Leave(seat), seat, in_group=not request.private)
            await match.save()
            if not elsewhere and match.standing(seat) is Standing.AWAY:
                request.post_reply(tx, request.t("left-for-now"))
        if elsewhere:
            request.post_reply(tx, request.t("left"))

    await request.change(decide)


async def extend(request: Request, words: str) -> None:
    user = request.user.id

    async def decide(tx: Transaction) -> None:
        table = await request.table(tx)
        if not (user == table.opener or claims.takes_part(table, user) or await request.is_admin()):
            raise Decline("extend-players")
        deadlines.extend(tx, table)
        request.post_reply(tx, request.t(f"extended-{table.stage}", seconds=deadlines.EXTENSION))

    await request.change(decide)


async def stop(request: Request, words: str) -> None:
    user = request.user.id

    async def decide(tx: Transaction) -> None:
        table = await request.table(tx)
        in_lobby, rule = table.stage is Stage.LOBBY, table.settings["stop"]
        if (user == table.opener and (in_lobby or rule == "opener")) or await request.is_admin():
            if not (in_lobby or table.solo or request.anonymous):
                news = Message(table.t("stopped-by", name=request.guest.name))
                posting.notify(tx, table, PUBLIC, news)
            await departures.stop(tx, table)
        elif in_lobby or rule == "admins":
            raise Decline("stop-lobby" if in_lobby else "stop-admins")
        elif more := _vote_to_stop(tx, table, user):
            request.post_reply(tx, request.t("stop-vote", votes=len(table.stop_votes), more=more))
            save(tx, table)
        else:
            await departures.stop(tx, table)

    await request.change(decide)


def _vote_to_stop(tx: Transaction, table: Table, user: int) -> int:
    """Gives how many more votes it takes."""
    position = Position(table)
    voters = [u for s, u in table.humans.items() if position.standing(s) is Standing.PLAYING]
    voters = voters or list(table.humans.values())
    if user not in voters:
        raise Decline("stop-players")
    since = tx.now - tx.clock.span(STOP_VOTE_LASTS)
    votes = {voter: at for voter, at in table.stop_votes.items() if at > since and voter in voters}
    table.stop_votes = votes | {user: tx.now}
    return max(0, len(voters) // 2 + 1 - len(table.stop_votes))


async def kick(request: Request, words: str) -> None:
    """Remove the player whose message is replied to, or offer a list to choose from."""
    if request.private:
        raise Decline("group-only")
    if not await request.is_admin():
        raise Decline("admins-only")
    assert isinstance(request.anchor, updates.Message)
    quoted = request.anchor.reply_to_message
    # In a topic, every message replies to the topic's first.
    target = quoted.sender if quoted and quoted.message_id != request.thread else None

    async def decide(tx: Transaction) -> None:
        table = await request.table(tx)
        if target and not target.is_bot:
            await _kick(tx, request, table, target.id)
            return
        buttons = [
            Button(table.players[seat].name, f"k:{table.id}:{user}")
            for seat, user in table.humans.items()
            if claims.takes_part(table, user)
        ]
        request.post_reply(tx, request.t("kick-whom"), rows(buttons, 2))

    await request.change(decide)


async def kick_tap(request: Request, data: str) -> Answer:
    name, _, user = data.partition(":")
    if not await request.is_admin():
        raise Decline("admins-only")

    async def decide(tx: Transaction) -> None:
        table = claims.live(await tx.load(Table, name))
        if not table or table.chat != request.chat or table.solo:
            raise Decline("game-over")
        await _kick(tx, request, table, int(user) if user.isdecimal() else 0)

    await request.change(decide)
    return Answer()


async def _kick(tx: Transaction, request: Request, table: Table, user: int) -> None:
    seat = table.seat_of(user)
    if seat is None or user in table.banned:
        raise Decline("kick-nobody")
    request.post_page(tx, Message(request.t("kicked", name=table.players[seat].name)))
    table.banned.append(user)
    if table.opener == user and table.stage is Stage.PLAYING:
        table.opener = None
    await departures.remove(tx, table, user)


async def export_tap(request: Request, name: str) -> Answer:
    async def decide(tx: Transaction) -> None:
        table = await tx.load(Table, name)
        if not table or table.chat != request.chat or table.stage is not Stage.OVER:
            raise Decline("record-gone")
        if tx.now - table.exported < tx.clock.span(EXPORT_EVERY):
            raise Decline("record-sent")
        table.exported = tx.now
        save(tx, table)
        items.post(tx, table.chat, items.Export(name, at=tx.now, thread=table.thread))

    await request.change(decide)
    return Answer(request.t.plain("toast-record"))
