"""The button that opens a board, in each venue and each set-up."""

import pytest
from telegram import User

from bot.cli.doctor.board import check_board
from bot.cli.doctor.findings import OK, WARNING
from tests.board.tables import board_button, board_url, group_game, solo_game
from tests.chat.club import result


async def test_a_group_leads_to_the_board_by_way_of_the_private_chat(club):
    group, _, name = await group_game(club)
    [stranger] = await club.people(1, started=False)
    assert (await board_url(club, stranger, group)).startswith(f"{club.url}/app/?table={name}#")


async def test_with_a_main_mini_app_a_group_opens_the_board_at_once(club):
    await club.stop()
    club.telegram.main_app = "https://example.org/app/"
    await club.start()
    group, _, name = await group_game(club)
    assert board_button(club, group).url == f"https://t.me/igroteka_bot?startapp={name}"


async def test_the_reminder_of_a_turn_has_the_button_too(club):
    group, _, _ = await group_game(club)
    await club.wait(15)
    reminder = group.bot_messages[-1]
    assert [button.text for button in reminder.buttons] == [club.t.plain("board-button")]


async def test_a_room_and_the_call_of_a_slow_game_open_the_board_at_once(club):
    people = await club.people(4)
    await club.room(people[:2], "pirats")
    await people[0].dm("/go")
    group = club.telegram.group("Den", *people[2:])
    await club.game("pirats slow", group, people[2:])
    mover = people[2 + (await club.position(group)).state.board.ask.seat]
    assert all(board_button(club, person.chat).web_app for person in (*people[:2], mover))


async def test_mafia_has_no_board(club):
    group, people = await club.group(5)
    name = await club.game("mafia", group, people)
    assert board_button(club, group) is None
    assert await club.say(people[0], people[0].chat, f"/start p_{name}") == club.t("board-no-table")


@pytest.mark.rough
@pytest.mark.parametrize("address", [None, "http://example.org"])
async def test_with_no_address_that_telegram_takes_the_game_goes_on_without_it(club, address):
    club.app.services.api.mini_app.public_url = address
    person, name = await solo_game(club)
    assert club.moves(person.chat) and not result(person.chat)
    assert board_button(club, person.chat) is None
    assert await club.say(person, person.chat, f"/start p_{name}") == club.t("board-absent")


@pytest.mark.parametrize(
    ("url", "main_app", "level", "words"),
    [
        (None, False, OK, "needs PUBLIC_URL"),
        ("http://127.0.0.1:8080", False, WARNING, "plain http"),
        ("https://example.org/bot", False, OK, "enable it with https://example.org/bot/app/"),
        ("https://example.org", True, OK, "straight from groups"),
    ],
)
def test_doctor_says_how_the_board_opens(url, main_app, level, words):
    finding = check_board(User(1, "Bot", True, has_main_web_app=main_app), url)
    assert finding.level is level and words in f"{finding.text} {finding.remedy}"
