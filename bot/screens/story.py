"""What a game's narrator has said so far, so that he need not repeat himself.

His lines come in pools, one for each kind of occasion, and a pool starts again after its last line.
A story holds only counts, so it is small and the same for readers of any language.
"""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from bot.screens.speech_log import SpeechLog
from engine.game import Seat

V_contra = TypeVar("V_contra", contravariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
T = TypeVar("T")

MAX_PARTING_LINE = 100
"""The most characters in a line that a player leaves for a notice."""


class Cue(Struct, frozen=True, array_like=True):
    """Identifies a line that the narrator has been given."""

    pool: str
    number: int
    """How many lines of the pool this game had used before it."""
    seat: Seat | None = None
    """The player whom it is about."""


class Story(Struct, frozen=True, omit_defaults=True):
    seed: int = 0
    """Decides at which line each pool begins. It is unrelated to the game's secret seed."""
    earlier: dict[str, int] = {}
    """How many lines of each pool the chat's earlier games used."""
    used: dict[str, int] = {}
    """Likewise for this game."""
    cues: dict[str, tuple[Cue, ...]] = {}
    """The latest lines for each kind of message, so that it reads the same if rendered again."""
    speech: SpeechLog = SpeechLog()
    """What the computer players have said."""

    def line(self, cue: Cue, pool: Sequence[T]) -> T | None:
        """Returns the cue's line of the pool, or None if this game has already used them all."""
        if cue.number >= len(pool):
            return None
        start = crc32(cue.pool.encode(), self.seed) + self.earlier.get(cue.pool, 0)
        return pool[(start + cue.number) % len(pool)]

    def saying(self, message: str, lines: Sequence[tuple[str, Seat | None]]) -> Self:
        """Returns the story with the next line of each of these pools given to `message`."""
        used, cues = dict(self.used), []
        for pool, seat in lines:
            cues.append(Cue(pool, used.get(pool, 0), seat))
            used[pool] = cues[-1].number + 1
        return replace(self, used=used, cues=self.cues | {message: tuple(cues)})

    def sequel(self) -> "Story":
        """Returns the story that the chat's next game begins with."""
        totals = {pool: self.earlier.get(pool, 0) + count for pool, count in self.used.items()}
        return Story(self.seed, self.earlier | totals, speech=self.speech.sequel())


class Storyteller(Protocol[V_contra, E_contra]):
    """Chooses the narrator's lines and computer players' words, from public facts only."""

    occasions: tuple[type, ...]
    """The event types that need words. A step with none of them leaves the story as it is."""

    def advance(self, story: Story, view: V_contra, events: Sequence[E_contra]) -> Story:
        """Returns the story with this step's lines. Screens then find it in `Scene.story`."""

    def parting_writers(self, view: V_contra) -> Sequence[Seat]:
        """Returns who may now leave a line for the notice that opened this phase.

        That notice is then narrated again, with `Scene.parting_lines`.
        """
