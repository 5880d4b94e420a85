"""Whole games by touch, against a player on the chat's keys. They are slow, so they run only with

    BOARD_SHOTS=FOLDER pytest tests/board/test_whole_games.py

which leaves there a screenshot of each kind of decision, light and dark.
"""

import os
import re
from pathlib import Path

import pytest

from bot.tables.model.position import Position
from bot.tables.model.table import Table
from engine.game import Timeout
from engine.pirats.scoring import score
from tests.board.phone import THEMES, Phone
from tests.board.tables import arrange, board_url, group_game, solo_game
from tests.chat.club import result
from tests.chat.players import play_round

SHOTS = os.environ.get("BOARD_SHOTS")
if not SHOTS:
    __test__ = False


def screenshotter(phone, folder):
    """Returns a function that checks that the page fits and saves each new stage's screenshot."""
    seen = set()

    async def look(stage):
        if (kind := re.sub(r"«.*»|\W+", "-", stage).strip("-")) not in seen:
            seen.add(kind)
            for theme in reversed(THEMES):
                await phone.switch_theme(theme)
                path = Path(SHOTS) / folder / f"{kind}-{theme}.png"
                await phone.page.screenshot(path=path, animations="disabled")
        assert await phone.overflowing() == [], stage

    return look


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("size", "computers", "language"),
    [((360, 640), 0, "ru"), ((390, 844), 0, "ru"), ((360, 640), 3, "ru"), ((360, 560), 0, "en")],
    ids=str,
)
async def test_a_game_by_touch_against_the_keys_of_the_chat(club, browser, size, computers):
    group, (toucher, tapper), name = await group_game(club, computers=computers)
    phone = await Phone.open(browser, await board_url(club, toucher, group), size)
    look = screenshotter(phone, f"{size[0]}x{size[1]}-{2 + computers}-{club.language}")

    while table := await club.table(group):
        asked = table.players[(await club.position(group)).state.board.ask.seat].user
        if asked == toucher.id:
            await phone.page.wait_for_selector(".bar.asked")
            await phone.decide(club.rng, look)
        elif asked == tapper.id:
            await look("waiting")
            await play_round(club, group, [tapper])
        await club.wait(4)

    await phone.page.wait_for_selector("#sheet[open] .result")
    await look("results")
    await phone.tap(".result:first-of-type summary")
    await look("results in full")
    final = Position(await club.store.read(Table, name)).state
    points = sorted((score(player) for player in final.board.players), reverse=True)
    assert await phone.page.locator(".result h3 b").all_inner_texts() == list(map(str, points))
    assert await club.until(lambda: result(group))
    assert not [e for e in await club.record(name) if isinstance(e.input, Timeout)]

    await phone.tap("#sheet header button")
    await phone.tap(".bar input")
    await phone.page.wait_for_selector(".player.asked")
    await look("replay")
    assert phone.errors == []


RARE = """
    fish  A:toad  B:raccoon  A:rat  A:snail | fries2 cans0 burgers4 +cans | -
    cat   .  B:snail  .  .  | dolls0 noodles3 fries1 +dolls
"""


@pytest.mark.parametrize("language", ["ru"])
@pytest.mark.parametrize("size", [(360, 640), (390, 844)], ids=str)
async def test_the_decisions_and_sheets_that_a_game_may_not_come_to(club, browser, size):
    group, (person, rival), name = await group_game(club)
    await arrange(club, name, RARE, A="fccbbb", tokens={"A": "cans0 fries3 +fries +cans"})
    url = await board_url(club, person, group)
    phone = await Phone.open(browser, url, size)
    look = screenshotter(phone, f"{size[0]}x{size[1]}-rare")

    async def play(stage, *keys):
        await club.wait(3)
        await phone.page.wait_for_selector(".bar.asked")
        await phone.read_tips(look)
        await look(stage)
        for number, key in enumerate(keys, 1):
            await phone.touch(key)
            await look(f"{stage} {number}")
        await phone.confirm()

    async def sheet(stage, selector):
        await phone.tap(selector)
        await look(stage)
        await phone.tap("#sheet header button")

    await play("booty", "near-fish-1")
    await play("rat", "near-fish-0")
    await play("second booty", "decline")
    await arrange(club, name, "fish A:toad . . B:rat", A="fccbbb", B="f")
    await phone.page.reload()
    await play("weasel", "figure-0-weasel", "berth-cat-3", "berth-cat-1")
    await play("second action", "decline", "market-bird-2", "market-bird-3")
    await play("discard", "hand-bird")
    for _ in range(2):
        await club.wait(4)
        await play_round(club, group, [rival])
    await play("toad", "decline")

    await phone.touch("far-cat-bonus")
    await look("explained")
    await sheet("player", ".player.me")
    await sheet("story", ".recent")
    await sheet("help", "#help")
    await phone.page.goto("about:blank")
    for _ in range(5):
        await club.wait(4)
        await play_round(club, group, [person, rival])
    await person.say(group, "/leave")
    await phone.page.goto(url)
    await phone.page.wait_for_selector("#sheet[open] .told")
    await look("missed")
    await phone.tap("#sheet header button")
    await phone.read_tips()
    await look("away")
    await phone.tap("#return")
    await phone.page.wait_for_selector("#return", state="detached")

    await person.say(group, "/pause")
    await phone.page.get_by_text("/resume").wait_for()
    await look("paused")
    await person.say(group, "/resume")

    [onlooker] = await club.people(1)
    await phone.page.goto("about:blank")
    await phone.page.goto(await board_url(club, onlooker, group))
    await phone.page.wait_for_selector(".onlooker")
    await look("onlooker")

    person, _ = await solo_game(club)
    await phone.page.goto(await board_url(club, person, person.chat))
    while not await phone.has("#hint"):
        await club.wait(3)
        await phone.page.wait_for_timeout(300)
    await phone.page.keyboard.press("Escape")
    await phone.read_tips()
    await phone.tap("#hint")
    await phone.page.wait_for_selector("#confirm")
    await look("hint")
    await phone.confirm()
    assert phone.errors == []
