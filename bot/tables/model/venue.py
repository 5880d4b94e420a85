"""Where a table is played, and how fast."""

from enum import StrEnum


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
