"""Links into the bot's private chat."""


def bot_url(bot_name: str) -> str:
    return f"https://t.me/{bot_name}"


def deep_link(bot_name: str, *parts: object) -> str:
    """Opens the private chat and sends `/start` with these parts, joined by underscores."""
    return f"{bot_url(bot_name)}?start={'_'.join(map(str, parts))}"
