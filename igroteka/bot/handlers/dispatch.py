"""The one way in for an update, whether it came by webhook or by polling."""

import asyncio
import time

from igroteka.bot.handlers import commands, membership, talking, taps
from igroteka.bot.handlers.host import Host
from igroteka.bot.handlers.request import Answer
from igroteka.bot.handlers.updates import Update
from igroteka.bot.logs import fault, log
from igroteka.bot.metrics import FAULTS, LATENCY, UPDATES
from igroteka.bot.store.codec import NewerFormat
from igroteka.bot.store.keys import Kind
from igroteka.bot.store.store import AWAY
from igroteka.bot.store.transaction import Repeated

TIME_LIMIT = 8.0
MAX_TOAST = 200
DEPLOY_OVERLAP = 60
"""For this many seconds a message may yet reach a newer process; after that it only blocks."""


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
        raise TryLater from error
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
        UPDATES.labels(update.kind, result).inc()
        LATENCY.observe(time.perf_counter() - began)

    if update.callback_query is None:
        return None
    shown = {"text": answer.text[:MAX_TOAST], "show_alert": answer.alert, "url": answer.url}
    return {"callback_query_id": update.callback_query.id} | {k: v for k, v in shown.items() if v}


async def _route(host: Host, update: Update) -> Answer | None:
    if update.callback_query:
        return await taps.receive(host, (Kind.TAP, update.update_id), update.callback_query)
    if update.message:
        await commands.receive(host, (Kind.MESSAGE, update.update_id), update.message)
    elif update.edited_message and update.edited_message.chat.id < 0:
        await talking.hush(host, update.edited_message)
    elif update.my_chat_member:
        await membership.bot_changed(host, (Kind.MESSAGE, update.update_id), update.my_chat_member)
    elif update.chat_member:
        await membership.member_changed(host, update.chat_member)
    return None
