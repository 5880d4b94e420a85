"""Venues: where a table is played, who is in charge of it, and what leaving it means.

Other modules ask a venue questions and never test which one it is. To add a venue, subclass
`Venue`, add an instance to `VENUES`, and write a command that opens a table there.
"""

from collections.abc import Sequence
from enum import Enum, auto

from bot.screens.scene import VenueTraits
from bot.tables.model.pace import LIVE, SLOW, UNTIMED, Pace
from bot.tables.model.player import Player
from bot.wording.durations import HOUR, MINUTE
from bot.wording.texts import Texts


class OnBlock(Enum):
    """What a table does when one of its players blocks the bot."""

    PLAY_ON = auto()
    PAUSE = auto()
    REMOVE_PLAYER = auto()


class Venue(VenueTraits):
    """Each question has a default, and a subclass overrides those that it answers differently."""

    name: str
    """Stored with the table, and used in logs and text keys."""
    paces: tuple[Pace, ...] = (LIVE,)
    """The default pace, then the others in the order of their lobby buttons."""

    # The lobby
    has_lobby_panel = True
    min_lobby_seconds = 0
    starts_by_itself = False
    """The game starts when the lobby is full or its time is up. If not, the lobby just closes."""
    has_queue = False
    """A lobby holds seats for people in the chat's `/next` queue."""
    invites_by_link = False
    """The lobby shows a link to share, and anyone who follows it gets a seat."""
    describes_talk = False
    """The lobby says whether players will type or talk aloud."""

    # Who is in charge
    opener_in_charge = True
    """The table is stored under its opener's id, and the opener has a group admin's rights."""
    kicks_in_private = False
    """`/kick` works in the private chat of the person in charge."""

    # Messages and talk
    copies_public_messages = False
    """Each player gets their own copy of the public messages, in their private chat."""
    relays_public_talk = False
    """What a player writes to the bot is passed to everyone whenever that player may speak."""

    # Leaving
    leaving_stops_messages = False
    """A player who leaves gets no more of the table's messages until they come back."""
    on_block = OnBlock.PLAY_ON
    yields_to_other_games = False
    """A game with secret roles pauses when its player starts another, and does not prevent it."""

    # After the game
    is_rated = False
    seconds_after_game = HOUR
    """How long after the result its players are taken to be present, for talk and Play again."""
    seconds_to_choose = 10 * MINUTE
    """How long the result waits for a lone player who is out, after the last page they opened."""
    talk_outlasts_game = False
    """During that time, players can still talk, change their names and `/leave`."""
    regroups_players = False
    """Play again seats the same players at a new table, stored under whoever pressed it."""

    def __repr__(self) -> str:
        return self.name

    def offers(self, pace: Pace) -> bool:
        return pace in self.paces

    def label(self, t: Texts, title: str) -> str:
        """Returns this venue's part of a table's name, as plain text."""
        return t.plain(f"venue-{self.name}", title=title)

    def public_chats(self, chat: int, players: Sequence[Player]) -> list[int | None]:
        """Returns the chats that get the public messages of a table stored under `chat`."""
        return [chat]

    def blocks_same_game(self, paused: bool) -> bool:
        """Returns whether a table prevents another of the same game and pace in its chat."""
        return False

    def refusal_text(self, key: str) -> str:
        """Returns the key of this venue's wording of a refusal that says who is in charge."""
        return key


class GroupVenue(Venue):
    """A Telegram group, or one of its topics."""

    name = "group"
    paces = (LIVE, SLOW)
    starts_by_itself = True
    has_queue = True
    opener_in_charge = False
    is_rated = True
    seconds_to_choose = 3 * MINUTE  # onlookers may be waiting for the result

    def label(self, t: Texts, title: str) -> str:
        return super().label(t, title) if title else ""

    def blocks_same_game(self, paused: bool) -> bool:
        return not paused


class SoloVenue(Venue):
    """One person against computer players, in that person's private chat."""

    name = "solo"
    has_group_chat = False
    has_one_reader = True
    has_lobby_panel = False
    on_block = OnBlock.PAUSE
    yields_to_other_games = True

    def blocks_same_game(self, paused: bool) -> bool:
        """Even a paused game does: the player has to stop it before starting another."""
        return True


class RoomVenue(Venue):
    """Several people with no group. Each follows the game in their own private chat."""

    name = "room"
    paces = (LIVE, UNTIMED, SLOW)
    has_group_chat = False
    min_lobby_seconds = 2 * HOUR  # time for the link to be passed around
    invites_by_link = True
    describes_talk = True
    kicks_in_private = True
    copies_public_messages = True
    relays_public_talk = True
    leaving_stops_messages = True
    on_block = OnBlock.REMOVE_PLAYER
    talk_outlasts_game = True
    regroups_players = True

    def public_chats(self, chat: int, players: Sequence[Player]) -> list[int | None]:
        return [player.user for player in players if not player.gone]

    def refusal_text(self, key: str) -> str:
        return f"room-{key}"


GROUP, SOLO, ROOM = GroupVenue(), SoloVenue(), RoomVenue()
VENUES: dict[str, Venue] = {venue.name: venue for venue in (GROUP, SOLO, ROOM)}
