"""Finds the command, if any, in a message."""

import re
from typing import NamedTuple

from bot.telegram.updates import Message
from bot.wording import keywords

# Telegram marks only commands in Latin letters, so its rule for where one ends is repeated here.
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?![\w/<>@])")
_QUOTING = {"code", "pre", "blockquote", "expandable_blockquote", "text_link"}
_PUNCTUATION = ".,:;!?…) \t\r\n"
MAX_ARGUMENT_LENGTH = 200
"""How many characters after a command are read."""


class Command(NamedTuple):
    name: str
    """Its standard name, even if an alias was typed."""
    words: str
    names_us: bool
    """It was typed with the bot's username, as in `/help@bot`."""


def command_in(message: Message, bot_name: str) -> Command | None:
    """Returns None for plain text, a quoted or forwarded command, or another bot's command."""
    command, addressee = any_command_in(message) or (None, "")
    return command if addressee in ("", bot_name.lower()) else None


def any_command_in(message: Message) -> tuple[Command, str] | None:
    """Returns a command for any bot, and the username after its @ in lower case, or ""."""
    text = (message.text or message.caption).lstrip()
    entities = message.entities or message.caption_entities
    opening = {entity.type: entity.length for entity in entities if entity.offset == 0}
    if message.forward_origin or opening.keys() & _QUOTING:
        return None
    found = _COMMAND.match(text[: opening.get("bot_command")])
    if not found:
        return None
    name, words = found[1].lower(), text[found.end() :].strip(_PUNCTUATION)
    name = keywords.meanings("commands").get(name, name)
    addressee = (found[2] or "").lower()
    return Command(name, words.strip()[:MAX_ARGUMENT_LENGTH], bool(addressee)), addressee


def all_words(message: Message) -> str:
    """Returns all the text after the command, without the limit of `MAX_ARGUMENT_LENGTH`."""
    return _COMMAND.sub("", message.text or message.caption, count=1)
