"""The `/next` queue, Play again, and a lobby that follows changes to the settings."""

import pytest

from bot.community.groups import WaitingList
from bot.tables.model.table import Lobby, Running
from tests.chat.club import result
from tests.chat.test_lobby import seated
from tests.chat.test_statistics import town_wins


async def small_table(club, size, **settings):
    """Returns a group in which Pirats is capped at two players."""
    group, people = await club.group(size)
    await club.configure(group, pirats__cap="2", pirats__o__board="text", **settings)
    return group, people


async def set_in_private(club, group, setting):
    await club.wait(1.1)
    answer = await group.owner.tap(group.owner.chat.bot_messages[0], data=f"s:{group.id}:{setting}")
    assert answer.text == "Saved."
    await club.wait(6)


def calls(person):
    return [message for message in person.chat.bot_messages if "A table is gath" in message.text]


async def test_a_full_lobby_counts_down_unless_a_seat_falls_free(club):
    group, people = await small_table(club, 2)
    lobby = await club.lobby("pirats", group, people)
    await club.wait(6)
    assert "The table is full" in lobby.text
    assert club.t.plain("button-addbot") not in [button.text for button in lobby.buttons]
    await people[1].tap(lobby, "Leave")
    await club.wait(60)
    assert isinstance(await club.table(group), Lobby)

    await people[1].tap(lobby, "Join")
    await club.wait(14)
    assert isinstance(await club.table(group), Lobby)
    await club.wait(2)
    assert isinstance(await club.table(group), Running)


async def test_whoever_finds_the_lobby_full_has_a_seat_held_in_the_next(club):
    group, [ann, bob, cleo, dan, eve] = await small_table(club, 5)
    lobby = await club.lobby("pirats", group, [ann, bob])
    assert "number 1 in the queue" in (await cleo.tap(lobby, "Join")).text
    said = await club.say(dan, group, "/next")
    assert "number 2" in said and "/join" not in said
    assert "number 3" in (await eve.tap(group.find("number 2"), "Me too")).text
    await club.wait(20)
    assert "/next queues you" in await club.say(eve, group, "/pirats")
    await ann.say(group, "/stop")

    lobby = await club.lobby("pirats", group, [ann])
    assert "number 4" in (await bob.tap(lobby, "Join")).text
    await club.wait(6)
    assert "held for the queue: Cleo." in lobby.text and not calls(dan)
    await cleo.tap(calls(cleo)[0], "Not this time")
    await club.wait(62)
    assert "no longer hold" in (await dan.tap(calls(dan)[0], "Join")).text
    await eve.tap(calls(eve)[0], "Join")

    assert await seated(club, group) == ["Ann", "Eve"]
    assert (await club.store.read(WaitingList, group.id)).users == [bob.id]


async def test_people_who_are_away_cannot_keep_a_seat_empty_to_the_start(club):
    group, [ann, bob] = await small_table(club, 2)
    for surname in ("Ash", "Birch", "Cedar"):
        await group.add(away := club.telegram.person("Sam", surname))
        await away.say(group, "/next")
    lobby = await club.lobby("pirats", group, [ann])
    assert "held for those who waited" in (await bob.tap(lobby, "Join")).text
    await club.wait(70)
    assert group.find("held for the queue: Sam B. Press")
    await club.wait(60)
    await bob.tap(lobby, "Join")
    assert await seated(club, group) == ["Ann", "Bob"]


async def test_neither_another_game_nor_a_cancelled_lobby_uses_up_the_queue(club):
    group, [ann, bob] = await club.group(2)
    await club.say(bob, group, "/next мафия")
    for game, held in (("pirats", []), ("mafia", [bob.id]), ("mafia", [bob.id])):
        await club.say(ann, group, f"/{game}")
        assert list((await club.table(group)).held) == held
        await ann.say(group, "/stop")
    assert len(calls(bob)) == 1


async def test_a_seat_that_lapses_with_no_call_costs_no_place(club):
    group, [ann, bob] = await club.group(2)
    await club.say(bob, group, "/next mafia")
    for command in ("/mafia", "/stop", "/mafia"):
        await club.say(ann, group, command)
    await club.wait(70)
    assert len(calls(bob)) == 1 and not (await club.table(group)).held
    assert (await club.store.read(WaitingList, group.id)).users == [bob.id]


async def test_no_seat_is_held_for_someone_who_is_serving_a_wait(club):
    group, [ann, bob] = await small_table(club, 2, walkout="120")
    await club.game("pirats", group, [ann, bob])
    for person, command in ((bob, "/next"), (bob, "/leave"), (ann, "/stop"), (ann, "/pirats")):
        await club.say(person, group, command)
    assert not (await club.table(group)).held and not calls(bob)


async def test_a_slow_game_promises_no_place_in_a_queue(club):
    group, [ann, bob, cleo] = await club.group(3)
    lobby = await club.lobby("pirats slow", group, [ann, bob, cleo])
    await set_in_private(club, group, "pirats.cap=2")
    assert group.find("none is left for: Cleo")
    assert (await cleo.tap(lobby, "Join")).text == "No seats are free: the table has 2."
    assert not await club.store.read(WaitingList, group.id)
    assert "A slow game holds no seats" in await club.say(cleo, group, "/next")
    assert not await club.store.read(WaitingList, group.id)


async def test_next_picks_the_game_that_has_a_queue(club):
    group, [ann, bob, cleo, dan] = await club.group(4)
    await club.lobby("pirats slow", group, [ann, bob, cleo])
    said = await club.say(dan, group, "/next")
    assert "no queue" in said and "/join" in said and "/next mafia" in said

    await club.say(ann, group, "/mafia")
    said = await club.say(dan, group, "/next")
    assert "The game: Zootopia Mafia" in said and "slow" not in said
    said = await club.say(dan, group, "/next в крысаров, пожалуйста")
    assert "The game: Sewer Pirats" in said and "one sitting" in said and "/join" not in said


async def test_play_again_calls_the_last_players_once(club):
    group, people = await club.group(5)
    await town_wins(club, group, people)
    for _ in range(2):
        await people[0].tap(result(group), "Play again")
        await club.say(people[0], group, "/stop")
    assert [len(calls(person)) for person in people] == [0, 1, 1, 1, 1]


async def test_a_group_sets_the_fewest_players_and_who_adds_computers(club):
    group, [admin, opener, player] = await club.group(3)
    await club.configure(group, pirats__fewest="3", computers="admins")
    lobby = await club.lobby("pirats", group, [opener, player])
    assert "1 more player" in (await opener.tap(lobby, "Start")).text
    for label in ("Computer", "Fill up"):
        assert "only admins" in (await opener.tap(lobby, label)).text
    await admin.tap(lobby, "Computer")
    assert len(await seated(club, group)) == 3

    await set_in_private(club, group, "computers=off")
    assert [button.text for button in lobby.buttons] == [
        "✋ Join",
        "Leave",
        "🐢 Slow game",
        "▶️ Start",
    ]
    assert "without computer" in await club.say(admin, group, "/addbot")
    await club.wait(180)
    assert group.find("too few people")


async def test_a_lobby_takes_up_new_settings_and_plays_by_them(club):
    group, people = await club.group(7)
    lobby = await club.lobby("mafia", group, people)
    for setting in ("mafia.o.secret_ballot=on", "mafia.cap=5"):
        await set_in_private(club, group, setting)
    assert "5 of 5" in lobby.text and "ecret ballot" in lobby.text
    assert group.find("First in the queue for the next game: Fred, Gina")
    await people[1].dm("/settings ru")
    await people[0].say(group, "/settings ru")
    await club.wait(25)

    table = await club.table(group)
    assert (len(table.players), table.setup.options["secret_ballot"]) == (5, "on")
    assert group.find("День 1") and people[1].chat.find("Ваша роль")


async def test_the_rules_in_private_are_those_of_the_game_being_played(club):
    group, [onlooker, *people] = await club.group(6)
    await club.game("mafia", group, people)
    asks = ((people[0], "/rules 9"), (onlooker, f"/start r_{group.id}_mafia_"))
    before = [await club.say(person, person.chat, text) for person, text in asks]
    for setting in ("mafia.o.flash=never", "mafia.o.secret_ballot=on"):
        await set_in_private(club, group, setting)
    assert [await club.say(person, person.chat, text) for person, text in asks] == before


async def test_a_plain_start_gives_the_seat_that_was_promised(club):
    group, [opener] = await club.group(1, started=False)
    await club.lobby("mafia", group, [opener])
    assert "You have a seat" in await club.say(opener, opener.chat, "/start")
    assert await seated(club, group) == ["Ann"]


async def test_a_lobby_of_computers_says_that_it_needs_a_person(club):
    group, [admin] = await club.group(1)
    for command in ("/pirats", "/addbot 2"):
        await club.say(admin, group, command, sender="anonymous")
    assert group.find("it needs a person") and not group.find("enough players")


@pytest.mark.parametrize(("command", "label"), [("/settings", "Order"), ("/rules mafia", "")])
async def test_a_menu_moves_to_private_before_it_would_freeze(club, command, label):
    group, [admin] = await club.group(1)
    await club.say(admin, group, command)
    menu = group.bot_messages[-1]
    for _ in range(16):
        edits = menu.edits
        answer = await admin.tap(menu, menu.buttons[-1] if menu.edits % 2 else menu.button(label))
        if answer.url:
            break
        await club.wait(1.1)
        assert menu.edits == edits + 1
    await admin.follow(answer.url)
    await club.wait()
    assert menu.edits > 8 and admin.chat.bot_messages[-1].buttons
