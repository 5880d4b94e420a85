"""Games against the computer in a private chat."""

import pytest

from engine.agents import Level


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


async def test_an_unfinished_game_is_shown_rather_than_replaced(club):
    [person] = await club.people(1)
    await person.dm("/mafia")
    first = await club.table(person.chat)
    assert "not finished" in await club.say(person, person.chat, "/mafia")
    assert (await club.table(person.chat)).id == first.id


async def test_a_role_in_a_group_rules_out_a_solo_mafia_but_not_pirats(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    assert "one secret role" in await club.say(people[1], people[1].chat, "/mafia")
    await people[1].dm("/pirats")
    assert (await club.table(people[1].chat)).game == "pirats"


async def test_a_solo_mafia_gives_way_when_the_groups_begins(club):
    group, people = await club.group(5)
    await people[1].dm("/mafia")
    await people[2].dm("/pirats 1 easy")
    await club.game("mafia", group, people)

    assert people[1].chat.find("this one is paused") and (await club.table(people[1].chat)).paused
    assert "another table" in await club.say(people[1], people[1].chat, "/resume")
    assert (await club.table(people[2].chat)).game == "pirats"


async def test_leaving_a_solo_pirats_keeps_it_to_come_back_to(club):
    [person] = await club.people(1)
    await club.say(person, person.chat, "/pirats")
    first = await club.table(person.chat)
    assert "wait for a week" in await club.say(person, person.chat, "/leave")
    await club.say(person, person.chat, "/join")
    position = await club.position(person.chat)
    assert position.table.id == first.id and not position.table.paused and position.people_playing


@pytest.mark.rough
@pytest.mark.parametrize("game", ["mafia", "pirats"])
async def test_blocking_the_bot_keeps_a_solo_game(club, game):
    [person] = await club.people(1)
    await club.say(person, person.chat, f"/{game}")
    await person.block()
    await club.wait(60)
    assert "not finished" in await club.say(person, person.chat, f"/{game}")
    assert "goes on" in await club.say(person, person.chat, "/resume")
    assert person.chat.bot_messages[-1].buttons
