"""Pauses that are asked for, tables that pause by themselves, and people who play alone."""

import pytest

from bot.store.keys import DAY
from tests.chat.players import offered, play_round, press

pytestmark = pytest.mark.rough  # a bot cannot delete a message after 48 hours


async def left(club, chat):
    return (await club.table(chat)).timing.deadline - club.clock.now()


async def test_a_pause_holds_the_clock_and_refuses_moves(club):
    group, people = await club.group(5, bot="admin")
    await club.game("mafia", group, people)
    await club.wait(10)
    await people[0].say(group, "/pause")
    had, steps = await left(club, group), (await club.table(group)).steps
    await club.skip(6 * DAY)
    assert group.find("wait for a week") and "Paused" in club.panel(group).text
    assert "No hurry" not in club.panel(group).text
    assert "paused" in (await press(club, people[1], group, "ready")).text
    assert (await club.table(group)).steps == steps

    await people[0].say(group, "/resume")
    assert await left(club, group) == pytest.approx(had)
    await club.wait(10)
    assert "Paused" not in club.panel(group).text


async def test_a_seat_that_was_left_in_a_pause_can_be_taken_back_in_it(club):
    group, [admin, bob] = await club.group(2)
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats", group, [admin, bob])
    for person, command in ((admin, "/pause"), (bob, "/leave"), (bob, "/join")):
        await club.say(person, group, command)
    position = await club.position(group)
    assert position.table.paused and position.people_playing == [0, 1]


async def test_it_takes_what_it_takes_to_stop_the_game(club):
    group, [_, *players] = await club.group(4)
    await club.game("pirats", group, players)
    for command, paused in (("/pause", True), ("/resume", False)):
        assert "1 more" in await club.say(players[1], group, command)
        assert (await club.table(group)).paused != paused
        await club.say(players[2], group, command)
        assert (await club.table(group)).paused == paused


async def test_nobody_is_silenced_in_a_paused_night(club):
    group, people = await club.group(5, bot="admin")
    await club.game("mafia", group, people)
    await club.reach(group, "n1")
    await people[0].say(group, "/pause")
    words = await people[1].say(group, "back in ten")
    await club.wait()
    assert not words.message.deleted


async def test_a_pause_that_runs_out_calls_the_players_before_the_game_is_given_up(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    await people[0].say(group, "/pause")
    await club.skip(7 * DAY + 60)
    assert group.find("wait one more") and await club.table(group)
    await club.skip(7 * DAY)
    assert group.find("Nobody has come back") and not await club.table(group)
    assert "no finished games" in await club.say(people[0], group, "/stats")


@pytest.mark.parametrize(("game", "size"), [("mafia", 7), ("pirats", 3)])
async def test_a_table_that_everyone_has_left_waits_and_any_move_wakes_it(club, game, size):
    group, people = await club.group(size)
    await club.game(game, group, people)
    await club.skip(3 * DAY)
    table = await club.table(group)
    assert table.paused and group.find("wait for a week")
    assert len((await club.position(group)).people_playing) == size
    assert "is paused" in await club.say(people[1], group, "/pause")

    await play_round(club, group, people)
    woken = await club.table(group)
    assert not woken.paused and woken.steps > table.steps


async def test_a_paused_table_is_in_nobodys_way_and_waits_its_turn_to_go_on(club):
    group, people = await club.group(5)
    first = await club.game("mafia", group, people)
    await club.say(people[0], group, "/pause")
    assert await club.game("mafia", group, people) != first
    assert "Another game" in await club.say(people[0], group, "/resume")

    await club.say(people[0], group, "/stop")
    await people[0].tap(question := group.find("Which do you mean"), question.buttons[1])
    other = club.telegram.group("Other", people[1])
    await club.lobby("mafia", other, people[1:2])
    assert "Bob is playing at another table" in await club.say(people[0], group, "/resume")
    await people[1].say(other, "/leave")
    assert "goes on" in await club.say(people[0], group, "/resume")


@pytest.mark.parametrize("game", ["mafia", "pirats"])
@pytest.mark.parametrize("in_group", [True, False])
async def test_a_lone_person_is_never_hurried(club, game, in_group):
    group, [person] = await club.group(1)
    chat = group if in_group else person.chat
    if in_group:
        await person.tap(await club.lobby(game, group, [person]), "Fill")
    else:
        await person.dm(f"/{game} easy 1")
    await club.skip(2 * DAY)
    assert "tg-time" not in club.panel(chat).html and chat.find("wait for a week")
    record = await club.record((await club.table(chat)).id)
    assert not [entry for entry in record if type(entry.input).__name__ == "Timeout"]

    await play_round(club, chat, [person])
    assert not (await club.table(chat)).paused


async def test_the_last_person_to_leave_pirats_can_come_back_days_later(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    for person in people:
        await person.say(group, "/leave")
    await club.skip(5 * DAY)
    assert group.find("No person is left")
    await club.say(people[1], group, "/resume")
    assert (await club.position(group)).people_playing == [1] and offered(club, group)
