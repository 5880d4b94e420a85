"""Typed talk as moves. Only the moves reach the engine and the record, never the text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

from bot.screens.listener import Listener, Typed
from bot.store.transaction import Transaction
from bot.tables.model.position import Position
from bot.tables.model.table import Running, Table
from bot.tables.output import enqueue
from bot.tables.play.match import Match
from engine.game import Play, Refusal, Seat, Standing


@dataclass(frozen=True, slots=True)
class Understood:
    """The moves that a typed line may mean, in one phase of one game."""

    listener: Listener[Any, Any]
    table: str
    phase: str
    seat: Seat
    meanings: Sequence[Sequence[Any]]
    """For each thing that it says, the moves to try, best first."""


def understand(table: Running, seat: Seat, typed: Typed) -> Understood | None:
    """Parses a line without writing anything. Returns None if no computer listens to this seat."""
    if not (listener := table.listener):
        return None
    position = Position(table)
    view = position.view(seat)
    if position.standing(seat) is not Standing.PLAYING or not listener.listening(view):
        return None
    meanings = listener.understand(enqueue.scene_for(table, seat), view, typed)
    return Understood(listener, table.id, table.timing.phase, seat, meanings)


async def apply_line(tx: Transaction, line: Understood) -> Markup:
    """Makes the line's legal moves, and returns the reply for its writer.

    It saves only if it moved.
    """
    table = await tx.load(Table, line.table)
    if not isinstance(table, Running) or table.paused or table.timing.phase != line.phase:
        return Markup()
    match, scene = Match(tx, table), enqueue.scene_for(table, line.seat)
    view, made, refusals = match.view(line.seat), [], []
    for moves in line.meanings:
        for move in moves:
            try:
                match.apply(Play(line.seat, move))
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                made.append(move)
                break
    if made:
        await match.mark_active(line.seat)
        await match.save()
    elif refusals:
        return escape(match.screens.refusal(scene, refusals[-1]))
    return line.listener.echo(scene, view, made)
