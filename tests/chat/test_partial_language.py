"""A folder is all that a new language needs: `tests/partial_language/uk` has only a few texts."""

from pathlib import Path

import pytest

from bot.community.groups import Group
from bot.community.people import Person
from bot.handlers.commands import game_args
from bot.handlers.game_names import game_among
from bot.hearing import hear
from bot.runtime.config import Config
from bot.tables.model.pace import SLOW
from bot.wording import ban_terms, keywords, name_list
from bot.wording.durations import HOUR
from bot.wording.locales import extra_root, language_of
from bot.wording.texts import texts
from engine.agents import Level
from tests.chat.players import play_out

ROOT = Path(__file__).parents[1] / "partial_language"
PLAYERS = ["Оксана", "Петро", "Ганна"]


@pytest.fixture
def ukrainian():
    with extra_root(ROOT):
        yield texts("uk")


async def ukrainians(club, count):
    people = [club.telegram.person(f"Гість {n}", language_code="uk") for n in range(count)]
    for person in people:
        await person.start()
    return people


async def test_it_is_picked_from_telegrams_language_and_gets_command_menus(ukrainian, club):
    person = club.telegram.person("Петро", language_code="uk-UA")
    assert "Вітаю" in await club.say(person, person.chat, "/start")
    menu = {x["command"]: x["description"] for x in club.telegram.commands["all_group_chats", "uk"]}
    assert (menu["join"], menu["leave"]) == ("Сісти за стіл", "Leave the game")


async def test_every_language_menu_offers_it_under_its_own_name(ukrainian, club):
    group, [admin] = await club.group(1)
    await club.wait()
    [welcome] = admin.chat.bot_messages
    await admin.tap(welcome, "Українська")
    await club.wait()
    assert "Вітаю" in welcome.text

    await club.say(admin, admin.chat, "/settings")
    own = admin.chat.bot_messages[-1]
    labels = [button.text for button in own.buttons]
    assert labels[:2] == ["Русский", "English"] and "✓ Українська" in labels

    await club.say(admin, group, "/settings")
    menu = group.bot_messages[-1]
    for label in ("Language", "Українська"):
        await admin.tap(menu, label)
        await club.wait(5)
    assert menu.button("Language").text == "Language: Українська"


async def test_a_whole_game_of_mafia_is_played_with_its_texts_and_the_fallbacks(ukrainian, club):
    people = await ukrainians(club, 4)
    group, club.t = club.telegram.group("Клуб", *people), ukrainian
    assert "українською" in await club.say(people[0], group, "/settings uk")
    await club.lobby("mafia", group, people)
    await club.say(people[0], group, "/addbot 2 простий")
    await club.say(people[0], group, "/go")
    assert {player.level for player in (await club.table(group)).players} == {None, Level.EASY}

    final = await play_out(club, group, people)

    assert "Бандит із нетрів" in final.text and "Citizen" in final.text
    assert group.find("Мафія Зоотрополіса") and group.find("Day 1")


def test_references_are_followed_into_the_fallback_and_back(ukrainian):
    assert "Send the list again" in ukrainian.plain("mayor-names-many", count=30, most=24)
    assert ukrainian.plain("mafia-option-yax-always") == "завжди"
    assert texts("en").plain("mafia-option-yax-always") == "always"


def test_a_text_keeps_the_plural_rules_and_variants_of_the_language_that_wrote_it(ukrainian):
    assert ukrainian.plain("length-days", count=21) == "21 день"
    assert "21 more players" in ukrainian.plain("room-short", missing=21)
    for queues in (0, 1):
        assert ukrainian("join-late", queues=queues) == texts("en")("join-late", queues=queues)


async def test_its_command_alias_works(ukrainian, club):
    [person] = await ukrainians(club, 1)
    assert "What I can do" in await club.say(person, person.chat, "/довідка")


def test_its_key_words_work(ukrainian):
    assert game_args.tempo("pirats", "повільно 6")[:2] == (SLOW, 6)
    assert ban_terms.read("дві години спам")[:2] == (2 * HOUR, "спам")
    assert ban_terms.read("назавжди спам")[:2] == (0, "спам")
    assert name_list.split("Оксана, Петро та Ганна") == PLAYERS
    assert "тижд" in keywords.pattern("periods", "week")
    assert game_among("у мафію зоотрополіса") == "mafia"


def test_its_names_for_roles_and_its_letters_are_heard(ukrainian):
    assert hear("я лікар", PLAYERS, 0).sure.claim == "yax"
    assert hear("igor is sus", [*PLAYERS, "Ігор"], 0).sure.accuse == (3,)


def test_a_folder_names_its_fallback_and_needs_no_other_file(tmp_path):
    (tmp_path / "be").mkdir()
    (tmp_path / "be" / "language.toml").write_text('fallback = "ru"')
    with extra_root(tmp_path):
        assert texts("be").plain("button-join") == texts("ru").plain("button-join")
        assert Config.isolated(bot_token="1:a", default_language="be").default_language == "be"


@pytest.mark.parametrize(
    ("code", "default", "chosen"),
    [("uk", "ru", "ru"), ("uk", "en", "en"), ("de", "ru", "en"), ("", "ru", "ru")],
)
def test_a_telegram_language_with_no_folder(code, default, chosen):
    assert language_of(code, default) == chosen


async def test_what_was_stored_in_a_language_whose_folder_is_gone_still_opens(club):
    with extra_root(ROOT):
        people = await ukrainians(club, 2)
        group, club.t = club.telegram.group("Клуб", *people), texts("uk")
        await club.say(people[0], group, "/settings uk")
        await club.game("pirats", group, people)

    assert (await club.store.read(Person, people[0].id)).language == "uk"
    assert (await club.store.read(Group, group.id)).settings["language"] == "uk"
    assert (await club.table(group)).language == "uk"
    assert "Hello" in await club.say(people[0], people[0].chat, "/start")
    assert "has stopped the game" in await club.say(people[0], group, "/stop")
