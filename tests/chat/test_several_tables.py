"""Several tables in one chat, and one person at several."""

import pytest

from bot.tables.model.position import Position
from bot.tables.model.table import Lobby, Running
from tests.chat.players import offered, play_round, press


async def both_games(club):
    group, people = await club.group(7)
    await club.game("mafia", group, people[:5])
    await club.game("pirats", group, people[5:])
    await club.wait(20)
    return group, people


async def games_on(club, chat):
    return {game for game in ("mafia", "pirats") if await club.table(chat, game=game)}


async def test_pirats_runs_beside_mafia_in_a_group_without_topics(club):
    group, people = await both_games(club)
    assert {"ready", "deck"} <= offered(club, group).keys()
    assert "taken by Sewer Pirats" in await club.say(people[1], group, "/pirats")
    listed = await club.say(people[1], group, "/games")
    assert "Zootopia Mafia\nDiscussion" in listed and "Sewer Pirats\n" in listed


async def test_a_command_that_could_mean_two_tables_asks_and_changes_nothing(club):
    group, [admin, other, *_] = await both_games(club)
    assert "Which do you mean" in await club.say(admin, group, "/stop")
    assert await games_on(club, group) == {"mafia", "pirats"}

    question = group.find("Which do you mean")
    assert "whoever sent" in (await other.tap(question, "Sewer Pirats")).text
    await admin.tap(question, "Sewer Pirats")
    await club.wait(20)
    assert await games_on(club, group) == {"mafia"}
    assert question.deleted


async def test_whoever_sits_at_neither_table_is_not_asked_which_to_leave(club):
    group, people = await club.group(8)
    await club.game("mafia", group, people[:5])
    await club.game("pirats", group, people[5:7])
    await club.wait(20)
    assert "not in this game" in await club.say(people[7], group, "/leave")


async def test_a_game_named_or_a_seat_held_settles_which(club):
    group, people = await both_games(club)
    assert "Votes to stop the game: 1" in await club.say(people[6], group, "/stop")
    assert (await club.table(group, game="pirats")).stop_votes
    await club.say(people[0], group, "/stop Mafia")
    assert await games_on(club, group) == {"pirats"}


async def test_commands_in_private_reach_a_groups_game_with_the_rights_held_there(club):
    group, [admin, player, other] = await club.group(3)
    await club.game("pirats", group, [admin, player, other])
    status = await club.say(player, player.chat, "/status")
    assert "“Den & <Co>” · Sewer Pirats" in status and "Time runs out" in status
    assert club.t.plain("relay-aloud") in await club.say(player, player.chat, "hello")
    assert "Votes to stop" in await club.say(player, player.chat, "/stop")
    assert isinstance(await club.table(group), Running) and group.find("Votes to stop")
    assert "You have left" in await club.say(other, other.chat, "/leave")
    assert "stopped" in await club.say(admin, admin.chat, "/stop")
    assert not await club.table(group)


async def test_games_lists_my_tables_and_only_the_live_ones(club):
    group, people = await club.group(2)
    me = people[0]
    assert "not playing anywhere" in await club.say(me, me.chat, "/games")
    await club.lobby("pirats", group, people)
    await club.say(me, me.chat, "/mafia")
    listed = await club.say(me, me.chat, "/games")
    assert "Gathering players: 2" in listed and "With computers · Zootopia Mafia" in listed
    assert "your move" in listed

    await club.say(me, me.chat, "/stop mafia")
    assert "Mafia" not in await club.say(me, me.chat, "/games")
    assert isinstance(await club.table(group), Lobby)


async def slow_pirats_and_live_mafia(club):
    group, people = await club.group(8)
    await club.game("pirats slow", group, people[4:])
    await club.game("mafia", group, people[1:6])
    await club.wait(40)
    return group, people


@pytest.mark.parametrize("motion", ["pause", "stop"])
async def test_a_vote_names_its_table_and_its_button_agrees_to_that_table_alone(club, motion):
    group, people = await slow_pirats_and_live_mafia(club)
    assert "Sewer Pirats · slow game\nVotes to" in await club.say(people[7], group, f"/{motion}")
    vote = group.find("Votes to")
    assert "most of those still" in (await people[1].tap(vote, "Agree")).text
    assert "Sewer Pirats" in (await people[4].tap(vote, "Agree")).text
    await club.wait(30)
    assert ": 2." in vote.text
    await people[5].tap(vote, "Agree")
    await club.wait(60)
    pirats, mafia = await club.table(group, game="pirats"), await club.table(group, game="mafia")
    assert (pirats.paused if motion == "pause" else pirats is None) and not mafia.paused
    assert "Agreed" in vote.text and not vote.buttons


async def test_answers_and_refusals_name_the_table_that_they_are_about(club):
    group, people = await slow_pirats_and_live_mafia(club)
    admin, player = people[:2]
    assert (await club.say(player, group, "/stop pirats")).startswith("Sewer Pirats")
    for command in ("/extend", "/pause", "/resume", "/stop"):
        await club.wait(30)
        assert (await club.say(admin, group, f"{command} mafia")).startswith("Zootopia Mafia\n")


async def test_an_old_vote_does_not_let_an_admins_tap_stop_the_game(club):
    group, [admin, *players] = await club.group(4)
    await club.game("pirats slow 1", group, players)
    await club.say(players[0], group, "/stop")
    await club.skip(61 * 60)
    assert "vote is over" in (await admin.tap(group.find("Votes to"), "Agree")).text
    assert await club.table(group)


async def test_a_groups_list_of_games_is_true_when_it_is_sent(club):
    group, people = await both_games(club)
    for command in ("/rules", "/help", "/stats", "/top"):
        await people[1].say(group, command)
    await people[1].say(group, "/games")
    await club.wait(10)
    assert not group.find("/games in our private chat")
    await people[0].say(group, "/stop pirats")
    listed = await club.until(lambda: group.find("/games in our private chat"))
    assert "Zootopia Mafia" in listed.text and "Pirats" not in listed.text


async def test_a_slow_games_turn_leaves_the_night_prompt_last(club):
    group, people = await club.group(5)
    me, [friend] = people[1], await club.people(1)
    await club.room([friend, me], "pirats slow")
    await club.say(friend, friend.chat, "/go")
    while (await club.position(friend.chat)).awaited != [0]:
        await play_round(club, friend.chat, [friend, me], apart=True)
        await club.wait(5)
    await club.game("mafia", group, people)
    await club.reach(group, "n1")
    prompt = me.chat.bot_messages[-1]
    await play_round(club, friend.chat, [friend], apart=True)
    await club.say(friend, friend.chat, "your turn")
    assert prompt.deleted and me.chat.find("your turn") and me.chat.find("Your move")
    assert me.chat.bot_messages[-1].buttons == prompt.buttons


async def test_a_slow_board_does_not_stay_under_a_groups_live_panel(club):
    group, people = await club.group(7, started=False)
    for person in people[:5]:
        await person.start()
    await club.game("pirats slow", group, people[5:])
    await club.game("mafia", group, people[:5])
    await club.wait(30)
    board, _ = offered(club, group)["deck"]
    [seat] = Position(await club.table(group, game="pirats")).awaited
    for _ in range(2):
        await press(club, people[5 + seat], group, "deck")
    await club.wait(20)
    assert board.deleted and group.bot_messages[-1].button("Ready to vote")


async def lone_paused_game(club):
    group, people = await club.group(2)
    await club.lobby("pirats", group, people[1:])
    await club.say(people[1], group, "/addbot")
    await club.say(people[1], group, "/go")
    await club.skip(20 * 60)
    table = await club.table(group)
    assert table.paused
    return group, people, table.id


async def test_ones_own_paused_game_is_offered_before_a_new_lobby(club):
    group, [_, me], old = await lone_paused_game(club)
    assert "not finished" in await club.say(me, group, "/pirats")
    await me.tap(group.find("not finished"), "Go on")
    table = await club.table(group)
    assert table.id == old and not table.paused


async def test_a_new_table_can_still_be_opened_and_the_old_game_says_truly_why_it_waits(club):
    group, [_, me], _ = await lone_paused_game(club)
    await club.say(me, group, "/pirats")
    await me.tap(offer := group.find("not finished"), "New table")
    assert isinstance(await club.table(group), Lobby)
    assert "A lobby for another game" in (await me.tap(offer, "Go on")).text


@pytest.mark.parametrize("in_group", [True, False])
async def test_play_again_brings_as_many_computers_of_the_same_levels(club, in_group):
    group, [me] = await club.group(1)
    chat = group if in_group else me.chat
    for command in (
        ("/pirats", "/addbot 2 easy", "/addbot", "/go") if in_group else ["/pirats 4 easy"]
    ):
        await club.say(me, chat, command)
    before = (await club.table(chat)).players
    await club.say(me, chat, "/stop")
    await me.tap(chat.find(button="again"), "again")
    after = (await club.table(chat)).players
    assert [p.level for p in after] == [p.level for p in before]


@pytest.mark.parametrize("pace", ["slow", "live"])
async def test_an_onlooker_is_sent_to_the_queue_only_where_there_is_one(club, pace):
    group, [onlooker, *players] = await club.group(3)
    await club.game(f"pirats {pace}", group, players)
    for command in ("/join", "/leave", f"/pirats {pace}"):
        assert ("/next" in await club.say(onlooker, group, command)) == (pace == "live")


@pytest.mark.parametrize("command", ["/leave крысаров", "/stop пиратов", "/stop Pirates!"])
async def test_a_game_named_in_any_form_is_never_taken_for_the_other(club, command):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    assert "no table of Sewer Pirats" in await club.say(people[0], group, command)
    assert len((await club.position(group)).people_playing) == 5


async def test_two_tables_of_one_game_have_different_buttons(club):
    group, [_, me], _ = await lone_paused_game(club)
    await club.say(me, group, "/pirats")
    await me.tap(group.find("not finished"), "New table")
    await club.say(me, group, "/stop")
    labels = [button.text for button in group.find("Which do you mean").buttons]
    assert labels == ["paused · Sewer Pirats · Bob", "Sewer Pirats · Bob"]
