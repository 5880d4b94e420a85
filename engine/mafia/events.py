"""The game's events. They are stored, so their tags and field names must never change."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Self, TypeAlias

from engine.game import PUBLIC, Seat, Told
from engine.mafia.moves import Ballot, Choice, Line, Tagged
from engine.mafia.options import HouseRules
from engine.mafia.role_parts import Effect, Exit
from engine.mafia.roles import SIDES, Role


class Ending(StrEnum):
    """How a game ended. Besides these three values, each side's name means that it won."""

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
    """The game has begun."""

    deck: tuple[Role, ...]
    """Empty if the deck is secret."""
    house: HouseRules


class DiscussionOpened(Tagged, frozen=True, tag="discussion"):
    day: int


class Nominated(Tagged, frozen=True, tag="nominated"):
    seat: Seat
    target: Seat


class Readied(Tagged, frozen=True, tag="readied"):
    seat: Seat


class Said(Tagged, frozen=True, tag="said"):
    """A player has said a line."""

    seat: Seat
    line: Line


class VoteOpened(Tagged, frozen=True, tag="poll"):
    candidates: tuple[Seat, ...]
    confirmation: bool = False
    runoff: bool = False


class Voted(Tagged, frozen=True, tag="voted"):
    """A ballot was cast. In a secret or a sealed ballot, only the voter gets this event."""

    seat: Seat
    ballot: Ballot


class VotedInSecret(Tagged, frozen=True, tag="voted_secretly"):
    """Someone has voted in a secret or a sealed ballot."""


class Led(Tagged, frozen=True, tag="led"):
    """The count replaced this player's ballot with Bellwether's.

    Before edition 3, by default only that player gets this event.
    """

    seat: Seat
    ballot: Ballot


class Counted(Tagged, frozen=True, tag="counted"):
    """The result of a vote, a runoff or a confirmation."""

    heads: tuple[tuple[Ballot, int], ...]
    """Each ballot with its number of voters, most first.

    A led vote is listed as Bellwether made it, except in editions 1 and 2, where it is as cast.
    """
    chosen: Seat | None = None
    secret_parts: bool = False
    """True if Judy or Bellwether may be in the game. Only editions 1 and 2 set it."""
    unsealed: tuple[tuple[Seat, Ballot], ...] = ()
    """In a sealed ballot, each voter with the ballot that they cast."""
    doubled: bool = False
    """True if a vote that counts twice changed the verdict. Set from edition 3 on."""


class Out(Tagged, frozen=True, tag="out"):
    """A player is out of the game."""

    seat: Seat
    role: Role | None
    """None if roles are hidden."""
    exit: Exit
    was: Role | None = None
    """The role that they were dealt, if it has changed and roles are not hidden."""


class PartingOpened(Tagged, frozen=True, tag="parting"):
    """This player has been voted out, and the game waits to see if they take another along."""

    seat: Seat


class Parted(Tagged, frozen=True, tag="parted"):
    """The wait is over. If they have taken a player along, an `Out` event follows."""

    seat: Seat
    taken: Seat | None = None


class Released(Tagged, frozen=True, tag="released"):
    """These players are no longer under arrest."""

    seats: tuple[Seat, ...]


class Warned(Tagged, frozen=True, tag="warned"):
    """These players were idle today, and will be put out after one more idle day."""

    seats: tuple[Seat, ...]


class FloorGiven(Tagged, frozen=True, tag="floor"):
    """These players may now say their last words."""

    seats: tuple[Seat, ...]


class Spoke(Tagged, frozen=True, tag="spoke"):
    """A player has finished their last words."""

    seat: Seat


class NightFell(Tagged, frozen=True, tag="night"):
    night: int


class Dawn(Tagged, frozen=True, tag="dawn"):
    """The night is over. An `Out` event follows for each expelled player."""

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
        """Puts the first arrested and the first barred seat in their own fields."""
        first = next(iter(arrested), None), next(iter(barred), None)
        return cls(day, expelled, *first, tuple(arrested[1:]), tuple(barred[1:]))

    @property
    def all_arrested(self) -> tuple[Seat, ...]:
        return () if self.arrested is None else (self.arrested, *self.also_arrested)

    @property
    def all_barred(self) -> tuple[Seat, ...]:
        return () if self.barred is None else (self.barred, *self.also_barred)


class DrawLooms(Tagged, frozen=True, tag="draw_looms"):
    """One more round in which nobody goes out will end the game in a draw."""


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
    """The den has expelled Nick, so its second pick begins."""

    seat: Seat


class Turned(Tagged, frozen=True, tag="turned"):
    """A player has a new role from this dawn. They are told, and so is the den if they join it."""

    seat: Seat
    role: Role
    den: tuple[Seat, ...] = ()


# Events for one player


class Dealt(Tagged, frozen=True, tag="dealt"):
    seat: Seat
    role: Role
    den: tuple[Seat, ...] = ()


class Chose(Tagged, frozen=True, tag="chose"):
    """A player has made or changed their choice for the night."""

    seat: Seat
    choice: Choice


class Checked(Tagged, frozen=True, tag="checked"):
    """The result of a check: the role that the target appears to have."""

    seat: Seat
    target: Seat
    role: Role
    shared_by: Seat | None = None
    """Who made the check, if it was not this player."""


class Compared(Tagged, frozen=True, tag="compared"):
    """The result of a comparison: whether two players appear to be on the same side."""

    seat: Seat
    target: Seat
    other: Seat
    same_team: bool


class Learned(Tagged, frozen=True, tag="learned"):
    """A private result of the night, other than a check or a comparison."""

    seat: Seat
    text: str
    """The player is shown the text `mafia-learned-TEXT`."""
    about: tuple[Seat, ...] = ()
    subject: Seat | None = None
    night: int = 0
    """It is 0 for what they learned at the deal."""


class Dropped(Tagged, frozen=True, tag="dropped"):
    """This player's choice was cancelled because its target has left. They may choose again."""

    seat: Seat
    target: Seat


class Farewell(Tagged, frozen=True, tag="farewell"):
    """Tells a player in private that they are out."""

    seat: Seat
    exit: Exit


class Unveiled(Tagged, frozen=True, tag="unveiled"):
    """From now on this expelled player's view has every role, and they get each `Deed`."""

    seat: Seat


# Events for the recap and the replay. During the game, only the expelled who see all get them.


class Deed(Tagged, frozen=True, tag="deed"):
    """One action at night, with its real result."""

    night: int
    actor: Seat | None
    """None for the den."""
    ability: str
    targets: tuple[Seat, ...] = ()
    """Empty if the den chose nobody."""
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
    | PartingOpened
    | Parted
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
    | Turned
    | Dealt
    | Chose
    | Finding
    | Led
    | Dropped
    | Farewell
    | Unveiled
    | Deed
)


class StepBuilder:
    """Collects the events of one step, each with its audience, and the step's hold."""

    def __init__(self) -> None:
        self.told: list[Told[Event]] = []
        self.hold = 0

    def announce(self, event: Event) -> None:
        """Adds an event that everyone gets."""
        self.told.append(Told(event, PUBLIC))

    def tell(self, event: Event, *seats: Seat) -> None:
        """Adds an event that only these seats get."""
        self.told.append(Told(event, seats))
