"""Detects that updates cannot reach the bot, which it would not notice with nothing to send."""

import asyncio
from contextlib import suppress
from itertools import count

from telegram.error import TelegramError

from bot.delivery.retries import OUTAGE_FAILURES
from bot.handlers.services import Services
from bot.store.keys import Queue
from bot.store.store import REDIS_ERRORS
from bot.telegram.api import PROBE_TIMEOUT, TRUSTED_FOR

IDLE_CHECK_EVERY = 12


async def watch(services: Services) -> None:
    """Checks for an outage while any game is open, and records it so that deadlines are extended.

    With no deadline near, it checks less often.
    """
    clock, due = services.store.clock, services.store.due
    for turn in count():
        await asyncio.sleep(clock.real(clock.span(TRUSTED_FOR)))
        if due.wakeups[Queue.TABLES].urgent or (due.any_tables and turn % IDLE_CHECK_EVERY == 0):
            with suppress(*REDIS_ERRORS):
                if cannot_poll(services) or await _cut_off(services):
                    await due.note_outage()


def cannot_poll(services: Services) -> bool:
    return services.failed_polls >= OUTAGE_FAILURES


async def _cut_off(services: Services) -> bool:
    """Whether Telegram is down, or has failed to deliver pending updates since the last arrived."""
    try:
        hook = await services.api.bot.get_webhook_info(read_timeout=PROBE_TIMEOUT)
    except (TelegramError, LookupError, TypeError, AttributeError):  # the answer may be any JSON
        return services.api.transport.failures >= OUTAGE_FAILURES
    clock = services.store.clock
    # While some updates get through, errors only mean that another process is down.
    silent = clock.now() - services.heard_at > clock.span(TRUSTED_FOR)
    failed_at = hook.last_error_date.timestamp() + clock.lead if hook.last_error_date else 0
    return silent and hook.pending_update_count > 0 and failed_at >= int(services.heard_at)
