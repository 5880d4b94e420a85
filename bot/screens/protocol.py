"""What the host needs from a game's screens.

Screens are pure. They get a viewer's view and events, never the state. The public viewer's output
goes to the group, and a seat's to that player's private chat, protected from forwarding.

The host also looks up these texts, where `game` is the game's name:

    game-title, game-pitch, game-command    its name; a line on what it is; its menu entry
    game-option-KEY, game-option-KEY-VALUE  for each option, the engine's and the screens'
    game-options-about                      what they mean, for the settings menu
    game-section-NAME, ...-NAME-about       for each section of its settings, if it has any
    game-topics                             more words that find each page of its rules
    game-timer-NAME                         for each timer
    game-feat-ID, game-feat-ID-about        for each achievement
    game-team-TEAM, game-role-ROLE          for each team and role that a result may name
    game-relay-CHANNEL ($name, $text)       a relayed line, as its listeners get it
    game-relay-CHANNEL-sent                 what its writer is told
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from markupsafe import Markup

from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.texts import Texts
from engine.game import Input, M, Refusal, Seat

V_contra = TypeVar("V_contra", contravariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
EDITION = "edition"


@dataclass(frozen=True, slots=True)
class Reaction(Generic[M]):
    """What a tap comes to."""

    toast: str
    """Plain, up to 200 characters. Not shown if the engine refuses the action."""
    action: Input[M] | None = None
    draft: str = ""
    """A half-made choice, handed back with this player's next tap in the same phase."""
    alert: bool = False


@dataclass(frozen=True, slots=True)
class Reminder:
    """A phase's one reminder."""

    before: int
    """It goes off this many seconds before the deadline."""
    message: Message | None = None
    """Posted in the group and deleted when the phase ends. Without it, the panel comes down."""
    seat: Seat | None = None
    after: int | None = None
    """If that seat has tapped nothing this many seconds into the phase, it goes off then."""


@dataclass(frozen=True, slots=True)
class RulesPage:
    text: Markup
    links: Sequence[Sequence[tuple[str, str]]] = ()
    """Rows of buttons: a label, and the page it opens (up to 20 of `a-z0-9_`)."""


class Screens(Protocol[V_contra, M, E_contra]):
    options: Mapping[str, tuple[str, ...]]
    """Like `Game.options`, for choices that only change what is shown."""
    minor_events: tuple[type, ...]
    """Those that are never narrated and change no panel's key, so a step of them needs no view."""

    def narrate(self, scene: Scene, view: V_contra, events: Sequence[E_contra]) -> list[Message]:
        """Notices for one step: public events for the group, a seat's private ones for that seat.

        They are posted before any panel that the step opens, and merged where they fit. One
        with a picture or buttons is always a message of its own.
        """

    def panel_key(self, view: V_contra) -> str | None:
        """Names the viewer's live message, if they have one. A new key closes the old panel.

        Up to 8 of `a-z0-9`. It is asked when the phase changes or the viewer gets an event.
        """

    def private_panel_key(self, view: V_contra) -> str | None:
        """Like `panel_key`, for a panel that a seat gets only by asking. Once open, it follows
        this key until there is none."""

    def private_panel_draft(self, view: V_contra) -> str:
        """The draft that such a panel opens with, when the seat asks for it by the link."""

    def panel(self, scene: Scene, view: V_contra) -> Message:
        """The live message. It is edited only when this comes out different."""

    def closed_panel(
        self, scene: Scene, before: V_contra, after: V_contra, events: Sequence[E_contra]
    ) -> Message | None:
        """What a panel is left saying by the step that closes it, or none to delete it."""

    def card(self, scene: Scene, view: V_contra) -> Message | None:
        """The viewer's secret card, for `/role`."""

    def tap(self, scene: Scene, view: V_contra, action: str, draft: str) -> Reaction[M] | None:
        """A seated player's tap in the current phase; none if no button has such an action."""

    def explain(self, scene: Scene, view: V_contra, topic: str) -> str | None:
        """An alert, plain and up to 200 characters, for a player or an onlooker."""

    def refusal(self, scene: Scene, refusal: Refusal) -> str:
        """Why the engine said no: plain, up to 200 characters."""

    def reminder(self, scene: Scene, view: V_contra) -> Reminder | None:
        """From the public view."""

    def result(self, scene: Scene, view: V_contra) -> Markup:
        """How the game ended, from the public view. The host adds the trophy and the buttons."""

    def recap(self, scene: Scene, view: V_contra) -> list[Markup]:
        """Notices that follow the result."""

    def retell(self, scene: Scene, event: E_contra) -> str | None:
        """A plain line about any event, secret ones too, for the replay of a finished game."""

    def rules(self, t: Texts, page: str, options: Mapping[str, str]) -> RulesPage | None:
        """A page of the reference. The first is called "", and an unknown one is none.

        For a game in play, the options also give its `EDITION`.
        """

    def rules_words(self, t: Texts) -> Mapping[str, str]:
        """The names that people may ask for in this language, each with its page."""

    def draw(self, spec: str) -> bytes:
        """The JPEG for a `Picture`. It is called in another process."""
