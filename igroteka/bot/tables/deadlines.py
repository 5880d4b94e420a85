"""Reminders, extensions and deadlines. Players do not lose time to our delays."""

from typing import NamedTuple

from igroteka.bot.api import Api
from igroteka.bot.delivery.outbox import Outbox
from igroteka.bot.store.due import OUTAGE_GAP
from igroteka.bot.store.store import Store
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.tables import lobby, posting
from igroteka.bot.tables.decline import Decline
from igroteka.bot.tables.match import Match, Position
from igroteka.bot.tables.table import Stage, Table, save
from igroteka.engine.game import PUBLIC, Stop, Timeout

FAIR_TIME = 30
"""Seconds that a prompt must have been in front of its players, unless its phase is shorter."""
UNANNOUNCED = 8
"""A deadline that is put back by fewer seconds than this is not shown anew."""
MAX_PUT_BACK = 30 * 60
EXTENSION = 60
MAX_EXTENSION = {Stage.LOBBY: 15 * 60, Stage.PLAYING: 5 * 60}


class Service(NamedTuple):
    """How well the players have been served in this phase."""

    since: float
    """Since when they have all had their prompts and a bot that answers."""
    failed: bool


async def assess(store: Store, api: Api, table: Table) -> Service:
    now, timing = store.clock.now(), table.timing
    if now - timing.ends > OUTAGE_GAP or not await api.reachable():
        return Service(now, failed=True)
    prompts = [
        (chat, panel)
        for panel in table.panels
        if table.timing_for(panel.viewer) is timing and (chat := table.address(panel.viewer)[0])
    ]
    outboxes = await store.outboxes(chat for chat, _ in prompts)
    since = outage = await store.due.last_outage()
    for (_, panel), stored in zip(prompts, outboxes, strict=True):
        shown = Outbox.read(stored).shown_at(panel, timing.began)
        if shown is None:
            return Service(now, failed=True)
        since = max(since, shown)
    return Service(since, failed=outage > timing.began)


async def expire(tx: Transaction, table: Table, service: Service | None) -> None:
    """End the phase, or put its deadline back if that would be unfair."""
    if service and _put_back(tx, table, service):
        save(tx, table)
    elif table.stage is Stage.LOBBY:
        await lobby.expire(tx, table)
    else:
        match = Match(tx, table)
        match.apply(Stop() if match.paused else Timeout(table.timing.excused))
        await match.save()


def remind(tx: Transaction, table: Table) -> None:
    position = Position(table)
    table.timing.reminded = True
    reminder = position.screens.reminder(posting.scene_for(table, PUBLIC), position.view(PUBLIC))
    if reminder and reminder.message:
        posting.post_reminder(tx, table, reminder.message)
    elif reminder:
        posting.bring_down(tx, table, PUBLIC, urgent=True)
    save(tx, table)


def extend(tx: Transaction, table: Table) -> None:
    timing, span = table.timing_for(PUBLIC), tx.clock.span
    if table.stage is Stage.PLAYING and (timing.ripe or not timing.hold_limit):
        raise Decline("extend-not-now")
    if timing.extended >= MAX_EXTENSION[table.stage]:
        raise Decline("extend-enough", minutes=MAX_EXTENSION[table.stage] // 60)
    timing.extended += EXTENSION
    timing.seconds += EXTENSION
    timing.deadline = max(timing.ends, tx.now) + span(EXTENSION)
    timing.hold_limit += span(EXTENSION) if timing.hold_limit else 0
    timing.reminded = False
    posting.refresh_deadline(tx, table)
    save(tx, table)


def _put_back(tx: Transaction, table: Table, service: Service) -> bool:
    timing, span = table.timing, tx.clock.span
    timing.excused |= service.failed
    fair = service.since + span(min(FAIR_TIME, timing.seconds))
    if fair <= tx.now or timing.put_back >= span(MAX_PUT_BACK):
        return False
    timing.put_back += fair - tx.now
    if fair - timing.deadline < span(UNANNOUNCED):
        timing.grace_until = fair
    else:
        timing.deadline, timing.excused = fair, True
        timing.remind_before = None
        posting.refresh_deadline(tx, table)
    return True
