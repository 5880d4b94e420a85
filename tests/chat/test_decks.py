"""Choosing a deck for a group's lobby, a room or a solo game."""

import pytest

from bot.games import RULE_SETS
from bot.tables.model.pace import SLOW
from engine.agents import Level


async def deck_of(club, chat):
    return (await club.table(chat)).settings.stored("mafia.o.deck")


async def test_plain_mafia_plays_the_box_and_gains_no_text_and_no_row(club):
    group, people = await club.group(1)
    lobby = await club.lobby("mafia", group, people)
    assert "🃏" not in lobby.text and len(lobby.keyboard) == 4
    assert await deck_of(club, group) == "box"


async def test_a_word_chooses_the_deck_and_too_few_players_play_the_box(club):
    group, people = await club.group(5)
    lobby = await club.lobby("mafia Большой город!", group, people)
    await club.wait(5)
    assert "Big city for 7 players" in lobby.text and "fewer than 7" in lobby.text
    assert (await club.say(people[0], group, "/go")).count("needs 7") == 1
    assert all(player.role.is_printed for player in (await club.position(group)).state.players)


async def test_the_lobbys_buttons_are_for_those_who_may_start_and_filling_suits_the_deck(club):
    group, [_, opener, player] = await club.group(3)
    lobby = await club.lobby("mafia", group, [opener, player])
    assert "can change the deck" in (await player.tap(lobby, "Deck")).text
    await opener.tap(lobby, "Deck")
    await club.wait(6)
    assert "can change the deck" in (await player.tap(lobby, "Chaos")).text
    await opener.tap(lobby, "Chaos")
    await club.wait(6)
    assert "Chaos for 7 players" in lobby.text
    await opener.tap(lobby, "Fill up")
    setup = (await club.table(group)).setup
    assert (setup.players, setup.options["deck"]) == (7, "chaos")


async def test_a_word_for_an_open_lobby_seats_anyone_and_changes_it_for_its_opener(club):
    group, [admin, opener, player] = await club.group(3)
    await club.lobby("mafia classic", group, [opener])
    assert "Its deck: Classic" in await club.say(player, group, "/mafia chaos")
    assert len((await club.table(group)).players) == 2
    assert "Big city" in await club.say(opener, group, "/mafia city")
    assert "no own deck" in await club.say(opener, group, "/mafia own")
    assert await deck_of(club, group) == "city"
    await admin.say(group, "/deck box")
    assert await deck_of(club, group) == "box"


async def test_play_again_keeps_the_deck_until_the_group_chooses_another(club):
    group, [admin] = await club.group(1)
    await club.say(admin, group, "/mafia classic")
    for expected, then in (("classic", "/deck chaos"), ("chaos", "/status")):
        await club.say(admin, group, "/stop")
        await admin.tap(club.panel(group, button="again"), "again")
        assert await deck_of(club, group) == expected
        await admin.say(group, then)


async def test_a_groups_own_deck_is_dealt_and_remembered_while_it_plays_another(club):
    group, people = await club.group(5)
    await club.configure(group, mafia__o__deck="judy,owl,bandit")
    await club.configure(group, mafia__o__deck="city", mafia__o__yax="always")
    await club.lobby("mafia своя", group, people)
    assert "Yax" not in club.panel(group, button="Join").text
    await people[0].say(group, "/go")
    roles = sorted(player.role for player in (await club.position(group)).state.players)
    assert roles == ["bandit", "citizen", "citizen", "judy", "owl"]


@pytest.mark.parametrize("words", ["хаос лёгкий 8", "8, easy, CHAOS"])
async def test_a_solo_game_takes_a_deck_among_its_other_words(club, words):
    [person] = await club.people(1)
    await person.dm(f"/mafia {words}")
    table = await club.table(person.chat)
    assert [player.level for player in table.players[1:]] == [Level.EASY] * 8
    assert table.setup.options["deck"] == "chaos"


@pytest.mark.parametrize("command", ["/room мафия город slow 6", "/mafia slow 6, city"])
async def test_a_room_takes_a_deck_among_its_other_words(club, command):
    [person] = await club.people(1)
    await person.dm(command)
    table = await club.table(person.chat)
    assert (table.pace, table.hours, table.deck) == (SLOW, 6, "city")


async def test_a_room_that_another_player_gathers_again_keeps_its_deck(club):
    opener, friend = people = await club.people(2)
    await club.room(people, "classic")
    await opener.tap(club.panel(opener.chat, button="Fill up"), "Fill up")
    await club.say(opener, opener.chat, "/stop")
    await friend.tap(club.panel(friend.chat, button="again"), "again")
    assert await deck_of(club, friend.chat) == "classic"


async def test_a_solo_game_leads_to_the_persons_deck_and_rules_and_plays_by_them(club):
    [person] = await club.people(1)
    await club.say(person, person.chat, "/mafia 4")
    await club.say(person, person.chat, "/stop")
    ending = club.panel(person.chat, button="Deck and rules")
    await person.tap(ending, "Deck and rules")
    await club.wait(3)
    menu = person.chat.bot_messages[-1]
    for label in ("Big city", "Game settings", "Night", "Night first"):
        await person.tap(menu, label)
        await club.wait(2)
    await person.tap(ending, "again")
    setup = (await club.table(person.chat)).setup
    assert (setup.players, setup.options["deck"], setup.options["night_first"]) == (7, "city", "on")


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("город 8", "Big city for 8 players"),
        ("ком, бандит 2 на 6 игроков", "Own deck for 6 players: Judy, Bandit\u00a0×\u00a02"),
        ("for 6 players.", "The box for 6 players"),
    ],
)
async def test_a_table_size_may_follow_the_deck(club, words, shown):
    group, [admin] = await club.group(1)
    assert shown in await club.say(admin, group, f"/deck {words}")


async def test_roles_after_the_games_command_are_declined_and_not_ignored(club):
    group, [admin] = await club.group(1)
    assert "with /deck first" in await club.say(admin, group, "/mafia judy, tiger")


async def test_the_mayors_phone_plays_the_persons_own_deck_if_there_is_one(club):
    [person] = await club.people(1)
    command = "/mayor own Ann, Bob, Cleo, Dan, Eve"
    assert "no own deck" in await club.say(person, person.chat, command)
    await club.say(person, person.chat, "/deck owl, bandit")
    shown = await club.say(person, person.chat, command)
    assert "Owl" in shown and "own Ann" not in shown


async def test_a_lobby_names_the_club_set_instead_of_listing_its_rules(club):
    group, people = await club.group(1)
    club_rules = RULE_SETS["club"]["mafia"]
    await club.configure(group, **{f"mafia__o__{key}": on for key, on in club_rules.items()})
    text = (await club.lobby("mafia", group, people)).text
    assert "Rules: club" in text.replace("Club", "club") and text.count("•") == 1
