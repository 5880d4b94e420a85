"""The button that opens a table's web board. Delivery adapts it to each chat, or removes it."""

from msgspec.structs import replace

from bot.tables.model.table import Table
from bot.telegram.buttons import Board
from bot.telegram.messages import Button, Message
from bot.wording.texts import Texts


def button(table: Table, t: Texts, over: bool = False) -> Button | None:
    """Returns the button, or None if the game has no web board."""
    if not table.registered.board:
        return None
    label = t.plain("board-button-replay" if over else "board-button")
    return _labelled(table, label)


def added(message: Message, table: Table, over: bool = False) -> Message:
    """Returns the message with the button in a new last row."""
    found = button(table, table.t, over)
    return replace(message, keyboard=(*message.keyboard, (found,))) if found else message


def added_to_last_row(panel: Message, table: Table) -> Message:
    """Adds the button to the panel's last row, to save height under a picture on a phone."""
    if not (table.registered.board and panel.keyboard):
        return added(panel, table)
    *above, last = panel.keyboard
    short = _labelled(table, table.t.plain("board-button-short"))
    return replace(panel, keyboard=(*above, (*last, short)))


def _labelled(table: Table, label: str) -> Button:
    return Button(label, url=Board(table.id).link(table.bot_name), board=table.id)
