"""The protocol for a game's screens: its messages, buttons and rules pages.

Screens are pure. They get a viewer's view and events, never the state. The public viewer's output
goes to the group, and a seat's to that player's private chat, protected from forwarding.

The bot also looks up these texts, where `game` is the game's name:

    game-title, game-pitch, game-command    its name; a one-line description; its menu entry
    game-option-KEY, game-option-KEY-VALUE  for each option, the engine's and the screens'
    game-options-about                      explains the options in the settings menu
    game-section-NAME, ...-NAME-about       for each section of its settings, if it has any
    game-topics                             search words for its rules' pages and short answers
    game-tip-NAME                           for each of its `Tips`, if it has any
    game-timer-NAME                         for each timer
    game-feat-ID, game-feat-ID-about        for each achievement
    game-team-TEAM, game-role-ROLE          for each team and role that a result may name
    game-relay-CHANNEL ($name, $text)       a relayed line, as its listeners get it
    game-relay-CHANNEL-sent                 the confirmation that its writer gets
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from bot.screens.scene import Scene
from bot.screens.speech_log import PhrasingsByDay
from bot.telegram.messages import Button, Message, Picture
from bot.wording.texts import Texts
from engine.game import E, Input, M, Refusal, Seat

V = TypeVar("V")
V_contra = TypeVar("V_contra", contravariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
EDITION = "edition"
PLAYERS = "players"


class Reaction(Struct, Generic[M], frozen=True):
    """The result of a tap: a toast, and possibly an input for the engine."""

    toast: str
    """Plain text, up to 200 characters. It is not shown if the engine refuses the action."""
    action: Input[M] | None = None
    draft: str = ""
    """A partly made choice. It is passed back with this player's next tap in the same phase."""
    alert: bool = False


@dataclass(frozen=True, slots=True)
class Reminder:
    """The reminder of a phase. A phase has at most one."""

    before: int
    """It is sent this many seconds before the deadline."""
    message: Message | None = None
    """Posted in the group, and deleted when the phase ends.

    If it is None, the panel is posted again at the bottom of the chat instead.
    """
    seat: Seat | None = None
    after: int | None = None
    """If `seat` has tapped nothing this many seconds into the phase, the reminder is sent then."""


@dataclass(frozen=True, slots=True)
class RulesPage:
    text: Markup
    links: Sequence[Sequence[tuple[str, str]]] = ()
    """Rows of buttons: a label, and the page it opens (up to 20 of `a-z0-9_`)."""
    picture: Picture | None = None


@dataclass(frozen=True, slots=True)
class PlayedPhase(Generic[V, E]):
    """A phase that computer players played alone, in a game that is now over."""

    before: V
    """The public view before it."""
    events: Sequence[E]
    """All of its events, the secret ones too."""
    after: V


@dataclass(frozen=True, slots=True)
class PlayedOut(Generic[V, E]):
    """The part of a finished game that computer players played alone."""

    phases: Sequence[PlayedPhase[V, E]]
    final: V
    """The public view at the game's end."""
    phrasings: PhrasingsByDay
    """The wordings that were chosen for their lines."""


@dataclass(frozen=True, slots=True)
class Tip:
    text: Markup
    off: Button
    """The button that turns tips off."""

    def added_to(self, message: Message, gap: bool = True) -> Message:
        """Returns the message with the tip under its text, and the button in a new last row."""
        below = ("\n\n" if gap else "\n") + str(self.text)
        picture = message.picture
        if picture and picture.fallback:
            picture = replace(picture, fallback=f"{picture.fallback}{below}")
        return Message(f"{message.text}{below}", (*message.keyboard, (self.off,)), picture)


class Tips(Protocol[V_contra]):
    """Short advice for a person's first solo games. The bot shows each tip once."""

    names: tuple[str, ...]

    def suitable(self, view: V_contra) -> Sequence[str]:
        """Returns the tips that suit this player's view now, the most useful first."""

    def panel(self, scene: Scene, view: V_contra, tip: Tip) -> Message | None:
        """Returns the viewer's panel with the tip on it.

        Returns None if the tip belongs on another panel, or would not fit a phone's screen.
        """


class Chronicle(Protocol):
    """The story of a finished game, from its final public view and all of its public events.

    There is always at least one page.
    """

    def highlights(self, scene: Scene) -> Markup:
        """Returns a few lines for the result's text: what its picture tells beyond the result."""

    def pictures(self, scene: Scene) -> list[Picture]:
        """Returns it as pictures. The first goes with the result, and a button opens the rest."""

    def texts(self, scene: Scene) -> list[Markup]:
        """Returns it in words. Each page must fit a message, with a line to spare."""


class Screens(Protocol[V_contra, M, E_contra]):
    options: Mapping[str, tuple[str, ...]]
    """Like `Game.options`, for choices that only change what is shown."""
    minor_events: tuple[type, ...]
    """Event types that are never narrated and change no panel's key.

    For a step with only these, the bot need not compute any view.
    """

    @property
    def chronicle(self) -> Callable[[V_contra, Sequence[E_contra]], Chronicle] | None:
        """Makes a finished game's chronicle. None if the result is all there is to tell."""

    def narrate(self, scene: Scene, view: V_contra, events: Sequence[E_contra]) -> list[Message]:
        """Returns one step's notices: public events for the group, private ones for a seat.

        They are posted before any panel that the step opens, and merged if they fit in one message.
        A notice with buttons is never merged, and nor are two with pictures.
        """

    def panel_key(self, view: V_contra) -> str | None:
        """Returns the key of the viewer's panel, or None if they have none.

        A new key closes the old panel. It is up to 8 of `a-z0-9`. The bot asks for it when the
        phase changes or the viewer gets an event.
        """

    def private_panel_key(self, view: V_contra) -> str | None:
        """Like `panel_key`, for the private panel, which a player gets only on request.

        Once open, that panel follows this key until it is None.
        """

    def private_panel_draft(self, view: V_contra) -> str:
        """Returns the draft that the private panel starts with when opened by its link."""

    def panel(self, scene: Scene, view: V_contra) -> Message:
        """Returns the viewer's panel. The message is edited only if this has changed."""

    def closed_panel(
        self, scene: Scene, before: V_contra, after: V_contra, events: Sequence[E_contra]
    ) -> Message | None:
        """Returns the final content of a panel that this step closes, or None to delete it."""

    def card(self, scene: Scene, view: V_contra) -> Message | None:
        """Returns the viewer's secret role card, for `/role`."""

    def tap(self, scene: Scene, view: V_contra, action: str, draft: str) -> Reaction[M] | None:
        """Handles a player's tap in the current phase. Returns None for an unknown action."""

    def explain(self, scene: Scene, view: V_contra, topic: str) -> str | None:
        """Returns the alert for an info button: plain text, up to 200 characters.

        The viewer may be a player or an onlooker.
        """

    def refusal(self, scene: Scene, refusal: Refusal) -> str:
        """Returns why the engine refused a move: plain text, up to 200 characters."""

    def reminder(self, scene: Scene, view: V_contra) -> Reminder | None:
        """Returns the current phase's reminder, if it has one. `view` is the public view."""

    def result(self, scene: Scene, view: V_contra) -> Markup:
        """Returns the result, from the public view. The bot adds the trophy and the buttons."""

    def retell(self, scene: Scene, event: E_contra) -> str | None:
        """Returns plain text about any event, even a secret one, for `igroteka replay`."""

    def rules(self, t: Texts, page: str, options: Mapping[str, str]) -> RulesPage | None:
        """Returns a page of `/rules`, or None if it is unknown. The first page is named "".

        For a running game, `options` also has its `EDITION` and its number of `PLAYERS`.
        """

    def rules_words(self, t: Texts) -> Mapping[str, str]:
        """Maps each word that may follow `/rules` in this language to the page that it opens."""

    def draw(self, spec: str) -> bytes:
        """Returns the JPEG for a `Picture`. It is called in a worker process."""
