"""The words that people type after `/rules`."""

import pytest

from bot.games import GAMES
from bot.handlers.commands.rules.search import named, nearest
from bot.handlers.game_names import game_called
from bot.screens.mafia import MafiaScreens
from bot.wording.texts import LANGUAGES, texts
from engine.mafia.roles import Role


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("9 игроков", "deck_9"),
        ("Мафия: колода на 24 человека", "deck_24"),
        ("мэр", "mayor"),
        ("памятка", "deck"),
        ("Secret ballot", "house_vote"),
        ("тайное голосование", "house_vote"),
        ("решает босс", "house_night"),
        ("большой город", "deck_city"),
        ("city 12", "deck_city_12"),
        ("своя колода", "deck_own"),
        ("колоды", "deck"),
        ("ХАОС!", "deck_chaos"),
        ("гости", "guests"),
        ("officer", "police"),
        ("officer McHorn", "mchorn"),
        ("что умеет Блиц?", "flash"),
    ],
)
def test_words_lead_to_the_page_meant(query, page):
    assert named(query, None) == [("mafia", page)]


@pytest.mark.parametrize(
    ("page", "queries"),
    [
        ("mafia day", "voting; VOTES?!; how does voting work; ties; голосования; как голосовать?"),
        ("mafia night", "nights; killing; ночью; ночной ход; в логове"),
        ("mafia roles", "role; celebrity; роль; о ролях; знаменитость"),
        ("mafia house", "house-rules; домашних правилах"),
        ("mafia house_vote", "secret voting; run-off; тайного голосования"),
        ("mafia house_exits", "last word; the expelled see all"),
        ("mafia tiger", "Тигра; маньяк; serial killers"),
        ("mafia cadet", "стажер; Стажёра; the deputy"),
        ("mafia crow", "журналист; шпиона; spy"),
        ("mafia bat", "летучей мыши; бомж; watcher"),
        ("mafia rulings_day", "abstaining; можно воздержаться?"),
        ("mafia judy", "Judy's check; комиссара; проверка Джуди"),
        ("mafia nick", "foxes; про Ника"),
        ("mafia mr_big", "Mr.Big; MrBig; мистера Бига"),
        ("mafia citizen", "villagers; мирных жителей; горожан"),
        ("mafia ", "how to win; mafia rules; правила мафии"),
        ("pirats turn", "pirats cards; boarding; captains; как ходить"),
        ("pirats sailing", "sail; ship; корабля; отплытия"),
        ("pirats scoring", "score; points; how to win at pirats; очков; трофей"),
        ("pirats weasel", "weasels; weasel's move; куницей"),
        ("pirats rat", "rats; крысы; крыс"),
        ("pirats ", "pirate; о крысарах"),
    ],
)
def test_any_form_of_a_topic_finds_its_page(page, queries):
    for query in queries.split("; "):
        assert named(query, None) == [tuple(page.split(" "))], query


def test_a_topic_of_both_games_goes_to_the_one_being_played():
    assert [named("cards", game)[0] for game in GAMES] == [("mafia", "deck"), ("pirats", "turn")]


@pytest.mark.parametrize("t", [*map(texts, LANGUAGES)])
@pytest.mark.parametrize("game", GAMES)
def test_every_topic_opens_the_page_that_it_is_listed_for(t, game):
    for line in t.plain(f"{game}-topics").splitlines():
        head, _, topics = line.partition(":")
        page = head.partition("#")[0]
        assert GAMES[game].screens.rules(t, page, {})
        for topic in topics.split(","):
            assert named(topic, game) == [(game, page)], topic


@pytest.mark.parametrize("t", [*map(texts, LANGUAGES)])
def test_every_name_and_alias_opens_its_own_page(t):
    for words, page in MafiaScreens.rules_words(t).items():
        assert named(words, "mafia") == [("mafia", page)], words
    for role in Role:
        aliases = t.plain(f"mafia-words-{role}").split(", ")
        assert {page for word in aliases for page in named(word, "mafia")} == {("mafia", role)}


def test_a_games_name_keeps_the_search_within_it():
    assert named("pirats 5 players", "mafia") == [("pirats", "")]


def test_two_names_are_both_offered():
    assert [page.name for page in named("Judy or Yax", None)] == ["judy", "yax"]


def test_a_typo_is_near_and_an_unrelated_word_is_not():
    assert nearest("про Кагтяузера")[0] == ("mafia", "clawhauser")
    for query in ("погода", "pizza delivery", "99", "rating", "what can I do", "?!"):
        assert not named(query, None) and not nearest(query)


def test_the_mayors_page_is_no_command_to_open_a_game():
    assert [game_called(word) for word in ("mayor", "win", "мафии")] == [None] * 3


@pytest.mark.parametrize("t", [*map(texts, LANGUAGES)])
@pytest.mark.parametrize(
    ("page", "rule"),
    [
        ("day", {"runoff": "on"}),
        ("day", {"hidden_roles": "on"}),
        ("rulings", {"hidden_roles": "on"}),
        ("rulings_day", {"secret_ballot": "sealed"}),
        ("rulings_day", {"sparing": "on"}),
        ("rulings_day", {"changeable_votes": "on"}),
        ("", {"night_first": "on"}),
        ("", {"deck": "tiger,bandit"}),
        ("night", {"boss_decides": "on"}),
        ("rulings_night", {"boss_decides": "on"}),
        ("rulings_night", {"deck": "owl,bandit"}),
    ],
)
def test_a_page_drops_the_sentence_that_a_house_rule_overrules(t, page, rule):
    usual, changed = (MafiaScreens.rules(t, page, options).text for options in ({}, rule))
    assert usual not in changed


def test_the_rulings_say_that_a_silent_table_pauses():
    assert "the game pauses" in MafiaScreens.rules(texts("en"), "rulings", {}).text


async def test_in_private_a_player_reads_the_deck_of_their_own_game(club):
    group, people = await club.group(5)
    await club.game("mafia", group, people)
    menu = f"s:{group.id}:mafia.o.officer=bogo"
    await club.say(people[0], people[0].chat, "/help")
    assert (await people[0].tap(people[0].chat.bot_messages[-1], data=menu)).text == "Saved."

    assert "drawn from: Judy, Bogo" in await club.say(people[1], people[1].chat, "/rules 9")


async def test_a_game_of_the_first_edition_shows_that_editions_decks(club, monkeypatch):
    group, people = await club.group(5)
    with monkeypatch.context() as released:
        released.setattr(GAMES["mafia"].game, "edition", 1)
        await club.game("mafia", group, people)
    assert "Citizen × 5" in await club.say(people[1], group, "/rules 9")
    assert "How many are you?" in await club.say(people[1], group, "/rules 20")
    assert group.bot_messages[-1].buttons[-2].text == "16"

    await club.say(people[0], group, "/stop")
    assert "The deck for 20" in await club.say(people[1], group, "/rules 20")
