"""Typed talk as the things that a player could have said by button. When unsure, nothing.

Pure: the text is looked at and let go. The words and patterns are data, in `words/`.
"""

import re
from collections.abc import Sequence

from bot.hearing import names
from bot.hearing.grammar import Occasion, grammar
from bot.hearing.line import Line, Reply
from bot.hearing.reading import read
from bot.hearing.retraction import Sort, Withdrawn
from bot.hearing.sense import Heard, Question, sense
from bot.hearing.topics import Drift, drift
from bot.hearing.vocabulary import LANGUAGES, OFFICER, Word

__all__ = [
    "LANGUAGES",
    "MAX_LENGTH",
    "OFFICER",
    "Drift",
    "Heard",
    "Question",
    "Sort",
    "Withdrawn",
    "drift",
    "hear",
]

_CYRILLIC = re.compile("[а-я]", re.IGNORECASE)
MAX_LENGTH = 400
"""A longer text is not listened to. Cut short, it might lose the word that turns it round."""


def hear(
    text: str,
    players: Sequence[str],
    speaker: int,
    *,
    language: str,
    reply_to: int | None = None,
    quoted: str = "",
    presumed: bool = False,
    usernames: Sequence[str] = (),
    occasion: Occasion = "day",
) -> Heard:
    """Both languages are always heard. `language` is what a line with no Cyrillic is taken for.

    `quoted` is what was replied to. A `presumed` reply was not sent as one: the line only follows
    that player's, and `quoted` is whom they spoke of. An `answer` follows "whom do you suspect?",
    and in the `den` to accuse someone is to want them expelled.
    """
    if len(text) > MAX_LENGTH:
        return Heard()
    language = "ru" if _CYRILLIC.search(text) else language
    table, russian = names.players(tuple(players), tuple(usernames)), language == "ru"
    words = read(text, table, speaker, russian)
    wanted = presumed or Word("THEY") in words
    earlier = read(quoted[:MAX_LENGTH], table, speaker, russian) if wanted else []
    reply = None if reply_to is None else Reply(reply_to, earlier, presumed, drift(text))
    return sense(Line(grammar(language, occasion), words, speaker, reply))
