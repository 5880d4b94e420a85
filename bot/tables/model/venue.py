"""Where a table is played, and how fast."""

from enum import StrEnum

from bot.screens.scene import PaceTraits, VenueTraits


class Venue(StrEnum):
    GROUP = "group"
    SOLO = "solo"
    """One person and computer players, in that person's private chat."""
    ROOM = "room"
    """No group: everyone follows the game in their own private chat."""


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    """Every phase lasts hours, and whoever must act is called."""
    UNTIMED = "untimed"
    """The players are talking aloud, and can hurry each other."""


class Solo(VenueTraits):
    has_group_chat = False
    has_one_reader = True


class Room(VenueTraits):
    has_group_chat = False


class Slow(PaceTraits):
    has_curfew = False
    has_long_turns = True


class Untimed(PaceTraits):
    talk_is_typed = False


GROUP, SOLO, ROOM = VenueTraits(), Solo(), Room()
VENUES = {Venue.GROUP: GROUP, Venue.SOLO: SOLO, Venue.ROOM: ROOM}
PACES = {Pace.LIVE: PaceTraits(), Pace.SLOW: Slow(), Pace.UNTIMED: Untimed()}
