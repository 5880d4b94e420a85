"""Whom the bot serves: the groups in ALLOWED_CHATS, and nobody whom an owner has blocked."""

from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.handlers import unserved_groups
from bot.handlers.events import silence
from bot.handlers.parsing import command_in
from bot.handlers.services import Services
from bot.tables.control import group_upgrade
from bot.tables.transact import Answer
from bot.telegram import buttons
from bot.telegram.api import PROBE_TIMEOUT
from bot.telegram.updates import Update
from bot.wording.locales import language_of
from bot.wording.texts import texts

SUPERGROUPS_BELOW = -(10**12)


async def refusal(services: Services, update: Update) -> Answer | None:
    """Returns None if the update may be handled, or else the answer to give instead."""
    allowed, blocked = services.config.allowed_chats, (await services.policy()).blocked
    if not (allowed or blocked):
        return None
    tap, message = update.callback_query, update.message
    if (change := update.my_chat_member) and not change.new_chat_member.present:
        return None  # let it through, so that the games there are stopped

    if (chat := update.chat) < 0 and (blocked or chat not in allowed):
        ids = await unserved_groups.ids_of(services, chat)
        if message:
            ids |= {message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat}
        if ids & blocked or (allowed and not ids & allowed and not await _upgraded(services, chat)):
            await unserved_groups.leave(services, chat)
            return Answer()

    if tap and tap.sender.id in blocked and not isinstance(buttons.read(tap.data), buttons.Forget):
        t = texts(language_of(tap.sender.language_code, services.config.default_language))
        return Answer(t.plain("access-person"), alert=True)
    if message and message.said and message.sender and message.sender.id in blocked:
        if chat < 0:
            await silence.enforce(services, message)
        elif (command := command_in(message, services.bot_name)) and command.name == "forget":
            return None
        return Answer()
    return None


async def _upgraded(services: Services, chat: int) -> bool:
    """Returns whether this is an allowed group's new id.

    An update under the new id can arrive before the news of the upgrade.
    """
    if chat > SUPERGROUPS_BELOW:
        return False
    for old in (each for each in services.config.allowed_chats if each > SUPERGROUPS_BELOW):
        try:
            await services.api.bot.get_chat_administrators(old, read_timeout=PROBE_TIMEOUT)
        except ChatMigrated as error:
            if error.new_chat_id == chat:
                await group_upgrade.link_ids(services.store, old, chat)
                return True
        except (BadRequest, Forbidden):
            pass
        except TelegramError as error:
            raise TimeoutError from error
    return False
