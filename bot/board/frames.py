"""Builds frames: all that a page shows, made from one viewer's view, events and legal moves."""

import hashlib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from bot.runtime.clock import Clock
from bot.screens.scene import Scene
from bot.screens.web_board import Line, WebBoard
from bot.store.codec import decode, encode, unpack
from bot.tables.model import record
from bot.tables.model.table import Finished, Running
from bot.wording.texts import Texts
from engine.game import PUBLIC, Setup, Standing, Viewer, visible

STORY_STEPS = 60
"""The most steps that one frame's story covers."""


class ViewerContext(NamedTuple):
    """A table with its board, and the seat and language of the person who is viewing it."""

    table: Running | Finished
    setup: Setup
    board: WebBoard[Any, Any, Any]
    viewer: Viewer
    t: Texts

    @property
    def scene(self) -> Scene:
        players, venue = self.table.players, self.table.venue
        names, nobody = tuple(player.name for player in players), (None,) * len(players)
        return Scene(self.t, self.viewer, names, nobody, self.setup.options, venue=venue)

    @property
    def alone(self) -> bool:
        """Whether the viewer is the only person at the table, in any venue."""
        return list(self.table.humans) == [self.viewer]


class Frame(Struct, frozen=True):
    layout: Struct
    story: list[tuple[int, list[Line]]]
    """The steps that the page has not received yet, each with its number."""
    step: int
    stamp: str = ""
    over: bool = True
    phase: str = ""
    left: float | None = None
    """Seconds until the deadline, or None if no clock is running."""
    pause: Literal["", "asked", "quiet"] = ""
    """"asked" is a pause by command. A "quiet" one ends as soon as a player does anything."""
    away: bool = False
    hints: bool = False


def stamp(context: ViewerContext) -> str:
    """Returns a hash that changes whenever the frame would, and is much cheaper to compute."""
    table = context.table
    running = (
        (_deadline(table, context.viewer), table.pause) if isinstance(table, Running) else None
    )
    shown = table.steps, context.viewer, [player.name for player in table.players], running
    return hashlib.blake2s(encode(shown), digest_size=6).hexdigest()


def current(context: ViewerContext, entries: Sequence[bytes], clock: Clock) -> Frame:
    """Returns the table's current frame. `entries` are the record's last, for the story."""
    table, viewer, game = context.table, context.viewer, context.table.registered.game
    state = decode(table.state, game.state_type)
    view, story = game.view(state, viewer), _story(context, entries, table.steps)
    if isinstance(table, Finished):
        return Frame(
            context.board.show(context.scene, view, ()), story, table.steps, stamp(context)
        )
    away = viewer is not PUBLIC and game.standing(state, viewer) is Standing.AWAY
    held = table.pause is not None and table.pause.asked
    legal = () if viewer is PUBLIC or away or held else game.legal_moves(state, viewer)
    deadline = _deadline(table, viewer)
    return Frame(
        context.board.show(context.scene, view, legal),
        story,
        table.steps,
        stamp(context),
        over=False,
        phase=table.timing_for(viewer).phase,
        left=round(clock.real(deadline - clock.now()), 1) if deadline else None,
        pause="asked" if held else "quiet" if table.pause else "",
        away=away,
        hints=bool(legal) and context.alone,
    )


def earlier(context: ViewerContext, entries: Sequence[bytes]) -> Frame:
    """Returns a finished game's frame after `entries`, which are the start of its record."""
    game = context.table.registered.game
    *_, state = record.states(game, context.setup, entries)
    layout = context.board.show(context.scene, game.view(state, context.viewer), ())
    return Frame(layout, _story(context, entries[-STORY_STEPS:], len(entries)), len(entries))


def _deadline(table: Running, viewer: Viewer) -> float:
    """Returns the deadline that this viewer is shown, or 0 if no clock is running."""
    return 0 if table.pause else table.timing_for(viewer).shown


def _story(
    context: ViewerContext, entries: Sequence[bytes], last: int
) -> list[tuple[int, list[Line]]]:
    kind, scene = record.entry_type(context.table.registered.game), context.scene
    return [
        (step, context.board.tell(scene, visible(unpack(entry, kind).events, context.viewer)))
        for step, entry in enumerate(entries, last - len(entries) + 1)
    ]
