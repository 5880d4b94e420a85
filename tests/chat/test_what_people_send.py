"""Commands as people really type them, and messages that Telegram generates itself."""

import pytest

from bot.handlers.parsing import command_in
from bot.playground.standin.markup import parse_html
from bot.telegram import updates
from tests.chat.players import expel, holding
from tests.chat.test_silence_and_relays import survives


@pytest.mark.parametrize(
    ("html", "command"),
    [
        ("/mafia!", ("mafia", "")),
        ("/Mafia@Bot_Name, slow.", ("mafia", "slow")),
        ("/addbot\n4", ("addbot", "4")),
        ("/addbot -1", ("addbot", "-1")),
        ("/правила: мэр?", ("rules", "мэр")),
        ("<b>/stop</b>", ("stop", "")),
        ("<code>/stop</code> ends a game", None),
        ("<code>/стоп</code>", None),
        ("<blockquote>/stop</blockquote> who wrote that?", None),
        ("/mafia/rules", None),
        ("/mafia@other_bot!", None),
    ],
)
def test_a_command_ends_where_telegram_says(html, command):
    text, entities = parse_html(html, lambda user: None)
    marked = [updates.Entity(e["type"], e["offset"], e["length"]) for e in entities]
    message = updates.Message(message_id=1, chat=updates.Chat(-1), text=text, entities=marked)
    found = command_in(message, "bot_name")
    assert (found and found[:2]) == command


async def test_a_caption_may_hold_a_command_and_monospace_does_not(club):
    group, [admin] = await club.group(1)
    await admin.say(group, "/pirats!", photo=True)
    await admin.say(group, "<code>/stop</code> ends a game", html=True)
    assert await club.table(group)


async def test_a_command_that_waited_out_an_outage_is_dropped_but_leaving_is_not(club):
    (idle, [opener]), (busy, people) = await club.group(1), await club.group(2)
    await club.lobby("pirats", busy, people)
    await club.wait()
    late = opener.say(idle, "/mafia"), people[1].say(busy, "/leave")
    club.clock.time += 10 * 3600
    for update in late:
        await update
    assert await club.table(idle) is None
    assert list((await club.table(busy)).humans.values()) == [people[0].id]


async def test_anonymous_admins_of_different_groups_share_no_rate_limit(club):
    [admin] = await club.people(1)
    groups = [club.telegram.group("Ours", admin) for _ in range(25)]
    for group in groups:
        await admin.say(group, "/mafia", sender="anonymous")
    assert all([await club.table(group) for group in groups])


async def test_only_what_people_say_is_deleted_and_they_are_told_why_once(club):
    group, people = await club.group(8, bot="admin")
    stranger = club.telegram.person("Sam")
    await group.add(stranger)
    await club.configure(group, hush="everyone")
    await club.game("mafia", group, people)
    writer, reader = await holding(club, group, people, "bandit", "mr_big")
    liked, reworded = [(await writer.say(group, "by day")).message for _ in range(2)]
    await club.reach(group, "n1")

    await reader.react(liked)
    await writer.edit(reworded, "by night")
    title = await writer.cause(group, new_chat_title="Den")
    timer = {"message_auto_delete_time": 86400}
    await reader.cause(reader.chat, message_auto_delete_timer_changed=timer)
    assert await survives(club, stranger, group, "news", sender="linked channel")
    assert not await survives(club, writer, group, "/status", photo=True)
    for _ in range(2):
        assert not await survives(club, stranger, group)
    await writer.dm("/role.")
    await club.wait(10)

    assert (liked.deleted, title.message.deleted, reworded.deleted) == (False, False, True)
    assert not reader.chat.find("/role.") and not reader.chat.find("Not passed on")
    assert sum("It is night in “Den & <Co>”" in m.text for m in writer.chat.bot_messages) == 1
    assert sum("ask onlookers" in m.text for m in group.bot_messages) == 1


async def test_admins_who_are_not_in_play_can_be_let_off_silence(club):
    people = await club.people(8)
    group = club.telegram.group("Ours", *people, admins=people, bot="admin")
    await club.configure(group, hush="everyone", hush_admins="speak")
    await club.game("mafia", group, people)
    out, asleep, *_ = await holding(club, group, people, "citizen")
    await expel(club, group, people, out)

    assert await survives(club, out, group)
    assert await survives(club, out, group, sender="anonymous")
    assert not await survives(club, out, group, sender="channel")
    assert not await survives(club, asleep, group)


@pytest.mark.parametrize("joins", [0, 2])
async def test_an_upgrade_brings_no_second_greeting_but_a_later_return_does(club, joins):
    group, _ = await club.group(1, kind="group", bot=None)
    await group.add_bot()
    await club.wait(5)
    upgrade = group.upgrade(joins=joins)
    for payload in upgrade.payloads:
        await type(upgrade)(upgrade.updates, [payload])
        await club.wait(0.5)
    await club.wait(90)
    assert len(group.bot_messages) == 1

    await group.remove_bot()
    await group.add_bot()
    await club.wait(5)
    assert len(group.bot_messages) == 2


@pytest.mark.rough
async def test_an_admin_is_still_known_at_a_button_from_before_an_upgrade(club):
    group, [admin] = await club.group(1, kind="group", bot=None)
    await group.add_bot()
    await club.wait()
    await group.upgrade()
    assert not (await admin.tap(group.bot_messages[0], "Русский")).text
    assert "Что я умею" in await club.say(admin, group, "/help")


async def test_a_game_asked_for_under_a_channel_post_is_played_there(club):
    group, [ann, bob] = await club.group(2, bot="admin")
    post = (await ann.say(group, "Games tonight", sender="linked channel")).message
    await club.say(ann, group, "/pirats", reply_to=post)
    await bob.say(group, "/join")
    await club.say(ann, group, "/go")
    assert any(message.photo for message in group.bot_messages)
    await club.say(ann, group, "/stop", reply_to=post)
    await bob.tap(group.find(button="Play again"), "Play again")
    await club.wait(6)
    assert group.bot_messages[-1].button("Join")
    assert {message.reply_to for message in group.bot_messages} == {post}


async def test_a_private_topic_gets_its_answers_and_its_solo_game(club):
    [person] = await club.people(1)
    await club.wait()
    for command in ("/help", "/mafia", "/role"):
        assert await club.say(person, person.chat, command, thread=77)
    assert {message.thread for message in person.chat.bot_messages[1:]} == {77}
