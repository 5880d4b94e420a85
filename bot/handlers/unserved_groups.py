"""Leaving a group that the bot does not serve, under any of its ids."""

from contextlib import suppress

from telegram.error import TelegramError

from bot.community.groups import Origin
from bot.handlers.services import Services
from bot.runtime.logs import log
from bot.store.due import Address
from bot.store.keys import Kind
from bot.store.transaction import Repeated, Transaction
from bot.telegram.api import PROBE_TIMEOUT
from bot.wording.texts import texts


async def ids_of(services: Services, chat: int) -> set[int]:
    """Returns a group's ids from before and after it became a supergroup."""
    links = await services.store.read_many([(Origin, chat), (Address, chat)])
    return {chat, *(link.chat for link in links if link)}


async def leave(services: Services, chat: int) -> None:
    """Says why and leaves the group.

    The message bypasses the outbox, which could not deliver it after the bot has left. A group that
    adds the bot again within a day gets no second message.
    """

    async def note(tx: Transaction) -> None:
        tx.log("left a group that is not served", group=chat)

    with suppress(Repeated, TelegramError):
        await services.store.change(note, (Kind.MESSAGE, f"left{chat}"))
        text = texts(services.config.default_language).plain("access-group", id=str(chat))
        await services.api.bot.send_message(chat, text, read_timeout=PROBE_TIMEOUT)
    try:
        await services.api.bot.leave_chat(chat, read_timeout=PROBE_TIMEOUT)
    except TelegramError as error:  # its next update will try again
        log.debug("a group could not be left", group=chat, error=type(error).__name__)
