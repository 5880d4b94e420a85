"""A finished game's chronicle: what it is made from, and the buttons under the result."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS
from bot.screens.protocol import Chronicle
from bot.screens.scene import Scene
from bot.store.codec import NewerFormat, Unreadable
from bot.tables.model import record
from bot.tables.model.table import Table
from bot.telegram import buttons
from bot.telegram.messages import Button, Keyboard, Picture
from engine.game import PUBLIC, Viewer, visible


class Additions(NamedTuple):
    """What the chronicle adds to a result."""

    button: Button
    """It stands beside Play again, and opens the text or, with no chronicle, sends the record."""
    highlights: Markup | None = None
    picture: Picture | None = None
    rows: Keyboard = ()


def public_events(table: Table, packed: Sequence[bytes]) -> list[Any] | None:
    return events_for(PUBLIC, table, packed)


def events_for(viewer: Viewer, table: Table, packed: Sequence[bytes]) -> list[Any] | None:
    """Returns the record's events that the viewer may know, or None if any of it is lost."""
    if len(packed) < table.steps:
        return None
    try:
        return visible(record.history(table.registered.game, packed), viewer)
    except (Unreadable, NewerFormat):
        return None


def read(table: Table, view: Any, packed: Sequence[bytes]) -> Chronicle | None:
    """Returns the game's chronicle, or None if it has none or its record is lost."""
    make = table.registered.screens.chronicle
    if make is None or (events := public_events(table, packed)) is None:
        return None
    return make(view, events)


def for_result(table: Table, scene: Scene, chronicle: Chronicle | None) -> Additions:
    """Returns what the chronicle adds. It never raises, as the result would then be lost."""
    t = table.t
    if chronicle is None:
        return Additions(record_button(table))
    try:
        pictures = chronicle.pictures(scene) if table.settings.pictures else []
        text = buttons.Chronicle(table.id, "text").button(t.plain("button-chronicle-text"))
        highlights = chronicle.highlights(scene)
        if len(pictures) < 2:
            return Additions(text, highlights, next(iter(pictures), None))
        label = t.plain("button-chronicle-more", count=len(pictures) - 1)
        more = buttons.Chronicle(table.id, "pictures", 1).button(label)
        return Additions(text, highlights, pictures[0], ((more,),))
    except Exception as error:
        FAULTS.labels("picture").inc()
        log.error("a chronicle could not be made", table=table.id, **fault(error))
        return Additions(record_button(table))


def record_button(table: Table) -> Button:
    return buttons.Export(table.id).button(table.t.plain("button-record"))
