"""What people type in and about a room, and what they are answered."""

import pytest

from bot.handlers.commands import game_args
from bot.wording.durations import HOUR


@pytest.mark.parametrize("words", ["slow 24", "slow 24.", "Slow, 24!", "по переписке 24 часа!"])
def test_hours_are_read_whatever_ends_the_sentence(words):
    assert game_args.tempo("pirats", words).hours == 24


async def test_hours_outlast_the_question_of_which_game(club):
    [opener] = await club.people(1)
    await club.say(opener, opener.chat, "/room slow 24")
    await opener.tap(opener.chat.bot_messages[-1], "Pirats")
    assert (await club.table(opener.chat)).slow_seconds == 24 * HOUR


async def test_a_guest_is_sent_to_the_opener_and_not_to_admins(club):
    _, friend = people = await club.people(2)
    await club.room(people, "pirats")
    assert "opened the room" in await club.say(friend, friend.chat, "/stop")


@pytest.mark.parametrize(("words", "pace"), [("/pirats slow", "slow"), ("/mafia aloud", "untimed")])
async def test_a_pace_for_company_opens_a_room_and_not_a_solo_game(club, words, pace):
    [person] = await club.people(1)
    assert "Show this code" in await club.say(person, person.chat, words)
    assert (await club.table(person.chat)).pace.name == pace


async def pirats_room(club):
    people = await club.people(2)
    await club.room(people, "pirats")
    await club.say(people[0], people[0].chat, "/go")
    return people


async def test_whoever_leaves_pirats_is_told_the_way_back_and_the_last_how_long_it_waits(club):
    opener, friend = await pirats_room(club)
    assert "/join" in await club.say(friend, friend.chat, "/leave")
    assert "/join" in await club.say(friend, friend.chat, "/games")
    assert await club.say(friend, friend.chat, "/leave") == "You have left the room."
    assert "wait for a week" in await club.say(opener, opener.chat, "/leave")
    await club.say(friend, friend.chat, "/join")
    assert not (await club.table(friend.chat)).paused and club.moves(friend.chat)


async def test_a_room_is_no_table_of_someone_removed_from_it(club):
    opener, friend = await pirats_room(club)
    await club.say(opener, opener.chat, "/kick")
    await opener.tap(opener.chat.find(button=friend.name), friend.name)
    assert "not playing anywhere" in await club.say(friend, friend.chat, "/games")
