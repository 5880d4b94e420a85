"""A bot with more to send than Telegram's overall limit allows."""

import pytest

from bot.delivery import crowding, items, patience
from bot.delivery.outbox import Outbox
from bot.telegram.messages import Button, Message
from engine.mafia.roles import Role
from tests.chat.players import expel, holding, offered, play_out, press, vote_out
from tests.chat.test_guest_games import deal, room, vote_out_first_seat  # noqa: F401

SLOTS = 2


@pytest.fixture(autouse=True)
async def few_slots(club):
    await club.stop()
    await club.start(messages_per_second=SLOTS)


async def crowd(club, seconds, wait=patience.TIDYING // 2):
    """Queues enough messages with this patience to fill every slot for that many seconds."""
    strangers = await club.people(10)
    await club.wait(8)

    async def post(tx):
        for number in range(seconds * SLOTS):
            unmergeable = Message(str(number), ((Button("a", "b"),),))
            notice = items.Notice(unmergeable, at=tx.now + number / 1000, patience=wait)
            items.post(tx, strangers[number % 10].id, notice)

    await club.store.change(post)
    await club.wait(1)


async def game(club, size=6):
    """Returns a group, its people, and the one who is Judy."""
    group, people = await club.group(size)
    await club.wait(8)
    await club.say(people[0], group, "/deck judy, bandit")
    await club.game("mafia", group, people)
    [judy] = await holding(club, group, people, Role.JUDY)
    return group, people, judy


async def first_night(club):
    """Returns a group at night on a crowded bot, with Judy and a sleeping citizen."""
    group, people, judy = await game(club)
    victim, citizen, *_ = await holding(club, group, people, Role.CITIZEN)
    await crowd(club, 110)
    await expel(club, group, people, victim)
    return group, judy, citizen


async def test_a_prompt_goes_before_everything_that_can_wait(club):
    group, people, _ = await game(club)
    await crowd(club, 40, patience.TALK)
    await press(club, people[0], group, "name_1")
    for person in people:
        await press(club, person, group, "ready")
    await club.reach(group, "v1")
    panel, _ = offered(club, group)["vote_1"]
    assert panel.sent_at - (await club.table(group)).timing.began < 1.1
    await press(club, people[0], group, "vote_1")
    await club.wait(5)
    assert not panel.edits


async def test_the_verdict_brings_the_ballots_and_the_night(club):
    group, _, citizen = await first_night(club)
    [ballots] = [m for m in group.bot_messages if "🗳" in m.text]
    assert ballots.text.startswith("⚖️") and citizen.name in ballots.text.partition("🗳")[2]
    assert "🌙 Night 1" in ballots.text and ballots.buttons[0].url
    assert ballots is group.bot_messages[-1]
    assert not any(action.startswith("vote_") for action in offered(club, group))


async def test_a_finding_closes_the_night_and_an_old_prompt_answers_with_a_toast(club):
    group, judy, citizen = await first_night(club)
    check = next(action for action in offered(club, judy.chat) if action[-1].isdigit())
    prompt, _ = offered(club, judy.chat)[check]
    await press(club, judy, judy.chat, check)
    await press(club, citizen, citizen.chat, "sleep")
    await club.reach(group, "d2")

    finding = judy.chat.bot_messages[-1]
    assert prompt.deleted and finding.protected and "Your choice" in finding.text
    assert (await press(club, citizen, citizen.chat, "sleep")).text == club.t.plain("tap-stale")
    await club.wait(60)
    assert not offered(club, citizen.chat)  # the crowd has gone


async def test_an_old_prompt_is_forgotten_if_the_crowd_stays(club, monkeypatch):
    monkeypatch.setattr(crowding, "TIDY_WITHIN", 3)
    group, _, citizen = await first_night(club)
    await press(club, citizen, citizen.chat, "sleep")
    await club.reach(group, "d2")
    await club.wait(3)
    assert offered(club, citizen.chat)
    outbox = Outbox.read(*await club.store.outboxes([citizen.id]))
    assert not outbox.waiting and not outbox.chat_state.posted


async def test_a_crowded_room_gets_the_night_with_the_verdict_and_keeps_its_secrets(club):
    people = await club.people(5)
    await club.wait(5)
    await club.room(people, "mafia")
    await club.say(people[0], people[0].chat, "/go")
    await crowd(club, 200)
    await play_out(club, people[0].chat, people, apart=True)

    public = [m.text for person in people for m in person.chat.bot_messages if not m.protected]
    assert any(text.startswith("⚖️") and "🌙 Night 1" in text for text in public)
    assert not any("Your choice" in text or " → " in text for text in public if "🏆" not in text)


async def test_a_line_that_waits_for_a_slot_still_comes_before_the_next_prompt(club):
    people = await club.people(5)
    await club.wait(5)
    await club.room(people, "mafia")
    ann, bob, *_ = people
    await club.say(ann, ann.chat, "/go")
    await club.wait(20)
    await crowd(club, 45, patience.TALK)
    await ann.say(ann.chat, "one last thing")
    await club.wait(3)
    assert not bob.chat.find("one last thing")

    await press(club, ann, ann.chat, "name_2")
    for person in people:
        if "ready" in offered(club, person.chat):
            await press(club, person, person.chat, "ready")
    await club.reach(ann.chat, "v1")
    assert bob.chat.find("one last thing").id < offered(club, bob.chat)["vote_2"][0].id


async def test_new_lobbies_are_declined_only_while_edits_are_long_overdue(club):
    group, people = await club.group(2)
    await crowd(club, 45, patience.NEWS)
    await club.wait(30)
    assert club.t.plain("bot-busy") in await club.say(people[0], group, "/mafia")
    await crowd(club, 40)
    await club.wait(20)
    await club.lobby("mafia", group, people)
    assert await club.table(group)


async def test_forget_deletes_a_prompt_whose_closing_edit_is_overdue(club):
    [person] = await club.people(1)
    panel = items.Panel("gone", 0, "night")

    async def post(*queued):
        async def change(tx):
            for item in queued:
                items.post(tx, person.id, item)

        await club.store.change(change)
        await club.wait(3)

    await post(items.Open(panel, Message("Choose"), at=club.clock.now()))
    prompt = await club.until(lambda: person.chat.find("Choose"))
    await crowd(club, 30)
    now = club.clock.now()
    late = now - crowding.TIDY_WITHIN - 1
    tidy = items.Close(panel, Message("Chosen"), at=late, patience=patience.TIDYING)
    await post(tidy, items.Close(panel, at=now))
    assert prompt.deleted


async def test_a_rooms_night_is_told_in_order_and_only_once(club, deal):  # noqa: F811
    deal("citizen bandit judy citizen citizen")
    people = await room(club, 5)
    await crowd(club, 100, patience.COPY + 15)
    await vote_out_first_seat(club, people)
    await club.reach(people[1].chat, "n1")
    club.clock.time += 80  # an outage moves the deadline, which refreshes every panel
    await club.wait(15)

    for person in people[1:]:
        [night] = [m for m in person.chat.bot_messages if "🌙" in m.text and not m.protected]
        assert night.text.find("☀️") < night.text.index("⚖️") < night.text.index("🗳")
    assert any("☀️" in person.chat.find("⚖️").text for person in people)


async def test_the_skunk_is_told_at_once_what_follows_his_choice(club, deal):  # noqa: F811
    deal("skunk bandit bandit judy citizen citizen citizen citizen")
    group, people = await club.group(8)
    await club.wait(8)
    await club.game("mafia", group, people)
    await crowd(club, 100)
    await vote_out(club, group, people, skunk := people[0])
    prompt, _ = await club.until(lambda: offered(club, skunk.chat).get("take_7"))
    await press(club, skunk, skunk.chat, "take_7")
    await club.wait(8)
    assert not offered(club, skunk.chat)
    assert club.t.plain("mafia-farewell-outcasts") in prompt.text


async def test_a_prompt_asks_at_once_for_the_rest_of_a_move(club, deal):  # noqa: F811
    deal("mr_big bandit judy citizen citizen citizen", "night_first")
    group, people = await club.group(6)
    await club.wait(8)
    await club.game("mafia", group, people)
    await club.wait(8)
    await crowd(club, 30, patience.TALK)
    prompt, _ = offered(club, people[0].chat)["pick_3"]
    await press(club, people[0], people[0].chat, "pick_3")
    await club.wait(2)
    assert prompt.edits == 1


async def test_a_slow_games_prompt_shows_the_move_in_a_crowd(club, deal):  # noqa: F811
    deal("citizen bandit judy citizen citizen", "night_first")
    group, people = await club.group(5)
    await club.wait(8)
    await club.game("mafia slow", group, people)
    await club.wait(8)
    await crowd(club, 30)
    await press(club, people[0], people[0].chat, "sleep")
    await club.wait(3)
    assert not offered(club, people[0].chat)


async def test_an_onlookers_late_copy_does_not_postpone_a_deadline(club):
    people = await room(club, 3, "pirats")
    await club.wait(5)
    chat = people[0].chat
    first = await club.phase(chat)
    await club.wait((await club.table(chat)).timing.ends - club.clock.now() - 15)
    await crowd(club, 150, patience.TALK)
    await club.wait(10)
    timing = (await club.table(chat)).timing
    assert timing.phase != first
    with club.attended():
        await club.wait(timing.ends - club.clock.now() + 2)
    assert await club.phase(chat) != timing.phase
