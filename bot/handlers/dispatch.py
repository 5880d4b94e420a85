"""The one way in for an update, whether it came by webhook or by polling."""

import asyncio
import time
from functools import cache

from bot.handlers import commands, dates, door, edits, hush, membership, owner, renaming, taps
from bot.handlers.host import Host
from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS, LATENCY, UPDATES
from bot.store import health
from bot.store.codec import NewerFormat
from bot.store.keys import Kind
from bot.store.store import AWAY
from bot.store.transaction import Mark, Repeated
from bot.tables.acting import Answer
from bot.telegram.updates import Update

TIME_LIMIT = 8.0
PROBE_LIMIT = 1.0
MAX_FAILURES = 3
MAX_TOAST = 200
DEPLOY_OVERLAP = 60
"""For this many seconds a message may yet reach a newer process; after that it only blocks."""

_counter = cache(UPDATES.labels)


class TryLater(Exception):
    """The update is sound, and should be delivered again."""


async def dispatch(host: Host, update: Update) -> dict[str, object] | None:
    """Returns once all is committed. For a tap, gives the arguments of `answerCallbackQuery`."""
    began, result, answer = time.perf_counter(), "handled", Answer()
    host.heard_at = host.store.clock.now()
    try:
        async with asyncio.timeout(TIME_LIMIT):
            answer = await _route(host, update) or answer
    except Repeated:
        result = "repeated"
    except AWAY as error:
        result = "deferred"
        if not await _hopeless(host, update, error):
            raise TryLater from error
        result = "failed"
        FAULTS.labels("update").inc()
        log.error("an update is set aside", kind=update.kind, id=update.update_id, **fault(error))
    except NewerFormat as error:
        result = "refused"
        log.warning("data of a newer format is left for a newer process", kind=update.kind)
        if update.message and host.store.clock.now() - update.message.date < DEPLOY_OVERLAP:
            raise TryLater from error
    except Exception as error:
        # It would fail again, and Telegram holds up a chat's updates behind one that fails.
        result = "failed"
        FAULTS.labels("update").inc()
        log.error("an update met a fault", kind=update.kind, **fault(error))
    finally:
        _counter(update.kind, result).inc()
        LATENCY.observe(time.perf_counter() - began)

    if update.callback_query is None:
        return None
    shown = {"text": answer.text[:MAX_TOAST], "show_alert": answer.alert, "url": answer.url}
    return {"callback_query_id": update.callback_query.id} | {k: v for k, v in shown.items() if v}


async def _hopeless(host: Host, update: Update, error: Exception) -> bool:
    """It keeps failing though Redis works, and other updates wait behind it."""
    full = health.diagnose(error) is health.Trouble.FULL
    if full or await health.trouble(host.store, PROBE_LIMIT):
        return False
    failures = host.failures[update.update_id] = host.failures.get(update.update_id, 0) + 1
    return failures >= MAX_FAILURES


async def _route(host: Host, update: Update) -> Answer | None:
    await dates.convert(host, update)
    if (refusal := await door.refusal(host, update)) is not None:
        return refusal
    if update.callback_query:
        return await taps.receive(host, (Kind.TAP, update.update_id), update.callback_query)
    if update.message:
        mark: Mark = Kind.MESSAGE, update.update_id
        await renaming.on_message(host, update.message)
        if not await owner.obey(host, mark, update.message):
            await commands.receive(host, mark, update.message)
    elif update.edited_message and update.edited_message.chat.id < 0:
        await hush.enforce(host, update.edited_message)
    elif update.edited_message:
        await edits.in_private(host, (Kind.MESSAGE, update.update_id), update.edited_message)
    elif update.my_chat_member:
        await membership.bot_changed(host, (Kind.MESSAGE, update.update_id), update.my_chat_member)
    elif update.chat_member:
        await membership.member_changed(host, update.chat_member)
    return None
