"""The system clock is set back, for the bot and for Telegram alike."""

import re
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.app import running
from bot.runtime.clock import Clock
from bot.store.keys import DAY, Kind
from bot.tables.scheduler import after_restore
from engine.game import Timeout
from tests.chat.club import HandClock
from tests.chat.players import holding, play_out, press, vote_out
from tests.conftest import free_port

HOUR = 3600
steps = pytest.mark.parametrize("step", [20, HOUR, DAY])


def step_back(club, seconds):
    club.telegram.flood.clock.now()  # Telegram's rate limits count the time until the step
    club.clock.time -= seconds


def shown_left(club, chat):
    """Returns the seconds left on the panel's countdown, by Telegram's clock."""
    return int(re.search(r'unix="(\d+)"', club.panel(chat).html)[1]) - club.clock.time


async def discussion(club):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)
    await club.wait(10)
    return group, people, name


async def ends_on_time(club, group, left):
    with club.attended():
        await club.wait(left - 5)
        assert await club.phase(group) == "d1"
        await club.wait(10)
    assert await club.phase(group) == "v1"


@steps
async def test_a_phase_keeps_its_length_and_its_panel_follows_taps(club, step):
    group, people, _ = await discussion(club)
    left = shown_left(club, group)
    step_back(club, step)

    await press(club, people[0], group, "name_1")
    await club.wait(6)
    assert "Bob ← Ann" in club.panel(group).text
    assert shown_left(club, group) == pytest.approx(left - 6, abs=1)
    await ends_on_time(club, group, left - 6)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_game_is_finished_after_a_step_forwards_and_back(redis_url, club, restart):
    group, people, name = await discussion(club)
    club.clock.time += DAY
    await club.wait(10)
    if restart:
        await club.stop()
    step_back(club, DAY)
    if restart:
        await club.start()

    await club.wait(10)
    assert await club.phase(group) == "d1"
    with club.attended():
        await club.wait(30)
    assert (await club.record(name))[-1].input == Timeout(excused=True)
    await play_out(club, group, people)


async def test_what_is_written_at_night_is_still_relayed_and_silenced(club):
    group, people = await club.group(8, bot="admin")
    await club.game("mafia", group, people)
    await vote_out(club, group, people, (await holding(club, group, people, "citizen"))[0])
    await club.reach(group, "n1")
    first, second, *_ = await holding(club, group, people, "bandit", "mr_big", "nick")
    await club.wait(2)
    step_back(club, HOUR)

    await club.say(first, first.chat, "the one by the window")
    await club.say(first, group, "psst")
    assert second.chat.find("the one by the window")
    assert "psst" not in [message.text for message in group.messages]


async def test_a_pause_gives_back_the_time_that_was_left(club):
    group, people, _ = await discussion(club)
    left = shown_left(club, group)
    await people[0].say(group, "/pause")
    await club.wait(5)
    step_back(club, DAY)
    await people[0].say(group, "/resume")
    await ends_on_time(club, group, left)


async def test_a_lobby_starts_and_lets_go_of_someone_who_leaves_the_group(club):
    group, people = await club.group(6)
    await club.lobby("mafia", group, people)
    await club.wait(5)
    step_back(club, HOUR)
    await people[5].leave(group)
    await club.wait(180)
    assert await club.phase(group) == "d1" and len((await club.table(group)).humans) == 5


async def test_flood_guards_and_computer_players_are_not_held_up(club):
    [person] = await club.people(1)
    await person.dm("/mafia")
    table = await club.table(person.chat)
    step_back(club, DAY)
    assert "/mafia" in await club.say(person, person.chat, "/help")
    assert len(await club.record(table.id)) > table.steps
    assert club.app.working()


@steps
async def test_a_restart_into_an_earlier_time_holds_no_deadline_back(redis_url, club, step):
    group, _, name = await discussion(club)
    left = shown_left(club, group)
    await club.stop()
    step_back(club, step)
    await club.start()
    await ends_on_time(club, group, left)
    assert (await club.record(name))[-1].input == Timeout(excused=True)


async def test_data_that_is_restored_from_a_later_time_is_served(redis_url, club):
    group, people, _ = await discussion(club)
    await club.stop()
    await club.store.redis.delete(club.store.keys(Kind.HEARTBEAT))  # a backup does not hold it
    step_back(club, DAY)
    await club.start()
    await after_restore.redraw_all(club.store)
    assert "Mafia" in await club.say(people[0], group, "/games")
    await club.reach(group, "v1")


@asynccontextmanager
async def second_process(club, clock):
    """Runs a second bot that shares the work. Its clock moves with the club's."""
    config, work = club.config.model_copy(update={"port": free_port()}), club._work
    async with running(config, clock, background=False) as app:

        async def both():
            for worker in app.workers:
                await worker.drain()
            return await work()

        club._work = both
        yield
        club._work = work


class OffClock(HandClock):
    def __init__(self, true):
        super().__init__()
        self.true, self.off = true, 0

    def now(self):
        return self.true.now() + self.off


@pytest.mark.parametrize("offsets", [(-HOUR,), (HOUR, 0)])
async def test_one_process_of_two_steps(redis_url, club, offsets):
    group, people, _ = await discussion(club)
    async with second_process(club, clock := OffClock(club.clock)):
        for clock.off in offsets:
            await club.wait(4)
        await press(club, people[0], group, "name_1")
        await club.wait(6)
        assert "Bob ← Ann" in club.panel(group).text
        with club.attended():
            await club.wait(135)
        assert await club.phase(group) in ("v1", "n1")
        await play_out(club, group, people)
    assert len([m for m in group.bot_messages if "🏆" in m.text]) == 1


@pytest.mark.parametrize(("age", "answered"), [(0, True), (HOUR, False)])
async def test_an_idle_bot_asks_the_time_before_it_drops_a_command_as_late(
    club, monkeypatch, age, answered
):
    """Here the bot has a real clock, which only Telegram's answers can set."""
    await club.stop()
    machine = SimpleNamespace(time=time.time, monotonic=lambda: 0)
    monkeypatch.setattr("bot.runtime.clock.time", machine)
    monkeypatch.setattr("bot.web.registration.publish_menus", AsyncMock())  # it makes calls too
    [person] = await club.people(1, started=False)
    async with running(club.config, Clock(), background=False) as app:
        machine.monotonic = lambda: 60
        step_back(club, DAY + age)
        update = person.dm("/help")
        club.clock.time += age
        await update
        await app.workers[1].drain()
    assert bool(person.chat.bot_messages) is answered
    step_back(club, -1)
    await club.start()
