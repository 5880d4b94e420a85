"""A line as the parts that its words play."""

from collections.abc import Iterator

from bot.hearing.names import Players
from bot.hearing.spelling import tokens
from bot.hearing.vocabulary import Word, vocabulary

_MARKS = {"?": "QUERY", ",": "COMMA", "+": "AGREE"} | dict.fromkeys('"«»“”„', "QUOTE")
_YIELD_TO_A_NAME = ("FILLER", "ROLE", "OTHER")
"""A player may well be called Will or Judy. One called Мафия must not deafen the table."""
_TAKING_BACK = ("RETRACT", "JOKED", "WITHDRAW", "BACK")


def read(text: str, players: Players, speaker: int, russian: bool) -> list[Word]:
    words = []
    for word, seats in _readings(tokens(text), players, russian):
        # Of two namesakes, the one who speaks means the other.
        meant = seats if len(seats) == 1 else [seat for seat in seats if seat != speaker]
        name = Word("NAME", seat=meant[0] if len(meant) == 1 else None, guessed=word.guessed)
        words.append(name if seats else word)
    for place in range(len(words) - 2):
        if words[place].part == words[place + 2].part == "QUOTE":  # they only stress one word
            words[place] = words[place + 2] = Word("FILLER")
    return _without_that([word for word in words if word.part != "FILLER"])


def _without_that(words: list[Word]) -> list[Word]:
    """It is a filler, except in "пошутил, что я комиссар", where it leads to what is taken back."""
    kept: list[Word] = []
    for word in words:
        if word.part != "THAT":
            kept.append(word)
            continue
        end = len(kept) - (kept[-1:] == [Word("COMMA")])
        if end and kept[end - 1].part in _TAKING_BACK:
            kept[end:] = [word]
    return kept


def _readings(line: list[str], players: Players, russian: bool) -> Iterator[tuple[Word, list[int]]]:
    """What each word or phrase is, unless it is the name of these players."""
    while line:
        seats, length = players.spelt_out(line)
        listed = None
        if not seats:
            listed, length = vocabulary().phrase(line)
        if length == 1:
            listed, seats = _single(line[0], listed, players, russian)
        yield listed or Word("OTHER"), seats
        line = line[length:]


def _single(
    word: str, listed: Word | None, players: Players, russian: bool
) -> tuple[Word | None, list[int]]:
    """The surest reading first."""
    if word.startswith("@"):
        return Word("NAME"), players.mentioned(word)
    if not word.isalnum():
        return Word(_MARKS.get(word[0], "STOP")), []
    if listed:
        return listed, players.handles.get(word, []) if listed.part in _YIELD_TO_A_NAME else []
    if seats := players.called(word, declined=russian):
        return None, seats
    if mended := vocabulary().misspelt(word, russian):
        return mended, []
    return Word("OTHER", guessed=True), players.roughly(word)
