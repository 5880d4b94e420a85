"""The page as a messenger. The tests call the Bot API themselves, with no real bot."""

import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import expect

MARKUP = "<img src=x onerror=alert(1)> & <b>plain</b>"


@pytest.fixture
async def chats(page, site_url, telegram):
    """The group and the first two people's private chats."""
    await page.goto(site_url)
    await page.get_by_role("button", name="Just open the chat").click()
    await expect(page.locator("#group .keyboard")).to_have_count(1)
    first, second, *_, group = telegram.chats.values()
    return group, first, second


def keyboard(*buttons):
    return {"inline_keyboard": [buttons]}


async def test_the_page_behaves_like_a_messenger(page, chats, api, hook, telegram):
    group, _, maria = chats
    newest = page.locator("#group .message").last

    await page.get_by_placeholder("Message the group").fill(MARKUP)
    await page.keyboard.press("Enter")
    await expect(newest).to_contain_text(MARKUP)
    await expect(newest.locator("img, b")).to_have_count(0)

    link = {"text": "Sit down", "url": f"https://t.me/{telegram.bot.username}?start=seat_1"}
    vote = {"text": "Vote", "callback_data": "vote", "style": "danger"}
    text = '🦊 <b>Day <i>one</i></b> ends <tg-time unix="1" format="r">soon</tg-time>'
    panel = await api(
        "sendMessage",
        chat_id=group.id,
        text=text,
        parse_mode="HTML",
        reply_markup=keyboard(link, vote),
    )
    await expect(newest.locator("b > i")).to_have_text("one")
    await expect(newest.locator("time")).to_contain_text("ago")

    # By keyboard alone: back from the message box, past the menu, to the newest button.
    hook.answer = {"text": "Counted"}
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        await page.keyboard.press(key)
    await expect(page.locator("#group .toast")).to_have_text("Counted")
    await api(
        "editMessageText",
        chat_id=group.id,
        message_id=panel["message_id"],
        text="One vote",
        reply_markup=keyboard(link, vote | {"text": "Vote · 1"}),
    )
    await expect(newest.get_by_role("button", name="Vote · 1")).to_be_focused()

    hook.answer = {"text": "Too late", "show_alert": True}
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("Too late")
    await page.keyboard.press("Enter")

    await page.get_by_role("button", name="Maria").click()
    await expect(page.get_by_role("button", name="Start")).to_be_visible()
    await newest.get_by_role("button", name="Sit down").click()
    await expect(page.locator("#private .own")).to_contain_text("/start seat_1")
    await maria.wait_for()

    await page.get_by_role("button", name="Alex").click()
    picture = BytesIO()
    Image.new("RGB", (80, 60)).save(picture, "JPEG")
    await api("sendPhoto", chat_id=maria.id, upload=("photo", picture.getvalue()), has_spoiler="1")
    await api("sendDocument", chat_id=maria.id, upload=("document", b"a record"))
    await api("sendMessage", chat_id=group.id, text="Dawn")
    await expect(newest).to_contain_text("Dawn")
    # Nothing on the page tells who else has had a private message.
    assert await page.locator(".badge:visible").count() == 0
    await page.get_by_role("button", name="Maria").click()
    await page.reload()
    await expect(page.locator("#private img")).to_have_js_property("naturalWidth", 80)
    await page.get_by_role("button", name="Show the hidden picture").click()
    await expect(page.get_by_role("button", name="Enlarge the picture")).to_be_visible()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="upload.bin").click()
    assert (await (await download.value).path()).read_bytes() == b"a record"

    await api("deleteMessage", chat_id=group.id, message_id=panel["message_id"])
    await expect(page.get_by_text("One vote")).to_have_count(0)


async def test_the_chat_keeps_still_under_the_pointer_and_otherwise_follows(page, chats, api):
    group, *_ = chats
    picture = BytesIO()
    Image.new("RGB", (1080, 612)).save(picture, "JPEG")
    keys = json.dumps(keyboard({"text": "Take", "callback_data": "take"}))
    take, down = page.get_by_role("button", name="Take"), page.locator("#group .down")

    async def post(text, **more):
        message = await api("sendMessage", chat_id=group.id, text=text, **more)
        await expect(page.get_by_text(text)).to_be_attached()
        return message["message_id"]

    async def settled(locator):
        await page.evaluate("new Promise((done) => setTimeout(requestAnimationFrame, 30, done))")
        return await locator.bounding_box()

    # A keyboard that scrolls under an idle pointer must not stop the chat from following.
    await page.get_by_role("button", name="Go on").first.hover()
    await page.get_by_placeholder("Message the group").press_sequentially("/help\n")
    await expect(page.locator("#group .keyboard button")).to_have_count(2)
    await settled(page.locator("#group"))
    await post("Lobby", reply_markup=keyboard({"text": "Join", "callback_data": "join"}))
    await expect(page.get_by_role("button", name="Join")).to_be_in_viewport(ratio=1)
    await page.mouse.move(0, 0)

    # First in a chat too short to scroll, then in a long one.
    for filler in ("Short", "Long " * 800):
        await post(filler)
        upload = "photo", picture.getvalue()
        board = await api("sendPhoto", chat_id=group.id, upload=upload, reply_markup=keys)
        earlier = await post("Your turn")
        await take.hover()
        place = await settled(take)
        await api("deleteMessage", chat_id=group.id, message_id=earlier)
        await expect(page.get_by_text("Your turn")).to_have_count(0)
        assert await settled(take) == pytest.approx(place, abs=1)
        for text in ("Hurry", "Last call"):
            await post(f"{text} {len(filler)}")
            assert await settled(take) == pytest.approx(place, abs=1)
        await expect(down).to_contain_text("2")
        await page.mouse.move(0, 0)
        await expect(page.get_by_text(f"Last call {len(filler)}")).to_be_in_viewport(ratio=1)

        await post(
            f"Rules {len(filler)}", reply_markup=keyboard({"text": "Next", "callback_data": "n"})
        )
        assert (await settled(take))["width"] == place["width"]
        await api("deleteMessage", chat_id=group.id, message_id=board["message_id"])
        await expect(take).to_have_count(0)

    for width in (1400, 800, 1200):
        await page.set_viewport_size({"width": width, "height": 600})
        await post(f"At {width}")
        await expect(page.get_by_text(f"At {width}")).to_be_in_viewport(ratio=1)
    await page.locator("#group .scroller").hover()
    await page.mouse.wheel(0, -400)
    await expect(down).to_be_visible()
    await post("Unread")
    await expect(down).to_contain_text("1")

    await page.route("**/do", lambda route: route.abort())
    await page.get_by_placeholder("Message the group").fill("Keep me")
    await page.keyboard.press("Enter")
    await expect(page.locator("#group .toast")).to_contain_text("did not get through")
    await expect(page.get_by_placeholder("Message the group")).to_have_value("Keep me")


async def test_a_tall_picture_opens_at_full_size_and_its_button_s_answer_is_shown(page, chats, api):
    group, *_ = chats
    picture = BytesIO()
    Image.new("RGB", (900, 2000)).save(picture, "JPEG")
    keys = json.dumps(keyboard({"text": "More", "callback_data": "more"}))
    upload = "photo", picture.getvalue()
    await api("sendPhoto", chat_id=group.id, upload=upload, reply_markup=keys)
    enlarge = page.get_by_role("button", name="Enlarge the picture")
    enlarged = page.locator("#viewer img")

    await enlarge.click()
    await expect(enlarged).to_have_js_property("clientWidth", 900)
    await page.get_by_role("button", name="Close").click()
    await page.set_viewport_size({"width": 390, "height": 720})
    await enlarge.click()
    await expect(enlarged).to_have_js_property("clientWidth", 390)
    await page.mouse.click(200, 300)
    await expect(enlarged).to_have_js_property("clientWidth", 900)
    await page.mouse.click(200, 300)
    await expect(enlarged).to_be_hidden()

    # The user has scrolled up to look at the picture, and comes back only as far as its button.
    await api("sendMessage", chat_id=group.id, text="Talk\n" * 30)
    await expect(page.locator("#group .down")).to_contain_text("1")
    await page.get_by_role("button", name="More").click()
    answer = keyboard({"text": "Next", "callback_data": "next"})
    await api("sendMessage", chat_id=group.id, text="Page one", reply_markup=answer)
    await expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


async def test_a_phone_shows_one_chat_and_marks_the_other(page, chats, api):
    _, alex, _ = chats
    await page.set_viewport_size({"width": 360, "height": 640})
    await api("sendMessage", chat_id=alex.id, text="W" * 200)
    tab = page.locator("#tabs [data-tab=private]")
    await expect(tab.locator(".badge")).to_have_text("1")
    await expect(page.locator("#private")).to_be_hidden()
    await tab.click()
    await expect(page.get_by_text("W" * 200)).to_be_in_viewport(ratio=1)
    await expect(tab.locator(".badge")).to_be_empty()

    # The page is in English already, but a command may have changed the group's language.
    await page.get_by_role("button", name="EN", exact=True).click()
    await expect(page.locator("#group")).to_contain_text("/settings en")
    await page.get_by_role("button", name="RU").click()
    await expect(tab).to_have_text("Личный чат")
    await expect(page.get_by_role("button", name="Новая игра")).to_be_in_viewport(ratio=1)
    await page.reload()
    await expect(page.locator("#private")).to_contain_text("/settings ru")


async def test_a_reply_reaches_the_bot_and_is_shown_as_one_in_both_chats(page, chats, api, hook):
    for side, chat in zip(("#group", "#private"), chats, strict=False):
        asked = await api("sendMessage", chat_id=chat.id, text="Who is the bandit?")
        newest, box = page.locator(f"{side} .message").last, page.locator(f"{side} input")
        await expect(newest).to_contain_text("Who is")
        await newest.get_by_role("button", name="Reply").click()
        await box.fill("Not me")
        async with page.expect_response("**/do"):
            await box.press("Enter")
        assert hook.updates[-1]["message"]["reply_to_message"]["message_id"] == asked["message_id"]
        await expect(newest.get_by_role("button", name="Who is the bandit?")).to_be_visible()

        await api("deleteMessage", chat_id=chat.id, message_id=asked["message_id"])
        await expect(newest.locator(".quote")).to_have_text("Deleted message")
        await newest.get_by_role("button", name="Reply").click()
        await box.press("Escape")
        await box.fill("Anyway")
        async with page.expect_response("**/do"):
            await box.press("Enter")
        assert "reply_to_message" not in hook.updates[-1]["message"]


async def test_the_page_shows_who_is_an_admin_and_who_a_member(page, chats, api):
    admins = await api("getChatAdministrators", chat_id=chats[0].id)
    assert [each["user"]["first_name"] for each in admins if not each["user"]["is_bot"]] == ["Alex"]
    await expect(page.locator("#people small")).to_have_text(["admin", *["member"] * 4])


async def test_a_reload_stays_in_the_private_chat(page, chats):
    await page.set_viewport_size({"width": 360, "height": 640})
    await page.locator("#tabs [data-tab=private]").click()
    await page.reload()
    await expect(page.get_by_placeholder("Message the bot")).to_be_visible()


async def test_the_last_row_of_keys_stays_in_view(page, chats, api):
    _, alex, _ = chats

    def screen(rows):
        keys = [[{"text": f"Key {row}", "callback_data": "k"}] for row in range(rows)]
        return {
            "chat_id": alex.id,
            "text": "Night\n" * 25,
            "reply_markup": {"inline_keyboard": keys},
        }

    def key(row):
        return page.get_by_role("button", name=f"Key {row}")

    sent = await api("sendMessage", **screen(4))
    await expect(key(3)).to_be_in_viewport(ratio=1)

    # The user has scrolled up to the start of the message, and presses a button from there.
    await page.locator("#private .scroller").hover()
    await page.mouse.wheel(0, -90)
    await expect(page.locator("#private .down")).to_be_visible()
    await key(0).click()
    await api("editMessageText", message_id=sent["message_id"], **screen(6))
    await expect(key(5)).to_be_in_viewport(ratio=1)

    # The text grows with no edit, as when a font has loaded, while the pointer is on the keys.
    await key(4).hover()
    await page.locator("#private .text").last.evaluate("node => node.style.lineHeight = 1.6")
    await expect(key(5)).to_be_in_viewport(ratio=1)
