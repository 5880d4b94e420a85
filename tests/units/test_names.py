import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.screens.scene import mention
from bot.wording.names import MAX_LENGTH, TROPHY, display_name, distinct, fuller, profile, updated
from bot.wording.texts import texts


@pytest.mark.parametrize("blank", ["", "   ", "\u3164", "\u200b\u200d", "\u2800", "...", "🏆"])
def test_a_name_with_nothing_to_read_gives_way_to_the_next(blank):
    assert display_name([blank, "ann_k"], "Player") == "ann_k"
    assert display_name([blank], "Player") == "Player"


def test_a_right_to_left_name_cannot_reorder_its_neighbours():
    assert display_name(["\u202eשלום"], "") == "\u2068שלום\u2069"


def test_a_long_name_is_cut_between_whole_characters():
    assert display_name(["🇳🇴" * 30], "") == "🇳🇴" * 9 + "…"


@pytest.mark.parametrize("twin", ["Саша", "САША", "Caшa", "Са ша"])
def test_a_name_that_looks_taken_gets_a_number(twin):
    assert distinct(twin, ["Саша", "Саша (2)"]) == f"{twin} (3)"


def test_a_number_that_is_taken_is_replaced():
    assert distinct("Саша (2)", ["Саша", "Саша (2)"]) == "Саша (3)"


@given(st.lists(st.text(max_size=64), max_size=16))
def test_any_names_come_out_short_and_all_different(given_names):
    taken = []
    for name in given_names * 2:
        taken.append(distinct(display_name([name], "Player"), taken))
    assert len(set(taken)) == len(taken)
    seen = [name.replace("\u2060", "") for name in taken]
    assert all(0 < len(name) <= MAX_LENGTH + 2 and TROPHY not in name for name in seen)


def test_namesakes_get_an_initial_then_a_surname_then_a_username():
    taken = []
    for _ in range(5):
        taken.append(distinct("Саша", taken, fuller("Саша", "Котова", "kotik")))
    assert taken == ["Саша", "Саша К.", "Саша Котова", "kotik", "Саша (2)"]


@pytest.mark.parametrize(
    ("shown", "others", "new"),
    [
        *((shown, ["Саша"], None) for shown in ("Саша К.", "Саша Котова")),
        ("kotik", ["Саша", "Саша К.", "Саша Котова"], None),
        ("Саша (2)", [], None),
        ("kotik", [], "Саша"),
        ("Шура", [], "Саша"),
        ("Шура (2)", ["Caшa"], "Саша К."),
        ("Саша П.", ["Саша"], "Саша К."),
    ],
)
def test_a_shown_name_changes_only_when_it_is_no_longer_theirs(shown, others, new):
    assert updated(shown, profile("Саша", "Котова", "kotik"), others) == new


@pytest.mark.parametrize("name", ["Саша К.", mention("Саша К.", 7)])
def test_an_initial_at_the_end_of_a_sentence_takes_no_second_full_stop(name):
    assert texts("ru")("stopped-by", name=name).striptags() == "Игру останавливает Саша К."
