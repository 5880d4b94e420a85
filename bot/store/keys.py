"""Every kind of Redis key and its lifetime. All keys are prefixed by the bot's id."""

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
    SUBSCRIBERS = "subscribers"
    SUBSCRIPTIONS = "subscriptions"
    OTHER_BOTS = "bots"
    HUSHED = "hushed"
    PERSON = "person"
    GROUP = "group"
    RATINGS = "ratings"
    BANS = "bans"
    LAST = "last"
    STORY = "story"
    ORIGIN = "origin"
    ADDRESS = "address"
    OUTBOX = "outbox"
    TAP = "tap"
    MESSAGE = "message"
    DUE = "due"
    LEASES = "leases"
    SLOTS = "slots"
    HEARTBEAT = "pulse"
    """The heartbeat: when a process last served this data, and when the last outage ended."""
    POLICY = "policy"
    JOURNAL = "journal"
    FIXED_PICTURE = "picture"
    SHARED_PICTURE = "upload"
    """These two hold a picture's `file_id`."""
    UPLOADING = "uploading"
    """A short lock that a process holds while it uploads a picture."""
    BACKUP = "backup"
    """A marker that a backup writes and deletes in one script, to learn what changed before it."""
    DAMAGED = "damaged"
    """A corrupt key that was renamed to `damaged:KIND:NAME`. It keeps the lifetime that it had."""


LIFETIMES: dict[Kind, int] = {
    Kind.TABLE: WEEK,
    Kind.RECORD: WEEK,
    Kind.ROOM: WEEK,
    Kind.SEAT: WEEK,
    Kind.MAYOR: 30 * DAY,
    Kind.WAITING: WEEK,
    Kind.SUBSCRIBERS: FOREVER,
    Kind.SUBSCRIPTIONS: FOREVER,
    Kind.OTHER_BOTS: 30 * DAY,
    Kind.HUSHED: DAY,
    Kind.PERSON: FOREVER,
    Kind.GROUP: FOREVER,
    Kind.RATINGS: FOREVER,
    Kind.BANS: FOREVER,
    Kind.LAST: WEEK,
    Kind.STORY: WEEK,
    Kind.ORIGIN: FOREVER,
    Kind.ADDRESS: FOREVER,
    Kind.OUTBOX: WEEK,
    # These keys deduplicate updates, so they outlast Telegram's redelivery: 150 s for a tap, and a
    # day for the rest.
    Kind.TAP: 5 * MINUTE,
    Kind.MESSAGE: DAY + 60 * MINUTE,
    Kind.DUE: WEEK,
    Kind.LEASES: WEEK,
    Kind.SLOTS: MINUTE,
    Kind.HEARTBEAT: WEEK,
    Kind.POLICY: FOREVER,
    Kind.JOURNAL: WEEK,
    Kind.FIXED_PICTURE: 30 * DAY,
    Kind.SHARED_PICTURE: 5 * MINUTE,
    Kind.UPLOADING: 1,
    Kind.BACKUP: 1,
    Kind.DAMAGED: FOREVER,
}
IDLE_OUTBOX = 5 * MINUTE
"""The lifetime of an outbox that holds only rate limit data: no items, panels or warnings."""


class Queue(StrEnum):
    """The two sorted sets of due work.

    They are separate so that a slow Telegram delays no timer.
    """

    TABLES = "tables"
    CHATS = "chats"


class Keys:
    def __init__(self, bot_id: int) -> None:
        self.prefix = f"igroteka:{bot_id}:"
        self.changes = f"{self.prefix}changes"
        """The pub/sub channel that carries the id of each changed table that has a web board."""

    def __call__(self, kind: Kind, name: object = "") -> str:
        return f"{self.prefix}{kind}:{name}"

    def expiring(self, kind: Kind, name: object = "", **more: object) -> dict[str, object]:
        """Returns a key and its lifetime in the form that the Lua scripts take."""
        return {"key": self(kind, name), "lifetime": LIFETIMES[kind], **more}
