"""Mafia players at a human pace: each nominates, votes and answers at night, in a 250 s round."""

import asyncio
from functools import partial
from random import Random

from tests.bench.traffic import prompt_of
from tests.rig import mafia
from tests.rig.player_group import Prompt

ROUND = 250
NOMINATING = (5, 130)
GETTING_READY = (135, 160)
DECIDING = (3, 50)
"""Seconds from seeing a prompt to acting on it."""


async def keep_playing(rig, seed, delay, size=10, room=False, on_prompt=None):
    """After the delay, creates a group of players who play one game after another.

    The coroutine function `on_prompt` is run with the clock and every prompt that one of them sees.
    """
    await asyncio.sleep(rig.clock.span(delay))
    players, rng = await rig.add_players("mafia", size, seed, room=room), Random(seed)
    readers = {players.group: players.people} | {person.chat: [person] for person in players.people}
    seen, news = set(), asyncio.Queue()

    def notice(change):
        message = change.message
        if message.chat not in readers:
            return
        if (key := prompt_of(message)) and (key, message.chat) not in seen:
            seen.add((key, message.chat))
            buttons = moves_on(message)
            for person in readers[message.chat]:
                news.put_nowait(Prompt(players, person, rng, message, message.text, buttons))
        if players.tables and players.tables[-1] in players.finished - seen:
            seen.add(players.tables[-1])
            news.put_nowait(None)

    rig.telegram.listeners.append(notice)
    async with asyncio.TaskGroup() as group:
        while True:
            await players.gather()
            while prompt := await news.get():
                group.create_task(_answer(rig.clock, prompt))
                if on_prompt:
                    group.create_task(on_prompt(rig.clock, prompt))


def moves_on(message):
    """Returns the message's game buttons, by action."""
    return {b.data.split(":")[3]: b for b in message.buttons if (b.data or "").startswith("g:")}


def plan(prompt):
    """Returns a person's responses to a prompt, as (seconds after seeing it, action) pairs."""
    rng = prompt.rng
    if "ready" not in prompt.buttons:
        return [(rng.uniform(*DECIDING), partial(mafia.answer, prompt))]
    names = prompt.actions("name_")
    others = [name for name in names if prompt.buttons[name].text != prompt.person.name]
    return [
        (rng.uniform(*NOMINATING), partial(prompt.press, rng.choice(others))),
        (rng.uniform(*GETTING_READY), partial(prompt.press, "ready")),
    ]


async def _answer(clock, prompt):
    waited = 0
    for delay, act in plan(prompt):
        await asyncio.sleep(clock.span(delay - waited))
        await act()
        waited = delay
