"""The part of a finished game that computer players played alone, replayed from its record."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from bot.screens.protocol import PlayedOut, PlayedPhase
from bot.store.codec import NewerFormat, Unreadable, unpack_each
from bot.tables.model import record
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.table import Finished, Running, Table
from bot.tables.output import enqueue
from bot.telegram.buttons import Chronicle
from bot.telegram.messages import Button
from engine.game import PUBLIC, Game, Step


def button(table: Table) -> Button:
    """Returns the result's button that opens these pages."""
    return Chronicle(table.id, "rest").button(table.t.plain("button-watch-later"))


def pages(table: Finished, packed: Sequence[bytes]) -> list[Markup]:
    """Returns its pages, or none if there was no such part or the record is incomplete."""
    game, write = table.registered.game, table.registered.played_out
    if not (write and table.setup) or len(packed) < table.steps:
        return []
    try:
        entries = list(unpack_each(packed, record.entry_type(game)))
    except (Unreadable, NewerFormat):
        return []
    steps = list(record.replay_inputs(game, table.setup, entries))
    # Secrets are shown only once the game has ended by its rules.
    if game.outcome(steps[-1].state) is None or not (phases := list(_phases(game, steps))):
        return []
    scene = enqueue.scene_for(table.become(Running, timing=PhaseClock("", 0, 0, 0)), PUBLIC)
    scene = replace(scene, users=(None,) * len(scene.users))  # so that nobody is mentioned
    return write(scene, PlayedOut(phases, game.view(steps[-1].state, PUBLIC), table.phrasings))


def _phases(
    game: Game[Any, Any, Any, Any], steps: Sequence[Step[Any, Any]]
) -> Iterator[PlayedPhase[Any, Any]]:
    alone = (pair for pair in pairwise(steps) if game.phase(pair[0].state).unattended)
    for _, group in groupby(alone, key=lambda pair: game.phase(pair[0].state).id):
        before, after = zip(*group, strict=True)
        yield PlayedPhase(
            game.view(before[0].state, PUBLIC),
            [told.event for step in after for told in step.events],
            game.view(after[-1].state, PUBLIC),
        )
