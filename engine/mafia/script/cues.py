"""The steps of the script. Each is one screen, and says which entries it takes."""

from collections.abc import Generator
from typing import Final, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat
from engine.mafia.events import Event, Finding
from engine.mafia.moves import Ballot
from engine.mafia.roles import Role
from engine.mafia.state import Player, Tally
from engine.mafia.view import View

T = TypeVar("T")
Entry: TypeAlias = Seat | str
"""A player, a role, an ability or one of these words."""
NEXT: Final = "next"
NOBODY: Final = "nobody"
CARDS: Final = "cards"
PHONE: Final = "phone-with-code"
PHONE_WITHOUT_CODE: Final = "phone"
"""No longer offered, but a game that an earlier release stored may have it."""
PEEK: Final = "peek"
LEAVE: Final = "leave"
STOP: Final = "stop"
DIGITS: Final = tuple("1234567890")

Caller: TypeAlias = Role | None
"""Who is awake at night: a role, or none for the den."""


class Cue(Struct, frozen=True, kw_only=True):
    offers: tuple[Entry, ...] = (NEXT,)
    ticked: tuple[Seat, ...] = ()
    """The names marked on this screen so far: the last entries."""
    players: tuple[Player, ...] = ()
    """Empty until the phone is in the mayor's hands for good."""
    undoable: bool = True
    """The entry that led here may be taken back."""


Script: TypeAlias = Generator[Cue, Entry, T]


# Dealing


class Deck(Cue, frozen=True):
    roles: tuple[Role, ...]


class WhichCard(Cue, frozen=True):
    seat: Seat


class Code(Cue, frozen=True):
    """The mayor learns the code, before the phone goes round."""

    code: str


class Peek(Cue, frozen=True):
    """The phone is with this player, who may see the role once."""

    seat: Seat
    role: Role


class HandOver(Cue, frozen=True):
    seen: Seat
    to: Seat | None
    """None for the mayor."""


class Unlock(Cue, frozen=True):
    """Whoever holds the phone after the deal must enter the mayor's code."""

    typed: int
    """Digits of this guess so far."""
    wrong: int
    """Guesses so far."""


class Opening(Cue, frozen=True):
    pass


class Meeting(Cue, frozen=True):
    """The den see each other."""

    den: tuple[Seat, ...]


# The day


class Morning(Cue, frozen=True):
    day: int
    after: Caller
    events: tuple[Event, ...] = ()


class Talk(Cue, frozen=True):
    view: View


class WhoLeaves(Cue, frozen=True):
    pass


class Left(Cue, frozen=True):
    events: tuple[Event, ...]


class Hands(Cue, frozen=True):
    view: View
    ballot: Ballot


class Verdict(Cue, frozen=True):
    day: int
    tally: Tally
    events: tuple[Event, ...]


# The night


class Dusk(Cue, frozen=True):
    night: int


class Call(Cue, frozen=True):
    night: int
    who: Caller
    awake: tuple[Seat, ...]
    after: tuple[Caller, ...]
    """Those called earlier tonight."""
    abilities: tuple[str, ...] = ()
    """If the player must first choose among several abilities, their names."""
    targets: int = 1
    """How many players they point at."""


class Aim(Cue, frozen=True):
    """At whom, once a role with several abilities has chosen one."""

    night: int
    role: Role
    ability: str


class SecondPick(Cue, frozen=True):
    night: int
    nick: Seat


class Answer(Cue, frozen=True):
    """Something that the mayor must tell one player in silence."""

    night: int
    finding: Finding | str
    """What they learn or, if they learn nothing, the effect that their choice had."""


# The end


class Over(Cue, frozen=True):
    view: View


class Stopped(Cue, frozen=True):
    pass


def tick(cue: Cue, least: int = 0, most: int | None = None) -> Script[tuple[Seat, ...] | str]:
    """Names, until the mayor goes on or there are `most`; or any other word that is entered."""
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
