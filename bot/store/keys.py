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
    MAYOR = "mayor"
    WAITING = "waiting"
    HUSHED = "hushed"
    PERSON = "person"
    GROUP = "group"
    RATINGS = "ratings"
    BANS = "bans"
    LAST = "last"
    ORIGIN = "origin"
    ADDRESS = "address"
    OUTBOX = "outbox"
    TAP = "tap"
    MESSAGE = "message"
    DUE = "due"
    LEASES = "leases"
    SLOTS = "slots"
    PULSE = "pulse"
    POLICY = "policy"
    JOURNAL = "journal"
    DAMAGED = "damaged"
    """Followed by the kind and name of a key that was set aside, with the lifetime it had."""


LIFETIMES: dict[Kind, int] = {
    Kind.TABLE: WEEK,
    Kind.RECORD: WEEK,
    Kind.ROOM: WEEK,
    Kind.SEAT: WEEK,
    Kind.MAYOR: 30 * DAY,
    Kind.WAITING: WEEK,
    Kind.HUSHED: DAY,
    Kind.PERSON: FOREVER,
    Kind.GROUP: FOREVER,
    Kind.RATINGS: FOREVER,
    Kind.BANS: FOREVER,
    Kind.LAST: WEEK,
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
    Kind.POLICY: FOREVER,
    Kind.JOURNAL: WEEK,
    Kind.DAMAGED: FOREVER,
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
        self.changes = f"{self.prefix}changes"
        """Not a key, but the channel that names each table with a web board as it changes."""

    def __call__(self, kind: Kind, name: object = "") -> str:
        return f"{self.prefix}{kind}:{name}"

    def expiring(self, kind: Kind, name: object = "", **more: object) -> dict[str, object]:
        """A key with its lifetime, as a script takes it."""
        return {"key": self(kind, name), "lifetime": LIFETIMES[kind], **more}
