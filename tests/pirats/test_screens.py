from random import Random
from typing import get_args

import pytest

from bot.screens.pirats import symbols
from bot.wording.texts import LANGUAGES, texts
from engine.game import PUBLIC, Setup, Stop, visible
from engine.pirats.events import Event, TimedOut, WentAway
from engine.pirats.pieces import Species
from tests.pirats.chat import SCREENS, Chat, scene, shown
from tests.pirats.decisions import DECISIONS
from tests.pirats.table import GAME, Table, random_game

LONG_NAMES = tuple(f"<b>&{number}" + "🐉" * 15 for number in range(5))
LAST = "cat . . . A:snail | cans0 cans0 cans0 +dolls | -"
SIGNS = ("→", *symbols.SUITS.values(), *symbols.ANIMALS.values(), *symbols.BOOTY.values())
both_languages = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize(
    ("players", "language", "board", "solo"),
    [
        (2, "ru", "text", True),
        (2, "en", "picture", False),
        (5, "ru", "picture", False),
        (5, "en", "text", False),
    ],
)
def test_a_whole_game_is_played_by_tapping_within_telegrams_limits(players, language, board, solo):
    rng = Random(players)
    start = GAME.start(Setup(players, seed=players)).state
    chat = Chat(start, language=language, names=LONG_NAMES, options={"board": board}, solo=solo)
    while ask := chat.state.board.ask:
        assert (chat.panel.picture is None) == (board == "text")
        assert SCREENS.panel_key(chat.view()) == "board"
        button, state = rng.choice(chat.buttons), chat.state
        chat.press(button, ask.seat)
        if chat.state is state:
            chat.press(button, ask.seat)
    assert GAME.outcome(chat.state).results
    assert SCREENS.panel_key(chat.view()) is None
    assert chat.panel.keyboard == ()
    assert SCREENS.closed_panel(chat.scene(), chat.view(), chat.view(), []) == chat.panel
    result = shown(SCREENS.result(chat.scene(), chat.view()))
    assert all(name in result for name in LONG_NAMES[:players])
    assert SCREENS.narrate(chat.scene(), chat.view(), visible(chat.events, PUBLIC)) == []


def test_the_text_board_says_all_that_is_public():
    table = Table(
        "fish B:toad . . A:rat | fries1 noodles2 cans0 +cans | -",
        A="ff",
        tokens={"B": "fries2 fries3 +fries"},
    )
    chat = Chat(table.state, options={"board": "text"})
    for line in (
        "1 🔷🐸 · 2 ▫️ · 3 ▫️ · 👑 🔴🐀",
        "This sailing: 🍟1 🍜2 🥫0",
        "Next: 🍟1 🍜2 🍔3 🍅 (🍟+2)",
        "Market: 🐟🐱🐦🐦 · deck: 40",
        "Treasures in the supply: 4",
        "Cards: 2 · ashore: 🦝🪳🦦🐸🐌",
        "🔷 Bob — 9 points",
        "Tokens: 🍟2 🍟3 🍅+2",
        "🔴 Ann to play · ⏳ within 90 s",
    ):
        assert line in chat.text.splitlines()
    assert Chat(table.state).panel.picture.fallback == chat.panel.text


@pytest.mark.parametrize(
    ("language", "story"),
    [
        (
            "en",
            [
                "🔷 Bob takes 1 Fish and 1 Cat from the market",
                "🔴 Ann’s rat goes to seat 2 of the Fish for 1 card; "
                "🔷 Bob gets a card for the raccoon",
            ],
        ),
        (
            "ru",
            [
                "🔷 Bob берёт с рынка 1 рыбу и 1 кошку",
                "🔴 Ann: крыса идёт на место 2 «Рыбы» за 1 карту; карту за енота получает 🔷 Bob",
            ],
        ),
    ],
)
def test_the_caption_tells_the_last_moves_newest_first_in_a_quotation_that_folds(language, story):
    table = Table("fish B:raccoon . . .", A="ff").go("rat", "fish", 2).draw("fc")
    chat = Chat(table.state, language=language)
    assert chat.text.splitlines()[:2] == story
    assert chat.panel.text.startswith("<blockquote expandable>")


def test_a_figure_that_got_no_booty_is_told_where_it_is_now():
    table = Table("fish . B:toad B:rat A:rat").take("fries1", "noodles2")
    assert "Bob’s toad gets no booty and is now on seat 3" in Chat(table.state).text


@pytest.mark.parametrize(("edition", "solo"), [(1, True), (2, True), (2, False)])
def test_a_paused_board_does_not_say_that_the_computer_is_playing(edition, solo):
    text = Chat(Table(edition=edition).seat_computer("B").leave("A").state, solo=solo).text
    assert text.endswith("Paused: nobody is at the table.")


@pytest.mark.parametrize(
    ("drawing", "hand", "berth", "offered"),
    [("", "fc", 1, True), ("", "f", 1, False), ("fish . . A:weasel .", "ff", "captain", False)],
)
def test_the_narrow_weasel_is_offered_only_a_move_that_it_may_have(drawing, hand, berth, offered):
    chat = Chat(Table(drawing, A=hand, by_the_book=False).go("weasel", "fish", berth).state)
    assert ("move it again" in chat.text) is offered
    assert any("🦦 To" in button.text for button in chat.buttons) is offered


def test_a_solo_player_is_spoken_to():
    assert "Your move" in Chat(Table().state, solo=True).text


def test_the_board_warns_of_a_last_treasure():
    table = Table("cat . . . . | cans0 +cans | - \n bird . . . . | cans0 +cans | -")
    assert "Sailing the Cat or the Bird ends the game." in Chat(table.state).text


def test_the_board_counts_down_a_game_of_nothing_but_draws():
    table = Table()
    for _ in range(9):
        table.idle_turn()
    assert "ends in 1 turn." in Chat(table.state).text


def test_nothing_is_ever_sent_in_private():
    step = GAME.start(Setup(2, seed=1))
    own, view = scene(viewer=0), GAME.view(step.state, 0)
    assert SCREENS.narrate(own, view, visible(step.events, 0)) == []
    assert SCREENS.panel_key(view) is None
    assert SCREENS.card(own, view) is None


@both_languages
def test_one_notice_opens_the_game_and_one_tells_an_absentee_how_to_return(language):
    step = GAME.start(Setup(2, seed=1))
    public, view = scene(2, language), GAME.view(step.state, PUBLIC)
    (opening,) = SCREENS.narrate(public, view, visible(step.events, PUBLIC))
    assert "🔷 Bob" in shown(opening.text)
    assert SCREENS.narrate(public, view, [WentAway(1)]) == []
    (absence,) = SCREENS.narrate(public, view, [TimedOut(1), WentAway(1)])
    assert public.mention(1) in absence.text
    assert public.t.plain("pirats-button-back") in absence.text


@pytest.mark.parametrize("step", DECISIONS)
def test_a_player_who_has_not_reacted_in_ten_seconds_is_mentioned(step):
    chat = Chat(DECISIONS[step]().state)
    reminder = SCREENS.reminder(chat.scene(), chat.view())
    assert (reminder.seat, reminder.after) == (0, 10)
    assert chat.scene().mention(0) in reminder.message.text


def test_a_computer_gets_no_reminder():
    assert SCREENS.reminder(scene(), Chat(Table().leave("A").state).view()) is None


def result_of(table, **setting):
    chat = Chat(table.state, **setting)
    return shown(SCREENS.result(chat.scene(), chat.view()))


def test_the_result_shows_how_each_score_adds_up():
    tokens = {"A": "dolls0 dolls0", "B": "fries2 fries3 +fries +fries burgers4 burgers3 +noodles"}
    assert result_of(Table(LAST, supply=[], tokens=tokens)).splitlines() == [
        "Bob wins!",
        "",
        "🔷 Bob — 20 points",
        "🍟 Fries: (2 + 3) + 2 tokens × 4 (ketchups) = 13",
        "🍜 Noodles: a bonus with no booty, 0",
        "🍔 Burger: 3 + 4 = 7",
        "",
        "🔴 Ann — 6 points",
        "🪆 Doll: 2 tokens × 3 (parrot) = 6",
        "🥫 Can: 0",
    ]


def test_a_large_tables_result_ranks_everyone_above_the_folded_sums():
    chat = Chat(Table(LAST, players=4, supply=[], tokens={"C": "fries2 fries3"}).state)
    above, folded = str(SCREENS.result(chat.scene(), chat.view())).split("<blockquote expandable>")
    assert shown(above).count(" points") == 4
    assert "Fries: 2 + 3 = 5" in folded


def test_the_result_tells_of_a_shared_win_a_forfeit_and_a_stop():
    assert result_of(Table(LAST, supply=[]), language="ru").startswith("Победу делят Ann, Bob!")
    assert "Ann — forfeit" in result_of(DECISIONS["last sailing"]().leave("A").time_out())
    released = Table(f"{LAST} \n fish A:weasel . . .", supply=[], edition=1)
    assert "Nobody wins" in result_of(released.leave("A").leave("B").time_out())
    assert "stopped" in result_of(Table().apply(Stop()))


@both_languages
def test_every_kind_of_event_is_retold_in_one_line_of_words(language):
    told = [told for seed in range(3) for step in random_game(5, seed) for told in step.events]
    told += Table().delegate("B").time_out().leave("A").come_back("A").apply(Stop()).told
    events = {each.event for each in told}
    assert {type(event) for event in events} == set(get_args(Event))
    for event in events:
        (line,) = SCREENS.retell(scene(5, language), event).splitlines()
        assert not any(sign in line for sign in SIGNS), line


@both_languages
def test_the_rules_link_to_every_page_that_a_word_opens(language):
    t, seen, waiting = texts(language), set(), {""}
    while waiting:
        seen.add(name := waiting.pop())
        page = SCREENS.rules(t, name, {})
        shown(page.text, limit=1024)
        waiting |= {target for row in page.links for _, target in row} - seen
    words = SCREENS.rules_words(t)
    assert seen == set(words.values())
    assert all(words[t.plain(f"pirats-species-{name}").lower()] == name for name in Species)
    assert SCREENS.rules(t, "chess", {}) is None


def test_the_rules_mention_a_tables_own_settings():
    text = SCREENS.rules(texts("en"), "", {"crews": "same", "abilities": "off"}).text
    assert "same four species" in text
    assert "Abilities are off" in text
    for page in ("", "weasel"):
        printed, narrow = (
            SCREENS.rules(texts("en"), page, options).text for options in ({}, {"weasel": "narrow"})
        )
        assert "only the weasel" in narrow or "move it again" in narrow
        assert printed != narrow == SCREENS.rules(texts("en"), page, {"edition": "2"}).text
        old_book = {"edition": "2", "by_the_book": "on"}
        assert printed == SCREENS.rules(texts("en"), page, old_book).text


@both_languages
def test_the_bot_finds_every_text_it_looks_up(language):
    keys = ["title", "pitch", "command", *(f"timer-{name}" for name in GAME.timers)]
    for option, values in {**GAME.options, **SCREENS.options}.items():
        keys += [f"option-{option}", *(f"option-{option}-{value}" for value in values)]
    keys += [f"feat-{feat}{part}" for feat in GAME.feats for part in ("", "-about")]
    assert all(texts(language).plain(f"pirats-{key}") for key in keys)


@both_languages
@pytest.mark.parametrize("key", ["rules-board", "notice-opening", "toast-drawn"])
def test_texts_call_the_hands_button_by_its_label(language, key):
    t = texts(language)
    assert t.plain("pirats-button-hand") in t.plain(f"pirats-{key}", order="")
