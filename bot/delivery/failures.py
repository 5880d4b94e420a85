"""Classifies the errors of Bot API calls for the sender."""

from enum import Enum, auto

from telegram.error import BadRequest, Forbidden, TelegramError


class Failure(Enum):
    TRANSIENT = auto()  # a network error, a 5xx or a malformed answer: retry
    CHAT_GONE = auto()
    TOPIC_GONE = auto()
    MUTED = auto()  # the bot may not write here until an admin allows it
    NO_MEDIA = auto()
    NO_BOARD = auto()  # a self-hosted Bot API server allows an http webhook, but no http Mini App
    UNCHANGED = auto()
    NOT_TEXT = auto()  # the message to edit is a photo
    MESSAGE_GONE = auto()
    UNDELETABLE = auto()  # over 48 hours old, or not ours to delete
    REJECTED = auto()  # refused for an unknown reason: the same request would fail again


_BAD_REQUESTS = {
    "message is not modified": Failure.UNCHANGED,
    "no text in the message to edit": Failure.NOT_TEXT,
    "message to edit not found": Failure.MESSAGE_GONE,
    "message can't be edited": Failure.MESSAGE_GONE,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "message to delete not found": Failure.MESSAGE_GONE,
    "message can't be deleted": Failure.UNDELETABLE,
    "web app url": Failure.NO_BOARD,
    "rights to send photos": Failure.NO_MEDIA,
    "rights to send documents": Failure.NO_MEDIA,
    "chat_send_photos_forbidden": Failure.NO_MEDIA,
    "chat_send_docs_forbidden": Failure.NO_MEDIA,
    "chat_send_media_forbidden": Failure.NO_MEDIA,
    "media can't be edited": Failure.NO_MEDIA,
    "no media in the message to edit": Failure.NO_MEDIA,  # an old server cannot add a photo
    "chat_send_plain_forbidden": Failure.MUTED,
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
    return Failure.TRANSIENT
