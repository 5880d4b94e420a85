"""The protocol that every game implements.

Only a game's engine and the store see its state. Screens and computer players get a view and the
events addressed to them, which is how secrets are kept.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct

S = TypeVar("S")  # state
M = TypeVar("M")  # move
E = TypeVar("E")  # event
V_co = TypeVar("V_co", covariant=True)  # view

Seat: TypeAlias = int
Viewer: TypeAlias = Seat | None
Audience: TypeAlias = tuple[Seat, ...] | None

PUBLIC: None = None
"""As a viewer, it means someone with no seat. As an audience, it means everyone."""


class Setup(Struct, frozen=True):
    """Everything that determines how a game starts. It is stored."""

    players: int
    seed: int
    computers: tuple[Seat, ...] = ()
    options: dict[str, str] = {}
    """Values for `Game.options`. A missing option has its default; an unknown one is ignored."""
    edition: int = 1
    """The version of the rules. A game is played and replayed under the edition it began with."""


class Play(Struct, Generic[M], frozen=True, tag="play", omit_defaults=True):
    """A player makes a move."""

    seat: Seat
    move: M
    by_computer: bool = False


class Timeout(Struct, frozen=True, tag="timeout", omit_defaults=True):
    """Ends the phase: its deadline has come, or it is `ripe` and any `Step.hold` has run out."""

    excused: bool = False
    """True if the bot caused the delay. Then nobody counts as idle or absent."""


class Leave(Struct, frozen=True, tag="leave"):
    """A player leaves the game.

    If they are already out, they give up whatever the phase still waits for from them.
    """

    seat: Seat


class Return(Struct, frozen=True, tag="return"):
    """A person takes back their seat, which the computer has been playing."""

    seat: Seat


class Presence(Struct, frozen=True, tag="presence"):
    """A player in `Phase.inactive` has written in the chat, so they do not count as idle."""

    seat: Seat


class Stop(Struct, frozen=True, tag="stop"):
    """Ends the game now, without a result."""


Input: TypeAlias = Play[M] | Timeout | Leave | Return | Presence | Stop


class Refusal(Exception):
    """Raised for an input that the rules do not allow. The player is shown its reason and facts."""

    def __init__(self, reason: StrEnum, **facts: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class Told(Struct, Generic[E], frozen=True, array_like=True):
    """An event and its audience: the seats that may know of it."""

    event: E
    audience: Audience


class Step(Struct, Generic[S, E], frozen=True):
    """The result of one input: the new state and the events.

    If a player's view changes, the step must include an event that is addressed to them.
    """

    state: S
    events: tuple[Told[E], ...]
    hold: int = 0
    """The current phase must last at least this many more seconds, so that someone can answer."""


class Timer(Struct, frozen=True):
    """A phase's default time limit in seconds. A group's settings may scale it."""

    base: int
    per_player: int = 0

    def seconds(self, players: int = 0) -> int:
        return self.base + self.per_player * players


class Phase(Struct, frozen=True):
    """Describes the decision that the game is waiting for."""

    id: str
    """Up to 8 of `a-z0-9`, unique within a game. It goes on buttons, so it must hold no secret."""
    timer: str
    """A key of `Game.timers`."""
    seconds: int
    computers: tuple[Seat, ...] = ()
    """The seats that a computer player may move for now."""
    audience: Audience = PUBLIC
    """Who may know that this phase has begun. Everyone else still sees the previous phase."""
    ripe: bool = False
    """True if nobody is awaited, so the phase times out as soon as any `Step.hold` has passed."""
    max_hold: int = 0
    """The most seconds that all of this phase's holds together may add to its deadline."""
    unattended: bool = False
    """True if no person can take part any more, so the rest of the game is played out at once."""
    awaited: tuple[Seat, ...] = ()
    """The seats whose move is awaited, computer players included. Empty once it is `ripe`."""
    answered: tuple[Seat, ...] = ()
    """Seats whose current move will count at the deadline. They are not late, even if awaited."""
    discreet: bool = False
    """True if it is secret who is awaited and how many. A player is told only about themselves."""
    open_ended: bool = False
    """True if the players end the phase themselves, so a table may play it with no time limit."""
    inactive: tuple[Seat, ...] = ()
    """People who will count as idle unless they make a move or a `Presence` is applied for them."""
    first: tuple[Seat, ...] = ()
    """Those of `computers` to ask before the rest, because a person waits to see their move.

    It may follow from secret roles, so it must never be shown.
    """


class Standing(StrEnum):
    """Whether a player is still taking part in the game."""

    PLAYING = "playing"
    AWAY = "away"  # the computer plays the seat, and the person may return
    OUT = "out"


class Voice(Struct, frozen=True):
    """Where a person may talk right now."""

    aloud: bool = True
    """True if they may write in the group."""
    channel: str | None = None
    """The name of the relay that forwards what they write to the bot in private, if any.

    If `aloud` is also true, it forwards to the whole table.
    """
    listeners: tuple[Seat, ...] = ()
    """The other seats that receive this relay."""


class SeatResult(Struct, frozen=True, omit_defaults=True):
    won: bool
    team: str | None = None
    role: str | None = None
    score: int | None = None
    """None in a game without points, and for a player who forfeited."""
    feats: tuple[str, ...] = ()
    """Achievements earned in this game, from `Game.feats`. A computer player may be given none."""
    idle: bool = False
    """True for a person who took little or no part, but did not forfeit the game."""


class Milestone(Struct, frozen=True):
    """An achievement for many games: a count in a person's results has to reach `goal`."""

    goal: int
    counts: Literal["games", "wins", "streak", "roles_played", "roles_won"]
    team: str | None = None
    """If set, only the games or wins on this team are counted."""
    roles: tuple[str, ...] = ()
    """If any are given, only these roles are counted."""


class Outcome(Struct, frozen=True):
    """The results of a finished game, by seat.

    In a draw no side has won. A stopped or abandoned game has no results.
    """

    results: tuple[SeatResult, ...] = ()


class Game(Protocol[S, M, E, V_co]):
    """A game's rules. Every method is pure: it has no I/O, no clock and no unseeded randomness."""

    name: str
    edition: int
    """The newest version of the rules, which new games get. A new deck or ruling raises it."""
    min_players: int
    max_players: int
    usual_players: int
    """The default number of players in a solo game."""
    secret_roles: bool
    """True if roles and prompts are sent in private, so the bot must reach each player there."""
    options: Mapping[str, tuple[str, ...]]
    """The options that a group may set, each with its allowed values. The first is the default."""
    timers: Mapping[str, Timer]
    feats: tuple[str, ...]
    """The ids of the game's achievements, including its milestones."""
    milestones: Mapping[str, Milestone]
    roles: tuple[str, ...]
    """Every role that a result may name, in the order of a person's album."""

    # The types that msgspec decodes stored games with.
    state_type: type[S]
    move_type: Any
    event_type: Any

    def start(self, setup: Setup) -> Step[S, E]: ...

    def legal_moves(self, state: S, seat: Seat) -> Sequence[M]: ...

    def apply(self, state: S, action: Input[M]) -> Step[S, E]:
        """Applies an input, or raises `Refusal`.

        Timeouts alone must bring any game to an end, however many of them are excused.
        """

    def view(self, state: S, viewer: Viewer) -> V_co:
        """Returns what the viewer may know of the state."""

    def phase(self, state: S) -> Phase:
        """Returns the current phase. Call it only for a game that has no outcome yet."""

    def phase_id(self, state: S) -> str:
        """Returns `phase(state).id`, without the cost of working out the rest of the phase."""

    def standing(self, state: S, seat: Seat) -> Standing: ...

    def voice(self, state: S, viewer: Viewer) -> Voice: ...

    def outcome(self, state: S) -> Outcome | None:
        """Returns the results, or None while the game goes on."""

    def forfeits(self, state: S) -> Mapping[Seat, SeatResult]:
        """Returns the losses of those who have left the game, whether or not it has ended."""

    def under_way(self, state: S) -> bool:
        """Whether enough has been played that a win over someone who leaves now should count."""


def hears(viewer: Viewer, audience: Audience) -> bool:
    return audience is PUBLIC or viewer in audience


def visible(events: Iterable[Told[E]], viewer: Viewer) -> list[E]:
    """Returns the events that this viewer may know of."""
    return [told.event for told in events if hears(viewer, told.audience)]
