"""Each game from the first screen to its result, by clicking, with the real bot behind the page."""

import asyncio
import random
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median

import pytest
from playwright.async_api import Error, Page, expect

from bot.playground.demo import playground
from bot.playground.fast_clock import FastClock
from bot.playground.standin import Telegram

pytestmark = pytest.mark.long

RESULT_MARK = "🏆"
TIMEOUT = 30_000
RETRY = 20


def moves(message):
    return [button for button in message.buttons if (button.data or "").startswith("g:")]


@dataclass
class Visitor:
    page: Page
    telegram: Telegram
    clock: FastClock
    heights: list = field(default_factory=list)
    """The height of the message with the picture, recorded each time that its buttons are pressed.
    """

    async def play_out(self, choose):
        rng = random.Random(1)
        answered = {}
        while not any(chat.find(RESULT_MARK) for chat in self.telegram.chats.values()):
            for pane, panel in self.panels():
                # Answer each version of a panel once, and again after `RETRY` if nothing changes.
                version = panel.id, panel.edits, self.clock.now() // RETRY
                if answered.get(pane) != version:
                    answered[pane] = version
                    await self.click(pane, choose(panel, rng))
            # The clock runs fast only between clicks, so that a slow machine misses no deadline.
            self.clock.set_speed(100)
            await asyncio.sleep(0.03)
            self.clock.set_speed(3)
        result = self.page.locator("#group .message", has_text=RESULT_MARK)
        await expect(result).to_contain_text("Alex", timeout=TIMEOUT)
        assert not self.telegram.refused

    def panels(self):
        """Yields each chat's newest message with move buttons, and the name of its pane."""
        for chat in self.telegram.chats.values():
            for message in [message for message in chat.messages if moves(message)][-1:]:
                yield ("private" if chat.kind == "private" else "group"), message

    async def click(self, pane, buttons):
        keyboards = self.page.locator(f"#{pane} .keyboard")
        # The game keeps running, so an edit may remove a button before it is clicked.
        with suppress(Error):
            if buttons:
                self.heights += await self.page.locator(".pictured").evaluate_all(
                    "nodes => nodes.map((node) => node.offsetHeight)"
                )
            for button in buttons:
                shown = keyboards.get_by_text(button.text, exact=True).last
                await shown.click(timeout=1000, force=True)
        if buttons and await self.page.locator("#alert").is_visible():
            await self.page.keyboard.press("Escape")

    def toasts(self, beginning):
        answers = (call for call in self.telegram.calls if call.method == "answerCallbackQuery")
        return [call for call in answers if call.text("text").startswith(beginning)]


@pytest.fixture
async def visitor(page):
    clock = FastClock()
    clock.set_speed(3)
    async with playground(0, clock) as (url, telegram):
        await page.goto(url)
        yield Visitor(page, telegram, clock)


async def test_mafia_is_played_to_its_result(page, visitor):
    def anything_then_ready(panel, rng):
        ready = [button for button in moves(panel) if button.style == "primary"]
        return [rng.choice(moves(panel)), *ready]

    await page.get_by_role("button", name="Play Mafia").click()
    await expect(page.locator("#private")).to_contain_text("Your role", timeout=TIMEOUT)
    card = page.locator("#private .message", has_text="Your role").locator("img")
    await expect(card).to_have_js_property("naturalWidth", 1080)
    await visitor.play_out(anything_then_ready)
    assert visitor.toasts("Your vote")
    chronicle = page.locator("#group .message", has_text=RESULT_MARK).locator("img")
    await expect(chronicle).to_have_js_property("naturalWidth", 1080)

    await page.get_by_role("button", name="×10").click()
    await page.get_by_role("button", name="Text chronicle").click()
    await page.get_by_role("button", name="Game record").click()
    await expect(page.locator(".file:visible")).to_have_count(1, timeout=TIMEOUT)
    assert visitor.clock.speed == 10


async def test_pirats_is_played_to_its_result_and_its_board_fits_a_phone(page, visitor):
    def hoard_cards(panel, rng):
        if "Alex to play" not in panel.text:
            return []
        if suits := [button for button in panel.buttons if button.text.startswith("−")]:
            return [*rng.choices(suits, k=2), panel.button("Discard")]
        # The deck, tapped twice to confirm; or, when a ship is sailing, some booty.
        return [button for button in panel.buttons if button.style][-1:] * 2

    await page.get_by_role("button", name="Play Pirats").click()
    board = page.locator("#group .photo img").last
    await expect(board).not_to_have_js_property("naturalWidth", 0, timeout=TIMEOUT)
    picture = await board.bounding_box()
    keyboard = await page.locator("#group .pictured .keyboard").last.bounding_box()
    assert picture["x"] + picture["width"] <= keyboard["x"]
    await page.get_by_role("button", name="🎲 Board").first.click()
    web_board = page.frame_locator("#mini-app iframe")
    await expect(web_board.locator(".player.me")).to_contain_text("Alex", timeout=TIMEOUT)
    await page.get_by_role("button", name="Close").click()
    await page.set_viewport_size({"width": 390, "height": 720})
    await visitor.play_out(hoard_cards)
    chat = await page.locator("#group .scroller").bounding_box()
    assert 400 < median(visitor.heights) <= chat["height"]
    assert len(visitor.toasts("Cards drawn")) > 1
