"""Calls that Telegram refuses, and a group that talks faster than the bot's rate limit."""

import pytest

from bot.community.groups import locate
from bot.delivery import items
from bot.playground.standin import Fault
from bot.playground.standin.members import MEMBER
from bot.store.keys import DAY, Kind, Queue
from bot.tables import lookup
from bot.telegram.messages import Message
from engine.game import Timeout
from tests.chat.players import play_round, press

rough, faulty = pytest.mark.rough, pytest.mark.faulty


def depth(chat, message):
    return len(chat.messages) - 1 - chat.messages.index(message)


def calls(club, method):
    return [call for call in club.telegram.calls if call.method == method]


def refuse(club, reason, when):
    club.telegram.fault = lambda call: Fault("refuse", reason=reason) if when(call) else None


def crowd(club, group):
    onlookers = [club.telegram.person(f"Onlooker {n}") for n in range(300)]
    group.members |= dict.fromkeys(onlookers, MEMBER)
    return onlookers


async def chatter(club, group, people, count, rate=3, **options):
    for _ in range(count):
        await club.rng.choice(people).say(group, "blah", **options)
        await club.wait(1 / rate)


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setattr("bot.tables.delivery_source._slow_or_paused", lambda table: True)


@rough
async def test_a_board_that_may_not_be_a_photo_is_text(club):
    group, people = await club.group(2)
    group.banned_content = {"photos"}
    await club.game("pirats", group, people)
    assert club.moves(group) and not club.panel(group).photo


@pytest.mark.parametrize("reason", ["message media can't be edited", "CHAT_SEND_MEDIA_FORBIDDEN"])
async def test_a_photo_that_may_not_be_changed_gives_way_to_text(club, reason):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    photo = club.panel(group)
    refuse(club, reason, lambda call: call.method == "editMessageMedia")
    await play_round(club, group, people)
    await club.wait(10)
    assert photo.photo and photo.deleted
    assert club.moves(group) and not club.panel(group).photo


@rough
@faulty
@pytest.mark.parametrize("known", [True, False])
async def test_a_game_waits_for_a_refused_panel_and_is_stopped_in_the_end(club, known):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    await press(club, people[0], group, "name_1")
    if known:
        group.banned_content = {"text messages"}
    else:
        refuse(club, "NEVER_HEARD_OF", lambda c: c.method == "sendMessage" and c.chat_id < 0)
    await club.reach(group, "v1")
    await club.wait(240)
    assert await club.phase(group) == "v1"
    await club.wait(200)
    assert await club.table(group) is None
    assert people[0].chat.find(club.t.plain("table-cut-off"))


@pytest.mark.parametrize("nicety", ["tg-time", "'style'"])
async def test_a_refused_optional_feature_is_left_out_and_not_offered_with_every_message(
    club, nicety
):
    group, people = await club.group(5)
    refuse(club, "what is that?", lambda c: c.chat_id == group.id and nicety in repr(c.params))
    await club.game("mafia", group, people)
    await press(club, people[0], group, "name_1")
    await club.wait(6)
    assert "Bob ← Ann" in club.panel(group, button="Ready").text
    assert "<b>" in club.panel(group).html
    assert sum(call.status == 400 for call in club.telegram.calls) == 1


async def test_a_message_that_cannot_be_parsed_arrives_as_bare_words(club):
    group, _ = await club.group(1)

    async def post(tx):
        items.post(tx, group.id, items.Notice(Message("<b>Tom &amp; &lt;Co&gt;"), at=tx.now))

    await club.store.change(post)
    await club.wait(3)
    assert [message.text for message in group.bot_messages] == ["Tom & <Co>"]
    assert "can't parse" in club.telegram.refused.pop().description


@rough
async def test_where_files_are_forbidden_the_record_comes_in_private(club):
    group, people = await club.group(2)
    stranger = club.telegram.person("Stranger")
    await club.game("pirats", group, people)
    await people[0].say(group, "/stop")
    button = club.t.plain("button-record")
    over = await club.until(lambda: group.find(button=button), within=20)
    group.banned_content = {"documents"}

    await stranger.tap(over, button)
    await club.until(lambda: group.find("press Start, then ask for the record"))
    await people[0].tap(over, button)
    await club.until(lambda: group.find("goes to the private chat"))
    record = people[0].chat.bot_messages[-1]
    assert record.document and "forward it to the bot's owner" in record.text


async def test_the_link_that_adds_the_bot_asks_for_its_rights(club):
    [person] = await club.people(1)
    await club.wait(2)
    [url] = [b.url for b in person.chat.bot_messages[0].buttons if "startgroup" in (b.url or "")]
    assert url.endswith("&admin=delete_messages+pin_messages")


async def test_a_crowd_is_silenced_in_batches_behind_panels_and_replies(club):
    group, people = await club.group(5, bot="admin")
    await club.configure(group, hush="everyone")
    club.clock.time += 60  # the menu has used up this minute's replies
    await club.game("mafia", group, people)
    onlookers = crowd(club, group)
    await chatter(club, group, onlookers, 100, rate=10)
    assert 9 <= len(calls(club, "deleteMessages")) <= 11

    for person in onlookers[:150]:  # while the sender is held up
        await person.say(group, "blah")
    await press(club, people[0], group, "name_1")
    await people[1].say(group, "/help")
    club.clock.time += 1.1
    club.telegram.calls.clear()
    await club.wait(4)
    assert club.telegram.calls[0].method in ("editMessageText", "sendMessage")
    assert "Bob ← Ann" in club.panel(group, button="Ready").text
    assert group.find(club.t("help-title").striptags())
    assert not [message for message in group.messages if message.text == "blah"]


@rough
async def test_one_message_that_cannot_be_deleted_spares_no_other(club):
    group, people = await club.group(5, bot="admin")
    await club.configure(group, hush="everyone")
    await club.game("mafia", group, people)
    said = [(await person.say(group, "blah")).message for person in crowd(club, group)[:5]]
    said[2].sent_at -= 3 * DAY
    await club.wait(2)
    assert [message.deleted for message in said] == [True, True, False, True, True]


@pytest.mark.parametrize("retry_after", [240, 4 * 3600])
async def test_a_group_under_429_for_hours_has_its_game_stopped(club, retry_after, monkeypatch):
    monkeypatch.setattr("bot.delivery.retries.THROTTLED_PATIENCE", 300)
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    flood = Fault("flood", retry_after=retry_after)
    club.telegram.fault = lambda call: flood if call.chat_id == group.id else None
    await press(club, people[0], group, "name_1")
    await club.wait(230)
    assert bool(await club.table(group)) == (retry_after == 240)
    await club.wait(20)
    assert not await lookup.tables_of(club.store, people[0].id)
    assert people[0].chat.find(club.t.plain("table-cut-off"))

    club.telegram.fault = None
    club.clock.time += retry_after
    await club.wait(20)
    assert not club.moves(group)


async def test_a_page_from_before_an_upgrade_turns_in_a_new_message(club):
    group, [person] = await club.group(1, kind="group")
    await club.say(person, group, "/rules mafia")
    page = club.panel(group)
    await group.upgrade()
    await person.tap(page, page.buttons[0])
    await club.wait(5)
    assert not calls(club, "editMessageText")
    assert club.panel(group).home["id"] == group.id
    assert club.panel(group).text != page.text


async def test_the_panel_keeps_up_with_300_people_writing_three_messages_a_second(club):
    group, people = await club.group(9, bot="admin")
    name = await club.game("mafia", group, people)
    onlookers, depths, phases = crowd(club, group), [], set()
    for beat in range(600):
        await chatter(club, group, onlookers, 1)
        if beat % 6 == 0 and beat < 200:  # nominations keep the panel changing
            await press(club, people[beat // 6 % 9], group, f"name_{club.rng.randrange(9)}")
        if panel := club.panel(group):
            depths.append(depth(group, panel))
            phases.add(panel.buttons[0].data.split(":")[2])
    assert max(depths) <= 33
    assert len(phases) >= 2
    # No prompt was held up for long enough to disturb its phase.
    inputs = [entry.input for entry in await club.record(name)]
    assert Timeout(excused=False) in inputs and Timeout(excused=True) not in inputs
    assert len({message for message, _ in club.moves(group)}) <= 1


async def test_a_panel_is_reposted_silently_for_talk_in_its_own_topic_only(club):
    group, people = await club.group(2, kind="forum", bot="admin")
    games, other = group.topic("Games"), group.topic("Other")
    lobby = await club.lobby("pirats", group, people, games)
    await chatter(club, group, people, 40, thread=other)
    assert not lobby.deleted
    await chatter(club, group, people, 30, thread=games)
    assert lobby.deleted and club.panel(group, games).silent
    assert "tg://user" in lobby.html and "tg://user" not in club.panel(group, games).html
    assert "Ann" in club.panel(group, games).text
    assert len(calls(club, "pinChatMessage")) == 1


async def test_in_private_a_panel_follows_the_bot_s_own_messages(club):
    [person] = await club.people(1)
    await person.dm("/mafia")
    first = await club.until(lambda: club.moves(person.chat))

    async def post(tx):
        items.post(tx, person.id, items.Notice(Message("word"), at=tx.now))

    for _ in range(30):
        await club.store.change(post)
        await club.wait(1.1)
    [(panel, button), *_] = club.moves(person.chat)
    assert button.data == first[0][1].data
    assert depth(person.chat, panel) < 15


async def test_a_reminder_quotes_the_panel(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    panel = club.panel(group)
    await club.until(lambda: group.bot_messages[-1] is not panel)
    assert group.bot_messages[-1].reply_to is panel


@rough
async def test_a_slow_panel_stays_put_and_loses_its_keys_when_too_old_to_delete(club, slow):
    group, people = await club.group(2, bot="admin")
    lobby = await club.lobby("pirats", group, people)
    await chatter(club, group, people, 40)
    assert not lobby.deleted

    lobby.sent_at -= 3 * DAY
    await club.say(people[0], group, "/status")
    assert not (lobby.deleted or lobby.keyboard or lobby.pinned)
    assert club.panel(group).pinned


@rough
async def test_a_slow_table_waits_for_a_muted_bot_through_the_night(club, slow):
    group, people = await club.group(2)
    await club.lobby("pirats", group, people[:1])
    await group.mute_bot()
    await people[1].say(group, "/join")
    for _ in range(10):
        await club.app.workers[1].drain()
        club.clock.time += 3600
    await group.reset_bot()
    await club.app.workers[1].drain()
    assert "Bob" in club.panel(group).text


async def test_an_outbox_lives_as_long_as_a_slow_panel_and_no_longer(club, slow):
    group, people = await club.group(2)
    await club.lobby("pirats", group, people)
    await club.wait(10)
    store, name, sender = club.store, (await club.table(group)).id, club.app.workers[1]
    outbox = store.keys(Kind.OUTBOX, (await locate(store, group.id))[0])
    await store.redis.expire(outbox, 100)
    club.clock.time += DAY
    await sender.drain()
    assert await store.redis.ttl(outbox) > 6 * DAY

    await store.redis.delete(store.keys(Kind.TABLE, name))
    club.clock.time += DAY
    await sender.drain()
    assert await store.due.count(Queue.CHATS) == 0
