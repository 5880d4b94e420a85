"""Tags each word or phrase of a line with its part in the sentence, or as a player's name."""

from collections.abc import Iterator

from bot.hearing.guests import DEED, GuestWords, in_context
from bot.hearing.names import Players
from bot.hearing.spelling import sound_key, tokens
from bot.hearing.vocabulary import Kind, Vocabulary, Word

_PUNCTUATION = {"?": "QUERY", ",": "COMMA", "+": "AGREE"} | dict.fromkeys('"«»“”„', "QUOTE")
_OVERRIDDEN_BY_A_NAME = ("FILLER", "ROLE", "OTHER")
"""A player may be called Will or Judy. One who is called Мафия must not hide that word."""
_SHORTEST_STEM = 3
_TAKING_BACK = ("RETRACT", "JOKED", "WITHDRAW", "BACK")


def tag(
    text: str, vocabulary: Vocabulary, guests: GuestWords, players: Players, speaker: int
) -> list[Word]:
    """Returns the line's tagged words, without its fillers."""
    words = []
    for word, seats in _look_up(tokens(text), vocabulary, guests, players):
        # A speaker who has a namesake means the namesake.
        meant = seats if len(seats) == 1 else [seat for seat in seats if seat != speaker]
        name = Word("NAME", seat=meant[0] if len(meant) == 1 else None, guessed=word.guessed)
        if word.kind and seats != [speaker]:  # from a player called Сова, "я Сова" is no claim
            name = name._replace(role=word.role, kind=word.kind)
        words.append(name if seats else word)
    for place in range(len(words) - 2):
        if words[place].part == words[place + 2].part == "QUOTE":  # they only stress one word
            words[place] = words[place + 2] = Word("FILLER")
    return list(in_context(_without_that([word for word in words if word.part != "FILLER"])))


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
    line: list[str], vocabulary: Vocabulary, guests: GuestWords, players: Players
) -> Iterator[tuple[Word, list[int]]]:
    """Yields each word's or phrase's tag, and the seats that it names. Seats override the tag."""
    while line:
        seats, length = players.by_full_name(line)
        listed = guest = None
        if not seats:
            listed, length = vocabulary.phrase(line)
            guest, guest_length = guests.phrase(line)
        if guest and (not listed or guest_length > length):
            listed, length = guest, guest_length
            seats = _namesakes(line[0], guest, guests, players) if length == 1 else []
        elif length == 1:
            listed, seats = _look_up_word(line[0], listed, vocabulary, players)
            if line[0] in guests.deeds and listed and listed.part == "OTHER" and not seats:
                listed = DEED
        yield listed or Word("OTHER"), seats
        line = line[length:]


def _namesakes(word: str, guest: Word, guests: GuestWords, players: Players) -> list[int]:
    """Returns the players whom a guest's word names.

    A likeness is not enough: "bear" is no typo for Boar, nor "маньяк" a pet name for Маша.
    """
    seats = players.by_name(word)
    if word not in guests.pet_names and sound_key(word) not in players.own:
        same_stem = players.by_beginning(word[: max(_SHORTEST_STEM, len(word) - 2)])
        seats = [seat for seat in seats if seat in same_stem]
    return seats or (players.by_beginning(word) if guest.kind is Kind.ABSENT else [])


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
