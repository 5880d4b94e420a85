"""A person's words as the bot repeats them: "MARK Name → Addressee: words"."""

import regex
from markupsafe import Markup, escape

from bot.wording.names import COLONS, TROPHY, unlinked

ANSWERS = " → "
_CONTINUED = "\n│ "
_BLANKS = regex.compile(r"[\p{Zs}\t\u115f\u1160\u2800\u3164\uffa0]+")
_CONTROLS = regex.compile(r"[\p{Bidi_Control}\p{Cc}]")
_LIKE_A_SPEAKER = regex.compile(rf"\p{{Extended_Pictographic}}.{{1,60}}[{COLONS}]")


def quoted(words: str) -> Markup:
    """Their words, in a form that cannot pass for another person's line or for the bot's.

    Each further line is marked, and blanks cannot push text onto a line of its own. Words that
    could wrap to look like a speaker's name are set in a quotation.
    """
    tidy = (_CONTROLS.sub("", _BLANKS.sub(" ", line)).strip() for line in words.splitlines())
    text = unlinked(_CONTINUED.join(filter(None, tidy)).replace(TROPHY, "🏅"))
    if _LIKE_A_SPEAKER.search(text):
        return Markup("<blockquote>{}</blockquote>").format(text)
    return escape(text)


def speakers(message: str, mark: str, selected: str = "") -> list[str]:
    """Whose lines with this mark a message of ours holds; if some are selected, only theirs."""
    said = [line for line in message.splitlines() if line.startswith(f"{mark} ")]
    said = [line for line in said if selected in line] or said
    heads = (line.removeprefix(f"{mark} ").partition(":")[0] for line in said)
    return list(dict.fromkeys(head.partition(ANSWERS)[0] for head in heads))
