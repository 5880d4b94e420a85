"""A game at a real table, led from the mayor's phone.

It is no `Table`: it has no accounts in its seats, no clock, no audiences and no rating, and it must
run backwards. So only the mayor's entries are stored, under the mayor's id.
"""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from bot.community.policy import policy_of
from bot.delivery import items
from bot.games import GAMES
from bot.screens import phone
from bot.screens.phone import Pressed, Sheet
from bot.screens.scene import Scene
from bot.store.codec import Document
from bot.store.keys import Kind
from bot.store.transaction import Transaction
from bot.tables.lobby import seating
from bot.tables.model.decline import Decline
from bot.tables.results import operator_log
from bot.telegram import buttons
from bot.telegram.messages import Button, Message
from bot.wording.texts import Texts
from engine.game import PUBLIC, Setup

[REGISTERED] = (registered for registered in GAMES.values() if registered.phone)


class RealTable(Struct, omit_defaults=True):
    id: str
    names: tuple[str, ...]
    sheet: Sheet
    opened: float
    turn: int = 0
    """Counts the screens shown, undone ones too, so that a late tap is never taken for the next."""
    message: int | None = None
    """Where the screen was last tapped."""
    posted: Message | None = None
    """The screen, if it is in a new message that nobody has tapped yet. Only the outbox knows that
    message's id, so until then it is a panel."""
    over: bool = False
    began: bool = False
    ended: bool = False
    """These two have been logged, which no undo takes back."""


class Mayor(Document):
    kind = Kind.MAYOR
    version = 2
    table: RealTable | None = None
    asked: float | None = None
    """When they were asked for the players' names, if they have yet to answer."""

    @property
    def live(self) -> RealTable | None:
        return self.table if self.table and not self.table.over else None


async def new_table(tx: Transaction, names: tuple[str, ...], last: RealTable | None) -> RealTable:
    """With the deck as it was agreed on for the last game."""
    if (await policy_of(tx.store)).maintenance:
        raise Decline("door-maintenance")
    options = last.sheet.setup.options if last else {}
    return RealTable(seating.new_id(), names, _fresh_sheet(len(names), options), tx.now)


def press(tx: Transaction, t: Texts, table: RealTable, action: str) -> Pressed | None:
    """Changes the table, and gives a page whose buttons lead back to it."""
    assert REGISTERED.phone
    scene = Scene(t, PUBLIC, table.names, (None,) * len(table.names), table=table.id)
    if action == phone.REDEAL:
        table.sheet = _fresh_sheet(len(table.names), table.sheet.setup.options)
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
    """Move the screen to a new message at the bottom of the chat; false if it takes no such action.

    The turn moves on, so only that message's buttons count.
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
    """It may hold secrets, and Telegram lets a bot edit an old message but not delete it."""
    if table.posted:
        items.post(tx, chat, items.Close(_panel(table), Message(t("mayor-moved")), at=tx.now))
    if table.message:
        wipe_message(tx, t, chat, table.message)
    table.message = table.posted = None


def wipe_message(tx: Transaction, t: Texts, chat: int, message: int) -> None:
    items.post(tx, chat, items.Edit(message, Message(t("mayor-moved")), at=tx.now, address=chat))


def release_panel(tx: Transaction, chat: int, table: RealTable) -> None:
    """Have the outbox forget the message. To close a panel with what it shows takes no edit."""
    if table.posted:
        items.post(tx, chat, items.Close(_panel(table), table.posted, at=tx.now))
    table.posted = None


def _panel(table: RealTable) -> items.Panel:
    return items.Panel(table.id, PUBLIC, f"screen.{table.turn}")


def _fresh_sheet(players: int, options: dict[str, str]) -> Sheet:
    return Sheet(Setup(players, secrets.randbits(63), (), options, REGISTERED.game.edition))


def _log(tx: Transaction, table: RealTable) -> None:
    facts = operator_log.Facts(table.id, REGISTERED.game.name, "mayor", "untimed", None)
    if table.sheet.entries and not table.began:
        table.began = True
        operator_log.note_start(tx, facts, seats=len(table.names), people=len(table.names))
    if table.over and not table.ended:
        table.ended = True
        operator_log.note_end(tx, facts, table.opened, steps=len(table.sheet.entries))
