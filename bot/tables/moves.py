"""What a player does at a running game. This is the busy path: one read, and at most one commit."""

import msgspec
from msgspec import Raw

from bot.store.transaction import Transaction
from bot.tables import barring, posting
from bot.tables.acting import Actor, Answer
from bot.tables.decline import Decline
from bot.tables.match import Match
from bot.tables.position import Position
from bot.tables.table import Running, save
from engine.game import PUBLIC, Play, Return, Seat, Standing


async def tap(phase: str, action: str, tx: Transaction, table: Running, actor: Actor) -> Answer:
    seat = _seat(table, actor)
    match, scene = Match(tx, table), posting.scene_for(table, seat, actor.chat < 0)
    if match.standing(seat) is Standing.AWAY:
        await take_seat_back(match, seat)
        return Answer(scene.t.plain("toast-back"))
    if phase != scene.phase:
        raise Decline("tap-stale")
    was = table.timing, table.pause, len(table.silent), table.drafts.get(seat, "")
    await match.attend(seat)
    draft = table.drafts.pop(seat, "")
    reaction = match.screens.tap(scene, match.view(seat), action, draft)
    if reaction is None:
        raise Decline("tap-unknown")

    table.timing = table.timing.seen_by(seat)
    if reaction.draft:
        table.drafts[seat] = reaction.draft
    if reaction.draft != draft:
        posting.refresh(tx, table, PUBLIC if scene.solo else seat)
    if reaction.action:
        match.request(reaction.action, seat, actor.chat < 0)
        await match.save()
    elif was != (table.timing, table.pause, len(table.silent), reaction.draft):
        await match.save()
    return Answer(reaction.toast, reaction.alert)


async def explain(topic: str, tx: Transaction, table: Running, actor: Actor) -> Answer:
    position, viewer = Position(table), table.seat_of(actor.user)
    scene = posting.scene_for(table, viewer, actor.chat < 0)
    text = position.screens.explain(scene, position.view(viewer), topic)
    if text is None:
        raise Decline("tap-unknown")
    if (timing := table.timing.seen_by(viewer)) is not table.timing:
        table.timing = timing
        save(tx, table)
    return Answer(text, alert=True)


async def play(phase: str, move: Raw, tx: Transaction, table: Running, actor: Actor) -> None:
    """A whole move, from the web board. Raises `msgspec.DecodeError` if the game has none such."""
    seat, match = _seat(table, actor), Match(tx, table)
    action = Play(seat, msgspec.json.decode(move, type=match.game.move_type))
    if phase != table.timing_for(seat).phase:
        raise Decline("board-stale")
    if match.standing(seat) is not Standing.AWAY:
        await match.attend(seat)
    match.request(action, seat, in_group=False)
    await match.save()


async def attend(tx: Transaction, table: Running, actor: Actor) -> None:
    """They are at the web board, which keeps its half-made moves to itself."""
    seat, match = _seat(table, actor), Match(tx, table)
    was = table.timing, table.pause, len(table.silent)
    await match.attend(seat)
    table.timing = table.timing.seen_by(seat)
    if was != (table.timing, table.pause, len(table.silent)):
        await match.save()


async def come_back(tx: Transaction, table: Running, actor: Actor) -> None:
    await take_seat_back(Match(tx, table), _seat(table, actor))


async def take_seat_back(match: Match, seat: Seat) -> None:
    barring.check_seat(match.tx, match.table, match.table.humans[seat])
    if not (match.table.pause and match.table.pause.asked):
        await match.attend(seat)
    match.table.players[seat].gone = False
    match.request(Return(seat), seat, in_group=True)
    await barring.come_back(match.tx, match.table, seat)
    match.table.players[seat].seated = int(match.tx.now)
    await match.save()


def _seat(table: Running, actor: Actor) -> Seat:
    if (seat := table.seat_of(actor.user)) is None:
        raise table.no_seat()
    return seat
