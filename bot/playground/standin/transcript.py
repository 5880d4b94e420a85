"""Formats a chat as text, for reading a game as its players saw it."""

from textwrap import indent

from bot.playground.standin.model import Chat, Message


def transcript(chat: Chat) -> str:
    """Returns the chat's messages as text, with times counted from the first message."""
    messages = chat.messages
    entries = (_entry(message, message.sent_at - messages[0].sent_at) for message in messages)
    return "\n\n".join((f"=== {chat.title} ({chat.kind}) ===", *entries))


def _entry(message: Message, elapsed: float) -> str:
    minutes, seconds = divmod(int(elapsed), 60)
    heading = f"[{minutes:02}:{seconds:02}] {message.sender.name}"
    if message.service:
        return f"{heading} {message.text}"
    marks = (
        message.thread and f"topic {message.thread}",
        message.photo and f"photo {message.photo.width}×{message.photo.height}",
        message.spoiler and "spoiler",
        message.document and f"file {message.document.name}",
        message.protected and "protected",
        message.pinned and "pinned",
        message.edits and f"edited ×{message.edits}",
    )
    if noted := ", ".join(mark for mark in marks if mark):
        heading += f" ({noted})"
    rows = (" ".join(f"[{button.text}]" for button in row) for row in message.keyboard)
    return heading + "\n" + indent("\n".join((message.text, *rows)), "    ")
