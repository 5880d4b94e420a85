"""The code that locks the roles from the players, and the cover over the night's screens."""

from random import Random

import pytest

from bot.screens.phone import Sheet
from engine.mafia.script import cues
from engine.mafia.script.dealing import GUESSES
from tests.mayor.table import NAMES, Table
from tests.mayor.test_properties import ALL_OPTIONAL_ROLES, roles_in

WORDS = ("back", "next", "cast", "show", "recall", "uncover", "stop", "leave", "code", "phone")
WORDS += ("cards", "peek", "doubt", "forgot", "about", "change", "recap0", cues.PHONE)


def wrong(code):
    return code[:-1] + str((int(code[-1]) + 1) % 10)


def test_the_code_is_shown_only_in_an_alert_and_differs_by_deal():
    table = Table(5).do("phone")
    assert table.last.alert and " ".join(table.cue.code) in table.last.toast
    assert not any(map(str.isdecimal, table.text + "".join(table.actions)))
    assert table.last.toast == table.do("code").last.toast
    assert len({Table(5, seed).pass_round() for seed in range(10)}) > 8


def test_the_right_code_leads_on_and_there_is_no_way_back_to_the_deal():
    table = Table(5)
    code = table.pass_round()
    assert table.attempt("next") is None
    assert "Wrong tries: 1 of 5" in table.do(*wrong(code)).text
    assert "Let's begin" in table.do(code[1], "back", *code).text
    assert table.attempt("back") is None
    assert "The den meets" in table.do("next").text


def test_after_too_many_guesses_only_a_new_deal_is_left():
    table = Table(5)
    code = table.pass_round()
    for _ in range(GUESSES):
        table.do(*wrong(code), "back", "stop", "back")
    assert table.actions == ["redeal"]
    assert table.attempt(code[0]) is None


def test_quick_digits_count_but_none_spills_into_the_next_guess():
    table = Table(5)
    moved = [table.do(digit).last.moved for digit in wrong(table.pass_round())]
    assert moved == [False, False, False, True]


@pytest.mark.parametrize("seed", range(4))
def test_whoever_holds_the_phone_gets_neither_the_code_nor_the_roles(seed):
    table, rng = Table(5, seed).do("phone", "next"), Random(seed)
    for _ in range(400):
        if pressed := table.attempt(action := rng.choice((*WORDS, *table.actions))):
            table.do(action)
            assert isinstance(table.cue, cues.Peek | cues.HandOver | cues.Unlock | cues.Stopped)
            assert not roles_in(table, table.text) and "code:" not in pressed.toast
    assert table.do("back" if table.last.over else "show").cue.offers in ((), cues.DIGITS)


def test_a_deal_that_the_last_release_began_goes_on_without_a_code():
    table = Table(5, edition=2)
    table.sheet = Sheet(table.sheet.setup, ("phone", *["peek", "next"] * 4, "peek"))
    assert "Let's begin" in table.do("next").text
    assert table.attempt("back") is None


@pytest.mark.parametrize("seed", range(3))
def test_no_night_screen_is_reached_by_an_undo_or_a_command_without_its_cover(seed):
    table, rng, covers = Table(8, seed, officer="bogo", **ALL_OPTIONAL_ROLES), Random(seed), set()
    table.do(*table.pass_round())
    while not table.last.over:
        here = table.sheet
        for way in (["recall"], ["back"], ["stop", "back"], ["recall", "back"]):
            table.sheet = here
            if "back" in way and "stop" not in way and (table.cue.ticked or not table.cue.undoable):
                continue
            if "For the mayor only" in table.do(*way).text or table.sheet.covered:
                assert not [name for name in NAMES if name in table.text + table.last.toast]
                assert table.do("show").actions == ["back", "uncover"]
                assert table.attempt("cast") is table.attempt("next") is None
                covers.add(type(table.do("uncover").cue))
        table.sheet = here
        offers = [str(each) for each in table.cue.offers if each not in table.cue.ticked]
        table.do("next" if "next" in offers and rng.random() < 0.5 else rng.choice(offers))
    assert covers >= {cues.Meeting, cues.Call}


def test_undoing_back_into_the_entry_of_the_cards_shows_no_role():
    table = Table(5, 0)
    table.do("cards")
    while isinstance(table.cue, cues.WhichCard):
        table.do(str(table.cue.offers[0]))
    assert table.do("back").actions == ["back", "uncover"]
