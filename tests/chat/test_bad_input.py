"""Malformed requests, forged taps, awkward names and floods."""

import io
import json

import aiohttp
import pytest

from bot.web.server import SECRET_HEADER
from tests.chat.players import holding, offered, play_out, press


async def post(club, body, secret=None):
    headers = {SECRET_HEADER: club.config.secret if secret is None else secret}
    async with (
        aiohttp.ClientSession() as session,
        session.post(club.config.webhook_url, data=io.BytesIO(body), headers=headers) as response,
    ):
        return response.status


@pytest.mark.parametrize("secret", ["", "wrong", "пароль"])
async def test_a_wrong_secret_gets_403_and_does_nothing(club, secret):
    group, [person] = await club.group(1)
    [payload] = person.say(group, "/mafia").payloads
    assert await post(club, json.dumps(payload).encode(), secret) == 403
    assert await club.table(group) is None


async def test_a_body_over_a_megabyte_gets_413(club):
    assert await post(club, b" " * (1024 * 1024 + 1)) == 413


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe",
        b"[]",
        b'{"update_id": "x"}',
        b'{"update_id": 1, "poll": {"id": "1"}}',
        b'{"update_id": 1, "message": {}}',
        b'{"update_id": 1, "message": {"message_id": 1, "chat": {"id": 5}}}',
        b'{"update_id": 1, "callback_query": {"id": "1"}}',
        b'{"update_id": 1, "x": ' + b"[" * 200_000 + b"]" * 200_000 + b"}",
    ],
    ids=lambda body: repr(body[:40]),
)
async def test_an_update_that_can_never_succeed_gets_200(club, body):
    before = await club.dump()
    assert await post(club, body) == 200
    assert await club.dump() == before


async def test_stale_repeated_forged_and_foreign_taps_say_why_and_change_nothing(club):
    group, [onlooker, *people] = await club.group(6)
    name = await club.game("mafia", group, people)
    panel, button = offered(club, group)["name_1"]
    tap = people[0].tap(panel, button)
    await tap
    await press(club, people[0], group, "name_2")
    steps = len(await club.record(name))

    assert "counted already" in (await tap.deliver()).text
    assert "not in this game" in (await onlooker.tap(panel, button)).text
    assert "yourself" in (await people[1].tap(panel, button)).text
    assert "no such button" in (await people[0].tap(panel, data=button.data + "9")).text
    assert "game is over" in (await people[0].tap(panel, data="g:000000000000:d1:ready")).text
    assert len(await club.record(name)) == steps

    await club.reach(group, "v1")
    assert "phase has ended" in (await people[0].tap(panel, button)).text
    assert len(await club.record(name)) == steps + 1


async def test_a_command_delivered_twice_is_obeyed_once(club):
    group, people = await club.group(1)
    await club.lobby("mafia", group, people)
    command = people[0].say(group, "/addbot")
    await command
    await command.deliver()
    assert len((await club.table(group)).players) == 2


ODD_NAMES = [
    "<b>Bold</b> & <a href='x'>",
    "\u3164\u200b",
    "\u2800",
    "\u202eשלום עולם",
    "Саша",
    "Саша",
    "Caшa",
    "W" * 64,
    "W" * 63 + "V",
    "🏆 Winner",
    "🤖 Badger",
    "{ $name }",
]


async def test_any_name_stays_text_and_can_be_told_apart_on_buttons(club):
    people = [club.telegram.person(name) for name in ODD_NAMES]
    group = club.telegram.group("Odd", *people)
    for person in people:
        await person.start()
    await club.game("mafia", group, people)

    labels = [b.text for action, (_, b) in offered(club, group).items() if "name_" in action]
    assert len(set(labels)) == len(people)
    assert all(any(char.isalnum() for char in label) and len(label) <= 24 for label in labels)
    assert labels[0].startswith("<b>Bold<")
    assert not any("🤖" in label for label in labels)

    final = await play_out(club, group, people)
    assert "<b>Bold</b> &" in final.text and "{ $name }" in final.text
    assert [message for message in group.bot_messages if "🏆" in message.text] == [final]


async def test_relayed_words_stay_text(club):
    group, people = await club.group(8)
    await club.game("mafia", group, people)
    writer, reader = await holding(club, group, people, "bandit", "mr_big")
    await club.reach(group, "n1")
    words = "<i>a</i> &amp; { $text } </b>"

    await club.say(writer, writer.chat, f"{words} 🏆")

    heard = reader.chat.bot_messages[-1]
    assert words in heard.text and "🏆" not in heard.text and heard.protected


@pytest.mark.parametrize(
    ("text", "obeyed"),
    [
        ("/MAFIA", True),
        ("  /mafia   ", True),
        ("/Mafia@IGROTEKA_bot  now", True),
        ("/мафия", True),
        ("/mafia@other_bot", False),
        ("/mafiaboss", False),
        ("try /mafia", False),
    ],
)
async def test_commands_as_people_type_them(club, text, obeyed):
    group, [person] = await club.group(1, bot="admin")
    said = await club.say(person, group, text)
    assert (bool(await club.table(group)), bool(said)) == (obeyed, obeyed)


async def test_a_message_edited_into_a_command_is_not_obeyed(club):
    group, [person] = await club.group(1, bot="admin")
    written = await person.say(group, "hello")
    await person.edit(written.message, "/mafia")
    assert await club.table(group) is None


@pytest.mark.parametrize("sender", ["channel", "linked channel"])
async def test_a_channel_cannot_play(club, sender):
    group, [person] = await club.group(1)
    assert "channel cannot play" in await club.say(person, group, "/mafia", sender=sender)
    assert await club.table(group) is None


async def test_an_anonymous_admin_opens_a_lobby_and_sits_down_by_its_button(club):
    group, [admin] = await club.group(1)
    await club.say(admin, group, "/mafia", sender="anonymous")
    assert "Use a button" in await club.say(admin, group, "/join", sender="anonymous")
    await admin.tap(club.panel(group), "Join")
    assert [player.user for player in (await club.table(group)).players] == [admin.id]


async def test_a_flood_of_commands_costs_the_table_nothing(club):
    group, [flooder, *people] = await club.group(6)
    await club.game("mafia", group, people)
    await club.wait(120)
    before = len(group.bot_messages)
    while await club.phase(group) == "d1":
        for word in ("/help", "/rules judy", "/stats", "/status", "/top"):
            await flooder.say(group, word)
        await club.wait(0.5)
    await club.wait(2.1)

    assert any(action.startswith("vote_") for action in offered(club, group))
    assert len(group.bot_messages) - before < 15


async def test_a_flood_of_taps_is_slowed_for_that_person_only(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    answers = [await press(club, people[0], group, f"name_{1 + n % 2}") for n in range(40)]
    assert "Too fast" in answers[-1].text
    assert "Ann" in (await press(club, people[1], group, "name_0")).text
