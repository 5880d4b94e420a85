"""What leaving a game does to everyone's statistics and ratings."""

import pytest

from bot.community import careers, standings
from bot.community.groups import Ratings
from bot.community.people import Person, Tally
from bot.tables.play import computer_turns
from engine.agents import Level
from tests.chat.club import result
from tests.chat.players import holding, play_out, play_round, press


async def total(club, person, game):
    career = (await club.store.read(Person, person.id)).careers.get(game)
    return career.total if career else Tally()


async def experience(club, people):
    return [careers.experience(await club.store.read(Person, person.id)) for person in people]


async def rated(club, group, game):
    ratings = await club.store.read(Ratings, group.id) or Ratings()
    return {user: (each.games, each.wins) for user, each in ratings.games.get(game, {}).items()}


@pytest.mark.parametrize("phase", ["d1", "n1"])
async def test_a_bandit_who_leaves_before_the_first_dawn_earns_the_town_nothing(club, phase):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    [bandit] = await holding(club, group, people, "bandit")
    await club.reach(group, phase)
    await club.say(bandit, group, "/leave")
    with club.attended():
        ended = await club.until(lambda: result(group))
    assert f"the loss for leaving: {bandit.name}" in ended.text
    assert await rated(club, group, "mafia") == {bandit.id: (1, 0)}
    for person in people:
        assert await total(club, person, "mafia") == Tally(int(person is bandit), 0)


async def test_a_bandit_who_leaves_after_the_first_dawn_gives_a_win_but_no_experience(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    [bandit] = await holding(club, group, people, "bandit")
    await club.reach(group, "d2")
    await press(club, next(person for person in people if person is not bandit), group, "ready")
    await club.say(bandit, group, "/leave")
    assert "loss for leaving" not in result(group).text
    wins = {person.id: (1, int(person is not bandit)) for person in people}
    assert await rated(club, group, "mafia") == wins
    assert await experience(club, people) == [0] * 5
    assert "brings no experience" in result(group).text and "⭐" not in result(group).text


async def test_a_game_that_goes_on_against_computers_counts_but_is_not_rated_on_a_leaver(club):
    group, [stayer, leaver] = await club.group(2)
    await club.lobby("mafia", group, [stayer, leaver])
    await club.say(stayer, group, "/addbot 8 easy")
    await club.say(stayer, group, "/go")
    await club.say(leaver, group, "/leave")
    await play_out(club, group, [stayer])
    assert (await total(club, stayer, "mafia")).games == 1
    assert stayer.id not in await rated(club, group, "mafia")


@pytest.mark.parametrize(("turns", "wins"), [(5, 0), (6, 1)])
async def test_a_pirats_forfeit_counts_for_the_winner_from_each_players_third_turn(
    club, monkeypatch, turns, wins
):
    monkeypatch.setattr(computer_turns, "STAND_IN", Level.EASY)  # which does not search
    group, people = await club.group(2)
    stayer, leaver = people
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats", group, people)
    while (await club.position(group)).state.board.turn <= turns:
        await play_round(club, group, people)
        await club.wait(5)
    await club.say(leaver, group, "/leave")
    await play_out(club, group, [stayer])
    assert await total(club, stayer, "pirats") == Tally(wins, wins)
    assert await rated(club, group, "pirats") == {leaver.id: (1, 0)} | (
        {stayer.id: (1, 1)} if wins else {}
    )
    assert await experience(club, people) == [0, 0]


@pytest.mark.parametrize("game", ["mafia", "pirats"])
async def test_a_leavers_loss_stands_when_the_game_is_then_stopped(club, game):
    group, [stayer, leaver] = await club.group(2)
    await club.lobby(game, group, [stayer, leaver])
    await club.say(stayer, group, "/addbot 8 easy")
    await club.say(stayer, group, "/go")
    await club.say(leaver, group, "/leave")
    assert "the loss for leaving: Bob" in await club.say(stayer, group, "/stop")
    assert not result(group) and await rated(club, group, game) == {leaver.id: (1, 0)}
    assert await total(club, leaver, game) == Tally(1, 0)
    assert await total(club, stayer, game) == Tally()
    assert await experience(club, [stayer, leaver]) == [0, 0]


async def test_a_seat_taken_back_or_a_table_that_all_have_left_costs_nobody_a_loss(club):
    group, [ann, bob] = await club.group(2)
    for steps in ([(bob, "/leave"), (bob, "/join")], [(bob, "/leave"), (ann, "/leave")]):
        await club.game("pirats", group, [ann, bob])
        for person, command in (*steps, (ann, "/stop")):
            await club.say(person, group, command)
    assert not await club.table(group) and await total(club, bob, "pirats") == Tally()


@pytest.mark.parametrize("phase", ["d1", "d2"])
async def test_two_who_both_leave_both_lose_points_even_in_a_pause(club, phase):
    group, people = await club.group(2)
    await club.lobby("mafia", group, people)
    await club.say(people[0], group, "/addbot 14 easy")
    await club.say(people[0], group, "/go")
    await club.reach(group, phase)
    leavers = [people[seat] for seat in (await club.position(group)).people_playing]
    await club.say(people[0], group, "/pause")
    for person in leavers:
        await club.say(person, group, "/leave")
    await club.until(lambda: result(group), within=30)
    known = (await club.store.read(Ratings, group.id)).games["mafia"]
    assert leavers and all(standings.points(known[person.id]) < 1000 for person in leavers)


async def test_the_last_to_leave_pirats_cannot_be_given_the_loss(club):
    group, [ann, bob] = await club.group(2)
    await club.game("pirats", group, [ann, bob])
    for person, command in ((ann, "/leave"), (bob, "/leave"), (ann, "/join"), (ann, "/stop")):
        await club.say(person, group, command)
    assert not await club.table(group) and await total(club, bob, "pirats") == Tally()


async def test_leaving_a_solo_mafia_is_a_loss_and_the_game_is_played_out(club):
    [person] = await club.people(1)
    await club.say(person, person.chat, "/mafia easy")
    await club.say(person, person.chat, "/leave")
    await club.until(lambda: result(person.chat), within=30)
    assert await total(club, person, "mafia") == Tally(1, 0)
    assert await experience(club, [person]) == [0]
