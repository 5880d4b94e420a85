"""What a screen knows about the table besides the view: who sits where, and the time."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup, escape
from msgspec import Struct

from bot.telegram.buttons import Explain, Move, PrivatePanel
from bot.telegram.messages import Button, Style
from bot.wording import durations
from bot.wording.texts import Texts
from engine.game import Seat, Viewer


class VenueTraits:
    """What a screen may ask about where the game is played. The defaults describe a group."""

    has_group_chat = True
    """Public messages go to a shared chat. If not, they go to each player's private chat."""
    has_one_reader = False
    """One person plays against computer players and reads every message, public or private."""


class PaceTraits:
    """What a screen may ask about how the game is timed. The defaults describe a live game."""

    has_curfew = True
    """Players are asked to keep silent in the group at night."""
    has_long_turns = False
    """Phases last hours, so the others may wait a long time for each decision."""
    talk_is_typed = True
    """Players talk by typing, and the bot relays private lines. If not, they talk aloud."""


class Scene(Struct, frozen=True):
    t: Texts
    viewer: Viewer
    names: tuple[str, ...]
    """By seat: plain, short, visible and all different. A computer player's begins with 🤖."""
    users: tuple[int | None, ...]
    """By seat: the Telegram id, or none for a computer player."""
    options: Mapping[str, str] = {}
    table: str = ""
    phase: str = ""
    deadline: float = 0
    seconds: int = 0
    """How long the phase lasts, counting any time added to it; 0 if no clock is running."""
    paused: bool = False
    reminded: bool = False
    """This phase's reminder has gone off."""
    venue: VenueTraits = VenueTraits()
    pace: PaceTraits = PaceTraits()
    barred: tuple[Seat, ...] = ()
    """Those whom an admin has removed, who cannot take their seat back."""
    draft: str = ""
    """The half-made choice of the one person who sees this, if it is only one."""
    reader: Seat | None = None
    """In a room, whose own copy of the public panel this is."""
    group_url: str | None = None
    bot_url: str | None = None

    @property
    def untimed(self) -> bool:
        """The players may take as long as they like over this phase, and no pause is on."""
        return not (self.seconds or self.paused)

    @property
    def private_panel_url(self) -> str | None:
        """Opens the viewer's private panel."""
        return self.bot_url and PrivatePanel(self.table).link(self.bot_url.rpartition("/")[2])

    def name(self, seat: Seat) -> Markup:
        return escape(self.names[seat])

    def listed(self, seats: Iterable[Seat]) -> Markup:
        return Markup(", ").join(self.names[seat] for seat in seats)

    def mention(self, seat: Seat) -> Markup:
        """The name as a link, which notifies its owner in a new message."""
        return mention(self.names[seat], self.users[seat])

    def button(self, label: str, action: str, style: Style | None = None) -> Button:
        """A button for this phase only. Its action, up to 32 ASCII characters, goes to `tap`."""
        return Move(self.table, self.phase, action).button(label, style)

    def info_button(self, label: str, topic: str) -> Button:
        """A button that never goes stale. Its topic goes to `explain`."""
        return Explain(self.table, topic).button(label)

    def due(self) -> Markup:
        """When the phase ends, to follow a word such as "ends": "in 2 minutes"."""
        return countdown(self.t, self.deadline, self.seconds)


def mention(name: str, user: int | None) -> Markup:
    if not user:
        return escape(name)
    return Markup('<a href="tg://user?id={}">{}</a>').format(user, name)


def countdown(t: Texts, deadline: float, seconds: int) -> Markup:
    """A relative time that Telegram keeps current; older clients show the whole time allowed."""
    fallback = t("time-within", seconds=seconds)
    if seconds >= 10 * durations.MINUTE:
        fallback = t("time-within-long", length=durations.tell(t, seconds))
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(round(deadline), fallback)
