"""A person's words as the bot repeats them: "MARK Name → Addressee: words"."""

from collections.abc import Iterable

import regex
from markupsafe import Markup, escape

from bot.wording.names import COLONS, TROPHY, unlinked

ANSWERS = " → "
_CONTINUED = "\n│ "
_BLANKS = regex.compile(r"(?:[\p{Zs}\t\u115f\u1160\u2800\u3164\uffa0][\p{DI}\p{Cc}]*)+")
"""With whatever invisible characters are put between them."""
_CONTROLS = regex.compile(r"[\p{Bidi_Control}\p{Cc}]")
_LIKE_OUR_LINE = regex.compile(rf"\p{{Extended_Pictographic}}(?:.*[{COLONS}]|\P{{L}}*\p{{Lu}})")
"""Our lines begin with an emoji, and go on with a speaker's name or a new sentence."""


def quoted(words: str) -> Markup:
    """Their words, in a form that cannot pass for another person's line or for the bot's.

    Each further line is marked, and blanks cannot push text onto a line of its own. Words that
    could wrap to look like a line of ours are set in a quotation.
    """
    tidy = (_CONTROLS.sub("", _BLANKS.sub(" ", line)).strip() for line in words.splitlines())
    text = unlinked(_CONTINUED.join(filter(None, tidy)).replace(TROPHY, "🏅"))
    if _LIKE_OUR_LINE.search(text):
        return Markup("<blockquote>{}</blockquote>").format(text)
    return escape(text)


def speakers(message: str, mark: str, players: Iterable[str], selected: str = "") -> list[str]:
    """The players whose lines with this mark a message of ours holds; or the selected lines'."""
    said = [
        (name, line)
        for name in players
        for line in message.splitlines()
        if line.startswith((f"{mark} {name}:", f"{mark} {name}{ANSWERS}"))
    ]
    said = [(name, line) for name, line in said if selected in line] or said
    return list(dict.fromkeys(name for name, _ in said))
