"""Restarts, outages, bugs and damaged data."""

import aiohttp
import pytest
from pydantic import SecretStr
from redis.exceptions import ConnectionError as RedisAway

from bot.games import GAMES
from bot.playground.standin import Fault
from bot.store.keys import Kind, Queue
from bot.tables.model.table import Table
from engine.game import Timeout
from tests.chat.players import offered, play_out, press

faulty = pytest.mark.faulty


async def get(club, path, **headers):
    async with (
        aiohttp.ClientSession() as session,
        session.get(club.url + path, headers=headers) as r,
    ):
        return r.status, await r.text()


async def test_a_game_resumes_after_a_restart_and_nobody_loses_time(redis_url, club):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)
    await press(club, people[0], group, "name_1")
    await club.stop()
    club.clock.time += 3600
    await club.start()
    await club.wait(20)

    assert await club.phase(group) == "d1" and "Bob ← Ann" in club.panel(group).text
    await club.reach(group, "v1")
    assert (await club.record(name))[-1].input == Timeout(excused=True)
    await play_out(club, group, people)


async def test_computer_players_carry_on_after_a_restart(redis_url, club):
    [person] = await club.people(1)
    await person.dm("/mafia")
    name = (await club.table(person.chat)).id
    await club.stop()
    await club.start()
    await club.wait(10)
    assert any(entry.input.by_computer for entry in (await club.record(name))[1:])


@pytest.mark.parametrize("failure", ["error", "garbage", "drop"])
async def test_a_deadline_waits_for_telegram_and_then_gives_thirty_seconds(club, failure):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)
    await club.reach(group, "v1")
    club.telegram.fault = lambda call: Fault(failure)
    await club.wait(400)
    club.telegram.fault = None
    assert await club.phase(group) == "v1"

    await club.wait(15)
    assert await club.phase(group) == "v1"
    await club.reach(group, "n1")
    assert (await club.record(name))[-1].input == Timeout(excused=True)


async def test_a_deadline_waits_however_long_it_takes_to_find_that_telegram_is_down(club):
    def fail_slowly(call):
        club.clock.time += 40 * (call.method == "getMe")
        return Fault("error")

    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await club.reach(group, "v1")
    club.telegram.fault = fail_slowly
    await club.wait(70)
    assert await club.phase(group) == "v1"
    assert not (await club.table(group)).paused


async def test_a_prompt_held_up_by_a_429_gets_its_thirty_seconds(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await club.reach(group, "v1")
    slow = people[2].chat
    club.telegram.fail_next("sendMessage", Fault("flood", retry_after=200), chat=slow)
    await club.reach(group, "n1")
    assert club.panel(people[3].chat).text.startswith("🌙")

    await club.until(lambda: slow.find("Night 1"))
    await club.wait(28)
    assert await club.phase(group) == "n1"
    with club.attended():
        await club.wait(4)
    assert await club.phase(group) == "d2"


async def test_while_redis_is_away_the_webhook_and_health_answer_503(club, monkeypatch):
    group, [person] = await club.group(1)
    assert (await get(club, "/healthz"))[0] == 200

    async def away(*args, **options):
        raise RedisAway

    update = person.say(group, "/mafia")
    with monkeypatch.context() as patch:
        patch.setattr(club.store.redis.connection_pool, "ensure_connection", away)
        assert (await update.deliver(retry=False)).status == 503
        assert await get(club, "/healthz") == (503, '{"redis": false, "workers": true}')
    assert (await update.deliver()).status == 200
    assert await club.table(group)


async def test_health_fails_when_the_workers_have_stalled(club):
    club.clock.time += 11
    assert await get(club, "/healthz") == (503, '{"redis": true, "workers": false}')


async def test_metrics_need_their_token(club):
    assert (await get(club, "/metrics"))[0] == 403
    await club.stop()
    await club.start(metrics_token=SecretStr("s3cret"))
    group, people = await club.group(1)
    await people[0].say(group, "/mafia")
    club.clock.time += 2

    assert (await get(club, "/metrics", Authorization="Bearer wrong"))[0] == 403
    _, text = await get(club, "/metrics", Authorization="Bearer s3cret")
    assert "igroteka_games 1.0" in text and "igroteka_outbox_age_seconds 2.0" in text


@faulty
async def test_a_bug_in_one_game_is_told_to_its_table_and_touches_no_other(
    club, monkeypatch, capsys
):
    (broken, five), (sound, two) = await club.group(5), await club.group(2)
    await club.game("mafia", broken, five)
    tries = []

    def bug(state, action):
        tries.append(action)
        raise KeyError("Ann is the bandit")

    monkeypatch.setattr(GAMES["mafia"].game, "apply", bug)
    for _ in range(5):
        assert "fault of mine" in (await press(club, five[0], broken, "ready")).text
    await club.configure(sound, pirats__o__board="text")
    await club.game("pirats", sound, two)
    assert await club.table(broken)
    await play_out(club, sound, two)

    told = [message.text for message in broken.bot_messages if "⚠️" in message.text]
    assert len(told) == 2 and "closing it" in told[1]
    assert await club.table(broken) is None and club.moves(broken) == []
    assert len(tries) == 7
    logged = capsys.readouterr().out
    assert "KeyError" in logged and "is the bandit" not in logged


@faulty
async def test_an_unreadable_table_is_told_and_frees_its_chat(club):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)
    await club.store.redis.set(club.store.keys(Kind.TABLE, name), b"\x00junk")

    assert "fault of mine" in (await press(club, people[0], group, "ready")).text
    await club.until(lambda: group.find("closing it"))

    assert await club.store.due.count(Queue.TABLES) == 0
    group.delete(club.panel(group))
    await club.game("mafia", group, people)
    await play_out(club, group, people)


async def test_a_table_of_a_newer_format_is_refused_and_never_overwritten(club):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)
    await club.wait(10)
    key, redis = club.store.keys(Kind.TABLE, name), club.store.redis
    current = await redis.get(key)
    newer = current.replace(b'"format":%d' % Table.version, b'"format":99')
    await redis.set(key, newer)

    assert "being updated" in (await press(club, people[0], group, "ready")).text
    command = people[0].say(group, "/stop")
    assert (await command.deliver(retry=False)).status == 503
    await club.wait(200)
    assert (await command.deliver(retry=False)).status == 200
    assert await redis.get(key) == newer

    await redis.set(key, current)
    await club.reach(group, "v1")
    assert "abstain" in offered(club, group)


@faulty
async def test_one_damaged_person_costs_nobody_the_result_and_can_be_forgotten(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    key = club.store.keys(Kind.PERSON, people[0].id)
    await club.store.redis.set(key, b"junk")

    await play_out(club, group, people)
    assert "1 game" in await club.say(people[1], group, "/stats")
    aside = club.store.keys(Kind.DAMAGED, f"person:{people[0].id}")
    assert await club.store.redis.get(aside) == b"junk"

    await club.say(people[0], people[0].chat, "/forget")
    await people[0].tap(people[0].chat.bot_messages[-1], "Erase")
    assert not await club.store.redis.exists(aside)
    await people[0].tap(people[0].chat.bot_messages[0], "Zootopia Mafia")
    assert await club.table(people[0].chat)


@faulty
@pytest.mark.parametrize("stored", [b"junk", b'{"format":99}'])
async def test_one_unreadable_address_holds_up_no_other_chat(club, stored):
    (broken, [first]), (sound, [second]) = await club.group(1), await club.group(1)
    await club.store.redis.set(club.store.keys(Kind.ADDRESS, broken.id), stored)
    await first.say(broken, "/mafia")
    assert "/mafia" in await club.say(second, sound, "/help")
