"""What a failed Bot API call means for the sender."""

from enum import Enum, auto

from telegram.error import BadRequest, Forbidden, TelegramError


class Failure(Enum):
    PASSING = auto()  # network, 5xx or garbage: try again
    CHAT_GONE = auto()
    TOPIC_GONE = auto()
    MUTED = auto()  # may be undone by an admin
    NO_PHOTOS = auto()
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    REJECTED = auto()  # this one request will never work


_BAD_REQUESTS = {
    "message is not modified": Failure.UNCHANGED,
    "message to edit not found": Failure.MESSAGE_GONE,
    "message can't be edited": Failure.MESSAGE_GONE,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "message to delete not found": Failure.MESSAGE_GONE,
    "rights to send photos": Failure.NO_PHOTOS,
    "rights to send text": Failure.MUTED,
    "no write access": Failure.MUTED,
    "chat_write_forbidden": Failure.MUTED,
    "chat_restricted": Failure.MUTED,
    "topic_closed": Failure.MUTED,
    "thread not found": Failure.TOPIC_GONE,
    "topic_deleted": Failure.TOPIC_GONE,
    "chat not found": Failure.CHAT_GONE,
}


def classify(error: TelegramError) -> Failure:
    if isinstance(error, Forbidden):
        return Failure.CHAT_GONE
    if isinstance(error, BadRequest):
        said = error.message.lower()
        known = (failure for words, failure in _BAD_REQUESTS.items() if words in said)
        return next(known, Failure.REJECTED)
    return Failure.PASSING
