"""`/top` over its periods, seasons, and `/stats` in reply."""

from bot.community.groups import Rating, Ratings
from bot.community.standings import ranking
from bot.store.keys import DAY
from tests.chat.test_bans import forget
from tests.chat.test_statistics import town_wins


async def test_top_ranks_each_period_and_shows_the_askers_own_place(club):
    group, [asker, newcomer] = await club.group(2)
    today = int(club.clock.time // DAY)
    known = {n: Rating(f"/P{n}", 50 - n, 3, 9, 5, {today - 3 * n: (3, 1)}) for n in range(1, 13)}
    known[asker.id] = Rating("Ann", 10, 3, 9, 4, {today: (2, 1), today - 7: (3, 3)})

    async def fill(tx):
        tx.save(group.id, Ratings({"mafia": known}))

    await club.store.change(fill)
    ever = (await club.say(asker, group, "/top")).splitlines()
    assert ever[-3].startswith("10. ") and ever[-2:] == ["…", "13. Ann — 1020 (won 4 of 9) 👈"]
    week = (await club.say(asker, group, "/top за неделю")).splitlines()
    assert (week[3], len(week)) == ("1. Ann — won 1 of 2 👈", 6)

    page = group.bot_messages[-1]
    assert "number 1 of 10" in (await asker.tap(page, "Month")).text
    await club.wait()
    assert "1. Ann — won 4 of 5" in page.text
    assert {entity["type"] for entity in page.entities} == {"bold"}
    assert "Bob, you are not here" in await club.say(newcomer, group, "/top")


async def test_a_new_season_starts_level_and_leaves_all_time_and_stats(club):
    group, people = await club.group(5)
    admin, bob = people[:2]
    await town_wins(club, group, people)
    assert "admins" in await club.say(bob, group, "/season")
    await club.say(admin, group, "/season")
    question = group.bot_messages[-1]
    [begin] = question.buttons
    assert "admins" in (await bob.tap(question, begin)).text
    await admin.tap(question, begin)
    assert "Season 2 is on already" in (await admin.tap(question, begin)).text
    assert "have not played" in await club.say(bob, group, "/top")
    assert "Season 1 is over" in question.text and question.text.count("won 1 of 1") == 3

    await town_wins(club, group, people)
    assert (await club.say(bob, group, "/top")).count(" of 1)") == 5
    assert (await club.say(bob, group, "/top all")).count(" of 2)") == 5
    words = (await bob.say(group, "gg")).message
    stats = await club.say(admin, group, "/stats", reply_to=words)
    assert "Bob in this chat" in stats and "2 games" in stats and stats.count("• ") == 4
    elsewhere = club.telegram.group("Other", admin, bob)
    hello = (await bob.say(elsewhere, "hi")).message
    assert "no games in this chat" in await club.say(admin, elsewhere, "/stats", reply_to=hello)

    await forget(club, bob)
    assert str(bob.id) not in str(await club.store.read(Ratings, group.id))


async def test_namesakes_who_never_shared_a_table_are_told_apart(club):
    group, people = await club.group(5)
    people[1].username = "bobby"

    async def fill(tx):
        known = {1: Rating("Ann", 25, 8), 2: Rating("Bob", 25, 8)}
        tx.save(group.id, Ratings({"mafia": known}, season=2))

    await club.store.change(fill)
    for _ in range(2):
        await town_wins(club, group, people)
        for command in ("/top", "/top all"):
            top = await club.say(people[2], group, command)
            assert ". Ann (2) — " in top and ". bobby — " in top


def test_equal_results_share_a_place():
    known = {
        user: Rating("", mu, 5, days={0: (2, mu // 30)}) for user, mu in enumerate((25, 30, 25, 20))
    }
    ratings = Ratings({"mafia": known})
    for period, expected in (("all", [1, 2, 2, 4]), ("week", [1, 2, 2, 2])):
        assert [place.number for place in ranking(ratings, "mafia", period, now=0)] == expected
