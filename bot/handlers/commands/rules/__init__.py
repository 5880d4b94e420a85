"""`/rules`: each game's reference, found by a word and browsed with buttons."""

from bot.handlers.commands.rules.pages import as_message, ask, follow_link, tap

__all__ = ["as_message", "ask", "follow_link", "tap"]
