"""Games whose moves take hours."""

import pytest

from bot.store.keys import DAY, Kind
from bot.tables.model.pace import LIVE
from bot.tables.model.table import Running
from tests.chat.club import result
from tests.chat.players import expel, holding, offered, play_out, play_round, press, vote_out

HOUR = 60 * 60


async def mover(club, group, people):
    return people[(await club.position(group)).phase.awaited[0]]


@pytest.mark.parametrize(
    ("words", "hours"),
    [("slow", 12), ("SLOW!", 12), ("slow 24", 24), ("по переписке, 2 часа", 2), ("slow 2d", 48)],
)
async def test_a_word_after_the_command_makes_the_game_slow(club, words, hours):
    group, people = await club.group(2)
    await club.game(f"pirats {words}", group, people)
    assert (await club.table(group)).timing.seconds == hours * HOUR


@pytest.mark.parametrize("words", ["slow 0", "slow 49", "slow -1", "slow 1.5", "slow 30 min"])
async def test_hours_out_of_range_open_nothing(club, words):
    group, [person] = await club.group(1)
    assert "from 1 to 48" in await club.say(person, group, f"/pirats {words}")
    assert not await club.table(group)


async def test_a_setting_or_the_lobbys_button_makes_it_slow_and_back(club):
    group, people = await club.group(3)
    await club.configure(group, pace="slow", hours="3")
    lobby = await club.lobby("pirats", group, people[:2])
    assert "up to 3 h" in lobby.text
    assert "opened the lobby" in (await people[2].tap(lobby, "In one sitting")).text
    await people[0].tap(lobby, "In one sitting")
    table = await club.table(group)
    assert (table.pace, table.timing.seconds) == (LIVE, 180)


async def test_whoever_must_move_is_called_once_with_the_keys_and_reminded_once(club):
    group, people = await club.group(2)
    await club.game("pirats slow", group, people)
    person = await mover(club, group, people)
    [other] = [each for each in people if each is not person]
    assert "Your move" in person.chat.bot_messages[-1].text and "deck" in offered(club, person.chat)
    heard, quiet = len(person.chat.bot_messages), len(other.chat.bot_messages)

    await club.skip(9.9 * HOUR)
    assert len(person.chat.bot_messages) == heard
    await club.skip(2 * HOUR)
    [reminder] = person.chat.bot_messages[heard:]
    assert "within 2 h" in reminder.text
    await person.tap(reminder, "To the move")
    await club.wait()
    assert club.moves(person.chat)[0][0] is person.chat.bot_messages[-1]
    assert len(other.chat.bot_messages) == quiet and not group.find("your move")


async def test_someone_the_bot_cannot_write_to_is_called_by_name(club):
    group, people = await club.group(2, started=False)
    await club.game("pirats slow", group, people)
    await club.wait(10)
    person = await mover(club, group, people)
    assert f"tg://user?id={person.id}" in group.find("your move.\nTime runs out").html
    assert group.bot_messages[-1] is club.panel(group)


@pytest.mark.parametrize("started", [True, False])
async def test_a_lone_person_is_called_too_and_told_no_time(club, started):
    group, [person] = await club.group(1, started=started)
    await person.tap(await club.lobby("pirats slow", group, [person]), "Fill")
    chat = person.chat if started else group
    assert "tg-time" not in (await club.until(lambda: chat.find("our move."), 30)).html


async def test_a_reminder_that_an_outage_swallowed_comes_with_the_time_made_up(club):
    group, people = await club.group(2)
    await club.game("pirats slow", group, people)
    person = await mover(club, group, people)
    club.clock.time += 13 * HOUR
    await club.wait(10)
    assert "within 1 h" in person.chat.find("still waiting").text


async def test_a_slow_mafia_silences_nobody_and_blocks_no_live_game(club):
    group, people = await club.group(7, bot="admin")
    slow = await club.game("mafia slow", group, people)
    while not (await club.phase(group)).startswith("n"):
        await play_round(club, group, people, apart=True)
        await club.wait(4)
    words = await people[1].say(group, "lunch, anyone?")
    await club.wait()
    assert not words.message.deleted

    live = await club.game("mafia", group, people)
    assert live != slow and isinstance(await club.table(group), Running)
    listed = await club.say(people[1], people[1].chat, "/games")
    assert listed.count("Zootopia Mafia") == 2 and listed.count("slow game") == 1


async def test_its_messages_in_the_group_say_that_they_are_the_slow_games(club):
    group, people = await club.group(7)
    await club.game("mafia slow", group, people)
    begun = len(group.bot_messages) - 1
    await expel(club, group, people, (await holding(club, group, people, "citizen"))[0])
    headings = [message.text.splitlines()[0] for message in group.bot_messages[begun:]]
    assert len(headings) >= 3 and set(headings) == {"Zootopia Mafia · slow game"}


async def test_the_keys_for_last_words_go_when_they_have_been_said(club):
    group, people = await club.group(9)
    await club.configure(group, mafia__o__last_words="on")
    await club.game("mafia slow", group, people)
    speaker = (await holding(club, group, people, "citizen"))[0]
    await vote_out(club, group, people, speaker)
    await press(club, speaker, speaker.chat, "done")
    await club.wait(10)
    assert await club.phase(group) == "n1" and not club.moves(speaker.chat)


async def test_the_dens_second_pick_is_told_the_little_time_it_has(club):
    group, people = await club.group(8)
    await club.configure(group, mafia__o__nick="always")
    await club.game("mafia slow", group, people)
    [nick] = await holding(club, group, people, "nick")
    den = await holding(club, group, people, "bandit", "mr_big")
    with club.attended():
        await club.skip(24 * HOUR + 60)
        for person in den:
            await press(club, person, person.chat, f"pick_{people.index(nick)}")
        await club.skip(12 * HOUR)
    assert "within 1 h" in den[0].chat.find("Your move").text


@pytest.mark.rough  # a bot cannot delete a message after 48 hours
async def test_a_slow_game_outlasts_days_a_restart_and_an_upgrade(club):
    group, people = await club.group(2, kind="group")
    await club.configure(group, pirats__o__board="text")
    name = await club.game("pirats slow 48", group, people)
    redis, keys = club.store.redis, club.store.keys
    for day in range(6):
        lasting = [key for key in await redis.keys("*") if await redis.ttl(key) > DAY + HOUR]
        for key in lasting:  # Redis keeps real time, so its keys are aged by hand
            await redis.expire(key, await redis.ttl(key) - int(1.5 * DAY))
        await club.skip(1.5 * DAY)
        if day == 1 and club.redis_url:
            await club.stop()
            await club.start()
            redis = club.store.redis
        if day == 2:
            await group.upgrade()
            await club.wait(10)
        await play_round(club, group, people, apart=True)
        needed = [(Kind.TABLE, name), (Kind.RECORD, name), (Kind.ROOM, people[1].id)]
        needed += [(kind, (await club.table(group)).chat) for kind in (Kind.ROOM, Kind.OUTBOX)]
        assert min([await redis.ttl(keys(*key)) for key in needed]) > 3 * DAY

    await play_out(club, group, people, apart=True)
    assert result(group) and not any(offered(club, person.chat) for person in people)
