"""Sets the gauges that describe the whole bot from Redis, on each scrape of /metrics."""

import math

from bot.delivery.outbox import Outbox
from bot.delivery.patience import TIDYING
from bot.runtime import metrics
from bot.store.codec import NewerFormat
from bot.store.keys import Queue
from bot.store.store import REDIS_ERRORS, Store

SAMPLED_CHATS = 500
"""Outbox depth and age cover only this many of the longest-waiting chats, to keep scrapes cheap."""


async def measure(store: Store) -> None:
    gauges = metrics.GAMES, metrics.OVERDUE, metrics.OUTBOX_DEPTH, metrics.OUTBOX_AGE
    try:
        values = await _read(store)
    except (*REDIS_ERRORS, NewerFormat):
        values = [math.nan] * len(gauges)
    for gauge, value in zip(gauges, values, strict=True):
        gauge.set(value)


async def _read(store: Store) -> list[float]:
    now = store.clock.now()
    chats = await store.due.members(Queue.CHATS, SAMPLED_CHATS)
    outboxes = map(Outbox.read, await store.outboxes(map(int, chats)))
    items = (waiting.item for outbox in outboxes for waiting in outbox.waiting)
    posted = [item.at for item in items if item.patience < TIDYING]
    return [
        await store.due.count(Queue.TABLES),
        await store.due.count(Queue.TABLES, now - 1),
        len(posted),
        now - min(posted, default=now),
    ]
