"""Choosing the deck and the house rules on the phone."""

import pytest

from bot.games import RULE_SETS
from bot.screens.mafia.phone import settings
from engine.mafia import Mafia
from engine.mafia.script import cues
from tests.mayor.table import Table


def test_too_few_players_for_a_deck_are_told_that_they_play_the_box():
    table = Table(5).do("change", "deck-city")
    assert "needs 7 players, and you have 5. We play the box." in table.text
    assert "We play the box" in table.do("show").text
    assert all(role.is_printed for role in table.cue.roles)


def test_chaos_is_read_out():
    table = Table(9).do("change", "deck-chaos", "show")
    roles = table.cue.roles
    assert table.do("cards", *map(str, roles)).cue == cues.Cast(roles)


def test_a_deck_of_ones_own_is_played_only_once_it_is_legal_and_kept():
    table = Table(7, deck="judy,cadet,bandit").do("change", "=", "-judy")
    assert "⚠️" in table.text and table.attempt("keep-own") is None
    assert "Judy" in table.do("show").text
    table.do("change", "=", "+bogo", "+tiger", "keep-own", "show")
    assert table.sheet.setup.options["deck"] == "bogo,bandit,cadet,tiger"
    assert "The guests have no cards" in table.text and table.actions[0] == "phone"


def test_the_club_button_sets_the_clubs_rules_and_the_book_clears_them():
    table = Table(5, hidden_roles="on").do("house", "club")
    club = {rule: on for rule, on in RULE_SETS["club"]["mafia"].items() if rule in settings.RULES}
    assert club.items() <= table.sheet.setup.options.items()
    assert "night first" in table.do("show").text and "hidden" not in table.text
    assert "Rules:" not in table.do("house", "book", "show").text
    assert table.do("cards").attempt("club") is None


def test_an_undealt_game_of_an_earlier_edition_can_take_a_new_deck():
    table = Table(7, edition=2).do("change")
    assert table.sheet.setup.edition == 2
    assert table.do("deck-classic").sheet.setup.edition == Mafia.edition


@pytest.mark.parametrize(
    ("typed", "deck", "rest"),
    [
        ("city", "city", ""),
        ("City: Ann, Bob", "city", "Ann, Bob"),
        ("большой город\r\nАня\r\nБоря", "city", "Аня\r\nБоря"),
        ("колода ХАОС Аня Боря", "chaos", "Аня Боря"),
        ("Хаос, Аня", None, "Хаос, Аня"),
        ("Хаос , Аня", None, "Хаос , Аня"),
        ("Наша Маша, Аня", None, "Наша Маша, Аня"),
        ("Ann Box, Bob", None, "Ann Box, Bob"),
        ("Boxer Ann", None, "Boxer Ann"),
    ],
)
def test_a_first_word_names_the_deck_unless_it_is_one_of_the_list(typed, deck, rest):
    assert settings.take_deck(typed) == ({"deck": deck} if deck else {}, rest)
