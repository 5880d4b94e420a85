"""Formats and recognises the lines that the bot relays: "MARK Name → Addressee: words"."""

from collections.abc import Iterable

import regex
from markupsafe import Markup, escape

from bot.wording.names import COLONS, TROPHY, unlinked

ANSWERS = " → "
_CONTINUED = "\n│ "
_BLANKS = regex.compile(r"(?:[\p{Zs}\t\u115f\u1160\u2800\u3164\uffa0][\p{DI}\p{Cc}]*)+")
"""A run of blank characters, with any invisible ones between them."""
_CONTROLS = regex.compile(r"[\p{Bidi_Control}\p{Cc}]")
_LIKE_A_BOT_LINE = regex.compile(rf"\p{{Extended_Pictographic}}(?:.*[{COLONS}]|\P{{L}}*\p{{Lu}})")
"""The bot's lines begin with an emoji, and go on with a speaker's name or a new sentence."""


def quoted(words: str) -> Markup:
    """Returns a person's text in a form that cannot pass for another's line or for the bot's.

    Each further line is marked, and blanks cannot push text onto a line of its own. Words that
    could wrap to look like one of the bot's lines are set in a quotation.
    """
    tidy = (_CONTROLS.sub("", _BLANKS.sub(" ", line)).strip() for line in words.splitlines())
    text = unlinked(_CONTINUED.join(filter(None, tidy)).replace(TROPHY, "🏅"))
    if _LIKE_A_BOT_LINE.search(text):
        return Markup("<blockquote>{}</blockquote>").format(text)
    return escape(text)


def speakers(message: str, mark: str, players: Iterable[str], selected: str = "") -> list[str]:
    """Returns the players who speak, on lines with this mark, in one of the bot's messages.

    If some of those lines contain the `selected` text, only they count.
    """
    said = [
        (name, line)
        for name in players
        for line in message.splitlines()
        if line.startswith((f"{mark} {name}:", f"{mark} {name}{ANSWERS}"))
    ]
    said = [(name, line) for name, line in said if selected in line] or said
    return list(dict.fromkeys(name for name, _ in said))
