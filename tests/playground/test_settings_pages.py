"""The settings menu, measured on a phone's screen."""

import re

from playwright.async_api import expect

from bot.community import settings
from bot.games import DECKS
from bot.handlers.commands.settings.deck_pages import DeckPages
from bot.handlers.commands.settings.menu import Menu
from bot.handlers.commands.settings.quiet_pages import QuietPages, has_page
from bot.selfplay.chances import Chances, Report, Suggestion
from bot.selfplay.simulation import Rate
from bot.wording.texts import LANGUAGES, texts

PHONE = {"width": 390, "height": 720}
ALIKE = re.compile(r"\.(from|world)\.(?!1$|60\.)")
"""Pages that repeat for each hour. One hour's are enough."""


def pages(menu):
    waiting, found = ["", "mafia.box"], {}
    quiet = QuietPages(menu.t, menu.chat, menu.current, now=1_800_000_000)
    while waiting:
        if (name := waiting.pop()) not in found and "=" not in name and not ALIKE.search(name):
            found[name] = (quiet if has_page(name) else menu).page(name)
            waiting += [key.data.split(":")[2] for row in found[name].keyboard for key in row]
    return found | deck_pages(menu)


def deck_pages(menu):
    """Returns the deck's pages for a large deck with four sides, which is lopsided."""
    decks, deck = DECKS["mafia"], "judy,yax,bandit,bandit,mr_big,owl,bear,cat,snake,tiger,peacock"
    own = Menu(menu.t, menu.chat, settings.Settings({"mafia.o.deck": deck}))
    drawn = DeckPages(own, "mafia", 14)
    wins = {"town": 10, "criminals": 70, "tiger": 19, "peacock": 30}
    teams = {team: Rate(won, 100) for team, won in wins.items()}
    chances = Chances(100, 1, teams, decks.fair_shares(teams))
    return {
        "chances": drawn.counted(Report(chances, True)),
        "advice": drawn.counted(Report(chances, True, Suggestion("-bandit+flash", chances))),
        **{tab: drawn.builder_page(deck, tab) for tab in ("=town", "=guests", "=foes")},
    }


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
