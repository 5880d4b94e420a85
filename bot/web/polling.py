"""Long polling, for a bot with no public address. Only one process can poll."""

import asyncio
from collections import defaultdict
from contextlib import suppress

import msgspec
from msgspec import Raw, Struct
from telegram.error import TelegramError

from bot.handlers.routing.dispatch import TapAnswer, TryLater, dispatch
from bot.handlers.services import Services
from bot.runtime.logs import log
from bot.store.codec import encode
from bot.telegram import updates
from bot.telegram.api import READ_TIMEOUT
from bot.telegram.updates import Update

WAIT = 25
RETRY = 2.0


class _Batch(Struct):
    result: list[Raw]


class _Numbered(Struct):
    update_id: int


async def poll(services: Services) -> None:
    """Fetches and handles updates forever.

    The offset moves only past updates that were committed. Marks make a repeated update harmless.
    """
    offset = 0
    while True:
        try:
            batch = await _fetch(services, offset)
            services.failed_polls = 0
            await _handle(services, [update for raw in batch if (update := updates.parse(raw))])
            if batch:
                offset = 1 + max(msgspec.json.decode(r, type=_Numbered).update_id for r in batch)
        except (TelegramError, TryLater, msgspec.DecodeError, RecursionError) as error:
            services.failed_polls += not isinstance(error, TryLater)
            reason = error.message if isinstance(error, TelegramError) else type(error).__name__
            log.warning("polling will be tried again", reason=reason)
            await asyncio.sleep(services.store.clock.span(RETRY))


async def _fetch(services: Services, offset: int) -> list[Raw]:
    wait = 0 if services.failed_polls else WAIT  # after a failure, detect recovery at once
    form = {"offset": offset, "timeout": wait, "allowed_updates": encode(updates.KINDS).decode()}
    url = f"{services.api.bot.base_url}/getUpdates"
    status, body = await services.api.transport.send(url, form, WAIT + READ_TIMEOUT)
    if status == 409:
        raise TelegramError("another process is polling, or a webhook has been set")
    if status != 200:
        raise TelegramError(f"Telegram answered {status}")
    return msgspec.json.decode(body, type=_Batch).result


async def _handle(services: Services, batch: list[Update]) -> None:
    """Handles each chat's updates in order, and different chats concurrently."""
    chats = defaultdict(list)
    for update in batch:
        chats[update.chat].append(update)
    per_chat = (_handle_chat(services, in_chat) for in_chat in chats.values())
    for result in await asyncio.gather(*per_chat, return_exceptions=True):
        if result:
            raise result


async def _handle_chat(services: Services, in_chat: list[Update]) -> None:
    answers = []
    try:
        for update in in_chat:
            if answer := await dispatch(services, update):
                answers.append(asyncio.create_task(_answer(services, answer)))
    finally:
        await asyncio.gather(*answers)


async def _answer(services: Services, answer: TapAnswer) -> None:
    with suppress(TelegramError):  # a lost toast costs nothing
        await services.api.bot.answer_callback_query(
            answer.callback_query_id,
            text=answer.text or None,
            show_alert=answer.show_alert or None,
            url=answer.url,
            read_timeout=RETRY,
        )
