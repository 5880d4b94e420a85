"""Igroteka: a Telegram bot that hosts table games in group chats."""
