"""What the page says when a game is over, a request is refused, or the bot is unreachable."""

from contextlib import suppress

import pytest
from playwright.async_api import Error, expect

from tests.board.phone import Phone
from tests.board.tables import arrange, board_url, group_game

pytestmark = pytest.mark.long

TIMEOUT = 30_000
DAY = 24 * 60 * 60


@pytest.fixture
async def table(club, browser):
    """A group, its admin, and the admin's open board, on their turn."""
    group, [person], name = await group_game(club, size=1, computers=1)
    await arrange(club, name, "")
    phone = await Phone.open(browser, await board_url(club, person, group), reduced_motion="reduce")
    await phone.read_tips()
    await phone.listen_as_telegram()
    yield group, person, phone
    assert phone.errors == []


async def test_a_finished_board_offers_the_next_game_and_can_gather_one(club, table):
    group, person, phone = table
    page = phone.page

    async def start():
        for command in ("/addbot 1", "/go"):
            await club.say(person, group, command)
        with suppress(Error):  # the page may already have polled and be navigating to the game
            await page.evaluate("dispatchEvent(new Event('focus'))")
        return f"**/app/?table={(await club.table(group)).id}#*"

    await club.say(person, group, "/stop")
    await page.wait_for_selector("#again")
    await club.say(person, group, "/pirats")
    address = await start()
    await expect(page.locator("#offer .main")).to_have_text("Open", timeout=TIMEOUT)
    await phone.tap("#offer .main")
    await page.wait_for_url(address)
    await page.wait_for_selector(".bar:not(.replay)")

    await phone.listen_as_telegram()
    await club.say(person, group, "/stop")
    await page.locator("#again").tap()
    await page.locator("#sheet .again", has_text="To the chat").tap()
    assert await phone.asked_to_close()
    await page.wait_for_url(await start())


async def test_a_board_with_an_expired_signature_closes_the_app(club, table):
    *_, phone = table
    club.clock.time += DAY + 1
    await phone.touch("deck")
    await phone.tap("#confirm")
    for _ in ("while open", "when loaded again"):
        await expect(phone.page.locator(".turned-away")).to_contain_text("open too long")
        await phone.listen_as_telegram()
        await phone.tap(".turned-away button")
        assert await phone.asked_to_close()
        await phone.page.reload()


async def test_a_refusal_shows_over_a_sheet_and_goes_with_its_cause(club, table):
    group, person, phone = table
    await club.say(person, group, "/pause")
    await phone.page.get_by_text("/resume").wait_for()
    await phone.tap("#help")
    await phone.tap(".switch")
    assert await phone.sees("#bubble.error")
    assert await phone.text("#bubble") == club.t.plain("paused")
    await club.say(person, group, "/resume")
    await expect(phone.page.locator("#bubble.error")).to_be_hidden()


async def test_no_connection_shows_over_a_sheet_and_goes_when_it_is_back(club, table):
    *_, phone = table
    page, port = phone.page, club.config.port
    await phone.tap("#help")
    await club.stop()
    await phone.tap(".switch")
    assert await phone.sees("#bubble.error") and await phone.sees("#offline")
    await club.start(port=port)
    await page.evaluate("dispatchEvent(new Event('online'))")
    await expect(page.get_by_text("No connection").locator("visible=true")).to_have_count(0)
