"""Statistics, ratings, `/next` and `/forget`."""

import pytest

from bot.community.groups import Ratings
from bot.community.people import Person
from tests.chat.club import result
from tests.chat.players import holding, offered, play_out, press


async def town_wins(club, group, people):
    """Plays a game that the town wins. Returns the bandit, and the tap that ended the game."""
    await club.game("mafia", group, people)
    [bandit] = await holding(club, group, people, "bandit")
    seat, town = people.index(bandit), [person for person in people if person is not bandit]
    await press(club, town[0], group, f"name_{seat}")
    await club.reach(group, "v1")
    panel, against = offered(club, group)[f"vote_{seat}"]
    await press(club, bandit, group, "abstain")
    taps = [person.tap(panel, against) for person in town]
    for tap in taps:
        await tap
    await club.wait(10)
    return bandit, taps[-1]


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_a_result_counts_once_in_statistics_and_the_rating(club):
    group, people = await club.group(5)
    bandit, last_tap = await town_wins(club, group, people)
    await last_tap.deliver()
    winner = next(person for person in people if person is not bandit)

    stats = await club.say(winner, group, "/stats")
    top = (await club.say(winner, group, "/top")).splitlines()

    t = club.t
    assert t.plain("stats-line", what=t.plain("mafia-team-town"), wins=1, games=1) in stats
    assert t.plain("stats-streak", streak=1, best=1) in stats
    assert top[-1].startswith(f"5. {bandit.name} — ")
    ratings = (await club.store.read(Ratings, group.id)).games["mafia"]
    assert ratings[bandit.id].mu < 25 < ratings[winner.id].mu
    assert {rating.games for rating in ratings.values()} == {1}


async def test_a_streak_grows_with_wins_and_ends_with_a_loss(club):
    group, people = await club.group(5)
    bandits = [(await town_wins(club, group, people))[0] for _ in range(2)]
    for person in people:
        career = (await club.store.read(Person, person.id)).careers["mafia"]
        won = [person is not bandit for bandit in bandits]
        assert (career.total.games, career.total.wins) == (2, sum(won))
        assert (career.streak, career.best_streak) == (sum(won) if won[1] else 0, sum(won))


async def test_a_game_against_computers_counts_but_is_not_rated(club):
    group, people = await club.group(1)
    await club.configure(group, pirats__o__board="text")
    await club.lobby("pirats", group, people)
    await people[0].say(group, "/addbot easy")
    await people[0].say(group, "/go")
    final = await play_out(club, group, people)

    career = (await club.store.read(Person, people[0].id)).careers["pirats"]
    assert f"Best score: {career.best_score}" in await club.say(people[0], group, "/stats")
    assert final.text.count("🎖") == len(career.feats) and "📈" not in final.text
    words = (await people[0].say(group, "gg")).message
    assert "against the computer: 1" in await club.say(people[0], group, "/stats", reply_to=words)
    assert "no rating yet" in await club.say(people[0], group, "/top")


async def test_play_again_opens_a_lobby_and_seats_the_next_to_press_it(club):
    group, people = await club.group(5)
    await town_wins(club, group, people)
    for person in people[2:4]:
        await person.tap(result(group), "Play again")
    assert [player.name for player in (await club.table(group)).players] == ["Cleo", "Dan"]


async def test_the_record_goes_only_to_its_own_chat_and_not_again_at_once(club):
    group, people = await club.group(5)
    await town_wins(club, group, people)
    # Earlier releases put the record's button under the result itself.
    data = "x:" + result(group).button("chronicle").data.split(":")[1]
    other = club.telegram.group("Other", people[0])
    await club.say(people[0], other, "/help")
    assert "gone" in (await people[0].tap(other.bot_messages[0], data=data)).text
    await people[0].tap(result(group), data=data)
    assert "just been sent" in (await people[1].tap(result(group), data=data)).text
    await club.wait()
    assert [m.document.name[:6] for m in group.bot_messages if m.document] == ["mafia-"]


async def test_next_calls_once_when_a_lobby_opens(club):
    group, [opener, waiting, gone] = await club.group(3)
    for person in (opener, waiting, waiting, gone):
        await club.say(person, group, "/next")
    await gone.leave(group)
    for _ in range(2):
        await club.say(opener, group, "/pirats")
        await club.say(opener, group, "/stop")

    calls = [sum("🔔" in m.text for m in p.chat.bot_messages) for p in (opener, waiting, gone)]
    assert calls == [0, 1, 0]
    assert "Den & <Co>" in waiting.chat.find("🔔").text


async def test_forget_erases_a_person_after_a_confirmation(club):
    group, people = await club.group(5)
    person = people[0]
    await town_wins(club, group, people)
    await club.say(person, group, "/next")
    await club.say(person, person.chat, "/pirats")
    await club.say(person, person.chat, "/forget")
    question = person.chat.find("Erase all")
    assert "First finish your game" in (await person.tap(question, "Erase")).text
    await club.say(person, person.chat, "/stop")
    assert await club.store.read(Person, person.id)

    await person.tap(question, "Erase")
    await club.wait()

    assert "is erased" in question.text
    stored = {key: str(value) for key, value in (await club.dump()).items()}
    traces = [
        key for key, value in stored.items() if str(person.id) in key + value or "Ann" in value
    ]
    assert traces == [club.store.keys("outbox", person.id)]
    assert await club.store.redis.ttl(traces[0]) <= 300
    assert "Ann" not in await club.say(people[1], group, "/top")


async def test_only_settings_and_statistics_are_kept_for_ever(club):
    group, people = await club.group(5)
    await club.configure(group, hush="off")
    await town_wins(club, group, people)
    await club.game("mafia", group, people)
    lasting = [key for key in await club.dump() if await club.store.redis.ttl(key) == -1]
    assert {key.split(":")[2] for key in lasting} == {"group", "person", "ratings"}
