"""Records the bot's calls to the stand-in and the messages that it shows, with their times."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager
from typing import NamedTuple
from unittest.mock import patch


class Call(NamedTuple):
    at: float
    method: str
    chat: int | None


class Shown(NamedTuple):
    at: float
    new: bool
    """Sent, rather than edited."""
    prompt: tuple[str, str] | None
    """The table and the phase that its buttons belong to."""
    id: int
    text: str


class Traffic:
    def __init__(self, rig):
        self.calls = []
        self.shown = defaultdict(list)
        """By chat id."""
        self._clock = rig.clock
        rig.telegram.listeners.append(self._note_change)
        rig.telegram.fault = self._note_call

    def between(self, began, ended):
        return [call for call in self.calls if began <= call.at < ended]

    def wait(self, chat, since, wanted):
        """Returns the game seconds from `since` to a wanted message, or to now if none came."""
        times = (shown.at for shown in self.shown[chat] if shown.at >= since and wanted(shown))
        return (next(times, self._clock.now()) - since) / self._clock.scale

    def _note_call(self, call):
        self.calls.append(Call(call.at, call.method, call.chat_id))

    def _note_change(self, change):
        message = change.message
        if message.from_bot and change.kind in ("sent", "edited"):
            new = change.kind == "sent"
            shown = Shown(self._clock.now(), new, prompt_of(message), message.id, message.text)
            self.shown[message.chat.id].append(shown)


def every_picture():
    """For the test clock: waits for each picture, so that a slow machine sends none as text."""
    return patch.multiple("bot.delivery.photos", URGENT_WAIT=60, LONG_WAIT=60)


def prompt_of(message):
    for button in message.buttons:
        match (button.data or "").split(":"):
            case ["g", table, phase, _]:
                return table, phase
    return None


@asynccontextmanager
async def in_background(coroutines):
    """Runs the coroutines until the block ends. If one of them fails, the block is cancelled."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(coroutine) for coroutine in coroutines]
        yield
        for task in tasks:
            task.cancel()
