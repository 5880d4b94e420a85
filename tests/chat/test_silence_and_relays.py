"""Silence, the relays, reminders and removing a player."""

import asyncio

import pytest

from bot.playground.standin import Fault
from tests.chat.players import expel, holding, offered, press


async def survives(club, person, group, text="psst", **options):
    written = await person.say(group, text, **options)
    await club.wait(1)
    return not written.message.deleted


async def test_the_expelled_and_the_sleeping_are_silenced_in_the_games_topic_only(club):
    group, [onlooker, *people] = await club.group(9, bot="admin", kind="forum")
    topic, elsewhere = group.topic("Games"), group.topic("Chatter")
    await club.game("mafia", group, people, topic)
    victim, sleeper, *_ = await holding(club, group, people, "citizen", thread=topic)
    assert await survives(club, victim, group, thread=topic)

    await expel(club, group, people, victim, topic)

    assert not await survives(club, sleeper, group, thread=topic)
    assert not await survives(club, sleeper, group, "/status I am the officer", thread=topic)
    assert not await survives(club, sleeper, group, f"/status{' ' * 300}psst", thread=topic)
    assert await survives(club, sleeper, group, thread=elsewhere)
    assert await survives(club, onlooker, group, thread=topic)
    await club.reach(group, "d2", topic)
    assert await survives(club, sleeper, group, thread=topic)
    assert not await survives(club, victim, group, thread=topic)


@pytest.mark.parametrize(("rule", "spared"), [("off", True), ("everyone", False)])
async def test_a_setting_turns_silence_off_or_extends_it_to_onlookers(club, rule, spared):
    group, [onlooker, *people] = await club.group(6, bot="admin")
    await club.configure(group, hush=rule)
    await club.game("mafia", group, people)
    await club.reach(group, "n1")
    assert [await survives(club, who, group) for who in (onlooker, people[0])] == [spared] * 2


async def test_words_written_by_day_and_delivered_at_night_are_left(club):
    group, people = await club.group(5, bot="admin")
    await club.game("mafia", group, people)
    late = people[0].say(group, "just in time")
    await club.reach(group, "n1")
    await late
    await club.wait()
    assert not late.message.deleted


async def test_without_the_right_to_delete_the_bot_says_so_once_and_plays_on(club):
    group, people = await club.group(5)
    await group.promote_bot(delete=False, pin=False)
    await club.game("mafia", group, people)
    await club.reach(group, "n1")
    assert await survives(club, people[0], group)
    await people[0].say(group, "/stop")
    await club.game("mafia", group, people)
    await club.wait(10)
    assert sum("right to delete" in message.text for message in group.bot_messages) == 1


async def test_chatter_in_a_group_with_no_game_costs_one_look_at_redis(club, monkeypatch):
    group, [person] = await club.group(1, bot="admin")
    await person.say(group, "hello")  # their name is checked once, when they are first seen
    await club.wait(4)
    trips, round_trip = [], club.store.run.round_trip

    async def counted(commands):
        trips.append(commands)
        return await round_trip(commands)

    monkeypatch.setattr(club.store.run, "round_trip", counted)
    calls = len(club.telegram.calls)
    for _ in range(50):
        await person.say(group, "blah")
    assert len(trips) == 1 and len(club.telegram.calls) == calls


async def test_the_dens_words_reach_the_den_alone_and_the_writer_is_told(club):
    group, people = await club.group(8)
    await club.game("mafia", group, people)
    writer, *readers = await holding(club, group, people, "bandit", "mr_big", "nick")
    citizen = (await holding(club, group, people, "citizen"))[0]
    assert "Only I can see" in await club.say(writer, writer.chat, "too early")
    await club.reach(group, "n1")

    assert "den" in await club.say(writer, writer.chat, "the officer first")
    assert "Only I can see" in await club.say(citizen, citizen.chat, "who is there")

    chats = [group, *(person.chat for person in people)]
    assert [chat for chat in chats if chat.find("the officer first")] == [r.chat for r in readers]
    assert not any(chat.find("too early") or chat.find("who is there") for chat in chats)


async def test_the_expelled_talk_among_themselves_and_reach_nobody_still_playing(club):
    group, people = await club.group(8)
    await club.game("mafia", group, people)
    first, second, *_ = await holding(club, group, people, "citizen")
    await expel(club, group, people, first)
    assert "nobody to hear" in await club.say(first, first.chat, "anyone?")
    for bandit in await holding(club, group, people, "bandit", "mr_big"):
        await press(club, bandit, bandit.chat, f"pick_{people.index(second)}")
    await club.reach(group, "d2")

    await club.say(first, first.chat, "it was them")

    chats = [group, *(person.chat for person in people)]
    assert [chat for chat in chats if chat.find("it was them")] == [second.chat]


async def test_late_words_are_not_passed_into_a_later_phase(club):
    group, people = await club.group(8)
    await club.game("mafia", group, people)
    writer, reader = await holding(club, group, people, "bandit", "mr_big")
    await club.reach(group, "n1")
    delivered_late = writer.dm("first night's plan")
    club.telegram.fail_next("sendMessage", Fault("flood", retry_after=100), chat=reader.chat)
    await writer.dm("held up on the way")
    await club.reach(group, "d2")
    for person in people:
        await press(club, person, group, "ready")
    await club.reach(group, "n2")
    await delivered_late
    await club.wait()

    assert "too late" in writer.chat.bot_messages[-1].text
    assert not reader.chat.find("plan") and not reader.chat.find("held up")


async def test_a_flooded_relay_is_slowed_and_says_so(club):
    group, people = await club.group(8)
    await club.game("mafia", group, people)
    writer, reader = await holding(club, group, people, "bandit", "mr_big")
    await club.reach(group, "n1")
    for number in range(30):
        await writer.dm(f"spam {number}")
    await club.wait()
    assert writer.chat.find("too fast")
    assert reader.chat.bot_messages[-1].text.count("spam") == 8


async def test_status_and_the_reminder_repost_the_panel(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    buried = club.panel(group)
    await club.say(people[1], group, "/status")
    asked_for = club.panel(group)
    assert buried.deleted and asked_for is group.messages[-1]

    await club.until(lambda: asked_for.deleted)
    left = (await club.table(group)).timing.deadline - club.clock.now()
    assert 28 <= left <= 30 and "ready" in offered(club, group)


async def test_a_discussion_can_be_extended_and_a_vote_cannot(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    deadline = (await club.table(group)).timing.deadline
    await club.say(people[1], group, "/extend")
    assert f'unix="{round(deadline + 60)}"' in club.panel(group).html
    await club.reach(group, "v1")
    assert club.clock.now() > deadline + 60
    assert "Only a lobby or a discussion" in await club.say(people[1], group, "/extend")


async def test_an_idle_player_is_warned_and_then_out(club):
    group, [idler, *others] = await club.group(8)
    await club.game("mafia", group, [idler, *others])
    for day in (1, 2):
        assert (await club.position(group)).standing(0) == "playing"
        await club.reach(group, f"v{day}")
        for person in others:
            await press(club, person, group, "abstain")
        await club.reach(group, f"n{day}")
    assert (await club.position(group)).standing(0) == "out"
    assert group.find("Ann, I have not heard from you") and idler.chat.find("you are out")


async def test_an_admin_removes_a_player_by_reply_or_from_a_list(club):
    group, [admin, *people] = await club.group(5)
    lobby = await club.lobby("pirats", group, people)
    rude = (await people[1].say(group, "/help")).message
    assert "Only the group's admins" in await club.say(people[0], group, "/kick", reply_to=rude)
    assert "removed Cleo" in await club.say(admin, group, "/kick", reply_to=rude)
    assert "admin removed you" in (await people[1].tap(lobby, "Join")).text

    await club.say(admin, group, "/go")
    await club.say(admin, group, "/kick")
    await admin.tap(club.panel(group, button="Dan"), "Dan")
    assert "admin removed you" in await club.say(people[2], group, "/join")
    assert (await club.position(group)).standing(1) == "away"


async def test_a_pirate_who_has_not_reacted_is_mentioned_until_they_move(club):
    group, people = await club.group(2, started=False)
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats", group, people)
    board, mover = club.panel(group), people[(await club.position(group)).state.board.ask.seat]
    await club.wait(6)
    mention = group.bot_messages[-1]
    assert mention is not board and f"tg://user?id={mover.id}" in mention.html

    edits = board.edits
    await press(club, mover, group, "deck")
    await club.wait()
    assert board.edits == edits
    await press(club, mover, group, "deck")
    await club.wait()
    assert mention.deleted and board.edits == edits + 1

    [next_mover] = set(people) - {mover}
    assert (await next_mover.tap(board, "hand")).alert
    await club.wait(30)
    assert group.bot_messages[-1] is board


async def test_a_pirate_who_left_takes_the_seat_back_with_any_tap(club):
    group, people = await club.group(2, started=False)
    await club.configure(group, pirats__o__board="text")
    await club.game("pirats", group, people)
    waiting = 1 - (await club.position(group)).state.board.ask.seat
    await club.say(people[waiting], group, "/leave")
    assert (await club.position(group)).standing(waiting) == "away"
    assert "Welcome back" in (await press(club, people[waiting], group, "deck")).text
    assert (await club.position(group)).standing(waiting) == "playing"


async def test_a_town_that_is_ready_is_shown_when_the_vote_really_begins(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await press(club, people[0], group, "name_1")
    for person in people:
        await press(club, person, group, "ready")
    await club.wait(6)
    [due] = [e["unix_time"] for e in club.panel(group).entities if e["type"] == "date_time"]
    await club.wait(due - club.clock.now() - 1)
    assert await club.phase(group) == "d1"
    await club.wait(2)
    assert await club.phase(group) == "v1"


async def test_asking_telegram_who_is_an_admin_holds_up_nobodys_tap(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await club.wait(10)
    asked = asyncio.Event()

    def hang(call):
        if call.method == "getChatAdministrators":
            asked.set()
            return Fault("hang")
        return None

    club.telegram.fault = hang
    stop = asyncio.create_task(people[1].say(group, "/stop").deliver())
    await asked.wait()
    assert (await press(club, people[2], group, "ready")).text
    assert not stop.done()
    await stop
