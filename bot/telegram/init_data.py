"""Verifies the signed `initData` that identifies who opened a Mini App."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

import msgspec

from bot.telegram.updates import User


class Signed(NamedTuple):
    user: User
    date: int


def verify(init_data: str, token: str) -> Signed | None:
    """Returns the user and date if Telegram signed this data for this bot, else None.

    The caller must check its age.
    """
    if not init_data.isascii():
        return None
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    given = fields.pop("hash", "")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    wanted = hmac.digest(key, lines.encode(), "sha256").hex()
    if not hmac.compare_digest(given.encode(), wanted.encode()):
        return None
    try:
        return Signed(msgspec.json.decode(fields["user"], type=User), int(fields["auth_date"]))
    except (KeyError, ValueError):
        return None
