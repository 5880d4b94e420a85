"""Converting an update's dates from Telegram's time to the bot's, which never runs backwards."""

from contextlib import suppress

from telegram.error import TelegramError

from bot.handlers.services import Services
from bot.telegram.api import PROBE_TIMEOUT
from bot.telegram.updates import Message, Update

SUSPECT_AGE = 10
"""Seconds. An older update was either delayed, or dated by a clock that has been set back."""
RECHECK_EVERY = 1


async def convert(services: Services, update: Update) -> None:
    """Changes the update in place."""
    # A tap on a "which table?" button runs the quoted message again, so its date is needed.
    tapped = update.callback_query.message if update.callback_query else None
    if tapped and tapped.reply_to_message:
        tapped.reply_to_message.date += services.store.clock.lead
    dated = update.message or update.edited_message or update.my_chat_member or update.chat_member
    if not (dated and dated.date):
        return
    clock = services.store.clock
    edited = dated.edit_date if isinstance(dated, Message) else 0
    if (edited or dated.date) + clock.lead < clock.now() - SUSPECT_AGE:
        await _sync_clock(services)
    if lead := clock.lead:
        now = int(clock.now())  # a date from before a clock change would be in the future
        dated.date = min(dated.date + lead, now)
        if isinstance(dated, Message) and edited:
            dated.edit_date = min(edited + lead, now)
        if isinstance(dated, Message) and (quoted := dated.reply_to_message):
            quoted.date = min(quoted.date + lead, now)


async def _sync_clock(services: Services) -> None:
    """Makes a cheap API call, because every response from Telegram sets the clock.

    An idle bot gets no responses, and after a clock change would drop every command as stale.
    """
    transport = services.api.transport
    if transport.failures or services.store.clock.now() - transport.answered_at < RECHECK_EVERY:
        return
    with suppress(TelegramError):
        await services.api.bot.get_me(read_timeout=PROBE_TIMEOUT)
