"""What happens when a table's clock strikes: its reminder, and its deadline."""

from msgspec.structs import replace

from bot.delivery.outbox import Outbox
from bot.store.due import OUTAGE_GAP
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.clock import pause, turn_alerts
from bot.tables.lobby import lifecycle
from bot.tables.model.phase_clock import Service
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Running
from bot.tables.output import board_link, enqueue, private_panel
from bot.tables.play.match import Match
from bot.tables.transact import Actor, save
from bot.telegram.api import Api
from bot.telegram.messages import Message
from engine.game import PUBLIC, Timeout


async def assess(store: Store, api: Api, table: Live) -> Service:
    now, timing = store.clock.now(), table.timing
    if now - timing.ends > OUTAGE_GAP or not await api.reachable():
        return Service(now, failed=True)
    # A booth may be asked for at the last moment, which must buy no time.
    panels = [
        p for p in table.panels if table.knows_phase(p.viewer) and not private_panel.is_one(p)
    ]
    prompts = [(chat, panel) for panel in panels for chat, _ in table.addresses(panel.viewer)]
    outboxes = await store.outboxes(chat for chat, _ in prompts)
    since = outage = await store.due.last_outage()
    for (_, panel), stored in zip(prompts, outboxes, strict=True):
        shown = Outbox.read(stored).shown_at(panel, timing.began)
        if shown is None:
            return Service(now, failed=True)
        since = max(since, shown)
    return Service(since, failed=outage > timing.began)


async def expire(tx: Transaction, table: Live, service: Service | None) -> None:
    """End the phase, or put its deadline back if that would be unfair."""
    was = table.timing
    table.timing = was.make_up_for(service, tx.now, tx.clock.span) if service else was
    if table.timing.ends > tx.now:
        if table.timing.deadline != was.deadline:
            enqueue.refresh_deadline(tx, table)
        save(tx, table)
    elif isinstance(table, Running):
        await _time_out(Match(tx, table))
    else:
        await lifecycle.expire(tx, table.as_lobby())


async def _time_out(match: Match) -> None:
    """Nothing is played on for a table where nobody is left to see it."""
    table, timing, phase = match.table, match.table.timing, match.phase
    late = [] if timing.ripe else [seat for seat in match.awaited if seat not in phase.answered]
    # People who only talk are there all the same, and a secret phase may leave no trace.
    if not (phase.open_ended or timing.excused or table.earlier):
        table.silent = sorted({*table.silent, *late})
    if late and (timing.untimed or all_silent(match)):
        pause.pause(match.tx, table, "paused-quiet")
    elif not match.deserted:
        match.apply(Timeout(timing.excused))
    await match.save()


def all_silent(position: Position) -> bool:
    return set(position.at_the_board) <= set(position.table.silent)


async def end_pause(tx: Transaction, table: Running, actor: Actor) -> None:
    """A game that was asked to wait is given up only after calling for its players in vain."""
    if not table.pause or table.pause.until > tx.now:
        return
    match = Match(tx, table)
    if not table.pause.asked:
        enqueue.tell_by_name(tx, table, "pause-expired")
        await match.stop()
        return
    pause.pause(tx, table, "pause-ran-out")
    await match.save()


async def remind(tx: Transaction, table: Running) -> None:
    position = Position(table)
    table.timing = replace(table.timing, reminded=True)
    view = position.view(PUBLIC)

    def message(table: Running) -> Message | None:
        reminder = position.screens.reminder(enqueue.scene_for(table, PUBLIC), view)
        return board_link.added(reminder.message, table) if reminder and reminder.message else None

    reminder = position.screens.reminder(enqueue.scene_for(table, PUBLIC), view)
    if table.pace.sends_turn_alerts:
        await turn_alerts.call(tx, table, position.state, position.awaited, last=True)
    elif reminder and reminder.message:
        enqueue.post_reminder(tx, table, message)
    elif reminder:
        enqueue.bring_down(tx, table, PUBLIC, urgent=True)
    save(tx, table)
