"""Parses the value of `doctor --chat`: a group's id, its @name or a link to a message in it."""

import re
from dataclasses import dataclass

import typer

SUPERGROUPS = -(10**12)
LINK = re.compile(
    r"(?:https?://)?t\.me/(?:c/(?P<id>[0-9]{1,13})|(?P<name>[a-z]\w{3,}))"
    r"(?:(?:/(?P<topic>[0-9]+))?/[0-9]+)?/?(?:\?.*)?",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True, slots=True)
class TargetChat:
    chat: int | str
    topic: int | None = None


def parse_chat(words: str) -> TargetChat:
    # Copying from a page or a chat may have turned the minus into a dash.
    words = re.sub("^[−–—]", "-", words.strip())
    if re.fullmatch(r"-?[0-9]{1,16}", words):
        return TargetChat(int(words))
    if re.fullmatch(r"@\w{4,}", words, re.ASCII):
        return TargetChat(words)
    if link := LINK.fullmatch(words):
        chat = SUPERGROUPS - int(link["id"]) if link["id"] else f"@{link['name']}"
        topic = int(link["topic"] or 0)
        return TargetChat(
            chat, topic if topic > 1 else None
        )  # topic 1 (General) takes no thread id
    raise typer.BadParameter(
        "should be a group's id such as -1001234567890, its @name, or a link to a message in it"
    )
