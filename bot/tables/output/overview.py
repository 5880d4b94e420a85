"""A table in a few words, for someone who is at several or away from its chat."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.scene import countdown
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running, Table
from bot.telegram.buttons import Show
from bot.telegram.messages import Button
from bot.wording.texts import Texts, lines
from engine.game import PUBLIC, Standing, Viewer

NAMED = 3
"""More players than this are counted rather than named."""


def label(t: Texts, table: Table, where: bool = True) -> str:
    """Plain, and the place comes first: a button may cut the end off."""
    parts = [
        table.venue.label(t, table.title) if where else "",
        t.plain(f"{table.game}-title"),
        table.pace.label(t),
    ]
    return " · ".join(filter(None, parts))


def labels(t: Texts, tables: Sequence[Table], where: bool) -> list[str]:
    """For buttons. Tables of the same name are told apart by a pause, and by who plays there."""
    plain = [label(t, table, where) for table in tables]

    def in_full(table: Table, name: str) -> str:
        people = ", ".join(table.players[seat].name for seat in list(table.humans)[:NAMED])
        paused = t.plain("label-paused") if table.paused else ""
        return " · ".join(filter(None, (paused, name, people)))

    pairs = zip(tables, plain, strict=True)
    return [in_full(table, name) if plain.count(name) > 1 else name for table, name in pairs]


def heading(t: Texts, table: Table, where: bool = True) -> Markup:
    return Markup("<b>{}</b>").format(label(t, table, where))


def named(t: Texts, table: Table, text: str, where: bool = True) -> Markup:
    """An answer under the name of the table that it is about."""
    return lines(heading(t, table, where), text)


def listing(t: Texts, tables: list[Live], user: int | None) -> tuple[list[Markup], list[Button]]:
    """A summary of each and a button for each. With no user, only what a group may know."""
    own = user is not None
    entries = [summary(t, each, each.seat_of(user) if user else PUBLIC, own) for each in tables]
    keys = zip(tables, labels(t, tables, own), strict=True)
    return entries, [Show(each.id).button(name) for each, name in keys]


def summary(t: Texts, table: Live, viewer: Viewer, where: bool = True) -> Markup:
    """Its phase, whose move it is and the time, as far as this viewer may know them."""
    timing = table.timing_for(viewer)
    due = t("overview-due", due=countdown(t, timing.deadline, timing.seconds))
    if not isinstance(table, Running):
        return lines(heading(t, table, where), t("overview-lobby", players=len(table.players)), due)
    if table.pause:
        return lines(heading(t, table, where), t("overview-paused"))
    position = Position(table)
    may_return = (
        viewer is not PUBLIC
        and position.standing(viewer) is Standing.AWAY
        and table.humans[viewer] not in table.banned
    )
    way_back = t("overview-away") if may_return else None
    phase = t(f"{table.game}-timer-{timing.timer}") if timing.timer else None
    now = Markup(" · ").join(filter(None, (phase, _awaited(t, position, viewer))))
    return lines(heading(t, table, where), now, None if timing.untimed else due, way_back)


def _awaited(t: Texts, position: Position, viewer: Viewer) -> Markup | None:
    table, phase = position.table, position.phase
    if viewer in phase.awaited and viewer not in phase.computers:
        return t("overview-you")
    if phase.discreet or not phase.awaited:
        return None
    if len(phase.awaited) > NAMED:
        return t("overview-many", count=len(phase.awaited))
    return t("overview-names", names=", ".join(table.players[s].name for s in phase.awaited))
