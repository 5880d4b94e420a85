"""A table as it is stored: a lobby, a game in progress or a finished one."""

from enum import StrEnum

from msgspec import Raw, Struct

from igroteka.bot.delivery.items import Panel
from igroteka.bot.games import GAMES, Hosted
from igroteka.bot.settings import Settings
from igroteka.bot.store.codec import Document
from igroteka.bot.store.keys import Kind
from igroteka.bot.store.transaction import Transaction
from igroteka.bot.texts import Language, Texts, texts
from igroteka.engine.agents import Level
from igroteka.engine.game import PUBLIC, Audience, Seat, Setup, Viewer, hears


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Player(Struct, array_like=True):
    name: str
    user: int | None
    """None for a computer player, and for a person who has asked to be forgotten."""
    language: Language
    level: Level | None = None
    seated: int = 0
    """When they last took the seat. News of a departure that is older than this has come late."""


class Timing(Struct, omit_defaults=True):
    """The clock of one phase."""

    phase: str
    began: float
    deadline: float
    seconds: int
    """The time allowed, as players are told it."""
    audience: Audience = PUBLIC
    hold_limit: float = 0
    """Holds keep the phase open until then at most. Only a phase that has one can be extended."""
    held_until: float = 0
    ripe: bool = False
    extended: int = 0
    grace_until: float = 0
    """A delay too short to be worth an edit."""
    put_back: float = 0
    excused: bool = False
    remind_before: float | None = None
    awaited: Seat | None = None
    awaited_until: float | None = None
    """The reminder goes off early if that seat has not reacted by then."""
    reminded: bool = False

    @property
    def ends(self) -> float:
        return self.held_until if self.ripe else max(self.deadline, self.grace_until)

    @property
    def reminds(self) -> float | None:
        if self.reminded or self.remind_before is None:
            return None
        return min(self.deadline - self.remind_before, self.awaited_until or self.deadline)


class Table(Document, kw_only=True):
    kind = Kind.TABLE
    id: str
    game: str
    chat: int
    """The id that the chat is stored under, which outlives an upgrade to a supergroup."""
    thread: int | None = None
    language: Language
    chosen: dict[str, str] = {}
    """The group's settings, fixed when the game starts."""
    bot_name: str
    group_url: str | None = None
    opened: float
    opener: int | None = None
    stage: Stage = Stage.LOBBY
    players: list[Player] = []
    invited: dict[int, str] = {}
    """People who asked in the group for a seat, and may take it through the deep link."""
    banned: list[int] = []
    timing: Timing
    earlier: Timing | None = None
    """What those see who may not know of the current phase."""
    panels: list[Panel] = []
    reminder: Panel | None = None
    seed: int = 0
    state: Raw = Raw(b"null")
    steps: int = 0
    drafts: dict[Seat, str] = {}
    stop_votes: dict[int, float] = {}
    thinks: float | None = None
    """When the computer players are next asked to move."""
    wakes: float | None = None
    faults: int = 0
    exported: float = 0

    @property
    def hosted(self) -> Hosted:
        return GAMES[self.game]

    @property
    def settings(self) -> Settings:
        return Settings(self.chosen)

    @property
    def t(self) -> Texts:
        return texts(self.language)

    @property
    def solo(self) -> bool:
        return self.chat > 0

    @property
    def humans(self) -> dict[Seat, int]:
        return {seat: player.user for seat, player in enumerate(self.players) if player.user}

    @property
    def setup(self) -> Setup:
        computers = tuple(seat for seat, player in enumerate(self.players) if player.level)
        return Setup(len(self.players), self.seed, computers, self.settings.options(self.game))

    @property
    def timer(self) -> str:
        """Its name among the due work, which says where to turn if it cannot be read."""
        return f"{self.id}:{self.chat}:{self.thread or 0}"

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat, p in enumerate(self.players) if p.user == user), None)

    def predates(self, date: float, user: int | None = None) -> bool:
        """The table, and this person's seat at it, were there by a date of Telegram's."""
        seat = None if user is None else self.seat_of(user)
        return date >= (int(self.opened) if seat is None else self.players[seat].seated)

    def timing_for(self, viewer: Viewer) -> Timing:
        secret = not hears(viewer, self.timing.audience)
        return self.earlier if secret and self.earlier else self.timing

    def panel_of(self, viewer: Viewer) -> Panel | None:
        return next((panel for panel in self.panels if panel.viewer == viewer), None)

    def address(self, viewer: Viewer) -> tuple[int | None, int | None]:
        """The chat and topic where this viewer is shown things, if anywhere."""
        return (self.chat, self.thread) if viewer is PUBLIC else (self.players[viewer].user, None)


def save(tx: Transaction, table: Table) -> None:
    """Write the table together with the time at which it next needs attention."""
    wakes = None
    if table.stage is not Stage.OVER:
        moments = (table.timing.ends, table.timing.reminds, table.thinks)
        wakes = min(moment for moment in moments if moment is not None)
    if wakes != table.wakes:
        table.wakes = wakes
        tx.schedule(table.timer, wakes)
    tx.save(table.id, table)
