"""What the mayor can do. Each action runs in one transaction, in the mayor's private chat."""

from bot.delivery import items
from bot.mayor import screen
from bot.mayor.model import REGISTERED, Mayor, RealTable, fresh_sheet
from bot.screens import phone
from bot.store.transaction import Transaction
from bot.tables.admission import new_tables
from bot.tables.model.decline import Decline
from bot.tables.transact import Actor, Answer
from bot.telegram import buttons
from bot.telegram.messages import Keyboard, Message


async def ask_for_names(tx: Transaction, actor: Actor, options: dict[str, str]) -> None:
    """Asks who is playing. If a game is unfinished, shows that game instead.

    The options apply to the next game, or to the open one if nothing has been dealt.
    """
    t, rules = actor.t, REGISTERED.game
    found = await tx.load(Mayor, actor.chat) or Mayor()
    if found.live and options and not found.live.sheet.entries:
        await open_game(tx, actor, found.live.names, options)
        return
    if found.live:
        actor.reply(tx, t("mayor-unfinished"))
        _post(tx, actor, found.live)
        return
    keys: Keyboard = ()
    if last := found.table:
        again = buttons.Mayor(last.id, last.turn, phone.AGAIN)
        keys = ((again.button(t.plain("mayor-key-again")),),)
    tx.save(actor.chat, Mayor(last, asked=tx.now, options=options))
    actor.reply(tx, t("mayor-ask", least=rules.min_players, most=rules.max_players), keys)


async def stop_asking(tx: Transaction, actor: Actor) -> None:
    tx.save(actor.chat, Mayor((await tx.load(Mayor, actor.chat) or Mayor()).table))
    actor.reply(tx, actor.t("mayor-not-asking"))


async def open_game(
    tx: Transaction, actor: Actor, players: tuple[str, ...], options: dict[str, str]
) -> None:
    """Opens a game for these names. It replaces an open game only if nothing has been dealt."""
    found = await tx.load(Mayor, actor.chat) or Mayor()
    if found.live and found.live.sheet.entries:
        raise Decline("mayor-busy")
    if found.live:
        screen.wipe_screen(tx, actor.t, actor.chat, found.live)
    elif found.table:
        screen.release_panel(tx, actor.chat, found.table)
    _post(tx, actor, await _new_table(tx, players, found.table, found.options | options))


async def repost(tx: Transaction, actor: Actor, action: str = phone.RECALL) -> None:
    """Applies the action, and moves the screen to a new message at the bottom of the chat."""
    if not ((found := await tx.load(Mayor, actor.chat)) and found.live):
        raise Decline("game-over")
    _post(tx, actor, found.live, action)


async def tap(
    tx: Transaction, actor: Actor, data: buttons.Mayor, tapped: int
) -> tuple[Answer, Message | None]:
    """Applies a tap on the message `tapped`.

    Returns the tap's answer, and the page that the caller must put in that message, if any.
    """
    t, chat = actor.t, actor.chat
    found = await tx.load(Mayor, chat)
    if not (found and (table := found.table) and table.id == data.table):
        raise Decline("game-over")
    if data.action == phone.AGAIN and table.over:
        screen.release_panel(tx, chat, table)
        items.post(tx, chat, items.RemoveButtons(tapped, at=tx.now, address=chat))
        _post(tx, actor, await _new_table(tx, table.names, table, found.options))
        return Answer(), None
    late = data.turn != table.turn
    if late and (table.posted or table.message not in (None, tapped)):  # an older copy
        screen.wipe_message(tx, t, chat, tapped)
        return Answer(t.plain("mayor-moved")), None
    screen.release_panel(tx, chat, table)
    pressed = None if late else screen.press(tx, t, table, data.action)
    # A late tap may mean that an edit was lost, so it is answered with the current screen.
    shown = pressed or screen.press(tx, t, table, phone.SHOW)
    assert shown
    if table.message != tapped:
        screen.wipe_screen(tx, t, chat, table)
    table.message = tapped
    tx.save(chat, Mayor(table))
    answer = Answer(pressed.toast, pressed.alert) if pressed else Answer(t.plain("mayor-late"))
    return answer, shown.page


async def _new_table(
    tx: Transaction, names: tuple[str, ...], last: RealTable | None, chosen: dict[str, str]
) -> RealTable:
    """Returns a new game, with the options of the last one and those just chosen."""
    options = (last.sheet.setup.options if last else {}) | chosen
    return RealTable(await new_tables.admit(tx), names, fresh_sheet(len(names), options), tx.now)


def _post(tx: Transaction, actor: Actor, table: RealTable, action: str = phone.RECALL) -> None:
    if not screen.post_screen(tx, actor.t, actor.chat, table, action):
        raise Decline("mayor-leave-later")
    tx.save(actor.chat, Mayor(table))
