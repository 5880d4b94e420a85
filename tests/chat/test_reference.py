"""`/rules`, `/help`, `/role` and the command menus."""

import re

import pytest

from bot.handlers.routing.messages import COMMANDS
from tests.chat.players import holding, offered

both_languages = pytest.mark.parametrize("language", ["ru", "en"])
ADMINS = {"settings", "kick", "ban", "unban", "season"}


def listed(text):
    return set(re.findall(r"^/(\w+) — ", text, re.MULTILINE))


@both_languages
@pytest.mark.parametrize("word", ["джуди", "Judy", "ДЖУДИ ХОППС", "mafia judy", "  judy   hopps! "])
async def test_a_role_is_found_by_its_name_in_either_language(club, word):
    group, [person] = await club.group(1)
    page = await club.say(person, group, f"/rules {word}")
    assert club.t.plain("mafia-role-judy") in page.splitlines()[0]


@pytest.mark.parametrize("word", ["pirats", "крысары", "Sewer Pirats"])
async def test_a_game_is_found_by_its_name(club, word):
    [person] = await club.people(1)
    assert "Sewer Pirats" in await club.say(person, person.chat, f"/rules {word}")


async def test_an_unknown_word_offers_the_nearest(club):
    group, [person] = await club.group(1)
    assert "Did you mean" in await club.say(person, group, "/rules judi")
    menu = group.bot_messages[-1]
    await person.tap(menu, menu.buttons[0])
    await club.wait()
    assert "Judy Hopps" in menu.text


@both_languages
async def test_every_page_can_be_reached_and_shown(club):
    [person] = await club.people(1)
    await club.say(person, person.chat, "/rules")
    menu = person.chat.bot_messages[-1]
    waiting, pages = [button.data for button in menu.buttons], {}
    while waiting:
        if (data := waiting.pop()) not in pages:
            assert not (await person.tap(menu, data=data)).text
            await club.wait(1.1)
            pages[data] = menu.text
            # Of the many pages for table sizes, one for each deck is enough.
            waiting += [b.data for b in menu.buttons if b.text == "24" or not b.text.isdigit()]
    assert len(set(pages.values())) > 30


async def test_during_a_game_its_rules_open_and_are_browsed_in_private(club):
    group, people = await club.group(2)
    await club.say(people[0], group, "/rules")
    old_menu = group.bot_messages[-1]
    await club.game("pirats", group, people)

    assert "Sewer Pirats" in await club.say(people[1], group, "/rules")
    page = group.bot_messages[-1]
    assert all(button.url for button in page.buttons)
    await people[1].follow((await people[1].tap(old_menu, "Mafia")).url)
    await club.wait()
    assert "Zootopia Mafia" in people[1].chat.bot_messages[-1].text and not old_menu.edits


@both_languages
async def test_help_and_the_menus_name_every_command(club):
    group, [person] = await club.group(1)
    said = ""
    for chat in (group, person.chat):
        said += await club.say(person, chat, "/help")
        page = chat.bot_messages[-1]
        for button in list(page.buttons):
            await person.tap(page, button)
            await club.wait()
            said += page.text
    assert [name for name in COMMANDS if f"/{name} " not in said] == ["start", "help"]

    published = [call for call in club.telegram.calls if call.method == "setMyCommands"]
    assert {call.text("language_code") for call in published} >= {"", "ru", "en"}
    menus = {
        scope: {entry["command"] for entry in club.telegram.commands[scope, ""]}
        for scope in ("all_group_chats", "all_chat_administrators")
    }
    assert menus["all_chat_administrators"] - menus["all_group_chats"] == ADMINS


@pytest.mark.parametrize("command", ["/help", "/start"])
async def test_a_groups_help_gives_a_players_few_commands_and_a_way_to_the_rest(club, command):
    group, [person] = await club.group(1)
    first = listed(await club.say(person, group, command))
    assert first == {"mafia", "pirats", "join", "leave", "status", "rules", "top"}
    page = group.bot_messages[-1]
    for label, expected in (("For admins", ADMINS), ("Back", first)):
        await person.tap(page, label)
        await club.wait()
        assert listed(page.text) == expected
    assert len(listed(await club.say(person, person.chat, "/help"))) == 7


async def test_during_a_game_the_rest_of_the_help_opens_in_private(club):
    group, people = await club.group(2)
    await club.game("pirats", group, people)
    await club.say(people[1], group, "/help")
    page = group.find("What I can do")
    await people[1].follow((await people[1].tap(page, "More commands")).url)
    await club.wait()
    assert {"addbot", "next"} <= listed(people[1].chat.bot_messages[-1].text) and not page.edits


async def test_role_repeats_the_card_and_the_open_prompt(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    [bandit] = await holding(club, group, people, "bandit")
    await club.reach(group, "n1")
    old = club.panel(bandit.chat)

    said = await club.say(bandit, bandit.chat, "/role")

    assert "Bandit" in said and old.deleted
    assert club.panel(bandit.chat) is bandit.chat.bot_messages[-1]
    assert old.buttons[-1].url.startswith("https://t.me/c/")
    assert "nobody" in offered(club, bandit.chat)
    assert "private chat" in await club.say(bandit, group, "/role")


@pytest.mark.parametrize(
    ("word", "heading"),
    [("комиссар", "Judy"), ("доктор", "Yax"), ("дон", "Mr. Big"), ("deck 10", "10 players")],
)
async def test_the_words_of_other_mafia_games_find_their_page(club, word, heading):
    [person] = await club.people(1)
    assert heading in (await club.say(person, person.chat, f"/rules {word}")).splitlines()[0]


async def test_a_suggestion_is_labelled_with_its_pages_heading(club):
    [person] = await club.people(1)
    await club.say(person, person.chat, "/rules rino")
    assert "McHorn" in person.chat.bot_messages[-1].buttons[0].text
