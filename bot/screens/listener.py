"""The protocols for a game that responds to what players type. They must be pure.

A line is understood, and makes moves or gets an answer; or it is half understood, and gets a
question back; or it is not understood. It is never taken for another line.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from markupsafe import Markup

from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard
from engine.game import M, Refusal, Seat

V_contra = TypeVar("V_contra", contravariant=True)

OFFERED = "offered"
"""Begins the `Typed.question` of a player just offered moves. Their actions follow, with spaces."""


class Place(Enum):
    """Where a line is typed, and so who reads it."""

    ALONE = auto()  # in private, to the computer players and no other person
    ASIDE = auto()  # in private, to the bot only: the table talks elsewhere, or not at all
    RELAYED = auto()  # in private, and passed on to other people
    ALOUD = auto()  # in a group chat, for all its members


@dataclass(frozen=True, slots=True)
class Typed:
    """A message that a player typed. It is never stored or logged."""

    text: str = field(repr=False)
    place: Place
    usernames: tuple[str, ...] = ()
    """The players' usernames by seat, with "" for those who have none."""
    reply_to: Seat | None = None
    quoted: str = field(default="", repr=False)
    """The text of the message that it replies to."""
    to_bot: bool = False
    """In a group: it mentions the bot, or replies to it."""
    to_person: bool = False
    """In a group: it replies to someone else's message, and does not mention the bot."""
    undisturbed: bool = False
    """True if nobody has written in the group since this player's last line to the computers."""
    question: str = ""
    """The `Choice.meaning` of yes, if the player's last line got a question back in this phase."""
    turn: int = 0
    """How many of the player's private lines this phase has had, by which replies are varied."""


class Choice(NamedTuple):
    """A button under a question back. Only the player who is asked can use it, in this phase."""

    label: str
    meaning: str
    """Up to 40 ASCII characters, which go to `Listener.confirmed`."""


class Question(NamedTuple):
    text: Markup
    choices: Sequence[Choice]
    """The first one means yes."""


@dataclass(frozen=True, slots=True)
class Offer(Generic[M]):
    """A move that takes a tap. The player gets the button or, if the move is illegal, why not."""

    move: M
    button: Button
    text: Markup
    action: str = ""
    """One word by which the listener can offer the move again."""


@dataclass(frozen=True, slots=True)
class Response(Generic[M]):
    """What a line leads to. By default, nothing."""

    moves: Sequence[Sequence[M]] = ()
    """For each thing that it says, the moves that could express it. The first legal one is made."""
    text: Markup | None = None
    keyboard: Keyboard = ()
    recall: Callable[[Sequence[Any]], Markup] | None = None
    """Writes an answer from all of the game's public events, which are read only for this."""
    recalls_secrets: bool = False
    """`recall` gets the writer's private events too, so the reply must not go to a group."""
    footer: Markup | None = None
    """It follows `text` and what is recalled."""
    page: str | None = None
    """A page of the rules: the whole answer or, if there is a `text`, a button under it."""
    search: bool = False
    """The page that the line's words find, as they would after `/rules`, replaces `page`."""
    if_not_found: Markup | None = None
    """It is added to the reply if `search` finds no page."""
    short_answer: "Callable[[str], Response[M] | None] | None" = None
    """Answers a question of `GAME-topics` that the line's words find, in place of the page."""
    offers: Sequence[Offer[M]] = ()
    question: Question | None = None
    private: bool = False
    """The reply goes to the writer's private chat, even if they wrote in a group."""
    addressed: bool = False
    """The line was plainly for the bot or a computer, so even a group is told of a refusal."""
    repeated: bool = False
    """The question back that this confirms has been answered already."""

    @property
    def replies(self) -> bool:
        return self.page is not None or any((self.text, self.recall, self.offers, self.question))


class Guide(Protocol[V_contra, M]):
    def respond(self, scene: Scene, view: V_contra, typed: Typed) -> Response[M]:
        """Reads a line. `view` is its writer's, who may be out, and the game may be paused."""


class Listener(Guide[V_contra, M], Protocol[V_contra, M]):
    """A guide for a game whose computer players take part in the talk."""

    limit: str
    """The reason with which the engine refuses a player who has talked too much."""

    def confirmed(self, scene: Scene, view: V_contra, place: Place, meaning: str) -> Response[M]:
        """Responds to a tap on a `Choice`. A second tap must make no second move."""

    def continuing(self, move: M) -> M:
        """Marks the move as part of the same message as the move that has just been made."""

    def echo(self, scene: Scene, before: V_contra, after: V_contra, made: Sequence[M]) -> Markup:
        """Tells the writer in private which moves were made, unless an answer will show that."""

    def refusal(self, scene: Scene, view: V_contra, move: M, refusal: Refusal) -> Markup | None:
        """Words a refusal with the name of the player concerned. None keeps the usual words."""

    def warning(self, scene: Scene, before: V_contra, after: V_contra) -> Markup | None:
        """Warns a player whose line has brought them near the limit."""
