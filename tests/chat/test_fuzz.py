"""Any button data, deep link or command gets an answer and causes no fault."""

import asyncio
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.community import settings as group_settings
from bot.handlers.routing.messages import COMMANDS


async def fuzz(strategy, act, examples):
    """Hypothesis is synchronous, so it runs in a thread and hands each example to the loop."""
    loop = asyncio.get_running_loop()

    @settings(
        max_examples=examples,
        deadline=None,
        database=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def example(value):
        asyncio.run_coroutine_threadsafe(act(value), loop).result()

    await asyncio.to_thread(example)


def pieces(*known):
    odd = ["", "0", "-0", "-1", "²", "٣", "9" * 30, "mafia", "pirats", "yes", "en", "tempo=fast"]
    keys = st.sampled_from(list(group_settings.catalog()))
    return st.lists(st.sampled_from([*known, *odd]) | keys | st.text(max_size=8), max_size=4)


@pytest.mark.rough
async def test_any_callback_data(club):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)
    await club.wait(10)
    messages = [club.panel(group), people[0].chat.bot_messages[0]]
    parts = pieces(name, "d1", str(group.id), "name_1", "go")

    async def tap(example):
        kind, rest, message = example
        club.clock.time += 0.25
        answer = await people[0].tap(messages[message], data=":".join([kind, *rest]))
        assert answer.answered and "fault of mine" not in answer.text

    await fuzz(st.tuples(st.sampled_from("giafklorswx?"), parts, st.integers(0, 1)), tap, 300)
    await club.wait(10)


@pytest.mark.rough
async def test_any_deep_link_or_command(club):
    group, [person] = await club.group(1, started=False)
    lobby = await club.lobby("mafia", group, [person])
    name = urlsplit(lobby.button("Open the bot").url).query.removeprefix("start=j_")
    parts = pieces(name, str(group.id), "judy")
    links = st.builds(lambda k, p: "/start " + "_".join([k, *p]), st.sampled_from("jrsn?"), parts)
    commands = st.builds(lambda c, p: " ".join([f"/{c}", *p]), st.sampled_from([*COMMANDS]), parts)

    async def send(text):
        before = set(person.chat.bot_messages)
        await person.dm(text)
        await club.wait(1.1)
        # A solo game that one of the commands has started may delay the answer, or delete a panel.
        new = await club.until(lambda: set(person.chat.bot_messages) - before, within=5)
        said = [message.text for message in sorted(new, key=lambda message: message.id)]
        assert said and "fault of mine" not in said[0]

    await fuzz(links | commands, send, 250)
