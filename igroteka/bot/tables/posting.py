"""Putting a table's notices and panels into its viewers' outboxes."""

from collections.abc import Callable

from igroteka.bot.delivery import items
from igroteka.bot.delivery.items import AnyItem, Panel
from igroteka.bot.links import bot_url
from igroteka.bot.messages import Message
from igroteka.bot.screens.scene import Scene
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables.table import Table
from igroteka.bot.texts import texts
from igroteka.engine.game import PUBLIC, Viewer


def scene_for(table: Table, viewer: Viewer, in_group: bool = False) -> Scene:
    """A private chat is in its owner's language; anything in the group is in the group's."""
    timing = table.timing_for(viewer)
    language = table.language if viewer is PUBLIC or in_group else table.players[viewer].language
    return Scene(
        t=texts(language),
        viewer=viewer,
        names=tuple([player.name for player in table.players]),
        users=tuple([player.user for player in table.players]),
        options=table.settings.options(table.game),
        table=table.id,
        phase=timing.phase,
        deadline=timing.held_until if timing.ripe else timing.deadline,
        seconds=timing.seconds,
        reminded=timing.reminded,
        solo=table.solo,
        group_url=table.group_url,
        bot_url=bot_url(table.bot_name),
    )


def notify(tx: Transaction, table: Table, viewer: Viewer, message: Message) -> None:
    _post(tx, table, viewer, items.Notice, message, table.id, secret=viewer is not PUBLIC)


def open_panel(tx: Transaction, table: Table, viewer: Viewer, key: str, pin: bool = False) -> None:
    # With the step in its name, a panel is never taken for an earlier one that is still closing.
    panel = Panel(table.id, viewer, f"{key}.{table.steps}")
    table.panels.append(panel)
    _post(tx, table, viewer, items.Open, panel, pin=pin)


def key_of(panel: Panel | None) -> str | None:
    return panel.key.partition(".")[0] if panel else None


def refresh(tx: Transaction, table: Table, viewer: Viewer) -> None:
    if panel := table.panel_of(viewer):
        _post(tx, table, viewer, items.Refresh, panel)


def refresh_deadline(tx: Transaction, table: Table) -> None:
    """For everyone who may know of the current phase."""
    for panel in table.panels:
        if table.timing_for(panel.viewer) is table.timing:
            refresh(tx, table, panel.viewer)


def bring_down(tx: Transaction, table: Table, viewer: Viewer, urgent: bool = False) -> bool:
    """Post the viewer's panel again at the bottom of the chat; false if they have none."""
    if panel := table.panel_of(viewer):
        _post(tx, table, viewer, items.Open if urgent else items.Lower, panel)
    return panel is not None


def close_panel(tx: Transaction, table: Table, viewer: Viewer, last: Message | None) -> None:
    if panel := table.panel_of(viewer):
        table.panels.remove(panel)
        _post(tx, table, viewer, items.Close, panel, last)


def post_reminder(tx: Transaction, table: Table, message: Message) -> None:
    table.reminder = Panel(table.id, PUBLIC, f"!{table.steps}")
    _post(tx, table, PUBLIC, items.Open, table.reminder, message)


def remove_reminder(tx: Transaction, table: Table) -> None:
    if table.reminder:
        _post(tx, table, PUBLIC, items.Close, table.reminder)
        table.reminder = None


def _post(
    tx: Transaction,
    table: Table,
    viewer: Viewer,
    kind: Callable[..., AnyItem],
    *fields: object,
    **options: object,
) -> None:
    chat, thread = table.address(viewer)
    if chat:
        items.post(tx, chat, kind(*fields, at=tx.now, thread=thread, **options))
