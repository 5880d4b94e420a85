"""Understands a typed line as statements that a player could have made with buttons.

A doubtful line yields nothing. The text is never stored. `hear` runs these steps:

    languages.py    picks the line's language, and with it the word lists in `bot/locales/`
    spelling.py     splits the line into words
    tagging.py      tags each word with its part (`vocabulary.py`) or its player (`names.py`)
    guests.py       decides whether a word such as "owl" means a role
    meaning.py      matches the tags against sentence patterns (`grammar.py`), giving a `Heard`
"""

from collections.abc import Sequence

from bot.hearing import names
from bot.hearing.grammar import Occasion, grammar
from bot.hearing.guests import Guest, guest_words
from bot.hearing.languages import language_of_line
from bot.hearing.line import Line, Reply
from bot.hearing.meaning import Heard, Question, interpret
from bot.hearing.retraction import Sort, Withdrawn
from bot.hearing.tagging import tag
from bot.hearing.topics import Cues, cues
from bot.hearing.vocabulary import OFFICER, Kind, Word, vocabulary
from bot.wording.locales import Language

__all__ = [
    "MAX_LENGTH",
    "OFFICER",
    "Cues",
    "Guest",
    "Heard",
    "Kind",
    "Question",
    "Sort",
    "Withdrawn",
    "cues",
    "hear",
]

MAX_LENGTH = 400
"""A longer text is ignored. Truncating it could drop a word that reverses its meaning."""


def hear(
    text: str,
    players: Sequence[str],
    speaker: int,
    *,
    language: Language,
    reply_to: int | None = None,
    quoted: str = "",
    presumed: bool = False,
    usernames: Sequence[str] = (),
    occasion: Occasion = "day",
    guests: tuple[Guest, ...] | None = None,
) -> Heard:
    """Returns what the line says. Players are given by their indexes in `players`.

    The line is taken to be in `language` unless its letters show another. `quoted` is the text
    that it replies to. A `presumed` reply was not sent as one: the line only follows that
    player's, and `quoted` is whom they spoke of. The occasion `answer` follows "whom do you
    suspect?", and in the `den` to accuse someone is to want them expelled. `guests` are the roles
    outside the printed game that this game may have, or None for all that the word lists know.
    """
    if len(text) > MAX_LENGTH:
        return Heard()
    language = language_of_line(text, language)
    known = vocabulary(language)
    index = names.players(tuple(players), tuple(usernames), known)
    roles = guest_words(language, guests)
    words = tag(text, known, roles, index, speaker)
    needs_quoted = presumed or Word("THEY") in words
    earlier = tag(quoted[:MAX_LENGTH], known, roles, index, speaker) if needs_quoted else []
    reply = None if reply_to is None else Reply(reply_to, earlier, presumed, cues(text, language))
    return interpret(Line(grammar(language, occasion), words, speaker, reply), occasion)
