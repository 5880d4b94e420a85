"""A table's phase, turn and deadline in a few lines, for `/games` and `/status`."""

from markupsafe import Markup

from bot.screens.scene import countdown
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running
from bot.tables.output import headings
from bot.tables.output.headings import MAX_NAMED
from bot.telegram.buttons import Show
from bot.telegram.messages import Button
from bot.wording.texts import Texts, lines
from engine.game import PUBLIC, Standing, Viewer


def listing(t: Texts, tables: list[Live], user: int | None) -> tuple[list[Markup], list[Button]]:
    """Returns a summary and a button for each table. With no user, they hold only public facts."""
    own = user is not None
    entries = [summary(t, each, each.seat_of(user) if user else PUBLIC, own) for each in tables]
    keys = zip(tables, headings.labels(t, tables, own), strict=True)
    return entries, [Show(each.id).button(name) for each, name in keys]


def summary(t: Texts, table: Live, viewer: Viewer, where: bool = True) -> Markup:
    """Returns the phase, whose move it is and the deadline, as far as this viewer may know them."""
    timing = table.timing_for(viewer)
    due = t("overview-due", due=countdown(t, timing.deadline, timing.shown_seconds))
    if not isinstance(table, Running):
        return lines(
            headings.heading(t, table, where), t("overview-lobby", players=len(table.players)), due
        )
    if table.pause:
        return lines(headings.heading(t, table, where), t("overview-paused"))
    position = Position(table)
    may_return = (
        viewer is not PUBLIC
        and position.standing(viewer) is Standing.AWAY
        and table.humans[viewer] not in table.banned
    )
    way_back = t("overview-away") if may_return else None
    phase = t(f"{table.game}-timer-{timing.timer}") if timing.timer else None
    now = Markup(" · ").join(filter(None, (phase, _awaited(t, position, viewer))))
    return lines(headings.heading(t, table, where), now, None if timing.untimed else due, way_back)


def _awaited(t: Texts, position: Position, viewer: Viewer) -> Markup | None:
    table, phase = position.table, position.phase
    if viewer in phase.awaited and viewer not in phase.computers:
        return t("overview-you")
    if phase.discreet or not phase.awaited:
        return None
    if len(phase.awaited) > MAX_NAMED:
        return t("overview-many", count=len(phase.awaited))
    return t("overview-names", names=", ".join(table.players[s].name for s in phase.awaited))
