"""When a long-lived value is set aside as damaged, the people concerned are told once."""

import pytest

from bot.community.groups import Ratings
from bot.store.keys import DAY, Kind, Queue
from bot.tables.results import operator_log
from bot.wording.texts import texts
from tests.chat.players import play_out

pytestmark = pytest.mark.faulty


async def cut(club, kind, name):
    """Damages a stored value by removing its last byte."""
    key = club.store.keys(kind, name)
    await club.store.redis.set(key, (await club.store.redis.get(key))[:-1])


def times_told(chat, text, language="en"):
    return sum(message.text.count(texts(language).plain(text)) for message in chat.bot_messages)


@pytest.mark.parametrize("language", ["ru"])
@pytest.mark.parametrize(
    ("kind", "text", "finder"),
    [
        (Kind.BANS, "lost-bans", "/pirats"),
        (Kind.BANS, "lost-bans", "/unban"),
        (Kind.RATINGS, "lost-ratings", "/top"),
        (Kind.WAITING, "lost-queue", "/next"),
    ],
)
async def test_a_group_is_told_once_what_it_has_lost(club, kind, text, finder):
    group, [admin, troll] = await club.group(2)
    await club.say(admin, group, "/ban", reply_to=(await troll.say(group, "…")).message)
    await club.say(admin, group, "/next")

    async def rate(tx):
        tx.save(group.id, Ratings())

    await club.store.change(rate)
    await cut(club, kind, group.id)
    for _ in range(2):
        await club.say(admin, group, finder)
    assert times_told(group, text, "ru") == 1
    assert await club.store.raw(Kind.DAMAGED, f"{kind}:{group.id}")


async def test_a_loss_that_a_games_end_finds_is_told_too(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await club.store.redis.rpush(club.store.keys(Kind.RATINGS, group.id), "of the wrong type")
    await play_out(club, group, people)
    assert times_told(group, "lost-ratings") == 1


async def test_a_loss_is_told_even_if_the_process_that_found_it_dies(redis_url, club):
    group, _ = await club.group(1)
    await club.store.redis.set(club.store.keys(Kind.RATINGS, group.id), "{")
    assert await club.store.read(Ratings, group.id) is None
    await club.stop()
    await club.start()
    await club.wait()
    assert times_told(group, "lost-ratings") == 1
    assert await club.store.due.count(Queue.TABLES) == 0


async def test_lost_settings_are_told_in_the_language_that_they_held(club):
    group, [admin] = await club.group(1)
    await club.say(admin, group, "/settings ru")
    await club.say(admin, admin.chat, "/settings ru")
    await cut(club, Kind.GROUP, group.id)
    await cut(club, Kind.PERSON, admin.id)
    await club.say(admin, group, "/help")
    await club.say(admin, admin.chat, "/help")
    assert times_told(group, "lost-settings", "ru") == 1
    assert times_told(admin.chat, "lost-statistics", "ru") == 1


@pytest.mark.parametrize(
    ("kind", "text", "finder"),
    [(Kind.GROUP, "lost-room-settings", "/room mafia"), (Kind.MAYOR, "lost-mayor", "/status")],
)
async def test_a_person_is_told_in_their_own_language(club, kind, text, finder):
    [person] = await club.people(1)
    await club.say(person, person.chat, "/settings ru")
    await club.store.redis.set(club.store.keys(kind, person.id), "{")
    await club.say(person, person.chat, finder)
    assert times_told(person.chat, text, "ru") == 1


async def test_every_owner_is_told_of_a_lost_block_list(redis_url, club):
    first, second, pest = await club.people(3)
    await club.stop()
    await club.start(owner_ids=f"{first.id},{second.id}")
    await club.say(first, first.chat, f"/block {pest.id}")
    await cut(club, Kind.POLICY, "")
    await club.wait(6)
    await club.say(pest, pest.chat, "/help")
    assert [times_told(each.chat, "lost-policy") for each in (first, second, pest)] == [1, 1, 0]


async def test_a_damaged_entry_in_the_journal_hides_no_other(club):
    [person] = await club.people(1)
    await person.dm("/mafia")
    await club.store.redis.rpush(club.store.keys(Kind.JOURNAL, int(club.clock.time // DAY)), "{")
    assert [begun.game for begun in await operator_log.last_week(club.store)] == ["mafia"]


async def test_an_upgraded_groups_link_to_its_data_is_made_again(club):
    group, [admin] = await club.group(1, kind="group")
    await club.say(admin, group, "/settings ru")
    await group.upgrade()
    await cut(club, Kind.ORIGIN, group.id)
    await club.say(admin, group, "/top")
    assert "/mafia" in (help := await club.say(admin, group, "/help")) and "игр" in help
    assert not group.find("⚠️")


async def test_everyone_in_a_room_is_told_that_its_table_is_lost(club):
    people = await club.people(3)
    await club.say(people[2], people[2].chat, "/settings ru")
    await club.room(people, "pirats")
    await club.say(people[0], people[0].chat, "/go")
    await cut(club, Kind.TABLE, (await club.table(people[0].chat)).id)
    await club.wait(100)
    told = zip(people, ("en", "en", "ru"), strict=True)
    assert [times_told(person.chat, "trouble-closed", own) for person, own in told] == [1, 1, 1]
