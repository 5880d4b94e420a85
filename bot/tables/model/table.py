"""A table as it is stored: a lobby, then a running game, then a finished one."""

import math
from contextlib import suppress
from typing import Any, Self, TypeVar

from msgspec import Raw, Struct, field
from msgspec.structs import replace

from bot.community.settings import Settings, deck_key
from bot.delivery.items import Panel
from bot.games import GAMES, RegisteredGame
from bot.runtime.clock import Clock
from bot.screens.listener import Listener
from bot.screens.speech_log import PhrasingsByDay
from bot.screens.story import Story
from bot.store.codec import Document, Unreadable
from bot.store.compression import decompress
from bot.store.keys import Kind
from bot.tables.model.decline import Decline
from bot.tables.model.migration import from_format_1, from_format_2
from bot.tables.model.pace import LIVE, PACES, Pace
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.player import HeldSeat, Player
from bot.tables.model.venue import VENUES, Venue
from bot.telegram.messages import Message
from bot.wording.durations import DAY, HOUR
from bot.wording.texts import Language, Texts, texts
from engine.game import PUBLIC, Seat, Setup, Viewer, hears

T = TypeVar("T", bound="Table")

RENEW_EVERY = 2 * DAY
"""How often a table renews its keys. They last a week, so two renewals can be missed."""


class Pause(Struct, frozen=True):
    since: float
    until: float
    asked: bool
    """People asked for it. If not, the table paused by itself, and any player's move resumes it."""


class TalkState(Struct, frozen=True, omit_defaults=True):
    """What the bot has told one player about their typed lines. It counts only in its phase."""

    phase: str
    question: str = ""
    """What a yes would mean, if their last line got a question back. It is never their text."""
    told_of_limit: bool = False
    other_choices: tuple[str, ...] = ()
    """What the other buttons under that question mean."""
    turn: int = 0
    """How many of the lines that only the bot and the computer players read have been answered."""


class OpenNotice(Struct):
    """A public notice to which players may add their parting lines, until the phase ends."""

    step: int
    """The index of the record's entry that it narrates."""
    lines: dict[Seat, str] = {}

    def stamp(self, table: str) -> str:
        return f"{table}.{self.step}"


class WithheldResult(Struct):
    """A result that is counted, and waits to be posted while a lone player watches the rest."""

    message: Message
    tip: str = ""
    """The tip that is shown with their choice, if any."""
    until: float = 0


class Table(Document, kw_only=True, tag_field="stage"):
    kind = Kind.TABLE
    version = 3
    migrations = {1: from_format_1, 2: from_format_2}
    id: str
    game: str
    venue_name: str = field(name="venue")
    pace_name: str = field(name="pace", default=LIVE.name)
    hours: int | None = None
    """The length of each phase of a slow game, if its opener overrode the setting."""
    chat: int
    """The id that the chat is stored under, which stays the same after an upgrade to a supergroup.

    For a room, it is the opener's id.
    """
    thread: int | None = None
    """The forum topic, if any."""
    place: int | None = None
    """Where in the chat it was opened: a topic, a channel post's comments or a private topic."""
    language: Language
    chosen: dict[str, str] = {}
    """The group's settings, fixed when the game starts."""
    deck: str | None = None
    """The deck that was chosen for this table, in place of the one in `chosen`."""
    bot_name: str
    group_url: str | None = None
    title: str = ""
    """The group's title or the opener's name, to tell a person's tables apart."""
    opened: float
    players: list[Player] = []
    steps: int = 0
    """The number of entries in its record; 0 in a lobby."""

    def __post_init__(self) -> None:
        if self.venue_name not in VENUES or self.pace_name not in PACES:
            raise ValueError("unknown venue or pace")

    @classmethod
    def shapes(cls) -> Any:
        return Lobby | Running | Finished

    @property
    def venue(self) -> Venue:
        return VENUES[self.venue_name]

    @property
    def pace(self) -> Pace:
        return PACES[self.pace_name]

    @property
    def way_to_play(self) -> tuple[str, str, str]:
        """Equal for tables that have the same game, venue and pace."""
        return self.game, self.venue_name, self.pace_name

    @property
    def host(self) -> int | None:
        """The person who has an admin's rights at this table, or None if a group's admins do."""
        return self.chat if self.venue.opener_in_charge else None

    @property
    def registered(self) -> RegisteredGame:
        return GAMES[self.game]

    @property
    def settings(self) -> Settings:
        return Settings(
            self.chosen | {deck_key(self.game): self.deck} if self.deck else self.chosen
        )

    @property
    def t(self) -> Texts:
        """The texts in the table's language."""
        return texts(self.language)

    @property
    def has_timed_secrets(self) -> bool:
        """It sends secret prompts with short deadlines, which another table's could obscure."""
        return self.registered.game.secret_roles and not (self.pace.has_long_turns or self.paused)

    @property
    def paused(self) -> bool:
        return False

    @property
    def slow_seconds(self) -> int:
        """The time for one move if the game is played slowly."""
        return (self.hours or self.settings.hours_per_move) * HOUR

    @property
    def exclusive(self) -> bool:
        """Its players cannot be at another exclusive table at the same time."""
        return self.has_timed_secrets and not self.venue.yields_to_other_games

    @property
    def queues(self) -> bool:
        """It takes players from the group's `/next` queue."""
        return self.venue.has_queue and self.pace.has_queue

    @property
    def listener(self) -> Listener[Any, Any] | None:
        """The game's parser of typed talk, or None if no computer player is listening here."""
        wanted = self.settings.hearing and any(player.level for player in self.players)
        return self.registered.listener if wanted and not self.paused else None

    @property
    def humans(self) -> dict[Seat, int]:
        """The Telegram id of each person, by seat."""
        return {seat: player.user for seat, player in enumerate(self.players) if player.user}

    @property
    def timer(self) -> str:
        """Its name in the queue of due work.

        It includes the chat, to tell if the table is unreadable.
        """
        return f"{self.id}:{self.chat}:{self.thread or 0}"

    def t_for(self, viewer: Viewer) -> Texts:
        """Returns the texts in a player's language, or in the table's for `PUBLIC`."""
        return self.t if viewer is PUBLIC else texts(self.players[viewer].language)

    def t_in(self, chat: int) -> Texts:
        """Like `t_for`, by chat. A player's private chat is in their language."""
        return self.t_for(self.seat_of(chat))

    def translated(self, t: Texts) -> Self:
        """Returns the table with `t` as its texts. It may be a copy, so do not save it."""
        return self if t.language == self.language else replace(self, language=t.language)

    def seat_of(self, user: int) -> Seat | None:
        for seat, player in enumerate(self.players):
            if player.user == user:
                return seat
        return None

    def conflicts_with(self, other: "Table") -> bool:
        """Returns whether this table prevents `other` from running in the same chat or topic."""
        return self.way_to_play == other.way_to_play and self.venue.blocks_same_game(self.paused)

    def duration(self, usual: int) -> int:
        """Returns the seconds allowed here for something that takes `usual` in a live game."""
        return self.pace.duration(usual, self.slow_seconds)

    def shows_in(self, chat: int) -> bool:
        """Returns whether this chat gets the table's public messages."""
        return any(chat == address for address, _ in self.addresses(PUBLIC))

    def predates(self, date: float, user: int = 0) -> bool:
        """Returns whether the table, or this person's seat if they have one, existed at `date`."""
        seat = self.seat_of(user)
        return date >= (int(self.opened) if seat is None else self.players[seat].seated)

    def addresses(self, viewer: Viewer) -> list[tuple[int, int | None]]:
        """Returns the chats and topics that get this viewer's messages."""
        if viewer is PUBLIC:
            chats = self.venue.public_chats(self.chat, self.players)
        else:
            chats = [] if self.players[viewer].gone else [self.players[viewer].user]
        place = self.place or self.thread
        return [(chat, place if chat == self.chat else None) for chat in chats if chat]

    def become(self, stage: type[T], **fields: Any) -> T:
        """Returns the table at another stage, keeping the attributes that both stages have.

        Properties count too: `Finished.state` is one, and fills the field `Running.state`.
        """
        shared = (name for name in stage.__struct_fields__ if hasattr(self, name))
        return stage(**{name: getattr(self, name) for name in shared} | fields)


class Live(Table, kw_only=True):
    """What a lobby and a running game have in common: a clock, panels and someone in charge."""

    timing: PhaseClock
    earlier: PhaseClock | None = None
    """During a secret phase, the previous phase's clock, which the other viewers still see."""
    panels: list[Panel] = []
    opener: int | None = None
    banned: list[int] = []
    """The people who have been removed from this table and cannot return."""
    wakes: float | None = None
    """The time for which its timer is scheduled."""
    renewed: float = field(default=0, name="kept")
    """When its keys' lifetimes were last renewed."""
    faults: int = 0
    tips: list[str] = []
    """The tips that the player of a solo game has yet to see."""

    @property
    def renew_at(self) -> float:
        return (self.renewed or self.opened) + RENEW_EVERY

    def next_due(self) -> float:
        """Returns when its next deadline or reminder is due."""
        return min(self.timing.ends, self.timing.reminds or math.inf)

    def as_lobby(self) -> "Lobby":
        """Returns this table, or declines if its game has started."""
        if not isinstance(self, Lobby):
            raise Decline("lobby-started-already")
        return self

    def not_allowed(self, key: str) -> Decline:
        """Returns a refusal that says who may do it instead, in the venue's wording."""
        return Decline(self.venue.refusal_text(key))

    def no_seat(self, key: str = "not-playing", /, **facts: str) -> Decline:
        """Returns a refusal for someone who is not playing.

        It mentions the queue if there is one.
        """
        return Decline(key, queues=int(self.queues), **facts)

    def knows_phase(self, viewer: Viewer) -> bool:
        return hears(viewer, self.timing.audience)

    def timing_for(self, viewer: Viewer) -> PhaseClock:
        """Returns the clock that this viewer sees, which hides a phase that is secret from them."""
        return self.earlier if self.earlier and not self.knows_phase(viewer) else self.timing

    def panel_of(self, viewer: Viewer) -> Panel | None:
        for panel in self.panels:
            if panel.viewer == viewer:
                return panel
        return None


class Lobby(Live, kw_only=True, tag="lobby"):
    invited: dict[int, str] = {}
    """People who asked in the group for a seat, and may take it through the deep link."""
    held: dict[int, HeldSeat] = {}
    """The seats that are kept for people from the queue, by user id."""
    unhurried: PhaseClock | None = None
    """While a full lobby counts down: the clock to restore if a seat becomes free."""
    choosing_deck: bool = False
    """The panel shows a button for each deck."""
    calls_due: float | None = None
    """When the next of the group's subscribers are to be called."""
    calls_made: int = 0

    @property
    def seat_holders(self) -> set[int]:
        """The people who have a seat, or for whom one is kept."""
        return {*self.humans.values(), *self.held, *self.invited.keys() & {self.opener}}

    def has_seat_for(self, user: int) -> bool:
        return len(self.seat_holders - {user}) < self.settings.cap(self.game)


class Running(Live, kw_only=True, tag="playing"):
    setup: Setup
    state: Raw = Raw(b"null")
    reminder: Panel | None = None
    drafts: dict[Seat, str] = {}
    """Each seat's half-made choice in this phase."""
    stop_votes: dict[int, float] = {}
    pause_votes: dict[int, float] = {}
    """Votes to pause the game, or to resume it while it is paused."""
    thinks: float | None = None
    """When the computer players are next asked to move."""
    pause: Pause | None = None
    silent: list[Seat] = []
    """People who let their last decision run out, and have not been heard from since."""
    called: list[Seat] = []
    """In a slow game, the seats that have been told that it is their move."""
    talk: dict[Seat, TalkState] = {}
    relay_closed: dict[Seat, float] = field(default_factory=dict, name="whispered")
    """When each seat's private relay last closed. Its owner may still be typing a line for it."""
    left_early: list[Seat] = []
    """The seats that left before the game was under way, and have not come back."""
    left_last: Seat | None = None
    """The seat that left when no other person was playing, and so did not forfeit to anyone."""
    suspended: dict[int, float | None] = {}
    """The people in `banned` who return when their ban ends, each with that end if it has one."""
    former_names: dict[Seat, list[str]] = {}
    """What people were called earlier in this game. Nobody else can take these names."""
    story: Story = Story()
    open_notice: OpenNotice | None = None
    tip: str = ""
    """The tip that is shown now, if any."""

    @property
    def step_stamp(self) -> str:
        """The stamp for the latest step's public notice, or "" if it will not be amended."""
        notice = self.open_notice
        return notice.stamp(self.id) if notice and notice.step == self.steps - 1 else ""

    @property
    def next_ban_end(self) -> float:
        return min(filter(None, self.suspended.values()), default=math.inf)

    @property
    def paused(self) -> bool:
        return self.pause is not None

    def next_due(self) -> float:
        due = self.pause.until if self.pause else min(super().next_due(), self.thinks or math.inf)
        return min(due, self.next_ban_end)


class Finished(Table, kw_only=True, tag="over"):
    setup: Setup | None = None
    """None if its game never began."""
    compressed_state: bytes = b""
    exported: float = 0
    """When its record was last sent."""
    called_back: bool = False
    """Its players have been told of the group's next lobby."""
    ended: float = 0
    successor: str = ""
    """The id of the room that Play again opened for its players."""
    withheld: WithheldResult | None = None
    phrasings: PhrasingsByDay = {}
    """The wordings of the lines that computer players said once no person was left."""

    @property
    def state(self) -> Raw:
        """The game's last state, as in `Running`. It is null if it is missing or damaged."""
        with suppress(Unreadable):
            return Raw(decompress(self.compressed_state))
        return Raw(b"null")

    def ended_recently(self, clock: Clock) -> bool:
        """Returns whether it ended within the venue's time or, in a slow game, one move's."""
        return clock.now() < self.ended + clock.span(self.duration(self.venue.seconds_after_game))

    def is_talking(self, clock: Clock) -> bool:
        """Returns whether its players can still talk to each other through the bot."""
        played = self.setup is not None and not self.successor
        return self.venue.talk_outlasts_game and played and self.ended_recently(clock)
