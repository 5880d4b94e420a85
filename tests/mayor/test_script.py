"""The parts of a game where a real table differs most from a chat."""

import pytest

from tests.mayor.table import Table

TOWN = " citizen citizen citizen citizen"


def test_a_vote_that_counted_twice_is_mentioned_only_where_it_decided_and_never_by_name():
    table = Table.dealt("judy bandit citizen citizen citizen")
    table.do("Bob", "Cleo", "next", "Ann", "next", "Dan", "next")
    assert "Bob — 1, Cleo — 1.\nOne of these votes counts twice." in table.aloud
    assert "Bob leaves the town" in table.aloud
    assert "Judy" not in table.text and "Ann" not in table.text
    assert "twice" not in table.do("back", "Dan", "next").text


def test_one_hand_expels_a_lone_candidate():
    table = Table.dealt("judy bandit" + TOWN).do("Cleo", "next")
    assert "one hand is enough" in table.aloud
    assert "Cleo leaves the town" in table.do("Dan", "next").aloud


def test_a_game_of_edition_2_still_asks_who_is_against():
    table = Table.dealt("judy bandit" + TOWN, edition=2).do("Cleo", "next", "Dan", "next")
    assert "who is against" in table.aloud
    assert "Everyone stays" in table.do("Eva", "Fred", "next").aloud


def test_a_vote_needs_a_candidate_and_a_hand_is_raised_once():
    table = Table.dealt("judy bandit citizen citizen citizen")
    assert table.attempt("next") is None
    table.do("Bob", "Cleo", "Dan", "Dan", "next")
    assert "The candidates are Bob, Cleo." in table.aloud
    table.do("Eva", "next")
    assert [button.text for button in table.buttons[:-3]] == ["Ann", "Bob", "Dan"]


@pytest.mark.parametrize("edition", [2, 3])
def test_bellwethers_target_is_told_aloud_and_is_in_the_tally(edition):
    table = Table.dealt("mchorn bandit bandit bellwether" + TOWN, edition=edition)
    table.do("Ann", "Bob", *["next"] * 5, "nobody", "nobody", "Eva", "next")
    table.do("Bob", "Cleo", "next", "Dan", "next", "Eva", "next")
    assert "I count the votes: Bob — 2." in table.aloud
    assert "Eva, Bellwether decides for you today. You vote for Bob to leave" in table.aloud
    assert "Bob leaves the town" in table.aloud


def test_answers_come_at_once_and_are_silent():
    table = Table.dealt("bogo bandit bandit flash" + TOWN).quiet_day()
    table.do("nobody", "check", "Bob")
    assert "Bob — 🐺 Bandit" in table.text
    assert not table.aloud
    table.do("next", "Cleo", "Bob")
    assert "Nod in silence: Bob and Cleo" in table.text
    table.do("back", "uncover", "Eva")
    assert "Shake your head in silence: Cleo and Eva" in table.text


def test_a_role_expelled_tonight_is_called_as_usual_and_then_no_more():
    table = Table.dealt("judy bandit bandit" + TOWN).quiet_day()
    usual = table.do("nobody").aloud
    assert table.do("back", "uncover", "Ann").aloud == usual
    assert "there is no answer" in table.do("Bob").text
    assert "Ann was expelled. And the role was: Judy Hopps" in table.do("next").aloud
    assert "morning of day 3" in table.do("next").quiet_day().do("nobody").text


def test_the_second_pick_is_silent_and_comes_before_the_police():
    table = Table.dealt("judy bandit bandit nick" + TOWN + " citizen").quiet_day()
    assert "Dan is Nick!" in table.do("Dan").text
    assert not table.aloud
    assert "there is no answer" in table.do("Ann", "Bob").text
    assert table.do("next").aloud.count("was expelled") == 2


def test_yax_saves_nick_from_the_den_and_so_from_a_second_pick():
    table = Table.dealt("judy bandit bandit nick yax" + TOWN).quiet_day()
    assert "Judy Hopps wakes up" in table.do("Dan", "Dan").aloud
    assert "Nobody was expelled" in table.do("nobody").aloud


def test_mr_big_under_arrest_is_still_called():
    table = Table.dealt("clawhauser mr_big bandit" + TOWN).quiet_day()
    usual = table.do("nobody", "Bob", "next").aloud
    assert "Bob is under arrest" in table.do("Dan").aloud
    assert "Dan" not in table.aloud
    assert "No vote today for Bob" in table.do("next", "Eva", "next").aloud
    table.do("next", "next", "next", "nobody", "nobody")
    assert table.aloud == usual
    assert table.actions == ["back", "cast", "next"]


def test_the_others_play_on_when_someone_has_to_go():
    table = Table.dealt("judy bandit" + TOWN).do("leave", "Cleo")
    assert "Cleo leaves the game" in table.aloud
    assert "Cleo" not in [button.text for button in table.do("next").buttons]


def test_the_deck_may_be_changed_only_before_it_is_dealt():
    table = Table(8, officer="judy").do("change", "officer", "show")
    assert "Chief Bogo" in table.text
    assert table.do("cards").attempt("officer") is None
