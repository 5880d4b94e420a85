import asyncio

import pytest
from telegram import Update

from bot.playground.standin import Limits


@pytest.fixture
async def panel(api, group):
    markup = {"inline_keyboard": [[{"text": "✋ Join", "callback_data": "join"}]]}
    await api(
        "sendMessage", chat_id=group.id, text="<b>Lobby</b>", parse_mode="HTML", reply_markup=markup
    )
    return await group.wait_for("Lobby", button="Join")


def kinds(hook):
    """Returns each update's kind, after checking that python-telegram-bot can parse it."""
    assert all(Update.de_json(update).effective_chat for update in hook.updates)
    return [list(update)[1] for update in hook.updates]


async def test_a_command_reaches_the_webhook_with_the_secret(hook, group, nick):
    assert (await nick.say(group, "/mafia now")).status == 200
    message = hook.updates[0]["message"]
    assert message["entities"] == [{"type": "bot_command", "offset": 0, "length": 6}]
    assert message["from"]["language_code"] == "ru"
    assert hook.requests[0].headers["X-Telegram-Bot-Api-Secret-Token"] == "carrots"


async def test_privacy_mode_hides_chatter_until_the_bot_is_an_admin(hook, group, nick, panel):
    group.hears_bare_commands = False
    for text in ("hello", "/go", "/go@other_bot"):
        assert (await nick.say(group, text)).status is None
    assert (await nick.say(group, "/go@Igroteka_Bot")).status == 200
    assert (await nick.say(group, "yes", reply_to=panel)).status == 200
    await group.promote_bot()
    assert (await nick.say(group, "hello")).status == 200


async def test_a_tap_carries_the_message_and_gets_the_answer_in_the_response(hook, nick, panel):
    hook.answer = {"text": "Seated", "show_alert": True}
    answer = await nick.tap(panel, "Join")
    assert (answer.text, answer.alert) == ("Seated", True)
    query = Update.de_json(hook.updates[0]).callback_query
    assert (query.data, query.message.text_html) == ("join", "<b>Lobby</b>")
    assert query.message.reply_markup.inline_keyboard[0][0].text == "✋ Join"


async def test_a_tap_on_a_deleted_message_finds_it_inaccessible(hook, group, nick, panel):
    group.delete(panel)
    await nick.tap(panel, data="forged")
    query = Update.de_json(hook.updates[0]).callback_query
    assert (query.data, query.message.is_accessible) == ("forged", False)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ({"text": "x" * 201}, "MESSAGE_TOO_LONG"),
        ({"url": "https://t.me/other_bot?start=x"}, "URL_INVALID"),
        ({"url": "https://t.me/igroteka_bot?start=a:b"}, "URL_INVALID"),
        ({"callback_query_id": "1"}, "query is too old"),
    ],
)
async def test_a_bad_answer_is_lost_but_logged(telegram, hook, nick, panel, answer, reason):
    hook.answer = answer
    assert not (await nick.tap(panel, "Join")).answered
    assert reason in telegram.refused[0].description


async def test_a_deep_link_starts_the_private_chat(hook, nick, panel):
    hook.answer = {"url": "https://t.me/igroteka_bot?start=seat-1"}
    await nick.follow((await nick.tap(panel, "Join")).url)
    assert (hook.updates[1]["message"]["text"], nick.chat.started) == ("/start seat-1", True)


async def test_a_failing_update_is_retried_and_holds_up_its_chat(telegram, hook, judy):
    telegram.updates.retries, hook.statuses = (0, 0), [503, 503]
    first, _ = await asyncio.gather(judy.dm("one"), judy.dm("two"))
    assert [update["message"]["text"] for update in hook.updates] == ["one"] * 3 + ["two"]
    assert (first.status, first.attempts) == (200, 3)


async def test_retries_can_be_turned_off(api, hook, judy):
    hook.statuses = [503]
    assert (await judy.start().deliver(retry=False)).status == 503
    assert "503" in (await api("getWebhookInfo"))["last_error_message"]


async def test_an_update_can_be_held_repeated_and_spread(telegram, hook, judy):
    held = judy.dm("early")
    telegram.updates.spread = [f"{hook.url}-a", f"{hook.url}-b"]
    for update in (judy.dm("late"), held, held):
        await update
    late, early, again = hook.updates
    assert early == again
    assert early["update_id"] < late["update_id"]
    assert [request.path for request in hook.requests] == ["/hook-a", "/hook-b", "/hook-a"]


async def test_chat_member_takes_a_subscription_and_an_admin_bot(api, hook, group, nick):
    group.promote_bot()
    await nick.leave(group)
    await api("setWebhook", url=hook.url, allowed_updates=["message", "chat_member"])
    await nick.join(group)
    await group.reset_bot()
    await group.remove(nick)
    assert kinds(hook) == ["message", "chat_member", "message", "message"]


async def test_the_bot_is_told_of_changes_to_its_own_status(telegram, hook, judy):
    group = telegram.group("New", judy, bot=None)
    for update in (group.add_bot(), group.mute_bot(), judy.block()):
        await update
    assert kinds(hook) == ["my_chat_member", "message", "my_chat_member", "my_chat_member"]
    assert hook.updates[-1]["my_chat_member"]["new_chat_member"]["status"] == "kicked"


@pytest.mark.parametrize("new_first", [False, True])
async def test_an_upgrade_is_announced_in_both_chats(telegram, hook, judy, new_first):
    group = telegram.group("Small", judy, kind="group")
    old_id = group.id
    await group.upgrade(new_first=new_first)
    old, new = [update["message"] for update in hook.updates][:: -1 if new_first else 1]
    assert (old["chat"]["id"], old["migrate_to_chat_id"]) == (old_id, group.id)
    assert (new["chat"]["id"], new["migrate_from_chat_id"]) == (group.id, old_id)


async def test_an_anonymous_admin_writes_as_the_group_but_taps_as_herself(hook, group, judy, panel):
    group.promote(judy, anonymous=True)
    await judy.say(group, "/stop")
    await judy.tap(panel, "Join")
    message, tap = hook.updates[0]["message"], hook.updates[1]["callback_query"]
    assert (message["from"]["id"], message["sender_chat"]["id"]) == (1087968824, group.id)
    assert tap["from"]["id"] == judy.id


async def test_a_reply_has_a_thread_id_without_being_in_a_topic(hook, group, judy, panel):
    await judy.say(group, "/go", reply_to=panel)
    assert hook.updates[0]["message"]["message_thread_id"] == panel.id
    assert "is_topic_message" not in hook.updates[0]["message"]


async def test_an_edit_is_an_update_of_its_own(hook, group, judy):
    said = await judy.say(group, "/og")
    await judy.edit(said.message, "/go")
    assert kinds(hook) == ["message", "edited_message"]


async def test_a_polled_update_is_offered_until_the_offset_passes_it(api, judy):
    delivery = asyncio.ensure_future(judy.start())
    (update,) = await api("getUpdates", timeout=5)
    assert await api("getUpdates") == [update]
    assert not delivery.done()
    assert await api("getUpdates", offset=update["update_id"] + 1) == []
    assert (await delivery).status == 200


async def test_a_second_poller_ends_the_first(api):
    polls = [asyncio.ensure_future(api.body("getUpdates", timeout=60)) for _ in range(2)]
    (ended,), (waiting,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()
    assert "terminated by other getUpdates" in ended.result()["description"]


async def test_polling_conflicts_with_a_webhook(api, hook):
    assert (await api.body("getUpdates"))["error_code"] == 409


async def test_updates_wait_for_a_webhook(telegram, api, hook, judy):
    await api("deleteWebhook")
    delivery = asyncio.ensure_future(judy.start())
    assert (await api("getWebhookInfo"))["pending_update_count"] == 1
    await api("setWebhook", url=hook.url)
    assert ((await delivery).status, kinds(hook)) == (200, ["message"])


async def test_a_second_set_webhook_within_a_second_gets_429(telegram, api, hook, clock):
    telegram.flood.limits = Limits()
    assert (await api.body("setWebhook", url=hook.url))["error_code"] == 429
    clock.time += 1
    assert await api("setWebhook", url=hook.url)
