"""A player's taps and moves in a running game.

This is the hot path: at most one read and one commit, unless the cached table is stale.
"""

import msgspec
from msgspec import Raw

from bot.delivery import items, patience
from bot.store.transaction import Transaction
from bot.tables.admission import ban_checks
from bot.tables.clock import durations
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position
from bot.tables.model.table import Running
from bot.tables.output import enqueue
from bot.tables.play.match import Match
from bot.tables.transact import Actor, Answer, save
from engine.game import PUBLIC, Play, Return, Seat, Standing


async def tap(phase: str, action: str, tx: Transaction, table: Running, actor: Actor) -> Answer:
    """Handles a game button: it makes a move, or changes the player's half-made choice."""
    seat = _seat(table, actor)
    match, scene = Match(tx, table), enqueue.scene_for(table, seat, actor.chat < 0)
    if match.standing(seat) is Standing.AWAY:
        await take_seat_back(match, seat)
        return Answer(scene.t.plain("toast-back"))
    if phase != scene.phase:
        raise Decline("tap-stale")
    was = table.timing, table.pause, len(table.silent), table.drafts.get(seat, "")
    was_paused = table.paused
    await match.mark_active(seat)
    draft = table.drafts.pop(seat, "")
    reaction = match.screens.tap(scene, match.view(seat), action, draft)
    if reaction is None:
        raise Decline("tap-unknown")

    table.timing = table.timing.seen_by(seat)
    if reaction.draft:
        table.drafts[seat] = reaction.draft
    if reaction.draft != draft:
        _show_draft(tx, table, seat, toasted=bool(reaction.toast))
    answer = Answer(reaction.toast, reaction.alert)
    if reaction.action:
        try:
            match.request(reaction.action, seat, actor.chat < 0)
        except Decline as refusal:
            if not _refused_tap_restarts(match, was_paused):
                raise
            table.timing = durations.after_move(tx, table, match.phase)
            answer = Answer(scene.t.plain(refusal.key, **refusal.facts))
        await match.save()
    elif was != (table.timing, table.pause, len(table.silent), reaction.draft):
        await match.save()
    return answer


async def explain(topic: str, tx: Transaction, table: Running, actor: Actor) -> Answer:
    """Answers an information button with an alert."""
    position, viewer = Position(table), table.seat_of(actor.user)
    scene = enqueue.scene_for(table, viewer, actor.chat < 0)
    text = position.screens.explain(scene, position.view(viewer), topic)
    if text is None:
        raise Decline("tap-unknown")
    if (timing := table.timing.seen_by(viewer)) is not table.timing:
        table.timing = timing
        save(tx, table)
    return Answer(text, alert=True)


async def play(phase: str, move: Raw, tx: Transaction, table: Running, actor: Actor) -> None:
    """Makes a whole move from the web board. Raises `msgspec.DecodeError` if it is malformed."""
    seat, match = _seat(table, actor), Match(tx, table)
    action = Play(seat, msgspec.json.decode(move, type=match.game.move_type))
    if phase != table.timing_for(seat).phase:
        raise Decline("board-stale")
    if match.standing(seat) is not Standing.AWAY:
        await match.mark_active(seat)
    match.request(action, seat, in_group=False)
    await match.save()


async def attend(tx: Transaction, table: Running, actor: Actor) -> None:
    """Notes that a player is active on the web board, which does not send half-made moves."""
    seat, match = _seat(table, actor), Match(tx, table)
    was = table.timing, table.pause, len(table.silent)
    await match.mark_active(seat)
    table.timing = table.timing.seen_by(seat)
    if was != (table.timing, table.pause, len(table.silent)):
        await match.save()


async def come_back(tx: Transaction, table: Running, actor: Actor) -> None:
    await take_seat_back(Match(tx, table), _seat(table, actor))


async def take_seat_back(match: Match, seat: Seat) -> None:
    ban_checks.check_seat(match.tx, match.table, match.table.humans[seat])
    if not (match.table.pause and match.table.pause.asked):
        await match.mark_active(seat)
    match.table.players[seat].gone = False
    match.request(Return(seat), seat, in_group=True)
    await ban_checks.lift_leaving_ban(match.tx, match.table, seat)
    match.table.players[seat].seated = int(match.tx.now)
    await match.save()


def _refused_tap_restarts(match: Match, was_paused: bool) -> bool:
    """Returns whether a tap must be committed even though the engine refused its move.

    A game with no time limit stands still when it has paused itself, or when it waits for no
    person. A player may then tap their earlier answer again to get it going. The engine refuses
    that, and a `Decline` would discard the resumed state and the restarted clock with it.
    """
    table = match.table
    return table.timing.untimed and not table.pause and (was_paused or not match.awaited)


def _show_draft(tx: Transaction, table: Running, seat: Seat, toasted: bool) -> None:
    """Refreshes each panel in the player's private chat, including a solo game's or a room's."""
    wait = patience.NEWS if toasted else 0
    enqueue.refresh(tx, table, seat, wait)
    shared = table.panel_of(PUBLIC)
    for chat, thread in table.addresses(PUBLIC):
        if shared and chat == table.players[seat].user:
            items.post(tx, chat, items.Refresh(shared, at=tx.now, thread=thread, patience=wait))


def _seat(table: Running, actor: Actor) -> Seat:
    if (seat := table.seat_of(actor.user)) is None:
        raise table.no_seat()
    return seat
