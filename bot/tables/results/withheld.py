"""Keeping a result back while a lone player who is out chooses whether to watch the rest.

The game has already been played to its end and counted, so the table is finished and blocks
nothing. Only the result's message waits: for a tap, the chat's next table, or a timer.
"""

from collections.abc import Sequence

from markupsafe import Markup

from bot.community.groups import LastGame
from bot.delivery import items
from bot.delivery.items import Panel
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model.position import Position
from bot.tables.model.table import Finished, Table, WithheldResult
from bot.tables.output import enqueue, tips
from bot.tables.transact import Actor, write
from bot.telegram import buttons
from bot.telegram.messages import Button, Message, Style
from engine.game import PUBLIC


def has_chooser(position: Position) -> bool:
    """Returns whether the table has only ever had one person, and they have not left it."""
    people = [seat for seat, player in enumerate(position.table.players) if not player.level]
    if len(people) != 1 or not position.table.addresses(people[0]):
        return False
    return people[0] not in position.game.forfeits(position.state)


def hold(tx: Transaction, table: Finished, result: WithheldResult) -> None:
    """Stores the result's message, and posts the choice in its place."""
    table.withheld = result
    tx.save(LastGame.name(table.chat, table.thread), LastGame(table.id))
    post_offer(tx, table)


def post_offer(tx: Transaction, table: Finished) -> None:
    """Posts the choice at the bottom of the chat, and restarts the wait."""
    for chat, thread in table.addresses(PUBLIC):
        message = offer(table.translated(table.t_in(chat)))
        items.post(tx, chat, items.Open(_panel(table), message, at=tx.now, thread=thread))
    wait_again(tx, table)


def wait_again(tx: Transaction, table: Finished) -> None:
    assert table.withheld
    table.withheld.until = tx.now + tx.clock.span(table.venue.seconds_to_choose)
    tx.schedule(table.timer, table.withheld.until)
    write(tx, table)


def offer(table: Finished) -> Message:
    t, tip = table.t, table.withheld and table.withheld.tip
    watch = _page_button(table, 0, "button-watch", "primary")
    message = Message(t("watch-offer"), ((watch,), _ways_out(table)))
    message = tips.worded(t, table, tip).added_to(message) if tip else message
    return enqueue.headed(table, PUBLIC, message)


def page(table: Finished, pages: Sequence[Markup], number: int) -> Message:
    """Returns a page of the rest. It has no number, which would tell how long the game lasts."""
    number = min(number, len(pages) - 1)
    back = _page_button(table, number - 1, "button-back") if number > 0 else None
    onward = _page_button(table, number + 1, "button-chronicle-next", "primary")
    arrows = tuple(filter(None, (back, onward if pages[number + 1 :] else None)))
    keys = tuple(filter(None, (arrows, _ways_out(table))))
    return enqueue.headed(table, PUBLIC, Message(pages[number], keys))


def announce(tx: Transaction, table: Finished) -> None:
    """Replaces the choice with the result, unless that has been done."""
    if held := table.withheld:
        discard(tx, table)
        enqueue.notify(tx, table, PUBLIC, lambda table: held.message)


def discard(tx: Transaction, table: Finished) -> None:
    """Deletes the choice, the stored message and the timer."""
    for chat, thread in table.addresses(PUBLIC):
        items.post(tx, chat, items.Close(_panel(table), at=tx.now, thread=thread))
    table.withheld = None
    tx.schedule(table.timer, None)
    write(tx, table)


async def expire(tx: Transaction, table: Finished, actor: Actor) -> None:
    if table.withheld and table.withheld.until <= tx.now:
        announce(tx, table)


async def waiting_in(store: Store, chat: int, thread: int | None) -> Finished | None:
    """Returns the latest table of this chat or topic, if its result is withheld."""
    last = await store.read(LastGame, LastGame.name(chat, thread))
    table = await lookup.any_table(store, last.table if last else None)
    return table if isinstance(table, Finished) and table.withheld else None


async def announce_in(tx: Transaction, chat: int, thread: int | None = None) -> None:
    """Announces the result that is withheld here, if any, so that it interrupts no later game."""
    seen = await waiting_in(tx.store, chat, thread)
    if seen and isinstance(table := await tx.load(Table, seen.id), Finished):
        announce(tx, table)


def _ways_out(table: Finished) -> tuple[Button, ...]:
    skip = buttons.ShowResult(table.id).button(table.t.plain("button-show-result"))
    return skip, buttons.Open(table.game, table.id).button(table.t.plain("button-again"))


def _page_button(table: Finished, number: int, label: str, style: Style | None = None) -> Button:
    return buttons.Watch(table.id, number).button(table.t.plain(label), style)


def _panel(table: Finished) -> Panel:
    return Panel(table.id, PUBLIC, "watch")
