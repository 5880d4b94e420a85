"""Opening, joining, starting and closing a lobby."""

import asyncio

import pytest

from bot.tables.model.table import Lobby, Running


async def seated(club, group, thread=None):
    return [player.name for player in (await club.table(group, thread)).players]


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_added_to_a_group_the_bot_says_what_it_plays_in_one_message(club):
    group, [owner] = await club.group(1, bot=None)
    await group.add_bot()
    await owner.say(group, "/start@igroteka_bot play")
    await club.wait()

    [greeting] = group.bot_messages
    assert "/mafia" in greeting.text and "/pirats" in greeting.text
    await owner.tap(greeting, club.t.plain("pirats-title"))
    assert await seated(club, group) == [owner.name]


async def test_a_lobby_is_one_message_edited_as_people_join(club):
    group, people = await club.group(3)
    lobby = await club.lobby("mafia", group, people)
    await club.wait(6)

    assert group.bot_messages == [lobby]
    assert "1. Ann\n2. Bob\n3. Cleo" in lobby.text and "2 more players" in lobby.text
    assert "<tg-time" in lobby.html
    assert (await people[1].tap(lobby, "Join")).text == "You have a seat already."


async def test_someone_the_bot_cannot_write_to_is_seated_through_the_deep_link(club):
    group, [opener, stranger] = await club.group(2, started=False)
    lobby = await club.lobby("mafia", group, [opener])
    answer = await stranger.tap(lobby, "Join")
    assert await seated(club, group) == []

    await stranger.follow(answer.url)
    await opener.tap(lobby, "Open the bot")
    await club.wait(6)

    assert await seated(club, group) == ["Bob", "Ann"]
    assert "You have a seat" in stranger.chat.bot_messages[-1].text
    assert "⏳" not in lobby.text


async def test_neither_the_link_nor_a_forged_tap_lets_an_outsider_in(club):
    group, [opener] = await club.group(1, started=False)
    lobby = await club.lobby("mafia", group, [opener])
    [outsider] = await club.people(1)

    await outsider.follow(lobby.button("Open the bot").url)
    await club.wait()
    own = outsider.chat.bot_messages[-1]
    await outsider.tap(own, data=lobby.button("Join").data)

    assert "First press Join in the group" in own.text
    assert await seated(club, group) == []


async def test_at_its_deadline_a_lobby_starts_with_enough_players_and_closes_without(club):
    (full, five), (short, two) = await club.group(5), await club.group(2)
    await club.lobby("mafia", full, five)
    await club.lobby("mafia", short, two)
    await club.wait(170)
    assert isinstance(await club.table(full), Lobby)
    await club.wait(20)

    assert isinstance(await club.table(full), Running)
    assert await club.table(short) is None
    assert [m.text for m in short.bot_messages if "too few players" not in m.text] == []


async def test_an_extended_lobby_outlives_its_old_timer(club):
    group, people = await club.group(2)
    await club.lobby("mafia", group, people)
    assert "60 seconds added" in await club.say(people[1], group, "/extend")
    await club.wait(220)
    assert await club.table(group)
    await club.wait(20)
    assert await club.table(group) is None


async def test_a_cancelled_lobbys_timer_does_not_touch_the_next_lobby(club):
    group, people = await club.group(2)
    await club.lobby("pirats", group, people)
    await club.wait(100)
    assert "cancelled" in await club.say(people[0], group, "/stop")
    await club.lobby("pirats", group, people)
    await club.wait(120)
    assert isinstance(await club.table(group), Lobby)


@pytest.mark.parametrize("command", ["/go", "/stop"])
@pytest.mark.parametrize("who", ["opener", "admin", "anonymous admin", "player"])
async def test_the_opener_and_admins_start_or_cancel_a_lobby(club, command, who):
    group, [admin, opener, player] = await club.group(3)
    await club.lobby("pirats", group, [opener, player])
    person = {"opener": opener, "player": player}.get(who, admin)

    await person.say(group, command, sender="anonymous" if who == "anonymous admin" else None)

    table = await club.table(group)
    assert isinstance(table, Lobby) == (who == "player")


async def test_stopping_a_running_game_takes_most_of_its_people(club):
    group, [_, onlooker, *people] = await club.group(7)
    await club.game("mafia", group, people)

    assert "most of those still playing" in await club.say(onlooker, group, "/stop")
    assert "2 more" in await club.say(people[0], group, "/stop")
    assert "2 more" in await club.say(people[0], group, "/stop")
    assert "1 more" in await club.say(people[1], group, "/stop")
    said = await club.say(people[2], group, "/stop")

    assert await club.table(group) is None
    assert "stopped" in said and "🏆" not in said


async def test_asking_for_a_game_that_is_gathering_takes_a_seat_in_it(club):
    group, people = await club.group(2)
    await club.lobby("mafia", group, people[:1])
    await people[1].say(group, "/mafia")
    assert await seated(club, group) == ["Ann", "Bob"]


async def test_a_person_is_in_one_game_of_mafia_at_a_time_until_they_are_out(club):
    first, people = await club.group(8)
    await club.game("mafia", first, people)
    [host] = await club.people(1)
    second = club.telegram.group("Other", host, people[1])
    lobby = await club.lobby("mafia", second, [host])

    assert "playing in another chat" in (await people[1].tap(lobby, "Join")).text
    await people[1].say(first, "/leave")
    assert (await people[1].tap(lobby, "Join")).text == "You have a seat!"


async def test_a_solo_game_blocks_no_other(club):
    group, people = await club.group(1)
    await people[0].dm("/mafia")
    await club.lobby("mafia", group, people)
    assert await seated(club, group) == ["Ann"]


async def test_ten_taps_for_the_last_seat_give_it_to_one(club):
    group, people = await club.group(14)
    lobby = await club.lobby("pirats", group, people[:4])

    answers = await asyncio.gather(*(p.tap(lobby, "Join").deliver() for p in people[4:]))

    assert [answer.text for answer in answers].count("You have a seat!") == 1
    assert len(await seated(club, group)) == 5


async def test_thirty_joins_in_five_seconds_cost_a_few_edits(club):
    group, people = await club.group(31)
    lobby = await club.lobby("mafia", group, people[:1])
    for person in people[1:]:
        await person.tap(lobby, "Join")
        await club.wait(1 / 6)
    await club.wait(5)

    assert "24 of 24" in lobby.text
    assert lobby.edits <= 5 and group.bot_messages == [lobby]


async def test_computers_fill_a_short_lobby_and_give_way_to_people(club):
    group, people = await club.group(2)
    lobby = await club.lobby("pirats", group, people[:1])
    await people[0].say(group, "/addbot 9 easy")
    await people[1].tap(lobby, "Join")
    first, *computers, last = await seated(club, group)
    assert (first, last, [name[0] for name in computers]) == ("Ann", "Bob", ["🤖"] * 3)
    assert "/addbot 4" in await club.say(people[0], group, "/addbot -1")

    other, [host] = await club.group(1)
    await host.tap(await club.lobby("mafia", other, [host]), "Fill up")
    table = await club.table(other)
    assert (type(table), len(table.players)) == (Running, 5)


async def test_the_lobby_passes_from_its_opener_and_closes_when_empty(club):
    group, [_, opener, second] = await club.group(3)
    await club.lobby("pirats", group, [opener, second])
    await opener.say(group, "/leave")
    assert "1 more player" in await club.say(second, group, "/go")
    assert "everyone has left" in await club.say(second, group, "/leave")


async def test_the_lobby_is_pinned_and_then_unpinned_and_keeps_only_the_offer_of_calls(club):
    group, people = await club.group(5, bot="admin")
    lobby = await club.lobby("mafia", group, people)
    await club.wait()
    assert lobby.pinned
    await people[0].tap(lobby, "Start")
    await club.wait(10)
    assert not lobby.pinned and [button.data for button in lobby.buttons] == ["sub:"]


async def test_a_bot_that_is_behind_declines_new_lobbies(club):
    group, people = await club.group(1)
    club.clock.time += 11  # with the welcome to /start still unsent
    await people[0].say(group, "/mafia")
    await club.wait()
    assert "too many games" in group.bot_messages[-1].text
    assert await club.table(group) is None


async def test_next_points_out_a_lobby_that_is_open_now(club):
    group, people = await club.group(2)
    await club.lobby("pirats", group, people[:1])
    assert "/join" in await club.say(people[1], group, "/next")


async def test_an_unknown_command_is_answered_only_when_it_names_the_bot(club):
    group, [person] = await club.group(1, bot="admin")
    assert await club.say(person, group, "/dice") == ""
    assert "/help" in await club.say(person, group, f"/dice@{club.telegram.bot.username}")


async def test_the_table_is_told_who_stopped_its_game(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    assert "Ann has stopped the game" in await club.say(people[0], group, "/stop")
