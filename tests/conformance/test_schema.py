import asyncio
import json
from pathlib import Path

import pytest

from bot.cli.doctor.rehearsal import rehearse
from bot.cli.doctor.target_chat import TargetChat
from bot.playground.standin import NO_LIMITS
from bot.telegram.updates import KINDS
from tests.chat.conftest import club, language  # noqa: F401
from tests.chat.players import play_round
from tests.conformance import aiogram_env

SCRIPT = str(Path(__file__).with_name("schema.py"))
METHODS = {
    *("getMe", "setWebhook", "setMyCommands", "answerCallbackQuery", "getChat", "getChatMember"),
    *("getChatAdministrators", "sendMessage", "sendPhoto", "sendDocument", "editMessageText"),
    *("editMessageCaption", "editMessageMedia", "editMessageReplyMarkup", "pinChatMessage"),
    *("unpinChatMessage", "deleteMessage", "deleteMessages"),
}
MISTAKES = [
    ("sendMessage", {"chat_id": 1, "text": "a", "protect_contents": True}),
    ("update", {"update_id": 1, "message": {"message_id": 1, "date": 1}}),
]


async def exercise_every_update_and_call(club):  # noqa: F811
    group, people = await club.group(5, kind="group", bot=None)
    ann, bob, *_ = people
    await group.add_bot()
    await group.mute_bot()
    await group.upgrade(joins=0)
    await group.promote_bot()
    await club.game("mafia", group, people)
    await play_round(club, group, people)
    said = (await ann.say(group, "<b>hi</b> /help @someone", html=True, photo=True)).message
    await ann.edit(said, "hello")
    for mask in ("anonymous", "channel", "linked channel"):
        await bob.say(group, "/help", sender=mask, reply_to=said)
    group.delete(panel := club.panel(group))
    await ann.tap(panel, panel.buttons[0])
    await group.promote(bob, anonymous=True)
    await people[2].leave(group)
    await group.remove(people[3])
    await people[4].block()

    forum = club.telegram.group("Forum", ann, kind="forum", bot="admin")
    topic = forum.topic("Games")
    await forum.close_topic(topic)
    await forum.reopen_topic(topic)
    await club.say(ann, forum, "/pirats", thread=topic)
    club.telegram.flood.limits = NO_LIMITS
    hasty = club.config.model_copy(update={"time_scale": 0.001})
    assert [finding async for finding in rehearse(hasty, TargetChat(forum.id, topic))]
    await forum.remove_bot()


def as_sent(call):
    """Returns a call's method and fields, decoding the JSON that a multipart form holds as text."""
    fields = dict(call.params)
    for name in ("reply_markup", "media"):
        if isinstance(fields.get(name), str):
            fields[name] = json.loads(fields[name])
    file = {"sendPhoto": "photo", "sendDocument": "document"}.get(call.method)
    return call.method, fields | ({file: "upload"} if file else {})


@pytest.mark.rough
async def test_the_stand_in_s_updates_and_our_calls_fit_aiogram_s_types(club):  # noqa: F811
    updates, deliver = [], club.telegram.updates.deliver

    async def note(payload, *rest):
        updates.append(payload)
        await deliver(payload, *rest)

    club.telegram.updates.deliver = note
    await exercise_every_update_and_call(club)
    assert {kind for update in updates for kind in update} == {"update_id", *KINDS}
    assert {call.method for call in club.telegram.calls} >= METHODS

    cases = [*(("update", each) for each in updates), *map(as_sent, club.telegram.calls)]
    verdicts = await asyncio.to_thread(aiogram_env.ask, SCRIPT, MISTAKES + cases)
    assert all(verdicts[: len(MISTAKES)])
    assert {fault for verdict in verdicts[len(MISTAKES) :] for fault in verdict} == set()
