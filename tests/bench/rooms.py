"""Rooms of ten that share 30 messages a second, with five typed lines in each discussion.

The method is that of `crowd`. A line is timed until each of the other nine players has it.
"""

import asyncio
import time
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from tests.bench import crowd
from tests.bench.figures import Row, delays
from tests.bench.traffic import prompt_of

TARGET = 50
LINES = 5
TYPING = (35, 130)
"""Seconds into the discussion. Any earlier, the bot asks a criminal whom the line is for."""


class Line(NamedTuple):
    at: float
    text: str
    listeners: list[int]


class Talk:
    """Makes players who are still in the game type lines, and remembers each line."""

    def __init__(self):
        self.lines = []
        self._speakers = defaultdict(list)
        """By discussion."""
        self._numbers = count()

    async def __call__(self, clock, prompt):
        if "ready" not in prompt.buttons:
            return
        speakers = self._speakers[prompt_of(prompt.message)]
        speakers.append(prompt.person)
        if len(speakers) == 1:
            await asyncio.gather(*(self._type(clock, prompt, speakers) for _ in range(LINES)))

    async def _type(self, clock, prompt, speakers):
        await asyncio.sleep(clock.span(prompt.rng.uniform(*TYPING)))
        speaker, text = prompt.rng.choice(speakers), f"That makes {next(self._numbers)} of us."
        others = [person.id for person in prompt.players.people if person is not speaker]
        self.lines.append(Line(time.time(), text, others))
        await speaker.say(speaker.chat, text)


async def measure(quick):
    talk = Talk()
    rows, staleness, traffic, began, ended = await crowd.play(
        TARGET, quick, room=True, on_prompt=talk
    )
    lines = [line for line in talk.lines if began <= line.at < ended]
    copies = [(line, chat) for line in lines for chat in line.listeners]
    lost = sum(not any(line.text in s.text for s in traffic.shown[chat]) for line, chat in copies)
    waits = [
        traffic.wait(chat, line.at, lambda shown, line=line: line.text in shown.text)
        for line, chat in copies
    ]
    return [
        *rows,
        delays("a panel is stale", staleness, 95),
        Row("copies of lines lost", f"{lost} of {len(copies)}", "none", bool(copies) and not lost),
        delays("a line is late", waits, 95),
    ]
