"""A finished game's chronicle: what it is made from, and the buttons under the result."""

from collections.abc import Sequence
from typing import Any

from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.screens.scene import Scene
from bot.store.codec import NewerFormat, Unreadable
from bot.tables.model import record
from bot.tables.model.table import Table
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Picture
from engine.game import PUBLIC, visible


def public_events(table: Table, packed: Sequence[bytes]) -> list[Any] | None:
    """Returns the public events of the table's record, or None if any of it is lost."""
    if len(packed) < table.steps:
        return None
    try:
        return visible(record.history(table.registered.game, packed), PUBLIC)
    except (Unreadable, NewerFormat):
        return None


def for_result(
    table: Table, scene: Scene, view: Any, events: Sequence[Any] | None
) -> tuple[Picture | None, Button, Keyboard]:
    """Returns the result's picture, the button beside Play again, and any rows below that.

    With no chronicle, that button sends the record. It never raises, or the result would be lost.
    """
    t, chronicle = table.t, table.registered.screens.chronicle
    if chronicle is None or events is None:
        return None, record_button(table), ()
    try:
        pictures = chronicle.pictures(scene, view, events) if table.settings.pictures else []
        text = buttons.Chronicle(table.id, "text").button(t.plain("button-chronicle-text"))
        if len(pictures) < 2:
            return next(iter(pictures), None), text, ()
        label = t.plain("button-chronicle-more", count=len(pictures) - 1)
        return pictures[0], text, ((buttons.Chronicle(table.id, "pictures", 1).button(label),),)
    except Exception as error:
        FAULTS.labels("picture").inc()
        log.error("a chronicle could not be made", table=table.id, **fault(error))
        return None, record_button(table), ()


def record_button(table: Table) -> Button:
    return buttons.Export(table.id).button(table.t.plain("button-record"))
