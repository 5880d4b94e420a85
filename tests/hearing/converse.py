"""Plays alone in a terminal, to judge replies: `python -m tests.hearing.converse LANGUAGE`.

It runs the real bot against the stand-in. Each line of input is sent as a message, such as
`/mafia city` or "I think it's Moose", and what the bot sends or edits is printed. `! WORDS` taps
the latest button whose label has those words, and an empty line lets time pass.
"""

import asyncio
import sys
from unittest.mock import patch

import typer
from structlog.testing import capture_logs

from bot.runtime.pool import Helper
from tests.chat.club import Club
from tests.chat.conftest import _in_this_process

SECONDS = 8


async def tap(person, words):
    for message in reversed(person.chat.bot_messages):
        fits = [b for b in message.buttons if b.data and words.casefold() in b.text.casefold()]
        if fits:
            answer = await person.tap(message, data=fits[0].data)
            return f"(toast) {answer.text}" if answer and answer.text else ""
    return "(no such button)"


def shown(message):
    return message.text, " ".join(f"[{button.text}]" for button in message.buttons)


def print_changes(chat, seen):
    """Prints new messages whole, and only the new rows of edited ones."""
    for message in chat.bot_messages:
        (text, buttons), (old_text, old_buttons) = shown(message), seen.get(message.id, ("", ""))
        rows = [row for row in text.splitlines() if row and row not in old_text.splitlines()]
        rows += [buttons] * (buttons != old_buttons)
        if rows:
            print("EDITED:" if message.id in seen else "BOT:", "\n    ".join(rows))
        seen[message.id] = text, buttons


async def play(language):
    club, seen = Club(None, language), {}
    async with club.telegram:
        await club.start()
        [person] = await club.people(1)
        while line := await asyncio.to_thread(sys.stdin.readline):
            print(">>>", line.strip())
            if line.startswith("!"):
                print(await tap(person, line[1:].strip()))
            elif line.strip():
                await person.dm(line.strip())
            await club.wait(SECONDS)
            print_changes(person.chat, seen)
            print("---", flush=True)
        await club.stop()


def main(language: str):
    with patch.object(Helper, "run", _in_this_process), capture_logs():
        asyncio.run(play(language))


if __name__ == "__main__":
    typer.run(main)
