import asyncio

import pytest
import typer
from typer.testing import CliRunner

from bot.app import running
from bot.cli.commands import app
from bot.cli.doctor.findings import FAULT, OK, WARNING
from bot.cli.doctor.rehearsal import rehearse
from bot.cli.doctor.rehearsal_steps import STEPS
from bot.cli.doctor.target_chat import TargetChat, parse_chat
from bot.playground.standin import Fault, Telegram
from bot.runtime.clock import Clock
from bot.runtime.config import NAMES, Config
from tests.conftest import free_port

SCALE = 0.01


@pytest.fixture
async def telegram():
    async with Telegram(Clock(SCALE)) as telegram:
        yield telegram


@pytest.fixture
def group(telegram):
    return telegram.group("Precinct 1", telegram.person("Judy"), bot="admin", kind="forum")


def settings(telegram):
    return {"bot_token": telegram.token, "telegram_api_url": telegram.url, "time_scale": SCALE}


async def troubles(telegram, chat, topic=None):
    findings = rehearse(Config.isolated(**settings(telegram)), TargetChat(chat, topic))
    return {finding.subject: finding async for finding in findings if finding.level is not OK}


async def test_beside_a_running_game_every_call_is_made_and_nothing_is_left(
    telegram, group, redis_url, monkeypatch, tmp_path
):
    port = free_port()
    given = settings(telegram) | {"redis_url": redis_url, "port": port, "host": "127.0.0.1"}
    env = dict.fromkeys(NAMES) | {name.upper(): str(value) for name, value in given.items()}
    monkeypatch.chdir(tmp_path)
    async with running(Config.isolated(**given | {"time_scale": 1}), Clock()):
        await group.owner.say(group, "/mafia")
        await telegram.until(lambda: group.bot_messages and group.bot_messages[0].pinned)
        before = group.messages
        arguments = ["doctor", "--chat", str(group.id)]
        result = await asyncio.to_thread(CliRunner().invoke, app, arguments, env=env)
    assert result.exit_code == 0, result.output
    assert all(f"ok      {step.subject}" in result.output for step in STEPS)
    assert group.messages == before
    assert group.bot_messages[0].pinned
    assert not telegram.refused


async def test_what_is_optional_is_a_warning_in_telegram_s_words(telegram, group):
    group.reset_bot()
    group.banned_content = {"photos", "documents"}
    old = Fault("refuse", reason='Unsupported start tag "tg-time"')
    telegram.fault = lambda call: old if "tg-time" in call.text("text") else None
    found = await troubles(telegram, group.id)
    photos = {"photo", "caption", "new photo", "file_id"}
    assert set(found) == {"rights", "countdown", "file", "pin", *photos}
    assert all(finding.level is WARNING and finding.remedy for finding in found.values())
    assert "chat_send_photos_forbidden" in found["photo"].text.lower()
    assert not group.bot_messages


async def test_a_group_that_cannot_be_used_is_one_fault_with_its_remedy(telegram, group):
    basic = telegram.group("Old", group.owner, kind="group")
    old_id = basic.id
    basic.upgrade()
    group.close_topic(None)
    group.owner.chat.started = True
    for chat, remedy in [
        (-5, "Add the bot"),
        (group.owner.id, "minus"),
        (old_id, f"--chat {basic.id}"),
        (group.id, "open topic"),
    ]:
        [finding] = (await troubles(telegram, chat)).values()
        assert finding.level is FAULT
        assert remedy in finding.remedy
    assert await troubles(telegram, group.id, group.topic("Games")) == {}


async def test_a_short_429_is_waited_out_and_a_failure_still_cleans_up(telegram, group):
    telegram.fail_next("sendPhoto", Fault("flood", retry_after=0.01))
    telegram.fail_next("sendDocument", Fault("drop"))
    assert set(await troubles(telegram, group.id)) == {"file"}
    assert not group.bot_messages


async def test_messages_that_are_left_are_reported(telegram, group):
    refusal = Fault("refuse", reason="message can't be deleted")
    telegram.fault = lambda call: refusal if call.method.startswith("delete") else None
    assert (await troubles(telegram, group.id))["clean-up"].text == "5 messages are left"


@pytest.mark.parametrize(
    ("words", "target"),
    [
        (" −1001234567890 ", TargetChat(-1001234567890)),
        ("@precinct", TargetChat("@precinct")),
        ("https://t.me/c/1234567890/55", TargetChat(-1001234567890)),
        ("t.me/c/1234567890/7/55?single", TargetChat(-1001234567890, 7)),
        ("https://t.me/precinct/1/55", TargetChat("@precinct")),
    ],
)
def test_a_group_is_named_by_its_id_its_name_or_a_link(words, target):
    assert parse_chat(words) == target


@pytest.mark.parametrize("words", ["Precinct 1", "https://t.me/+invite", ""])
def test_anything_else_is_explained(words):
    with pytest.raises(typer.BadParameter, match="link to a message"):
        parse_chat(words)
