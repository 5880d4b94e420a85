"""Taps on a running game's panels. This is the busy path: one read, and at most one commit."""

from igroteka.bot.handlers.gathering import take_seat_back
from igroteka.bot.handlers.host import Host
from igroteka.bot.handlers.request import Answer
from igroteka.bot.store.transaction import Mark, Transaction
from igroteka.bot.tables import posting
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.match import Match, Position
from igroteka.bot.tables.table import Stage, Table, save
from igroteka.engine.game import Standing, Viewer


async def move(host: Host, mark: Mark, user: int, in_group: bool, data: str) -> Answer:
    name, _, rest = data.partition(":")
    phase, _, action = rest.partition(":")

    async def decide(tx: Transaction) -> Answer:
        table = await _running(tx, name)
        seat = table.seat_of(user)
        if seat is None:
            raise Decline("not-playing")
        match, scene = Match(tx, table), posting.scene_for(table, seat, in_group)
        if match.standing(seat) is Standing.AWAY:
            await take_seat_back(match, seat)
            return Answer(scene.t.plain("toast-back"))
        if phase != scene.phase:
            raise Decline("tap-stale")
        draft = table.drafts.pop(seat, "")
        reaction = match.screens.tap(scene, match.view(seat), action, draft)
        if reaction is None:
            raise Decline("tap-unknown")

        woke = _note_reaction(table, seat)
        if reaction.draft:
            table.drafts[seat] = reaction.draft
        if reaction.action:
            match.request(reaction.action, seat, in_group)
            await match.save()
        elif woke or reaction.draft != draft:
            save(tx, table)
        return Answer(reaction.toast, reaction.alert)

    return await host.store.change(decide, mark)


async def explain(host: Host, mark: Mark, user: int, in_group: bool, data: str) -> Answer:
    name, _, topic = data.partition(":")

    async def decide(tx: Transaction) -> Answer:
        table = await _running(tx, name)
        position, viewer = Position(table), table.seat_of(user)
        scene = posting.scene_for(table, viewer, in_group)
        text = position.screens.explain(scene, position.view(viewer), topic)
        if text is None:
            raise Decline("tap-unknown")
        if _note_reaction(table, viewer):
            save(tx, table)
        return Answer(text, alert=True)

    return await host.store.change(decide, mark)


async def _running(tx: Transaction, name: str) -> Table:
    table = await tx.load(Table, name)
    if not table or table.stage is not Stage.PLAYING:
        raise Decline("game-over")
    return table


def _note_reaction(table: Table, viewer: Viewer) -> bool:
    """A player who is at the board needs no early reminder."""
    timing = table.timing
    if timing.awaited_until is None or viewer != timing.awaited:
        return False
    timing.awaited_until = None
    return True
