"""The web board: a Telegram Mini App for watching and playing a table."""
