"""What can happen. Events are stored, so their tags and field names must never change."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Self, TypeAlias

from engine.game import PUBLIC, Seat, Told
from engine.mafia.moves import Ballot, Choice, Line, Tagged
from engine.mafia.options import HouseRules
from engine.mafia.role_parts import Effect, Exit
from engine.mafia.roles import SIDES, Role


class Ending(StrEnum):
    """How a game ended: with no winning side, or with the side of this name."""

    DRAW = "draw"
    ABANDONED = "abandoned"
    STOPPED = "stopped"
    vars().update({side.name.upper(): side.name for side in SIDES})

    @property
    def is_void(self) -> bool:
        """Whether the game has no results at all."""
        return self in (Ending.ABANDONED, Ending.STOPPED)

    @property
    def is_victory(self) -> bool:
        return not self.is_void and self is not Ending.DRAW


# Public events


class Opened(Tagged, frozen=True, tag="opened"):
    deck: tuple[Role, ...]
    house: HouseRules


class DiscussionOpened(Tagged, frozen=True, tag="discussion"):
    day: int


class Nominated(Tagged, frozen=True, tag="nominated"):
    seat: Seat
    target: Seat


class Readied(Tagged, frozen=True, tag="readied"):
    seat: Seat


class Said(Tagged, frozen=True, tag="said"):
    seat: Seat
    line: Line


class VoteOpened(Tagged, frozen=True, tag="poll"):
    candidates: tuple[Seat, ...]
    confirmation: bool = False
    runoff: bool = False


class Voted(Tagged, frozen=True, tag="voted"):
    """In a secret or a sealed ballot, only the voter is told."""

    seat: Seat
    ballot: Ballot


class VotedInSecret(Tagged, frozen=True, tag="voted_secretly"):
    pass


class Led(Tagged, frozen=True, tag="led"):
    """The count gave this player Bellwether's vote. Before edition 3, by default only they know."""

    seat: Seat
    ballot: Ballot


class Counted(Tagged, frozen=True, tag="counted"):
    """The close of a vote or a confirmation."""

    heads: tuple[tuple[Ballot, int], ...]
    """One head a vote, the most frequent first. A led vote is as Bellwether made it, except in
    editions 1 and 2, where it is as cast."""
    chosen: Seat | None = None
    secret_parts: bool = False
    """Only in editions 1 and 2, whose records have it: Judy or Bellwether may be in the game."""
    unsealed: tuple[tuple[Seat, Ballot], ...] = ()
    """A sealed ballot's votes, as cast."""
    doubled: bool = False
    """From edition 3: a vote that counts twice changed the verdict."""


class Out(Tagged, frozen=True, tag="out"):
    seat: Seat
    role: Role | None
    """None where roles are hidden."""
    exit: Exit


class Released(Tagged, frozen=True, tag="released"):
    seats: tuple[Seat, ...]


class Warned(Tagged, frozen=True, tag="warned"):
    """One more idle day, and they are out."""

    seats: tuple[Seat, ...]


class FloorGiven(Tagged, frozen=True, tag="floor"):
    """For last words."""

    seats: tuple[Seat, ...]


class Spoke(Tagged, frozen=True, tag="spoke"):
    seat: Seat


class NightFell(Tagged, frozen=True, tag="night"):
    night: int


class Dawn(Tagged, frozen=True, tag="dawn"):
    """An `Out` follows for each of the expelled."""

    day: int
    expelled: tuple[Seat, ...] = ()
    arrested: Seat | None = None
    barred: Seat | None = None
    also_arrested: tuple[Seat, ...] = ()
    also_barred: tuple[Seat, ...] = ()
    """Stored events hold one seat each in `arrested` and `barred`, so any others go in these."""

    @classmethod
    def of(
        cls, day: int, expelled: tuple[Seat, ...], arrested: Sequence[Seat], barred: Sequence[Seat]
    ) -> Self:
        first = min(arrested, default=None), min(barred, default=None)
        return cls(day, expelled, *first, tuple(sorted(arrested)[1:]), tuple(sorted(barred)[1:]))

    @property
    def all_arrested(self) -> tuple[Seat, ...]:
        return () if self.arrested is None else (self.arrested, *self.also_arrested)

    @property
    def all_barred(self) -> tuple[Seat, ...]:
        return () if self.barred is None else (self.barred, *self.also_barred)


class DrawLooms(Tagged, frozen=True, tag="draw_looms"):
    pass


class Ended(Tagged, frozen=True, tag="ended"):
    ending: Ending


# Events for the den


class Picked(Tagged, frozen=True, tag="picked"):
    seat: Seat
    target: Seat | None = None


class Wished(Tagged, frozen=True, tag="wished"):
    seat: Seat
    target: Seat


class NickUnmasked(Tagged, frozen=True, tag="unmasked"):
    """The second pick begins."""

    seat: Seat


# Events for one player


class Dealt(Tagged, frozen=True, tag="dealt"):
    seat: Seat
    role: Role
    den: tuple[Seat, ...] = ()


class Chose(Tagged, frozen=True, tag="chose"):
    seat: Seat
    choice: Choice


class Checked(Tagged, frozen=True, tag="checked"):
    seat: Seat
    target: Seat
    role: Role


class Compared(Tagged, frozen=True, tag="compared"):
    seat: Seat
    target: Seat
    other: Seat
    same_team: bool


class Learned(Tagged, frozen=True, tag="learned"):
    """Any other private news from the night."""

    seat: Seat
    text: str
    """The end of the key of the text that tells it."""
    about: tuple[Seat, ...] = ()


class Dropped(Tagged, frozen=True, tag="dropped"):
    """This player's choice was aimed at someone who has left, so they may choose again."""

    seat: Seat
    target: Seat


class Farewell(Tagged, frozen=True, tag="farewell"):
    seat: Seat
    exit: Exit


# For nobody until the game is over


class Deed(Tagged, frozen=True, tag="deed"):
    """What really came of one choice at night."""

    night: int
    actor: Seat | None
    """None for the den."""
    ability: str
    targets: tuple[Seat, ...] = ()
    """Empty if the den settled on nobody."""
    effect: str = Effect.DONE
    """An `Effect`, or a result that an ability has named."""


Finding: TypeAlias = Checked | Compared | Learned
Event: TypeAlias = (
    Opened
    | DiscussionOpened
    | Nominated
    | Readied
    | Said
    | VoteOpened
    | Voted
    | VotedInSecret
    | Counted
    | Out
    | Released
    | Warned
    | FloorGiven
    | Spoke
    | NightFell
    | Dawn
    | DrawLooms
    | Ended
    | Picked
    | Wished
    | NickUnmasked
    | Dealt
    | Chose
    | Finding
    | Led
    | Dropped
    | Farewell
    | Deed
)


class News:
    """Gathers the events of one step, each with who may know of it."""

    def __init__(self) -> None:
        self.told: list[Told[Event]] = []
        self.hold = 0

    def announce(self, event: Event) -> None:
        self.told.append(Told(event, PUBLIC))

    def whisper(self, event: Event, *seats: Seat) -> None:
        self.told.append(Told(event, seats))

    def record(self, event: Event) -> None:
        """For the replay only."""
        self.told.append(Told(event, ()))
