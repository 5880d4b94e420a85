"""What the network is told of each word. It is never told which name a player has."""

from zlib import crc32

from bot.hearing.spelling import sound_key
from bot.hearing.tagging import Word

_PIECE_LENGTHS = (3, 4)
_LONGEST_SPELT = 14
_GRAMMAR = frozenset(
    ("NOUN", "ADJF", "ADJS", "COMP", "VERB", "INFN", "PRTS", "GRND", "ADVB", "NPRO", "PRED")
) | {"sing", "plur", "1per", "2per", "3per", "pres", "past", "futr", "impr", "anim"}


def features(word: Word) -> list[str]:
    """Returns a word's features, whose vectors the network adds up."""
    found = [f"case:{case}" for case in sorted(word.cases)]
    if word.seats and not word.ambiguous:
        return [*found, "name"]
    if word.seats:
        found += ["name", "ambiguous"]
    if word.role:
        found += ["role", f"role:{word.role.kind}"]
    found += [f"grammar:{each}" for each in sorted(word.grammar & _GRAMMAR)]
    return found + spelling(word)


def spelling(word: Word) -> list[str]:
    """Returns the features of the word itself.

    Its pieces are in Latin letters, so that "mafiya", "мафмя" and "мафия" have some in common.
    """
    spelt = f"<{sound_key(word.text[:_LONGEST_SPELT])}>" if word.text.isalpha() else ""
    pieces = (spelt[at : at + n] for n in _PIECE_LENGTHS for at in range(len(spelt) - n + 1))
    lemmas = (f"lemma:{each}" for each in word.lemmas[:1])
    return [whole(word.text), *lemmas, *(f"piece:{piece}" for piece in pieces)]


def whole(text: str) -> str:
    return f"word:{text}"


def lemma(word: Word) -> str:
    return word.lemmas[0] if word.lemmas else word.text


def pretrained(word: Word) -> str:
    """Returns the word whose pretrained vector it gets. A name gets none."""
    return "" if word.seats and not word.ambiguous else lemma(word)


def key(feature: str) -> int:
    """Returns the number that stands for a feature in the model's file."""
    return crc32(feature.encode())
