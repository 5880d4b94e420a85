"""The first screen's other ways to play, with the real bot behind them."""

from playwright.async_api import expect

from bot.playground.demo import playground
from bot.playground.fast_clock import FastClock

TIMEOUT = 30_000


async def test_a_room_a_slow_game_and_the_mayors_phone_are_each_one_tap_away(page):
    clock = FastClock()
    clock.set_speed(10)
    async with playground(0, clock) as (url, _):
        await page.goto(url)
        group, private = page.locator("#group"), page.locator("#private")

        await page.get_by_role("button", name="A room").click()
        link = group.get_by_role("link", name="https://t.me/")
        await expect(link).to_be_visible(timeout=TIMEOUT)
        await page.get_by_role("button", name="Maria").click()
        await link.click()
        await expect(private).to_contain_text("2. Maria", timeout=TIMEOUT)

        for way, pane, shown in (
            ("The mayor's phone", private, "8 players at the table"),
            ("A slow game", group, "/pirats slow"),
        ):
            await page.get_by_role("button", name="New game").click()
            await page.get_by_role("button", name=way).click()
            await expect(pane).to_contain_text(shown, timeout=TIMEOUT)
        await expect(group.locator(".photo img")).to_be_visible(timeout=TIMEOUT)

        await page.get_by_role("button", name="🎲 Board").first.click()
        board = page.frame_locator("#mini-app iframe").locator(".table")
        await board.evaluate("async () => (await import('./telegram.js')).closeApp()")
        await expect(page.locator("#mini-app")).to_be_hidden()
