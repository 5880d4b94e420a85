"""The settings menu, measured on a phone's screen."""

from playwright.async_api import expect

from bot.community import settings
from bot.handlers.commands.settings.menu import Menu
from bot.wording.texts import LANGUAGES, texts

PHONE = {"width": 390, "height": 720}


def pages(menu):
    waiting, found = [""], {}
    while waiting:
        if (name := waiting.pop()) not in found and "=" not in name:
            found[name] = menu.page(name)
            waiting += [key.data.split(":")[2] for row in found[name].keyboard for key in row]
    return found


async def test_every_page_of_the_settings_fits_a_phone(page, site_url, telegram, api):
    await page.set_viewport_size(PHONE)
    await page.goto(site_url)
    await page.get_by_role("button", name="Just open the chat").click()
    await expect(page.locator("#group .keyboard")).to_have_count(1)
    *_, group = telegram.chats.values()

    names = []
    for language in LANGUAGES:
        menu = Menu(texts(language), group.id, settings.Settings({}))
        for name, message in pages(menu).items():
            names.append((language, name))
            keys = [[{"text": k.text, "callback_data": "k"} for k in r] for r in message.keyboard]
            markup = {"inline_keyboard": keys}
            content = {"text": message.text, "parse_mode": "HTML", "reply_markup": markup}
            await api("sendMessage", chat_id=group.id, **content)

    menus = page.locator("#group .message:has(.keyboard button)")
    await expect(menus).to_have_count(1 + len(names))
    heights = await menus.evaluate_all("nodes => nodes.slice(1).map((node) => node.offsetHeight)")
    room = (await page.locator("#group .wall").bounding_box())["height"]
    assert not [(name, high) for name, high in zip(names, heights, strict=True) if high > room]
