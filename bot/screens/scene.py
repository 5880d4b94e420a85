"""What a screen knows about the table besides the view: who sits where, and the time."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup, escape
from msgspec import Struct

from bot.screens.story import Story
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
    """By seat: plain text, short, visible and all different. A computer player's begins with 🤖."""
    users: tuple[int | None, ...]
    """By seat: the Telegram id, or None for a computer player."""
    options: Mapping[str, str] = {}
    table: str = ""
    phase: str = ""
    deadline: float = 0
    seconds: int = 0
    """How long the phase lasts, counting any time added to it; 0 if no clock is running."""
    paused: bool = False
    reminded: bool = False
    """This phase's reminder has been sent."""
    venue: VenueTraits = VenueTraits()
    pace: PaceTraits = PaceTraits()
    barred: tuple[Seat, ...] = ()
    """The seats whose players an admin has removed, and who cannot take them back."""
    draft: str = ""
    """The half-made choice of the person who sees this message, if only one person does."""
    reader: Seat | None = None
    """Where each player has their own copy of the public panel, the seat that this copy is for."""
    group_url: str | None = None
    bot_url: str | None = None
    story: Story = Story()
    """Which lines the narrator and the computer players have been given."""
    parting_lines: Mapping[Seat, str] = {}
    """For a notice that is narrated again: the plain text that players have left for it."""

    @property
    def untimed(self) -> bool:
        """This phase has no time limit, and the game is not paused."""
        return not (self.seconds or self.paused)

    @property
    def private_panel_url(self) -> str | None:
        """The deep link that opens the viewer's private panel."""
        return self.bot_url and PrivatePanel(self.table).link(self.bot_url.rpartition("/")[2])

    def name(self, seat: Seat) -> Markup:
        return escape(self.names[seat])

    def listed(self, seats: Iterable[Seat]) -> Markup:
        return Markup(", ").join(self.names[seat] for seat in seats)

    def mention(self, seat: Seat) -> Markup:
        """Returns the name as a link, which notifies its owner if it is in a new message."""
        return mention(self.names[seat], self.users[seat])

    def button(self, label: str, action: str, style: Style | None = None) -> Button:
        """A button for this phase only. Its action, up to 32 ASCII characters, goes to `tap`."""
        return Move(self.table, self.phase, action).button(label, style)

    def info_button(self, label: str, topic: str) -> Button:
        """A button that never goes stale. Its topic goes to `explain`."""
        return Explain(self.table, topic).button(label)

    def due(self) -> Markup:
        """Returns when the phase ends, such as "in 2 minutes", to follow a word such as "ends"."""
        return countdown(self.t, self.deadline, self.seconds)


def mention(name: str, user: int | None) -> Markup:
    if not user:
        return escape(name)
    return Markup('<a href="tg://user?id={}">{}</a>').format(user, name)


def countdown(t: Texts, deadline: float, seconds: int) -> Markup:
    """Returns a relative time that Telegram keeps current. Older clients show the time allowed."""
    fallback = t("time-within", seconds=seconds)
    if seconds >= 10 * durations.MINUTE:
        fallback = t("time-within-long", length=durations.tell(t, seconds))
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(round(deadline), fallback)
