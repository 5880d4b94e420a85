"""Every key, and how long it lives. All are prefixed by the bot's id."""

from enum import StrEnum

MINUTE = 60
DAY = 24 * 60 * MINUTE
WEEK = 7 * DAY
FOREVER = 0


class Kind(StrEnum):
    TABLE = "table"
    RECORD = "record"
    ROOM = "room"
    SEAT = "seat"
    WAITING = "waiting"
    PERSON = "person"
    GROUP = "group"
    RATINGS = "ratings"
    ORIGIN = "origin"
    ADDRESS = "address"
    OUTBOX = "outbox"
    TAP = "tap"
    MESSAGE = "message"
    DUE = "due"
    LEASES = "leases"
    SLOTS = "slots"
    PULSE = "pulse"


LIFETIMES: dict[Kind, int] = {
    Kind.TABLE: WEEK,
    Kind.RECORD: WEEK,
    Kind.ROOM: WEEK,
    Kind.SEAT: WEEK,
    Kind.WAITING: WEEK,
    Kind.PERSON: FOREVER,
    Kind.GROUP: FOREVER,
    Kind.RATINGS: FOREVER,
    Kind.ORIGIN: FOREVER,
    Kind.ADDRESS: FOREVER,
    Kind.OUTBOX: WEEK,
    # Marks of handled updates outlast Telegram's redelivery: 150 s for a tap, a day for the rest.
    Kind.TAP: 5 * MINUTE,
    Kind.MESSAGE: DAY + 60 * MINUTE,
    Kind.DUE: WEEK,
    Kind.LEASES: WEEK,
    Kind.SLOTS: MINUTE,
    Kind.PULSE: WEEK,
}
IDLE_OUTBOX = 5 * MINUTE
"""An outbox with nothing to send or to remember keeps only its pacing, and only this long."""


class Queue(StrEnum):
    """The two sorted sets of due work. They are apart so that a slow Telegram delays no timer."""

    TABLES = "tables"
    CHATS = "chats"


class Keys:
    def __init__(self, bot_id: int) -> None:
        self.prefix = f"igroteka:{bot_id}:"

    def __call__(self, kind: Kind, name: object = "") -> str:
        return f"{self.prefix}{kind}:{name}"
