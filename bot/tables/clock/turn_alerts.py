"""Telling a slow game's players that it is their move: once, and again near the deadline.

A move that comes during quiet hours is announced silently, and again when they end.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from bot.community.people import Person
from bot.delivery import items
from bot.screens.scene import countdown, mention
from bot.store.transaction import Transaction
from bot.tables.model import quiet
from bot.tables.model.table import Running
from bot.tables.output import enqueue, headings, private_panel
from bot.telegram.buttons import Show
from bot.telegram.messages import Message
from bot.wording.texts import Texts, lines
from engine.game import PUBLIC, Seat


class Alert(StrEnum):
    """The kinds of alert, by the key of their text."""

    FIRST = "call-move"
    MORNING = "call-morning"
    LAST = "call-last"


async def send(
    tx: Transaction, table: Running, state: Any, seats: Sequence[Seat], alert: Alert = Alert.FIRST
) -> None:
    """Alerts each seat in private, with the move's buttons, or else by a mention in the group."""
    game, first = table.registered.game, alert is Alert.FIRST
    # A player who begins a phase by their own move gets no first alert, but may then go to sleep.
    if seats or table.timing.began == tx.now:
        defer(tx, table)
    people = await tx.store.read_many((Person, table.humans[seat]) for seat in seats)
    unreached = []
    for seat, person in zip(seats, people, strict=True):
        user = table.humans[seat]
        if not (person and person.reachable):
            unreached.append(mention(table.players[seat].name, user))
            continue
        t = table.t_for(seat)
        text = lines(headings.heading(t, table), t(alert, due=_due(tx, t, table)))
        if alert is Alert.MORNING:
            text = lines(text, _deadline(tx, t, table))
        if not first:
            keys = ((Show(table.id).button(t.plain("button-to-move"), "primary"),),)
            items.post(tx, user, items.Notice(Message(text, keys), table.id, at=tx.now))
            continue
        if table.venue.has_group_chat and not table.panel_of(seat):
            private_panel.show(tx, table, seat, game.view(state, seat))
        # A panel of their own says whose move it is, so it needs no separate notice.
        if not table.panel_of(seat):
            items.post(tx, user, items.Notice(Message(text), table.id, at=tx.now))
        shared = table.panel_of(PUBLIC) if table.shows_in(user) else None
        if panel := table.panel_of(seat) or shared:
            items.post(tx, user, items.Open(panel, at=tx.now))

    def by_name(table: Running) -> Message:
        t = table.t
        text = lines(
            t(f"{alert}-by-name", names=Markup(", ").join(unreached)),
            _deadline(tx, t, table),
            t("call-in-private") if first else None,
        )
        return Message(text)

    if unreached and not game.phase(state).discreet:
        enqueue.notify(tx, table, PUBLIC, by_name)
        enqueue.repost_panel(tx, table, PUBLIC, urgent=True)


def defer(tx: Transaction, table: Running) -> bool:
    """During quiet hours, schedules an alert for their end. Returns whether it did."""
    morning = quiet.timeline(table, tx.clock).after(tx.now, 0)
    if morning > tx.now:
        table.timing = replace(table.timing, morning=morning)
    return morning > tx.now


def _deadline(tx: Transaction, t: Texts, table: Running) -> Markup | None:
    return None if table.timing.untimed else t("overview-due", due=_due(tx, t, table))


def _due(tx: Transaction, t: Texts, table: Running) -> Markup:
    deadline = table.timing.deadline
    return countdown(t, deadline, round((deadline - tx.now) / tx.clock.span(1)))
