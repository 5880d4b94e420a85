"""Checks against other people's implementations: Telegram's text parser and aiogram's types."""
