"""Asking Telegram who is in a group."""

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.telegram.api import PROBE_TIMEOUT

_ABSENT = ("user not found", "member not found", "participant_id_invalid", "user_not_participant")


async def is_member(bot: Bot, chat: int, user: int) -> bool | None:
    """Returns whether the person is in the group, or None if the group hides that from the bot.

    It returns False if the bot itself is not there. Any other failure raises `TelegramError`.
    """
    try:
        member = await bot.get_chat_member(chat, user, read_timeout=PROBE_TIMEOUT)
    except ChatMigrated as moved:
        return await is_member(bot, moved.new_chat_id, user)
    except Forbidden:
        return False
    except BadRequest as error:
        said = error.message.lower()
        return False if any(words in said for words in (*_ABSENT, "chat not found")) else None
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
