"""The end of a table: its result, its statistics and its claims, all in the last commit."""

from typing import Any

from markupsafe import Markup

from igroteka.bot.messages import Button, Message
from igroteka.bot.names import TROPHY
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import careers, claims, posting, ratings
from igroteka.bot.tables.table import Stage, Table, save
from igroteka.bot.texts import lines, paragraphs
from igroteka.engine.game import PUBLIC, Outcome


async def finish(tx: Transaction, table: Table, view: Any, outcome: Outcome) -> None:
    t, screens, scene = table.t, table.hosted.screens, posting.scene_for(table, PUBLIC)
    text = screens.result(scene, view)
    if outcome.results:
        earned = await careers.count(tx, table, outcome)
        await ratings.rate(tx, table, outcome)
        feats = [
            t(
                "result-feat",
                name=scene.listed(seats),
                feat=t(f"{table.game}-feat-{feat}"),
                about=t(f"{table.game}-feat-{feat}-about"),
            )
            for feat, seats in earned.items()
        ]
        text = paragraphs(Markup("{} {}").format(TROPHY, text), lines(*feats))
    record = Button(t.plain("button-record"), f"x:{table.id}")
    await close(tx, table, Message(text, ((again_button(table), record),)))
    for recap in screens.recap(scene, view):
        posting.notify(tx, table, PUBLIC, Message(recap))


async def close(tx: Transaction, table: Table, farewell: Message) -> None:
    """Needs nothing from the engine, so it works for a broken game too."""
    for panel in list(table.panels):
        posting.close_panel(tx, table, panel.viewer, None)
    posting.remove_reminder(tx, table)
    posting.notify(tx, table, PUBLIC, farewell)
    table.stage, table.earlier, table.thinks = Stage.OVER, None, None
    table.invited, table.banned, table.drafts, table.stop_votes = {}, [], {}, {}
    table.opener = None
    await claims.release_room(tx, table.chat, table.id)
    save(tx, table)


def again_button(table: Table) -> Button:
    return Button(table.t.plain("button-again"), f"a:{table.game}", style="primary")
