"""Quiet hours of slow games. The test's clock starts at 11:00 in Moscow."""

import pytest

from bot.community.groups import Group
from bot.community.settings import Settings
from bot.wording.durations import DAY, HOUR
from bot.wording.time_zones import local_time
from tests.chat.players import holding, play_round, press
from tests.chat.test_settings import browse, open_menu
from tests.chat.test_slow_games import mover


def moscow(moment):
    return local_time("Europe/Moscow", moment)


async def skip_to(club, hour):
    await club.skip((hour * HOUR - 3 * HOUR - club.clock.time) % DAY)


async def quiet_group(club, size, **options):
    group, people = await club.group(size, **options)
    await club.configure(group, quiet="2300-0800", zone="Europe/Moscow", pirats__o__board="text")
    return group, people


async def stored(club, chat):
    return Settings((await club.store.read(Group, chat.id) or Group()).settings).quiet_hours


def sounded(*chats):
    return {m for chat in chats for m in chat.bot_messages if not m.silent}


async def due(club, chat):
    return moscow((await club.table(chat)).timing.deadline)


@pytest.mark.parametrize("language", ["ru"])
async def test_four_taps_set_them_and_no_zone_is_assumed(club):
    group, [admin] = await club.group(1)
    menu = await open_menu(club, group)
    await browse(club, admin, menu, "Темп", "Тихие часы: нет", "23:00–08:00")
    assert "когда вы выберете часовой пояс" in menu.text and not await stored(club, group)
    await browse(club, admin, menu, "13:00 Екатеринбург")
    assert "Екатеринбург, там сейчас 13:00" in menu.text
    assert (await stored(club, group)).label(club.t) == "23:00–08:00 (Екатеринбург)"


async def test_any_hours_and_any_zone_are_reached_by_buttons(club):
    group, [admin] = await club.group(1)
    menu = await open_menu(club, group)
    await browse(club, admin, menu, "Pace", "Quiet", "Other hours", "01:00", "07:00", "Anywhere")
    await browse(club, admin, menu, "13:4", "Kathmandu")
    assert (await stored(club, group)).label(club.t) == "01:00–07:00 (Kathmandu)"
    for forged in ("quiet=0800-0800", "zone=../UTC", "zone.world.7.0", "quiet.from.24"):
        answer = await admin.tap(menu, data=f"s:{group.id}:{forged}")
        assert answer.text == club.t.plain("tap-unknown")
    await browse(club, admin, menu, "Turn off")
    assert not await stored(club, group)


async def test_typing_sets_them_and_a_mistake_changes_nothing(club):
    group, [admin, member] = await club.group(2)
    assert "Only the group's admins" in await club.say(member, group, "/settings 23-8 Berlin")
    assert "it is now 09:00" in await club.say(admin, group, "/settings 23:30-8 Berlin")
    for words, cause in {
        "22-7 Narnia": "did not recognise the time zone",
        "11-8": "11:00–08:00 is too long",
        "8-8": "at the same time",
        "<b>": "I found no language",
    }.items():
        assert cause in await club.say(admin, group, f"/settings {words}")
    assert (await stored(club, group)).label(club.t) == "23:30–08:00 (Berlin)"
    assert "are off" in await club.say(admin, group, "/settings quiet off")


async def test_a_slow_lobby_shows_them_and_skips_them_and_a_live_game_does_neither(club):
    group, people = await club.group(2)
    await skip_to(club, 23.5)
    lobby = await club.lobby("pirats slow 2", group, people)
    assert "can be set" in lobby.text
    await club.say(people[0], group, "/settings 23-8 Moscow")
    assert "23:00–08:00 (Moscow)" in lobby.text and "within 10 h 30 min" in lobby.text
    await people[0].tap(lobby, "In one sitting")
    before = sounded(group)
    await club.say(people[0], group, "/go")
    assert "Quiet" not in lobby.text and sounded(group) - before
    assert await due(club, group) < "23:35"


async def test_a_move_that_comes_at_night_wakes_nobody_until_the_morning(club):
    group, people = await quiet_group(club, 2)
    await skip_to(club, 2)
    chats = [group, *(person.chat for person in people)]
    before = sounded(*chats)
    await club.game("pirats slow 3", group, people)
    first = await mover(club, group, people)
    while await mover(club, group, people) is first:
        await play_round(club, group, people, apart=True)
        await club.wait(2)
    person = await mover(club, group, people)
    assert club.moves(person.chat) and await due(club, group) == "11:00"
    await skip_to(club, 7.99)
    assert sounded(*chats) <= before

    await skip_to(club, 10.4)
    [alert] = sounded(*chats) - before
    assert alert.chat is person.chat and "Quiet hours are over" in alert.text
    assert "within 3 h" in alert.text
    await skip_to(club, 10.6)
    assert "still waiting" in person.chat.bot_messages[-1].text


async def test_a_reminder_comes_the_evening_before_and_times_are_told_in_full(club):
    group, people = await quiet_group(club, 2)
    await skip_to(club, 12)
    await club.game("pirats slow", group, people)
    person = await mover(club, group, people)
    assert await due(club, group) == "09:00" and "within 21 h" in club.panel(group).text
    assert "within 21 h" in await club.say(person, person.chat, "/games")
    await skip_to(club, 22.1)
    assert "within 11 h" in (reminder := person.chat.bot_messages[-1]).text
    await skip_to(club, 8.5)
    assert person.chat.bot_messages[-1] is reminder


async def test_an_outage_that_ends_at_night_is_made_up_in_the_morning(club):
    group, people = await quiet_group(club, 2)
    await club.game("pirats slow 6", group, people)
    person = await mover(club, group, people)
    before = sounded(person.chat)
    club.clock.time += 15 * HOUR
    await club.wait(10)
    assert await due(club, group) == "08:30" and sounded(person.chat) == before
    await skip_to(club, 8.1)
    [alert] = sounded(person.chat) - before
    assert "within 30 min" in alert.text


async def test_a_running_game_takes_up_a_change_but_keeps_a_deadline_that_it_gave(club):
    group, people = await club.group(2)
    await club.configure(group, pirats__o__board="text")
    await skip_to(club, 20)
    await club.game("pirats slow 6", group, people)
    assert "I wake nobody" in await club.say(people[0], group, "/settings 23-8 Moscow")
    assert await due(club, group) == "11:00" and "within 15 h" in club.panel(group).text
    await club.say(people[0], group, "/pause")
    await skip_to(club, 3)
    await club.say(people[0], group, "/resume")
    assert await due(club, group) == "13:59"
    assert "stands" in await club.say(people[0], group, "/settings quiet off")
    assert await due(club, group) == "13:59"


async def test_a_lone_player_is_not_idle_at_night(club):
    group, [person] = await quiet_group(club, 1)
    await skip_to(club, 22)
    await person.tap(await club.lobby("pirats slow 2", group, [person]), "Fill")
    await club.until(lambda: person.chat.find("our move."), 30)
    await skip_to(club, 8.9)
    assert not (await club.table(group)).paused
    await skip_to(club, 9.1)
    assert (await club.table(group)).paused


async def test_a_room_has_its_openers_hours_and_its_talk_is_silent(club):
    opener, friend = people = await club.people(2)
    assert "in your rooms" in await club.say(opener, opener.chat, "/settings 23-8 Moscow")
    await club.room(people, "pirats slow")
    await club.say(friend, friend.chat, "/settings 10-12 Moscow")
    assert friend.chat.find("23:00–08:00 (Moscow)")
    await club.say(opener, opener.chat, "/go")
    await skip_to(club, 23.5)
    await club.say(opener, opener.chat, "anyone awake?")
    assert friend.chat.find("anyone awake?").silent
    before = sounded(friend.chat)
    await club.say(opener, opener.chat, "/leave")
    assert sounded(friend.chat) <= before


async def test_the_dens_second_pick_ends_when_the_others_expect_the_night_to(club):
    group, people = await quiet_group(club, 8)
    await club.configure(
        group, mafia__o__nick="always", mafia__o__mr_big="never", mafia__o__yax="never"
    )
    await club.game("mafia slow", group, people)
    [nick] = await holding(club, group, people, "nick")
    den = await holding(club, group, people, "bandit")
    with club.attended():
        while await club.phase(group) != "n1":
            await club.skip((await club.table(group)).timing.ends - club.clock.time + 5)
        await club.wait(10)
        for person in den:
            await press(club, person, person.chat, f"pick_{people.index(nick)}")
        for _ in range(2):
            await play_round(club, group, [x for x in people if x not in den], apart=True)
            await club.wait(2)
    table = await club.table(group)
    assert table.timing.skipped and table.timing.deadline == table.earlier.deadline
    await club.say(people[0], group, "/settings 21-9")
    changed = await club.table(group)
    assert table.timing.deadline < changed.timing.deadline == changed.earlier.deadline


@pytest.mark.rough
async def test_a_result_waits_for_a_muted_bot_and_comes_silently_at_night(club):
    group, people = await quiet_group(club, 2)
    await skip_to(club, 22.5)
    await club.game("pirats slow", group, people)
    await group.mute_bot()
    for person in people:
        await person.say(group, "/stop")
    await skip_to(club, 23.5)
    before = set(group.bot_messages)
    await group.reset_bot()
    await club.wait(10)
    assert club.panel(group, button="Play again") not in {None, *before}
    assert sounded(group) <= before


@pytest.mark.rough
async def test_an_upgrade_at_night_reposts_the_panel_silently(club):
    group, people = await quiet_group(club, 2, kind="group")
    await club.game("pirats slow", group, people)
    await skip_to(club, 23.5)
    before = set(group.bot_messages)
    await group.upgrade()
    await club.wait(10)
    assert club.panel(group) not in before and sounded(group) <= before


async def test_a_call_to_a_slow_lobby_is_silent_at_night(club):
    group, [ann, bob] = await quiet_group(club, 2)
    await club.say(bob, group, "/notify")
    await skip_to(club, 23.5)
    await ann.say(group, "/pirats slow")
    await club.skip(15)
    assert club.panel(bob.chat, button="Stop calling").silent
