"""The button that opens a table's web board. Delivery suits it to each chat, or leaves it out."""

from msgspec.structs import replace

from bot.tables.model.table import Table
from bot.telegram.buttons import Board
from bot.telegram.messages import Button, Message
from bot.wording.texts import Texts


def button(table: Table, t: Texts, over: bool = False) -> Button | None:
    """None for a game that has no board."""
    if not table.registered.board:
        return None
    label = t.plain("board-button-replay" if over else "board-button")
    return _labelled(table, label)


def added(message: Message, table: Table, over: bool = False) -> Message:
    """The message with that button in a row of its own, under the rest."""
    found = button(table, table.t, over)
    return replace(message, keyboard=(*message.keyboard, (found,))) if found else message


def tucked(panel: Message, table: Table) -> Message:
    """A row is dear under a picture on a phone, so there the button ends the last one."""
    if not (table.registered.board and panel.keyboard):
        return added(panel, table)
    *above, last = panel.keyboard
    short = _labelled(table, table.t.plain("board-button-short"))
    return replace(panel, keyboard=(*above, (*last, short)))


def _labelled(table: Table, label: str) -> Button:
    return Button(label, url=Board(table.id).link(table.bot_name), board=table.id)
