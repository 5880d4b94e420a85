"""Sending a subscriber's call to a lobby, only with message slots that nothing else needs."""

import random

from telegram.error import RetryAfter, TelegramError

from bot.delivery import items
from bot.delivery.chat_writer import ChatWriter
from bot.delivery.failures import Failure, classify
from bot.runtime.clock import Clock
from bot.telegram.membership import is_member

MOST_LOAD = 0.2
"""A call goes only if at most this share of the bot's slots is in use, its own included.

Of 30 slots that leaves 24, enough for the role cards of the largest table.
"""
RETRY = 1.0, 4.0
"""The range of seconds until the load is checked again.

The time is random, or calls that fall due together would always count each other as load.
"""


def postponed_until(clock: Clock, load: float, now: float) -> float:
    """Returns when to reconsider a call that may not go at this load, else 0."""
    return now + clock.span(random.uniform(*RETRY)) if load > MOST_LOAD else 0


async def send(writer: ChatWriter, item: items.Call) -> None:
    """Sends the call, if it is still of use and the person is still in the group.

    It is dropped if Telegram does not answer, because a retry would pause the whole chat.
    """
    user = writer.chat_state.address
    if not (call := await writer.source.invitation(item.table, user)):
        return
    try:
        member = await is_member(writer.channel.bot, call.address, user)
    except TelegramError:
        return
    if member is False:
        await writer.source.left_group(call.group, user)
        return
    try:
        await writer.send(writer.best_form(call.message), None)
    except TelegramError as error:
        if isinstance(error, RetryAfter) or classify(error) is not Failure.TRANSIENT:
            raise
