"""Tips in a person's first solo games. Each is shown once, on a message that is sent anyway."""

from bot.community.people import Person
from bot.screens.protocol import Tip
from bot.screens.scene import Scene
from bot.store.transaction import Transaction
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running, Table
from bot.tables.output import enqueue
from bot.telegram import buttons
from bot.telegram.messages import Message
from bot.wording.texts import Texts


def follow(table: Live, person: Person) -> None:
    """Gives a solo game the tips that its player has yet to see, or none if they are off."""
    tips = table.registered.tips
    names = tips.names if tips and person.wants_tips and table.venue.has_one_reader else ()
    table.tips = [name for name in names if _key(table, name) not in person.tips_seen]


async def advance(tx: Transaction, position: Position) -> None:
    """Keeps the tip while it suits the game, and then chooses the next, if one is due."""
    table, tips = position.table, position.table.registered.tips
    if not (tips and (table.tips or table.tip)):
        return
    [(seat, user)] = table.humans.items()
    suitable = tips.suitable(position.view(seat))
    if table.tip in suitable:
        return
    due = (name for name in suitable if name in table.tips and _has_room(position, name))
    show(tx, table, next(due, ""))
    if table.tip and (person := await tx.load(Person, user)):
        table.tips.remove(table.tip)
        person.tips_seen.append(_key(table, table.tip))
        tx.save(user, person)


def show(tx: Transaction, table: Running, name: str) -> None:
    """Puts this tip on the table's panels, or removes their tip if `name` is empty."""
    if name != table.tip:
        table.tip = name
        for panel in table.panels:
            enqueue.refresh(tx, table, panel.viewer)


def on_panel(position: Position, scene: Scene, name: str) -> Message | None:
    """Returns the viewer's panel with this tip, or None if the tip has no place on it."""
    tips = position.table.registered.tips
    if not (tips and name):
        return None
    return tips.panel(scene, position.view(scene.viewer), worded(scene.t, position.table, name))


def worded(t: Texts, table: Table, name: str) -> Tip:
    off = buttons.Tips("off", table.id).button(t.plain("button-tips-off"))
    return Tip(t("tip", text=t(f"{table.game}-tip-{name}")), off)


def _has_room(position: Position, name: str) -> bool:
    """A tip that does not fit is kept for later. One at the game's end needs no panel."""
    scenes = (enqueue.scene_for(position.table, panel.viewer) for panel in position.table.panels)
    return position.over or any(on_panel(position, scene, name) for scene in scenes)


def _key(table: Table, name: str) -> str:
    return f"{table.game}.{name}"
