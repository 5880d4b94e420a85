"""Turning one step of a game into each viewer's messages. Screens get only views and events."""

from functools import partial
from typing import Any

from bot.delivery import patience
from bot.store.transaction import Transaction
from bot.tables.model.position import people_awaited
from bot.tables.model.table import Running
from bot.tables.output import enqueue, private_panel
from bot.telegram.messages import Message
from engine.game import PUBLIC, Phase, Seat, Step, Viewer, visible


def show_step(
    tx: Transaction, table: Running, before: Any, step: Step[Any, Any], retimed: bool, mover: Viewer
) -> None:
    """Queues the step's notices and panel changes.

    `retimed` says that the phase or its deadline changed. A step with only minor events just
    refreshes panels.
    """
    minor = table.registered.screens.minor_events
    if retimed or not all(isinstance(told.event, minor) for told in step.events):
        _show_in_full(tx, table, before, step, retimed, mover)
        return
    for panel in table.panels:
        if visible(step.events, panel.viewer):
            _refresh(tx, table, step, panel.viewer, retimed, mover)


def _show_in_full(
    tx: Transaction, table: Running, before: Any, step: Step[Any, Any], retimed: bool, mover: Viewer
) -> None:
    """Close panels, narrate, then open or refresh panels, so that a prompt always comes last."""
    game, screens = table.registered.game, table.registered.screens
    over = game.outcome(step.state) is not None
    keys: dict[Viewer, str] = {}
    for viewer in (PUBLIC, *table.humans):
        panel = table.panel_of(viewer)
        heard = visible(step.events, viewer)
        own = heard if viewer is PUBLIC else _private_events(step, viewer)
        new_time = retimed and table.knows_phase(viewer)
        if not (over or own or new_time or (heard and panel)):
            continue

        view = game.view(step.state, viewer)
        key = None if over else screens.panel_key(view)
        if private_panel.is_one(panel) and not (key or over):
            key = private_panel.key(table, view)
        if panel and enqueue.key_of(panel) != key:
            last = partial(_closed_panel, viewer, game.view(before, viewer), view, heard)
            enqueue.close_panel(tx, table, viewer, last)
        if own:
            stamp = table.step_stamp if viewer is PUBLIC else ""
            enqueue.notify_all(tx, table, viewer, partial(_narration, viewer, view, own), stamp)
        if key:
            keys[viewer] = key

    for viewer, key in keys.items():
        if table.panel_of(viewer):
            _refresh(tx, table, step, viewer, retimed, mover)
        else:
            enqueue.open_panel(tx, table, viewer, key)


def _refresh(
    tx: Transaction,
    table: Running,
    step: Step[Any, Any],
    viewer: Viewer,
    retimed: bool,
    mover: Viewer,
) -> None:
    """Queues an edit of the viewer's panel, which is as urgent as what it will show."""
    game = table.registered.game
    if retimed:
        # A ripe phase awaits nobody, but it is everybody's last chance to move.
        phase = game.phase(step.state)
        prompted = table.humans if phase.ripe else people_awaited(table, phase)
        enqueue.show_news(tx, table, viewer, prompted)
    elif viewer is not PUBLIC and viewer == mover and _has_answered(game.phase(step.state), viewer):
        enqueue.refresh(tx, table, viewer, patience.TIDYING)  # a toast has confirmed their move
    else:
        enqueue.show_news(tx, table, viewer)


def _has_answered(phase: Phase, seat: Seat) -> bool:
    return seat in phase.answered or not (seat in phase.awaited or phase.open_ended)


def _closed_panel(
    viewer: Viewer, before: Any, after: Any, events: list[Any], table: Running
) -> Message | None:
    scene = enqueue.scene_for(table, viewer)
    last = table.registered.screens.closed_panel(scene, before, after, events)
    return last and enqueue.headed(table, viewer, last)


def _narration(viewer: Viewer, view: Any, events: list[Any], table: Running) -> list[Message]:
    scene = enqueue.scene_for(table, viewer)
    return table.registered.screens.narrate(scene, view, events)


def _private_events(step: Step[Any, Any], seat: int) -> list[Any]:
    return [told.event for told in step.events if told.audience and seat in told.audience]
