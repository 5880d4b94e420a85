"""What happens when a table's reminder, deadline or end of pause falls due."""

from msgspec.structs import replace

from bot.delivery.outbox import Outbox
from bot.store.due import OUTAGE_GAP
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.tables.clock import pause, turn_alerts
from bot.tables.clock.turn_alerts import Alert
from bot.tables.lobby import lifecycle
from bot.tables.model import quiet
from bot.tables.model.phase_clock import PromptDelivery
from bot.tables.model.position import Position
from bot.tables.model.table import Live, Lobby, Running
from bot.tables.output import board_link, enqueue, private_panel
from bot.tables.play.match import Match
from bot.tables.transact import Actor, save
from bot.telegram.api import Api
from bot.telegram.messages import Message
from engine.game import PUBLIC, Timeout


async def check_delivery(store: Store, api: Api, table: Live) -> PromptDelivery:
    """Finds out whether and when the current phase's prompts reached all their players."""
    now, timing = store.clock.now(), table.timing
    if now - timing.ends > OUTAGE_GAP or not await api.reachable():
        return PromptDelivery(None, failed=True)
    # A private panel can be opened at the last moment, which must not postpone the deadline.
    panels = [
        p for p in table.panels if table.knows_phase(p.viewer) and not private_panel.is_one(p)
    ]
    prompts = [(chat, panel) for panel in panels for chat, _ in table.addresses(panel.viewer)]
    outboxes = await store.outboxes(chat for chat, _ in prompts)
    since = outage = await store.due.last_outage()
    for (_, panel), stored in zip(prompts, outboxes, strict=True):
        shown = Outbox.read(stored).shown_at(panel, timing.began)
        if shown is None:
            return PromptDelivery(None, failed=True)
        since = max(since, shown)
    return PromptDelivery(since, failed=outage > timing.began)


async def expire(tx: Transaction, table: Live, delivery: PromptDelivery | None) -> None:
    """Ends the phase, or postpones its deadline if the prompts were late."""
    was, time = table.timing, quiet.timeline(table, tx.clock)
    if isinstance(table, Lobby) and table.unhurried:  # a full lobby starts in quiet hours too
        time = time._replace(quiet=None)
    if delivery:
        table.timing = was.postponed_for(delivery, tx.now, time)
        # A deadline can be in quiet hours only if the real clock or the zone's rules have changed.
        if time.is_quiet(table.timing.ends):
            table.timing = table.timing.moved_to(time.after(table.timing.ends, 0), tx.now, time)
    if table.timing.ends > tx.now:
        if table.timing.deadline != was.deadline:
            enqueue.refresh_deadline(tx, table)
        save(tx, table)
    elif isinstance(table, Running):
        await _time_out(Match(tx, table))
    else:
        await lifecycle.expire(tx, table.as_lobby())


async def _time_out(match: Match) -> None:
    """Applies the timeout, or pauses the game if no person seems to be there."""
    table, timing, phase = match.table, match.table.timing, match.phase
    late = [] if timing.ripe else [seat for seat in match.awaited if seat not in phase.answered]
    # A player may be present and only talking, and a secret phase must leave no trace.
    if not (phase.open_ended or timing.excused or table.earlier):
        table.silent = sorted({*table.silent, *late})
    if late and (timing.untimed or all_silent(match)):
        pause.pause(match.tx, table, "paused-quiet")
    elif not match.deserted:
        match.apply(Timeout(timing.excused))
    await match.save()


def all_silent(position: Position) -> bool:
    """Returns whether people are still playing, and all let their last decision run out."""
    playing = set(position.people_playing)
    return bool(playing) and playing <= set(position.table.silent)


async def end_pause(tx: Transaction, table: Running, actor: Actor) -> None:
    """Handles an expired pause.

    A pause that people asked for becomes an automatic one, with a notice. An automatic one stops
    the game.
    """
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
    """Sends the reminder near the deadline, or the alert that has waited for quiet hours to end."""
    position, timing = Position(table), table.timing
    last = timing.reminder_due is not None and timing.reminder_due <= tx.now
    table.timing = replace(timing, reminded=timing.reminded or last, morning=0)
    if not table.pace.sends_turn_alerts:
        _remind_table(tx, position)
    elif not turn_alerts.defer(tx, table):
        seats = [seat for seat in position.awaited if last or seat not in position.phase.answered]
        alert = Alert.LAST if last else Alert.MORNING
        await turn_alerts.send(tx, table, position.state, seats, alert)
    save(tx, table)


def _remind_table(tx: Transaction, position: Position) -> None:
    table, view = position.table, position.view(PUBLIC)

    def message(table: Running) -> Message | None:
        reminder = position.screens.reminder(enqueue.scene_for(table, PUBLIC), view)
        return board_link.added(reminder.message, table) if reminder and reminder.message else None

    reminder = position.screens.reminder(enqueue.scene_for(table, PUBLIC), view)
    if reminder and reminder.message:
        enqueue.post_reminder(tx, table, message)
    elif reminder:
        enqueue.remind_with_panel(tx, table, position.awaited or table.humans)
