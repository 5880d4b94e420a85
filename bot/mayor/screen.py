"""The mayor's one message: pressing its buttons, moving it, and wiping old copies."""

from msgspec.structs import replace

from bot.delivery import items
from bot.mayor.model import REGISTERED, RealTable, fresh_sheet
from bot.screens import phone
from bot.screens.phone import Pressed
from bot.screens.scene import Scene
from bot.store.transaction import Transaction
from bot.tables.results import operator_log
from bot.telegram import buttons
from bot.telegram.messages import Button, Message
from bot.wording.texts import Texts
from engine.game import PUBLIC


def press(tx: Transaction, t: Texts, table: RealTable, action: str) -> Pressed | None:
    """Applies an action to the table.

    Returns the new page, or None if the action is not possible.
    """
    assert REGISTERED.phone
    scene = Scene(t, PUBLIC, table.names, (None,) * len(table.names), table=table.id)
    if action == phone.REDEAL:
        table.sheet = fresh_sheet(len(table.names), table.sheet.setup.options)
        table.turn, action = table.turn + 1, phone.SHOW
    if not (pressed := REGISTERED.phone.press(scene, table.sheet, action)):
        return None
    table.sheet, table.over = pressed.sheet, pressed.over
    table.turn += pressed.moved
    _log(tx, table)

    def addressed(key: Button) -> Button:
        return buttons.Mayor(table.id, table.turn, key.data or "").button(key.text, key.style)

    keyboard = tuple(tuple(map(addressed, row)) for row in pressed.page.keyboard)
    return pressed._replace(page=replace(pressed.page, keyboard=keyboard))


def post_screen(tx: Transaction, t: Texts, chat: int, table: RealTable, action: str) -> bool:
    """Applies an action and posts the screen as a new message. Returns False if it is not possible.

    The turn advances, so only the new message's buttons count.
    """
    before = replace(table)
    table.turn += 1
    if not (pressed := press(tx, t, table, action)):
        return False
    wipe_screen(tx, t, chat, before)
    table.message, table.posted = None, pressed.page
    items.post(tx, chat, items.Open(_panel(table), pressed.page, at=tx.now))
    return True


def wipe_screen(tx: Transaction, t: Texts, chat: int, table: RealTable) -> None:
    """Replaces the screen's message, which may hold secrets, with a short note.

    It is edited because Telegram does not let a bot delete an old message.
    """
    if table.posted:
        items.post(tx, chat, items.Close(_panel(table), Message(t("mayor-moved")), at=tx.now))
    if table.message:
        wipe_message(tx, t, chat, table.message)
    table.message = table.posted = None


def wipe_message(tx: Transaction, t: Texts, chat: int, message: int) -> None:
    items.post(tx, chat, items.Edit(message, Message(t("mayor-moved")), at=tx.now, address=chat))


def release_panel(tx: Transaction, chat: int, table: RealTable) -> None:
    """Makes the outbox forget the message.

    Closing a panel with its current content costs no edit.
    """
    if table.posted:
        items.post(tx, chat, items.Close(_panel(table), table.posted, at=tx.now))
    table.posted = None


def _panel(table: RealTable) -> items.Panel:
    return items.Panel(table.id, PUBLIC, f"screen.{table.turn}")


def _log(tx: Transaction, table: RealTable) -> None:
    facts = operator_log.Facts(table.id, REGISTERED.game.name, "mayor", "untimed", None)
    if table.sheet.entries and not table.began:
        table.began = True
        operator_log.note_start(tx, facts, seats=len(table.names), people=len(table.names))
    if table.over and not table.ended:
        table.ended = True
        operator_log.note_end(tx, facts, table.opened, steps=len(table.sheet.entries))
