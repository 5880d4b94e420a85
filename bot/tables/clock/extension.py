"""Adding time to a lobby or a phase: `/extend`."""

from bot.store.transaction import Transaction
from bot.tables import lookup
from bot.tables.model import quiet
from bot.tables.model.decline import Decline
from bot.tables.model.phase_clock import EXTENSION
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.output import enqueue, headings
from bot.tables.transact import Actor, save

MAX_EXTENSION = {"lobby": 15 * 60, "playing": 5 * 60}
"""The most seconds that can be added to a lobby, and to one phase of a game."""


async def extend(tx: Transaction, table: Live, actor: Actor) -> None:
    if not (actor.user == table.opener or lookup.takes_part(table, actor.user) or actor.is_admin()):
        raise table.not_allowed("extend-players")
    timing, stage = table.timing, "lobby" if isinstance(table, Lobby) else "playing"
    if table.paused or timing.untimed or not table.pace.can_be_extended:
        raise Decline("extend-no-need")
    if isinstance(table, Running) and (table.earlier or timing.ripe or not timing.hold_limit):
        raise Decline("extend-not-now")
    if timing.extended >= MAX_EXTENSION[stage]:
        raise Decline("extend-enough", minutes=MAX_EXTENSION[stage] // 60)
    table.timing = timing.extend(tx.now, quiet.timeline(table, tx.clock))
    enqueue.refresh_deadline(tx, table)
    save(tx, table)
    key = f"extended-{stage}"
    # If they asked in the group, the reply there is enough to tell the table.
    if actor.chat > 0:
        enqueue.tell_by_name(tx, table, key, seconds=EXTENSION)
    if actor.chat < 0 or not table.shows_in(actor.chat):
        text = actor.t(key, seconds=EXTENSION)
        actor.reply(tx, headings.named(actor.t, table, text, where=actor.chat > 0))
