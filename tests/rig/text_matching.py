"""Matches a message or a toast against the bot's English texts, by their keys."""

import html
import re
from functools import cache

from bot.wording.texts import texts

BLANK = "\ue000"
FACTS = ("name", "ballot", "pick", "choice", "cards", "hand")
MOVE_TOASTS = (
    *(f"mafia-toast-{key}" for key in ("nominated", "ready", "voted", "done", "picked", "chosen")),
    *("mafia-toast-asleep", "mafia-parted-with", "mafia-parted-alone"),
    *(f"pirats-toast-{key}" for key in ("done", "drawn", "taken", "discarded")),
)


def plain(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", str(markup)))


@cache
def wording(key, **facts):
    return plain(texts("en").plain(key, **facts))


def says(toast, *keys):
    return any(_pattern(key).fullmatch(toast) for key in keys)


def acknowledges(toast):
    """Whether the toast tells a player that their move has been made."""
    return says(toast, *MOVE_TOASTS)


@cache
def _pattern(key):
    blanks = dict.fromkeys(FACTS, BLANK)
    forms = {wording(key, needed=number, **blanks) for number in range(17)}
    return re.compile("|".join(re.escape(form).replace(BLANK, ".+") for form in forms))
