"""The page as a messenger, with the test itself in the bot's place."""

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
    await api("sendPhoto", chat_id=maria.id, upload=("photo", picture.getvalue()))
    await api("sendDocument", chat_id=maria.id, upload=("document", b"a record"))
    await expect(page.get_by_role("button", name="Maria").locator(".badge")).to_have_text("2")
    await page.get_by_role("button", name="Maria").click()
    await expect(page.get_by_role("button", name="Maria").locator(".badge")).to_be_empty()
    await expect(page.locator("#private img")).to_have_js_property("naturalWidth", 80)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="upload.bin").click()
    assert (await (await download.value).path()).read_bytes() == b"a record"

    await api("deleteMessage", chat_id=group.id, message_id=panel["message_id"])
    await expect(newest).to_contain_text(MARKUP)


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

    await page.get_by_role("button", name="RU").click()
    await expect(tab).to_have_text("Личный чат")
    await expect(page.get_by_role("button", name="Новая игра")).to_be_in_viewport(ratio=1)
    await page.reload()
    await expect(page.locator("#private")).to_contain_text("/settings ru")
