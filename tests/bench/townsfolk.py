"""Mafia players at a human pace: each nominates, votes and answers at night, in a 250 s round."""

import asyncio
from random import Random

from tests.bench.watch import prompt_of
from tests.rig import mafia
from tests.rig.party import Prompt

ROUND = 250
NOMINATING = (5, 130)
GETTING_READY = (135, 160)
DECIDING = (3, 50)
"""Seconds from seeing a prompt to acting on it."""


async def keep_playing(rig, seed, delay):
    """After the delay a new group of ten gathers, and plays one game after another."""
    await asyncio.sleep(rig.clock.span(delay))
    party, rng = await rig.party("mafia", 10, seed), Random(seed)
    readers = {party.group: party.people} | {person.chat: [person] for person in party.people}
    seen, news = set(), asyncio.Queue()

    def notice(change):
        message = change.message
        if message.chat not in readers:
            return
        if (key := prompt_of(message)) and (key, message.chat) not in seen:
            seen.add((key, message.chat))
            buttons = {b.data.split(":")[3]: b for b in message.buttons if _is_move(b)}
            for person in readers[message.chat]:
                news.put_nowait(Prompt(party, person, rng, message, message.text, buttons))
        if party.tables and party.tables[-1] in party.finished - seen:
            seen.add(party.tables[-1])
            news.put_nowait(None)

    rig.telegram.listeners.append(notice)
    async with asyncio.TaskGroup() as group:
        while True:
            await party.gather()
            while prompt := await news.get():
                group.create_task(_answer(rig.clock, prompt))


def _is_move(button):
    return (button.data or "").startswith("g:")


async def _answer(clock, prompt):
    rng = prompt.rng
    if "ready" not in prompt.buttons:
        await asyncio.sleep(clock.span(rng.uniform(*DECIDING)))
        await mafia.answer(prompt)
        return
    names = prompt.actions("name_")
    others = [name for name in names if prompt.buttons[name].text != prompt.person.name]
    nominates, ready = rng.uniform(*NOMINATING), rng.uniform(*GETTING_READY)
    await asyncio.sleep(clock.span(nominates))
    await prompt.press(rng.choice(others))
    await asyncio.sleep(clock.span(ready - nominates))
    await prompt.press("ready")
