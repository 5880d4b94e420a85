"""The cues: the steps of the script. Each is one screen, and lists the entries that it accepts."""

from collections.abc import Generator
from typing import Final, Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat, Setup
from engine.mafia.events import Event, Finding
from engine.mafia.moves import Ballot
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from engine.mafia.state import Player, Tally
from engine.mafia.view import View

T = TypeVar("T")
Entry: TypeAlias = Seat | str
"""One input by the mayor: a seat, a role, an ability, a digit or one of the words below."""
NEXT: Final = "next"
NOBODY: Final = "nobody"
CARDS: Final = "cards"
PHONE: Final = "phone-with-code"
PHONE_WITHOUT_CODE: Final = "phone"
"""No longer offered, but a game that an earlier release stored may have this entry."""
PEEK: Final = "peek"
LEAVE: Final = "leave"
STOP: Final = "stop"
SPLIT: Final = "split"
SPARE: Final = "spare"
DIGITS: Final = tuple("1234567890")

Caller: TypeAlias = Role | None
"""Who is woken at night: a role, or None for the den."""
Awake: TypeAlias = Caller | Literal["nobody"]
"""Who was woken last, and must be told to sleep."""


class Cue(Struct, frozen=True, kw_only=True):
    offers: tuple[Entry, ...] = (NEXT,)
    """The entries that this step accepts."""
    ticked: tuple[Seat, ...] = ()
    """The seats ticked on this screen so far. They are the most recent entries."""
    players: tuple[Player, ...] = ()
    """Empty while the phone may be in a player's hands."""
    undoable: bool = True
    """Whether the entry that led here may be undone."""


Script: TypeAlias = Generator[Cue, Entry, T]


# Dealing


class Deck(Cue, frozen=True):
    """The mayor sees the deck, and chooses to deal real cards or to pass the phone round."""

    roles: tuple[Role, ...]
    setup: Setup


class WhichCard(Cue, frozen=True):
    """The mayor enters the real card that this player was dealt."""

    seat: Seat


class Code(Cue, frozen=True):
    """The mayor is shown the unlock code, before the phone is passed round."""

    code: str


class Peek(Cue, frozen=True):
    """This player holds the phone, and may see their role once."""

    seat: Seat
    role: Role


class HandOver(Cue, frozen=True):
    """A player has seen their role, and passes the phone on."""

    seen: Seat
    to: Seat | None
    """The next holder, or None for the mayor."""


class Unlock(Cue, frozen=True):
    """Whoever holds the phone after the deal must enter the mayor's code."""

    typed: int
    """How many digits of this guess have been entered."""
    wrong: int
    """How many wrong guesses have been made."""


class Cast(Cue, frozen=True):
    """The mayor reads out the roles of a deck that is not the box."""

    roles: tuple[Role, ...]


class Rules(Cue, frozen=True):
    """The mayor reads out the house rules."""

    house: HouseRules


class Opening(Cue, frozen=True):
    """The mayor reads the introduction."""

    roles: tuple[Role, ...]


class Meeting(Cue, frozen=True):
    """The members of the den open their eyes and see each other."""

    den: tuple[Seat, ...]


class Introduction(Cue, frozen=True):
    """The mayor wakes a role such as the Cadet, and points at the player whom it knows."""

    seat: Seat
    known: Seat
    after: Awake


# The day


class Morning(Cue, frozen=True):
    day: int
    """The number that players are shown."""
    after: Awake
    events: tuple[Event, ...] = ()


class Talk(Cue, frozen=True):
    """The discussion. The mayor ticks the candidates."""

    view: View


class WhoLeaves(Cue, frozen=True):
    """The mayor enters a player who has to leave the game."""

    hidden_roles: bool


class Left(Cue, frozen=True):
    """The mayor announces that a player has left."""

    events: tuple[Event, ...]


class Hands(Cue, frozen=True):
    """The mayor ticks the players who raise a hand for this ballot."""

    view: View
    ballot: Ballot


class WhoChanges(Cue, frozen=True):
    """Before the count, the mayor enters a voter who has changed their mind."""

    view: View
    asked: bool
    """True if the mayor has put the question already."""


class NewBallot(Cue, frozen=True):
    """The mayor enters this voter's new ballot: a candidate, `SPARE`, or `NOBODY` to abstain."""

    view: View
    seat: Seat


class Verdict(Cue, frozen=True):
    day: int
    """The number that players are shown."""
    tally: Tally
    events: tuple[Event, ...]
    eyes_closed: bool


class Parting(Cue, frozen=True):
    """The mayor asks the player who was voted out whom they take along."""

    seat: Seat
    hidden_roles: bool


class Parted(Cue, frozen=True):
    """The mayor announces whether anyone was taken along."""

    events: tuple[Event, ...]


# The night


class Dusk(Cue, frozen=True):
    night: int
    after: Awake = NOBODY
    opens_game: bool = False
    """True if the players' eyes are still closed after the introduction."""
    watched: bool = False
    """True if any of the expelled keep their eyes open."""


class Call(Cue, frozen=True):
    """The mayor wakes a role or the den, and enters its choice."""

    night: int
    who: Caller
    awake: tuple[Seat, ...]
    """Empty if they are called only to hide that they are out."""
    after: tuple[Caller, ...]
    """Those who were woken earlier tonight."""
    abilities: tuple[str, ...] = ()
    """If the player must first choose among several abilities, their names."""
    targets: int = 1
    """How many players they point at."""
    listens: bool = False
    """True if the player has no choice, and is woken to be shown another's finding."""
    by_most: bool = False
    """True for a den that need not agree."""


class Aim(Cue, frozen=True):
    """The mayor enters the target, after a role with several abilities has chosen one."""

    night: int
    role: Role
    ability: str


class SecondPick(Cue, frozen=True):
    night: int
    nick: Seat


class OwnPick(Cue, frozen=True):
    """The den disagrees and need not agree, so the mayor enters this member's pick."""

    night: int
    seat: Seat


class FirstPick(Cue, frozen=True):
    """The den's picks are tied, so the mayor enters which of these was pointed at first."""

    night: int


class Answer(Cue, frozen=True):
    """Something that the mayor must tell one player in silence."""

    night: int
    finding: Finding | str
    """The finding or, if there is none, the `Effect` that their choice had, or `NOBODY`."""


class News(Cue, frozen=True):
    """Before dawn, the mayor says the same words as every night, and gives a silent sign."""

    night: int
    topic: str
    after: Awake
    awake: tuple[Seat, ...]
    about: tuple[Seat, ...]
    """Those of whom the news is true. It is empty on a night with no such news."""
    wakes: bool = True
    """False if the sign is a touch, for which nobody opens their eyes."""


# The end


class Over(Cue, frozen=True):
    view: View


class Stopped(Cue, frozen=True):
    pass


def tick(cue: Cue, least: int = 0, most: int | None = None) -> Script[tuple[Seat, ...] | str]:
    """Repeats the cue while the mayor ticks seats, until `NEXT` or until `most` are ticked.

    Returns the ticked seats or, if the mayor enters another word, that word.
    """
    ticked: tuple[Seat, ...] = ()
    while len(ticked) != most:
        offers = tuple(each for each in cue.offers if each != NEXT or len(ticked) >= least)
        entry = yield replace(cue, offers=offers, ticked=ticked)
        if entry == NEXT:
            break
        if isinstance(entry, str):
            return entry
        ticked = (*ticked, entry)
    return ticked
