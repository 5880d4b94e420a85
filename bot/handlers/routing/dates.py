"""Converting an update's dates from Telegram's time to the bot's own, which never steps."""

from contextlib import suppress

from telegram.error import TelegramError

from bot.handlers.services import Services
from bot.telegram.api import PROBE_TIMEOUT
from bot.telegram.updates import Message, Update

SUSPECT_AGE = 10
"""Seconds. An older update was either held up, or dated by a clock that has stepped back."""
RECHECK_EVERY = 1


async def convert(services: Services, update: Update) -> None:
    """In place."""
    # A question's button stands for the message that the question quotes.
    tapped = update.callback_query.message if update.callback_query else None
    if tapped and tapped.reply_to_message:
        tapped.reply_to_message.date += services.store.clock.lead
    dated = update.message or update.edited_message or update.my_chat_member or update.chat_member
    if not (dated and dated.date):
        return
    clock = services.store.clock
    edited = dated.edit_date if isinstance(dated, Message) else 0
    if (edited or dated.date) + clock.lead < clock.now() - SUSPECT_AGE:
        await _ask_the_time(services)
    if lead := clock.lead:
        now = int(clock.now())  # one that was dated before a step back would lie in the future
        dated.date = min(dated.date + lead, now)
        if isinstance(dated, Message) and edited:
            dated.edit_date = min(edited + lead, now)
        if isinstance(dated, Message) and (quoted := dated.reply_to_message):
            quoted.date = min(quoted.date + lead, now)


async def _ask_the_time(services: Services) -> None:
    """Any answer sets the clock. An idle bot gets none, and would drop every command as late."""
    transport = services.api.transport
    if transport.failures or services.store.clock.now() - transport.answered_at < RECHECK_EVERY:
        return
    with suppress(TelegramError):
        await services.api.bot.get_me(read_timeout=PROBE_TIMEOUT)
