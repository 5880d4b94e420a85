"""The entry point for every update, whether it came by webhook or by polling."""

import time
from functools import cache

from msgspec import Struct

from bot.handlers.commands import owner
from bot.handlers.events import edits, membership, renaming, silence
from bot.handlers.routing import access, dates, messages, taps
from bot.handlers.services import Services
from bot.runtime.logs import fault, log
from bot.runtime.metrics import FAULTS, LATENCY, UPDATES
from bot.store import health
from bot.store.codec import NewerFormat
from bot.store.keys import Kind
from bot.store.store import REDIS_ERRORS
from bot.store.transaction import Mark, Repeated
from bot.tables.transact import Answer
from bot.telegram.updates import Update

PROBE_LIMIT = 1.0
MAX_FAILURES = 3
MAX_TOAST = 200
DEPLOY_OVERLAP = 60
"""Seconds for which a message that needs a newer release is retried.

During a deploy a newer process may get it. After that it would only hold up other updates.
"""

_counter = cache(UPDATES.labels)


class TryLater(Exception):
    """The update could not be handled now, and Telegram should deliver it again."""


class TapAnswer(Struct, omit_defaults=True, tag_field="method", tag="answerCallbackQuery"):
    """The Bot API call that answers a tap, in the form that a webhook's response takes."""

    callback_query_id: str
    text: str = ""
    show_alert: bool = False
    url: str | None = None


async def dispatch(services: Services, update: Update) -> TapAnswer | None:
    """Handles an update and commits. Returns the answer if it is a tap."""
    began, result, answer = time.perf_counter(), "handled", Answer()
    services.heard_at = services.store.clock.now()
    try:
        with services.time_limit:
            answer = await _route(services, update) or answer
    except Repeated:
        result = "repeated"
    except REDIS_ERRORS as error:
        result = "deferred"
        if not await _should_drop(services, update, error):
            raise TryLater from error
        result = "failed"
        FAULTS.labels("update").inc()
        log.error("an update is set aside", kind=update.kind, id=update.update_id, **fault(error))
    except NewerFormat as error:
        result = "refused"
        log.warning("data of a newer format is left for a newer process", kind=update.kind)
        if update.message and services.store.clock.now() - update.message.date < DEPLOY_OVERLAP:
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
    return TapAnswer(update.callback_query.id, answer.text[:MAX_TOAST], answer.alert, answer.url)


async def _should_drop(services: Services, update: Update, error: Exception) -> bool:
    """Returns whether the update keeps failing while Redis works, and so holds up others."""
    full = health.diagnose(error) is health.Trouble.FULL
    if full or await health.trouble(services.store, PROBE_LIMIT):
        return False
    failures = services.failures[update.update_id] = services.failures.get(update.update_id, 0) + 1
    return failures >= MAX_FAILURES


async def _route(services: Services, update: Update) -> Answer | None:
    await dates.convert(services, update)
    if (refusal := await access.refusal(services, update)) is not None:
        return refusal
    if update.callback_query:
        return await taps.receive(services, (Kind.TAP, update.update_id), update.callback_query)
    if update.message:
        mark: Mark = Kind.MESSAGE, update.update_id
        await renaming.on_message(services, update.message)
        if not await owner.run_if_owner_command(services, mark, update.message):
            await messages.receive(services, mark, update.message)
    elif update.edited_message and update.edited_message.chat.id < 0:
        await silence.enforce(services, update.edited_message)
    elif update.edited_message:
        await edits.in_private(services, (Kind.MESSAGE, update.update_id), update.edited_message)
    elif update.my_chat_member:
        await membership.bot_changed(
            services, (Kind.MESSAGE, update.update_id), update.my_chat_member
        )
    elif update.chat_member:
        await membership.member_changed(services, update.chat_member)
    return None
