"""The Telegram bot: all I/O, storage, timing and wording around the pure rules in `engine`."""
