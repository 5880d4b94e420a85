"""Parsing the list of players that follows `/mayor`."""

import pytest

from bot.wording import name_list

FIVE = ["Аня", "Боря", "Вера", "Гоша", "Даша"]


@pytest.mark.parametrize(
    "text",
    [
        "Аня, Боря, Вера, Гоша, Даша",
        "Аня,Боря,Вера,,Гоша ,Даша,",
        "Аня Боря  Вера\u00a0Гоша Даша.",
        "Аня Боря Вера Гоша и Даша\n",
        "Аня. Боря. Вера. Гоша. Даша.",
        "Аня; Боря; Вера; Гоша и Даша!",
        "Аня\r\nБоря\rВера\n\nГоша\u2028Даша\r\n",
        "\ufeffАня,\nБоря\tВера，Гоша | Даша",
        "1. Аня\n2. Боря\n3) Вера\n4.Гоша\n5. Даша",
        "1. Аня 2. Боря 3. Вера 4. Гоша 5. Даша",
        "- Аня\n- Боря\n• Вера\n— Гоша\n* Даша",
        '«Аня», «Боря», "Вера", @Гоша, Даша…',
        "Аня / Боря / Вера / Гоша / Даша",
        "Аня/Боря/Вера/Гоша/Даша",
        "Аня, Боря, Вера, Гоша, и Даша",
        "Аня Боря Вера Гоша И Даша",
        "1 Аня 2 Боря 3 Вера 4 Гоша 5 Даша",
        "1 - Аня\n2 — Боря\n3: Вера\n4-Гоша\n5 Даша",
        "Игроки:\r\n1 Аня,2 Боря, 3 Вера, 4 Гоша, 5 Даша",
        "Сегодня играют: Аня Боря Вера Гоша Даша",
        "Аня: Боря: Вера: Гоша: Даша",
        "Аня - Боря - Вера - Гоша - Даша",
    ],
)
def test_a_list_is_read_however_it_is_typed(text):
    assert name_list.split(text) == FIVE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("тётя Оля, Анна-Мария, Саша (папа)", ["тётя Оля", "Анна-Мария", "Саша (папа)"]),
        ("Аня К. Аня М. Саша 1 Саша 2", ["Аня К", "Аня М", "Саша 1", "Саша 2"]),
        ("Ann, И. Петров, Andy, and Саша 2", ["Ann", "И. Петров", "Andy", "Саша 2"]),
        ("A B C", ["A", "B", "C"]),
        ("1 2 3", ["1", "2", "3"]),
    ],
)
def test_a_name_may_have_several_words(text, names):
    assert name_list.split(text) == names
    assert name_list.objection(names) is None


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["Лёва", "Аня", "лева"], "same"),
        (["Вера", "Bepa"], "same"),
        (["Аня", "я" * 21], "long"),
        (["Аня", "🏆"], "unreadable"),
    ],
)
def test_names_that_will_not_do(names, reason):
    assert name_list.objection(names).reason == reason
