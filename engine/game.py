"""The one protocol that every game implements.

A game's state is seen by its engine and by the store, and by nothing else. Screens and computer
players get a view and the events addressed to them: that gate is what keeps secrets.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

S = TypeVar("S")  # state
M = TypeVar("M")  # move
E = TypeVar("E")  # event
V_co = TypeVar("V_co", covariant=True)  # view

Seat: TypeAlias = int
Viewer: TypeAlias = Seat | None
Audience: TypeAlias = tuple[Seat, ...] | None

PUBLIC: None = None
"""As a viewer, someone with no seat. As an audience, everyone."""


class Setup(Struct, frozen=True):
    players: int
    seed: int
    computers: tuple[Seat, ...] = ()
    options: dict[str, str] = {}
    """Choices from `Game.options`. A missing one has its default; an unknown one is ignored."""
    edition: int = 1
    """Of the rules. A game is played, and replayed, by the one that it began under."""


class Play(Struct, Generic[M], frozen=True, tag="play", omit_defaults=True):
    seat: Seat
    move: M
    by_computer: bool = False


class Timeout(Struct, frozen=True, tag="timeout", omit_defaults=True):
    """The phase is over: its deadline came, or it was ripe and its hold ran out."""

    excused: bool = False
    """The delay was the host's, so nobody counts as idle or absent."""


class Leave(Struct, frozen=True, tag="leave"):
    """From a seat that is out already, it gives up whatever the phase still awaits of it."""

    seat: Seat


class Return(Struct, frozen=True, tag="return"):
    """The owner of a seat that the computer has been playing takes it back."""

    seat: Seat


class Presence(Struct, frozen=True, tag="presence"):
    """Someone in `Phase.unheard` has written to the table, so they are not idle."""

    seat: Seat


class Stop(Struct, frozen=True, tag="stop"):
    """End the game now, without a result."""


Input: TypeAlias = Play[M] | Timeout | Leave | Return | Presence | Stop


class Refusal(Exception):
    """An input that the rules do not allow. The reason and facts are shown to whoever tried."""

    def __init__(self, reason: StrEnum, **facts: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class Told(Struct, Generic[E], frozen=True, array_like=True):
    """An event and who may know of it."""

    event: E
    audience: Audience


class Step(Struct, Generic[S, E], frozen=True):
    """What an input led to. Whatever changes in someone's view comes with an event they get."""

    state: S
    events: tuple[Told[E], ...]
    hold: int = 0
    """Seconds that the current phase must still last, for someone to answer."""


class Timer(Struct, frozen=True):
    """A default time limit, which a group's settings may stretch."""

    base: int
    per_player: int = 0

    def seconds(self, players: int = 0) -> int:
        return self.base + self.per_player * players


class Phase(Struct, frozen=True):
    """The decision that the game is waiting for."""

    id: str
    """Up to 8 of `a-z0-9`, never repeated in a game. It goes on buttons, so it tells no secret."""
    timer: str
    seconds: int
    computers: tuple[Seat, ...] = ()
    """Seats that a computer may move for now."""
    audience: Audience = PUBLIC
    """Who may know that this phase has begun; the others still see the one before."""
    ripe: bool = False
    """Nothing but a hold keeps the phase open, so it times out as soon as that has passed."""
    max_hold: int = 0
    """Seconds that holds may add to the deadline in all."""
    unattended: bool = False
    """No human can take part any more, so the rest is played out at once."""
    awaited: tuple[Seat, ...] = ()
    """Whose move it waits for, computers included. Nobody's once it is ripe."""
    answered: tuple[Seat, ...] = ()
    """Their answer stands at the deadline, so they are not late even if they are still awaited."""
    discreet: bool = False
    """Who is awaited, and how many, is a secret: each may be told only of themselves."""
    open_ended: bool = False
    """The players bring it to an end themselves, so a table may play it with no clock."""
    unheard: tuple[Seat, ...] = ()
    """People who will count as idle unless they move or show their `Presence`."""


class Standing(StrEnum):
    PLAYING = "playing"
    AWAY = "away"  # the computer holds the seat, and its owner may return
    OUT = "out"


class Voice(Struct, frozen=True):
    """Whom a person may talk to right now."""

    aloud: bool = True
    """They may write in the group."""
    channel: str | None = None
    """The private relay that carries what they write to the bot; if `aloud`, to the whole table."""
    listeners: tuple[Seat, ...] = ()
    """The others on that relay."""


class SeatResult(Struct, frozen=True, omit_defaults=True):
    won: bool
    team: str | None = None
    role: str | None = None
    score: int | None = None
    """Points; none in a game without them, and for a player who forfeited."""
    feats: tuple[str, ...] = ()
    """Achievements earned in this game, from `Game.feats`."""


class Outcome(Struct, frozen=True):
    """How a game ended. Nobody has won a draw; a stopped or abandoned game has no results."""

    results: tuple[SeatResult, ...] = ()


class Game(Protocol[S, M, E, V_co]):
    name: str
    edition: int
    """The newest, which new games get. It rises when a deck or a ruling changes."""
    min_players: int
    max_players: int
    usual_players: int
    """The size of a solo game."""
    secret_roles: bool
    """Players are told their roles and prompted in private, so the bot must reach them there."""
    options: Mapping[str, tuple[str, ...]]
    """What a group may choose, each with its values; the first is the default."""
    timers: Mapping[str, Timer]
    feats: tuple[str, ...]

    # The types that msgspec decodes stored games with.
    state_type: type[S]
    move_type: Any
    event_type: Any

    def start(self, setup: Setup) -> Step[S, E]: ...

    def legal_moves(self, state: S, seat: Seat) -> Sequence[M]: ...

    def apply(self, state: S, action: Input[M]) -> Step[S, E]:
        """Raises `Refusal`. Timeouts alone, however many are excused, bring any game to an end."""

    def view(self, state: S, viewer: Viewer) -> V_co: ...

    def phase(self, state: S) -> Phase:
        """Only for a game with no outcome yet."""

    def standing(self, state: S, seat: Seat) -> Standing: ...

    def voice(self, state: S, viewer: Viewer) -> Voice: ...

    def outcome(self, state: S) -> Outcome | None: ...

    def forfeits(self, state: S) -> Mapping[Seat, SeatResult]:
        """The losses of those who have left the game, whether or not it has ended."""

    def under_way(self, state: S) -> bool:
        """Enough has been played that beating someone who leaves now is worth something."""


def hears(viewer: Viewer, audience: Audience) -> bool:
    return audience is PUBLIC or viewer in audience


def visible(events: Iterable[Told[E]], viewer: Viewer) -> list[E]:
    """The events that this viewer may know of."""
    return [told.event for told in events if hears(viewer, told.audience)]
