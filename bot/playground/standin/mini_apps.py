"""Opens a Mini App as a Telegram client does, by adding signed data to its URL's fragment."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

from bot.playground.standin.model import Button, User
from bot.playground.standin.telegram import Telegram


def sign(fields: dict[str, str], token: str) -> str:
    secret = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    digest = hmac.new(secret, lines.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields | {"hash": digest}, quote_via=quote)


def init_data(telegram: Telegram, user: User, **more: str) -> str:
    who = {name: value for name, value in user.to_json().items() if name != "is_bot"}
    fields = {
        "user": json.dumps(who, ensure_ascii=False),
        "auth_date": str(int(telegram.clock.now())),
    }
    return sign(fields | more, telegram.token)


def address(telegram: Telegram, user: User, button: Button) -> str | None:
    """Returns the URL that the button opens for this user, or None if it opens no Mini App."""
    link, _, parameter = (button.url or "").partition("?startapp=")
    if button.web_app:
        url, signed = button.web_app.url, init_data(telegram, user)
    elif telegram.main_app and link == f"https://t.me/{telegram.bot.username}":
        url, signed = telegram.main_app, init_data(telegram, user, start_param=parameter)
    else:
        return None
    return f"{url}#{urlencode({'tgWebAppData': signed}, quote_via=quote)}"
