"""ALLOWED_CHATS, the owner's commands, and what the log says of games."""

import pytest
from structlog.testing import capture_logs

from tests.chat.players import press

rough = pytest.mark.rough


@pytest.fixture
async def owner(club):
    [person] = await club.people(1)
    await restart(club, owner_ids={person.id})

    async def command(text):
        return await club.say(person, person.chat, text)

    command.id = person.id
    return command


async def restart(club, **settings):
    await club.stop()
    await club.start(**settings)


@rough
async def test_a_group_off_the_list_is_told_once_and_left(club):
    (ours, [host]), (other, [stranger]) = await club.group(1), await club.group(1, bot=None)
    await restart(club, allowed_chats={ours.id})
    for _ in range(2):
        await other.add_bot()
        await stranger.say(other, "/mafia")
        await club.wait(10)
        assert not other.bot.is_present and not await club.table(other)
    [told] = other.bot_messages
    assert str(other.id) in told.text

    await host.say(ours, "/mafia")
    await stranger.dm("/mafia")
    assert await club.table(ours) and await club.table(stranger.chat)


@rough
@pytest.mark.parametrize("joins", [0, 2])
async def test_an_allowed_group_stays_so_as_a_supergroup(club, joins):
    group, [host] = await club.group(1, kind="group")
    await restart(club, allowed_chats={group.id})
    await group.upgrade(joins=joins)
    await host.say(group, "/mafia")
    assert group.bot.is_present and await club.table(group)


async def test_the_overview_counts_games_and_shows_nothing_of_them(redis_url, club, owner):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await people[0].dm("/pirats")
    shown = await owner("/owner")
    assert "Open tables: 2" in shown and "Games begun in 7 days: 2" in shown
    assert f"playing: 5 people, 0 min, group {group.id}" in shown
    assert not any(person.name in shown for person in people)
    assert "Open tables" not in await club.say(people[1], people[1].chat, "/owner")

    await club.say(people[0], group, "/stop")
    club.clock.time += 7 * 24 * 3600
    assert "Games begun in 7 days: 0" in await owner("/owner")


async def test_in_maintenance_games_go_on_and_no_table_opens(redis_url, club, owner):
    (playing, five), (late, [host]) = await club.group(5), await club.group(1)
    await club.game("mafia", playing, five)
    assert "on or" in await owner("/maintenance")
    assert "Maintenance is on" in await owner("/maintenance ON")
    for chat in (late, host.chat):
        assert "being serviced" in await club.say(host, chat, "/pirats")
        assert not await club.table(chat)
    assert "Bob" in (await press(club, five[0], playing, "name_1")).text

    await owner("/maintenance off")
    await host.say(late, "/pirats")
    assert await club.table(late)


@rough
async def test_a_blocked_group_loses_its_game_and_the_bot(redis_url, club, owner):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    assert "is blocked" in await owner(f"/block –{-group.id}")
    assert not group.bot.is_present and not await club.table(group)
    await group.add_bot()
    assert not group.bot.is_present

    assert "no longer" in await owner(f"/unblock {group.id}")
    await group.add_bot()
    await people[0].say(group, "/mafia")
    assert await club.table(group)


async def test_a_blocked_person_loses_their_seat_and_can_only_be_forgotten(redis_url, club, owner):
    group, [host, pest] = await club.group(2)
    lobby = await club.lobby("mafia", group, [host, pest])
    assert "cannot be blocked" in await owner(f"/block {owner.id}")
    assert "Give one id" in await owner("/block @pest")
    await owner(f"/block {pest.id}")

    assert "closed it to you" in (await pest.tap(lobby, "Join")).text
    assert [*(await club.table(group)).humans.values()] == [host.id]
    assert await club.say(pest, pest.chat, "/mafia") == ""
    await club.say(pest, pest.chat, "/forget")
    assert not (await pest.tap(pest.chat.bot_messages[-1], "Erase")).text


async def test_an_unblocked_person_can_take_their_seat_back(redis_url, club, owner):
    group, [host, pest] = await club.group(2)
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats slow", group, [host, pest])
    await owner(f"/block {pest.id}")
    await club.say(host, group, "/unban")
    assert (await club.position(group)).people_playing == [0] and not pest.chat.find("is over")
    await owner(f"/unblock {pest.id}")
    assert pest.chat.find("send /join")
    await pest.dm("/join")
    assert (await club.position(group)).people_playing == [0, 1]


async def test_a_game_is_one_log_line_at_each_end_with_nobody_named(club):
    group, people = await club.group(5)
    with capture_logs() as logged:
        name = await club.game("mafia", group, people)
        await club.say(people[0], group, "/stop")
    assert [(line["event"], line["table"]) for line in logged] == [
        ("game started", name),
        ("game ended", name),
    ]
    assert not any(p.name in str(logged) or f" {p.id}" in str(logged) for p in people)
