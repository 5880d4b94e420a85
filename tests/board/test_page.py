"""One short visit to the board in Chromium. `test_whole_games` has the long ones."""

import pytest
from playwright.async_api import expect

from tests.board.phone import Phone
from tests.board.tables import arrange, board_url, group_game
from tests.chat.players import press

NAME = "<img src=x>&amp;"
POSITION = """
    fish  B:raccoon  .       .  .
    cat   A:toad     A:snail .  .
"""
TIMEOUT = 30_000
LATER = "() => { performance.now = () => Infinity; }"


@pytest.mark.parametrize("language", ["ru"])
async def test_a_turn_by_touch_a_turn_by_keyboard_and_a_restart_between(club, browser):
    people = [
        club.telegram.person(name, language_code="ru", started=True) for name in ("Аня", NAME)
    ]
    group, (ann, rival), name = await group_game(club, people=people)
    await arrange(club, name, POSITION, A="ffcbb")
    phone = await Phone.open(browser, await board_url(club, ann, group), reduced_motion="reduce")
    page = phone.page
    assert await phone.text(".player:not(.me) .name") == NAME
    await expect(page.locator("#bubble.tip")).to_contain_text("побеждает самая дорогая добыча")
    await phone.read_tips()

    await phone.touch("figure-1-raccoon")
    assert "берёт с соперников карту" in await phone.text("#bubble")
    await phone.touch("figure-0-rat")
    assert await page.locator(".fish .berth .tag").all_inner_texts() == ["2", "3"]
    await phone.touch("berth-fish-3")
    assert await phone.has("#confirm:disabled")
    await phone.touch("berth-fish-2")
    assert await phone.text(".bar p") == "Крыса идёт за 2 карты, считая одну еноту."
    assert await phone.overflowing() == []
    assert not await phone.has(".bar time")
    await page.evaluate(LATER)
    await expect(page.locator(".bar:has(#confirm) time.hurry")).to_be_visible(timeout=TIMEOUT)
    await page.evaluate("delete performance.now")
    await phone.confirm()
    assert await phone.keys(".fish .spot:has(.figure)") == ["figure-1-raccoon", "figure-0-rat"]
    assert await page.evaluate("document.getAnimations().length") == 0

    await club.wait(4)
    port = club.config.port
    await club.stop()
    await expect(page.locator("#offline")).to_be_visible(timeout=TIMEOUT)
    await club.start(port=port)
    for _ in range(2):
        await press(club, rival, group, "deck")
    await expect(page.locator(".bar h1")).to_contain_text("Ваш ход", timeout=TIMEOUT)
    assert NAME in await phone.text(".recent")
    assert not await page.locator("#offline").is_visible()

    await page.locator('[data-key="deck"]').press("Enter")
    await page.keyboard.press("Enter")
    await expect(page.locator(".player.me .held")).to_have_text("5", timeout=TIMEOUT)

    await page.evaluate("TelegramGameProxy.receiveEvent('safe_area_changed', { top: 30 })")
    assert (await page.locator(".players").bounding_box())["y"] == 30
    assert phone.errors == []
    assert all(url.startswith(f"{club.url}/app/") for url in phone.requests)
