"""Games against the computer in a private chat."""

import pytest

from igroteka.engine.agents import Level
from tests.chat.players import play_out


@pytest.mark.parametrize(
    ("command", "levels"),
    [
        ("/pirats", [Level.HARD] * 2),
        ("/pirats 1 easy", [Level.EASY]),
        ("/pirats 9", [Level.HARD] * 4),
        ("/mafia лёгкий 2", [Level.EASY] * 4),
    ],
)
async def test_words_choose_the_computers_within_the_games_limits(club, command, levels):
    [person] = await club.people(1)
    await person.dm(command)
    assert [player.level for player in (await club.table(person.chat)).players[1:]] == levels


async def test_words_that_are_not_understood_start_nothing(club):
    [person] = await club.people(1)
    assert "/pirats 4 hard" in await club.say(person, person.chat, "/pirats please")
    assert await club.table(person.chat) is None


async def left_alone(club):
    [person] = await club.people(1)
    await person.dm("/pirats 1 easy")
    await club.until(lambda: person.chat.find("paused"))
    return person, await club.table(person.chat)


async def test_pirats_waits_for_its_only_player(club):
    person, paused = await left_alone(club)
    await club.wait(14 * 60)
    assert (await club.table(person.chat)).steps == paused.steps

    await person.tap(club.panel(person.chat, button="seat back"), "Take my seat back")
    assert (await club.table(person.chat)).timing.seconds == 90
    await play_out(club, person.chat, [person])


async def test_a_paused_game_is_stopped_in_the_end(club):
    person, _ = await left_alone(club)
    await club.wait(15 * 60 + 5)
    assert await club.table(person.chat) is None and person.chat.find("no result")


async def test_a_role_in_a_group_rules_out_a_solo_mafia_but_not_pirats(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    assert "one secret role" in await club.say(people[1], people[1].chat, "/mafia")
    assert "in the group" in await club.say(people[1], people[1].chat, "/stop")
    await people[1].dm("/pirats")
    assert (await club.table(people[1].chat)).game == "pirats"


async def test_a_solo_mafia_gives_way_when_the_groups_begins(club):
    group, people = await club.group(5)
    await people[1].dm("/mafia")
    await people[2].dm("/pirats 1 easy")
    await club.game("mafia", group, people)

    assert people[1].chat.find("stopping this one") and await club.table(people[1].chat) is None
    assert (await club.table(people[2].chat)).game == "pirats"
