"""`/settings` and `/deck`. The settings are declared in `bot/community/settings.py`."""

from bot.handlers.commands.settings import deck, tips
from bot.handlers.commands.settings.group import ask, follow_link, tap
from bot.handlers.commands.settings.language import greet_in, own_language

__all__ = ["ask", "deck", "follow_link", "greet_in", "own_language", "tap", "tips"]
