"""Which sentences a chat has heard from computer players lately, so that they can be varied.

A sentence is logged as a two-byte hash of its place in the texts, which is the same in any
language. Two sentences with one hash are counted together, and so are only used less.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import Self, TypeAlias
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat

GAMES = 10
"""The log covers this many games, the running one included."""
MOST_SENTENCES = 1500
"""Beyond this many in the earlier games, or in the running one, the oldest are forgotten."""
MOST_MET = 14
"""How many of the characters whom the chat has met are remembered: two usual games' worth."""
_MOST_BYTES = 2 * MOST_SENTENCES


class Phrasing(Struct, frozen=True, array_like=True):
    """The sentences that were chosen for a line, so that it reads the same if rendered again."""

    kind: str
    picks: tuple[int | None, ...]
    """For each part of the line, the index of its wording, or None if the part is left out."""


PhrasingsByDay: TypeAlias = dict[int, dict[int, Phrasing]]
"""The phrasings of several days' lines, by the day and then by the line's index."""


class SpeechLog(Struct, frozen=True, omit_defaults=True):
    earlier: tuple[bytes, ...] = ()
    """The sentences of each earlier game, the oldest game first."""
    met: tuple[str, ...] = ()
    """The characters of the latest earlier games, the oldest first."""
    current: bytes = b""
    characters: dict[Seat, str] = {}
    """Each computer player's character. It is empty in a game that began without a log."""
    day: int = 0
    phrasings: dict[int, Phrasing] = {}
    """For the lines of that day, by their index."""

    def in_all_games(self) -> Sequence[int]:
        return array("H", b"".join((*self.earlier, self.current)))

    def in_this_game(self) -> Sequence[int]:
        return array("H", self.current)

    def with_line(self, day: int, index: int, phrasing: Phrasing, marks: Iterable[int]) -> Self:
        """Returns the log with one more line, whose sentences have these marks."""
        current = (self.current + array("H", marks).tobytes())[-_MOST_BYTES:]
        today = self.phrasings if day == self.day else {}
        return replace(self, current=current, day=day, phrasings=today | {index: phrasing})

    def sequel(self) -> "SpeechLog":
        """Returns the log that the chat's next game begins with."""
        games = [*self.earlier, self.current][1 - GAMES :]
        while games and (not games[0] or sum(map(len, games)) > _MOST_BYTES):
            del games[0]
        cast = self.characters.values()
        met = (*(character for character in self.met if character not in cast), *cast)
        return SpeechLog(tuple(games), met[-MOST_MET:])


def mark(key: str, index: int) -> int:
    """Returns the number under which one wording of a text is logged."""
    return crc32(f"{key} {index}".encode()) & 0xFFFF
