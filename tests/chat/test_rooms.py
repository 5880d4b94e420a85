"""Games with no group."""

from io import BytesIO

import pytest
from PIL import Image

from bot.screens import qr
from bot.tables.model.table import Lobby
from tests.chat.club import result
from tests.chat.players import holding, offered, play_out, press


async def mafia_room(club, size=8, words="mafia"):
    people = await club.people(size)
    link = await club.room(people, words)
    await club.say(people[0], people[0].chat, "/go")
    return people, link


def heard_by(people, words):
    return [person for person in people if any(words in m.text for m in person.chat.bot_messages)]


async def test_a_room_is_opened_with_a_link_and_its_code(club):
    [opener] = await club.people(1)
    link = await club.room([opener], "Mafia")
    code = opener.chat.find("Show this code")
    assert link in code.text and code.photo
    assert Image.open(BytesIO(qr.draw(link))).size[0] > 300
    assert "cannot tell which room" in await club.say(opener, opener.chat, "/room chess")


async def test_a_rooms_pirats_is_played_to_its_result_and_again_with_the_same_company(club):
    people = await club.people(3)
    opener, friend, leaver = people
    await club.room(people, "pirats")
    await opener.tap(club.panel(opener.chat), "Settings")
    await club.wait()
    await opener.tap(
        opener.chat.find("Settings for your games"), data=f"s:{opener.id}:pirats.o.board=text"
    )
    await club.say(leaver, leaver.chat, "/leave")
    await club.say(opener, opener.chat, "/go")
    told = len(leaver.chat.bot_messages)
    await play_out(club, opener.chat, people[:2], apart=True)
    assert result(friend.chat) and len(leaver.chat.bot_messages) == told
    assert not any(message.photo for message in friend.chat.bot_messages)

    await opener.tap(result(opener.chat), "again")
    assert [*(await club.table(opener.chat)).humans.values()] == [opener.id, friend.id]

    # Someone who was only seated by the opener is asked before a second time.
    await club.say(opener, opener.chat, "/stop")
    await opener.tap(opener.chat.bot_messages[-1], "again")
    assert [*(await club.table(opener.chat)).humans.values()] == [opener.id]
    await club.wait(6)
    await friend.tap(friend.chat.find("Ann is gathering the table again"), "Join")
    assert [*(await club.table(opener.chat)).humans.values()] == [opener.id, friend.id]


async def test_whoever_leaves_a_rooms_game_hears_no_more_of_it(club):
    people, _ = await mafia_room(club)
    leaver = (await holding(club, people[0].chat, people, "citizen"))[-1]
    assert "left the room" in await club.say(leaver, leaver.chat, "/leave")
    told = len(leaver.chat.bot_messages)
    await club.say(people[0], people[0].chat, "where did they go?")
    await club.reach(people[0].chat, "n1")
    assert len(leaver.chat.bot_messages) == told and not offered(club, leaver.chat)


async def test_only_the_opener_arranges_a_room_and_whoever_is_removed_stays_out(club):
    opener, friend = people = await club.people(2)
    link = await club.room(people, "mafia")
    for label in ("Computer", "Slow game", "We talk aloud", "Settings", "Remove", "Start"):
        assert "Only the person" in (await friend.tap(club.panel(friend.chat), label)).text
    assert "admins" in (await friend.tap(club.panel(friend.chat), data=f"s:{opener.id}:")).text

    await opener.tap(club.panel(opener.chat), "Remove")
    await club.wait()
    await opener.tap(opener.chat.bot_messages[-1], friend.name)
    await friend.follow(link)
    await club.wait(6)
    assert "removed" in friend.chat.bot_messages[-1].text and not club.panel(
        friend.chat, button="Start"
    )
    assert len((await club.table(opener.chat)).players) == 1


async def test_the_link_admits_nobody_once_the_game_has_begun(club):
    people, link = await mafia_room(club, 5)
    [late] = await club.people(1)
    await late.follow(link)
    await club.say(people[1], people[1].chat, "hello all")
    assert "no longer works" in late.chat.bot_messages[-1].text
    assert heard_by([*people, late], "hello all") == [people[0], *people[2:]]


async def test_secrets_keep_in_a_room(club):
    people, _ = await mafia_room(club)
    chat = people[0].chat
    den = await holding(club, chat, people, "bandit", "mr_big", "nick")
    citizen = (await holding(club, chat, people, "citizen"))[0]
    for person in people:
        [card] = [m for m in person.chat.bot_messages if m.protected]
        assert [other in den and other.name in card.text for other in people].count(True) <= (
            len(den) if person in den else 0
        )

    await club.reach(chat, "n1")
    await club.say(den[0], den[0].chat, "take the citizen")
    assert heard_by(people, "take the citizen") == den[1:] != []
    assert "nobody to talk to" in await club.say(citizen, citizen.chat, "anyone awake?")
    for person in people:
        assert any(key.startswith("pick_") for key in offered(club, person.chat)) == (person in den)

    # A line that was meant for the den, and is sent just after dawn, waits to be confirmed.
    await club.reach(chat, "d2")
    assert "whole room would read" in await club.say(den[0], den[0].chat, "we missed him")
    assert heard_by(people, "we missed him") == []
    await den[0].tap(question := den[0].chat.bot_messages[-1], question.buttons[0])
    await club.wait(5)
    assert len(heard_by(people, "we missed him")) == len(people) - 1


async def test_words_that_could_be_for_two_rooms_go_to_neither_unasked(club):
    me, first, second = await club.people(3)
    await club.room([first, me], "pirats")
    await club.room([second, me], "pirats")
    assert "more than one table" in await club.say(me, me.chat, "running late")
    assert heard_by([first, second], "running late") == []
    await me.tap(me.chat.bot_messages[-1], second.name)
    await club.wait()
    assert heard_by([first, second], "running late") == [second]


async def test_a_room_that_talks_aloud_relays_nothing_and_its_day_has_no_clock(club):
    people, _ = await mafia_room(club, 5, "mafia aloud")
    chat = people[0].chat
    assert "talks aloud" in await club.say(people[1], people[1].chat, "psst")
    await club.skip(50 * 60)
    assert await club.phase(chat) == "d1" and "tg-time" not in club.panel(chat).html

    assert not any(button.url for button in club.panel(chat).buttons)
    await press(club, people[0], chat, "name_1")
    for person in people[:3]:
        await press(club, person, person.chat, "ready")
    await club.wait(25)
    assert await club.phase(chat) == "v1"
    await play_out(club, chat, people, apart=True)
    assert all(result(person.chat) for person in people)


async def test_a_room_that_talks_aloud_does_not_wait_for_ever_for_last_words(club):
    opener, *_ = people = await club.people(5)
    chat = opener.chat
    await club.room(people, "mafia aloud")
    await opener.tap(club.panel(chat), data=f"s:{opener.id}:mafia.o.last_words=on")
    await club.say(opener, chat, "/go")
    victim = (await holding(club, chat, people, "citizen"))[-1]
    others = [person for person in people if person is not victim]
    await press(club, others[0], others[0].chat, f"name_{people.index(victim)}")
    for action in ("ready", f"vote_{people.index(victim)}"):
        for person in others[:3]:
            await press(club, person, person.chat, action)
        await club.wait(25)
    await club.until(lambda: "done" in offered(club, victim.chat))
    assert victim.chat.find("last words aloud") and not heard_by([victim], "I will pass it")
    await club.reach(chat, "n1")


@pytest.mark.rough
async def test_blocking_the_bot_leaves_a_room_and_the_opener_leaving_closes_it(club):
    opener, friend, other = people = await club.people(3)
    await club.room(people, "pirats slow")
    await friend.block()
    table = await club.table(opener.chat)
    assert isinstance(table, Lobby) and len(table.players) == 2
    await club.say(opener, opener.chat, "/leave")
    assert "room is closed" in other.chat.bot_messages[-1].text


async def test_the_greeting_leads_to_a_slow_room(club):
    [person] = await club.people(1)
    for label in ("Slow game", "Sewer Pirats"):
        await club.wait()
        await person.tap(person.chat.bot_messages[-1], label)
    table = await club.table(person.chat)
    assert (table.game, table.venue.name, table.pace.name) == ("pirats", "room", "slow")


async def test_nobody_is_offered_their_own_name(club):
    people, _ = await mafia_room(club, 5)
    for phase, verb in (("d1", "name"), ("v1", "vote")):
        await club.reach(people[0].chat, phase)
        for seat, person in enumerate(people):
            names = {key for key in offered(club, person.chat) if key.startswith(verb)}
            assert names == {f"{verb}_{other}" for other in range(5) if other != seat}
