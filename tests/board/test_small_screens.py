"""Every kind of prompt fits every screen. With BOARD_SHOTS=FOLDER, screenshots are saved there."""

import os
from pathlib import Path

import pytest

from tests.board.client import Client
from tests.board.phone import Phone
from tests.board.tables import arrange, board_url, group_game

pytestmark = pytest.mark.long
SHOTS = os.environ.get("BOARD_SHOTS")
SIZES = [(320, 568), (640, 360), *([(320, 500), (568, 320), (390, 844)] if SHOTS else [])]
SAILING = "fish A:toad B:raccoon A:rat A:snail | fries2 cans0 burgers4 +cans | -"
PROMPTS = {
    "action": ("cat . . B:raccoon .", (), ["figure-0-rat", "berth-cat-2"]),
    "market": ("", (), ["market-bird-2", "market-bird-3"]),
    "second action": ("", [["go", "weasel", 0, 1]], ["decline"]),
    "discard": ("", [["deck"]], ["hand-bird", "hand-bird"]),
    "booty": (SAILING, (), ["near-fish-1"]),
    "second booty": ("fish . . . A:rat", [["take", [0, 1]]], ["decline"]),
    "toad": ("fish . . A:toad A:snail", [["take", [0, 1]]], ["decline"]),
}
"""A position, the moves that lead from it to the prompt, and the touches that answer it."""


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (5, "ru")])
async def test_every_prompt_fits_small_and_sideways_screens(club, http, browser, players):
    group, [person], name = await group_game(club, size=1, computers=players - 1)
    phone = await Phone.open(browser, await board_url(club, person, group), reduced_motion="reduce")
    page, client = phone.page, Client(http, club.url, club.telegram, person, name)
    overflowing = {}

    async def look(stage):
        for width, height in SIZES:
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate("dispatchEvent(new Event('resize'))")
            if found := await phone.overflowing():
                overflowing[stage, width, height] = found
            if SHOTS:
                await page.screenshot(
                    path=Path(SHOTS) / f"{width}x{height}-{players}" / f"{stage}.png"
                )

    for stage, (drawing, moves, touches) in PROMPTS.items():
        tokens = dict.fromkeys("ABCDE", "cans0 fries3 +fries +cans")
        await arrange(club, name, drawing, players=players, A="fccbbb", tokens=tokens)
        for move in moves:
            assert await client.move(move) == (204, None)
        await page.reload()
        await page.wait_for_selector(".bar.asked")
        await page.keyboard.press("Escape")
        await phone.read_tips()
        await look(stage)
        for number, key in enumerate(touches, 1):
            await phone.touch(key)
            await look(f"{stage} {number}")
        assert await phone.sees("#confirm")

    await phone.tap("#hint")
    await page.wait_for_selector("#bubble.advice")
    await look("hint")
    await person.say(group, "/pause")
    await page.get_by_text("/resume").wait_for()
    await look("paused")
    await person.say(group, "/stop")
    await page.wait_for_selector("#again")
    await look("results")
    await phone.tap("#again")
    await page.wait_for_selector("#offer")
    await look("offer")
    await phone.tap("#later")
    await phone.tap("#close")
    await look("replay")
    assert overflowing == {}
    assert phone.errors == []
