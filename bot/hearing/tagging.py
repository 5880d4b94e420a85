"""Tags each word or phrase of a line with its part in the sentence, or as a player's name."""

from collections.abc import Iterator

from bot.hearing.names import Players
from bot.hearing.spelling import tokens
from bot.hearing.vocabulary import Vocabulary, Word

_PUNCTUATION = {"?": "QUERY", ",": "COMMA", "+": "AGREE"} | dict.fromkeys('"«»“”„', "QUOTE")
_OVERRIDDEN_BY_A_NAME = ("FILLER", "ROLE", "OTHER")
"""A player may be called Will or Judy. One who is called Мафия must not hide that word."""
_TAKING_BACK = ("RETRACT", "JOKED", "WITHDRAW", "BACK")


def tag(text: str, vocabulary: Vocabulary, players: Players, speaker: int) -> list[Word]:
    """Returns the line's tagged words, without its fillers."""
    words = []
    for word, seats in _look_up(tokens(text), vocabulary, players):
        # A speaker who has a namesake means the namesake.
        meant = seats if len(seats) == 1 else [seat for seat in seats if seat != speaker]
        name = Word("NAME", seat=meant[0] if len(meant) == 1 else None, guessed=word.guessed)
        words.append(name if seats else word)
    for place in range(len(words) - 2):
        if words[place].part == words[place + 2].part == "QUOTE":  # they only stress one word
            words[place] = words[place + 2] = Word("FILLER")
    return _without_that([word for word in words if word.part != "FILLER"])


def _without_that(words: list[Word]) -> list[Word]:
    """Drops THAT, except where it introduces what is retracted: "пошутил, что я комиссар"."""
    kept: list[Word] = []
    for word in words:
        if word.part != "THAT":
            kept.append(word)
            continue
        end = len(kept) - (kept[-1:] == [Word("COMMA")])
        if end and kept[end - 1].part in _TAKING_BACK:
            kept[end:] = [word]
    return kept


def _look_up(
    line: list[str], vocabulary: Vocabulary, players: Players
) -> Iterator[tuple[Word, list[int]]]:
    """Yields each word's or phrase's tag, and the seats that it names. Seats override the tag."""
    while line:
        seats, length = players.by_full_name(line)
        listed = None
        if not seats:
            listed, length = vocabulary.phrase(line)
        if length == 1:
            listed, seats = _look_up_word(line[0], listed, vocabulary, players)
        yield listed or Word("OTHER"), seats
        line = line[length:]


def _look_up_word(
    word: str, listed: Word | None, vocabulary: Vocabulary, players: Players
) -> tuple[Word | None, list[int]]:
    """Tries the most reliable look-ups first. `listed` is the word's exact entry, if it has one."""
    if word.startswith("@"):
        return Word("NAME"), players.by_mention(word)
    if not word.isalnum():
        return Word(_PUNCTUATION.get(word[0], "STOP")), []
    if listed:
        return listed, players.handles.get(word, []) if listed.part in _OVERRIDDEN_BY_A_NAME else []
    if seats := players.by_name(word):
        return None, seats
    if corrected := vocabulary.misspelt(word):
        return corrected, []
    return Word("OTHER", guessed=True), players.by_near_name(word)
