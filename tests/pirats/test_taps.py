import pytest

from igroteka.engine.game import Refusal, Standing
from igroteka.engine.pirats.moves import Reason
from igroteka.engine.pirats.pieces import Ship
from tests.pirats.chat import SCREENS, Chat, answer, scene
from tests.pirats.steps import STEPS
from tests.pirats.table import GAME, Table, cards

RAT, HAND = "🐀 Rat", "🃏 My hand"


def chat_at(*drawing, **position):
    return Chat(Table(*drawing, **position).state)


def test_the_keyboard_is_the_board():
    assert chat_at("cat B:toad . A:rat .").labels[1:] == [
        ["🐟1", "🐟2", "🐟3", "🐟👑"],
        ["🔷🐸", "🐱2", "🔴🐀", "🐱👑"],
        ["🐦1", "🐦2", "🐦3", "🐦👑"],
        ["+🐟", "+🐱", "+🐦", "+🐦", "Deck"],
        [HAND, "🐾 Species", "💰 Scoring"],
    ]


def test_a_figure_then_a_seat_names_the_move_and_a_second_tap_makes_it():
    table = Table("fish B:raccoon . . .", A="fff")
    chat = Chat(table.state)
    assert chat.tap(RAT).endswith("Within reach: 🐟2·3")
    assert chat.tap("🐟3").startswith("🐀 Rat → 🐟3: 2 🐟 and 1 for the raccoon.")
    assert chat.state is table.state
    chat.tap("🐟3")
    assert chat.state == table.go("rat", "fish", 3).state


def test_a_half_made_choice_can_be_changed():
    table = Table(A="fff")
    chat = Chat(table.state)
    chat.tap(RAT, "🐟3", "Deck", "+🐱", RAT, "🐟3", "🐸 Toad", "🐟3", "🐟1")
    assert chat.state is table.state
    chat.tap("🐟1")
    assert chat.state == table.go("toad", "fish", 1).state


def test_a_figure_aboard_can_be_picked_where_it_sits():
    chat = chat_at("fish . . A:rat .", A="f")
    assert "becomes captain 🐟👑: 1 🐟" in chat.tap("🔴🐀", "🐟👑")


def test_a_tap_that_does_not_work_says_why_in_numbers_and_keeps_the_figure():
    chat = chat_at("fish B:raccoon . . .", A="ff")
    assert chat.tap(RAT, "🐟3") == "That needs 2 🐟 and 1 for the raccoon; you have 2."
    assert "Tap again" in chat.tap("🐟2")


def test_a_seat_tapped_first_asks_for_a_figure():
    assert "First tap one of your figures" in chat_at().tap("🐟1")


def test_a_rivals_figure_says_whose_it_is_and_what_it_does():
    assert chat_at("fish B:rat . . .").tap("🔷🐀") == "🔷 Bob: 🐀 Rat — may take two booty tokens"


def test_the_deck_takes_two_taps():
    chat = chat_at(deck="fc")
    chat.tap("Deck")
    assert chat.state.hands[0] == cards("")
    chat.tap("Deck")
    assert chat.state.hands[0] == cards("fc")


@pytest.mark.parametrize(
    ("taps", "hand"),
    [
        (["+🐟", "+🐱", "+🐱"], "fc"),
        (["+🐟", "+🐱", "+🐟"], "fc"),
        (["+🐟", "+🐱", "+🐦", "+🐦"], "cb"),
        (["+🐦", "+🐦", "+🐦"], "bb"),
        (["+🐟", "+🐟", "+🐟"], ""),
    ],
)
def test_two_market_cards_are_picked_then_confirmed(taps, hand):
    chat = chat_at(market="fcbb")
    chat.tap(*taps)
    assert chat.state.hands[0] == cards(hand)


def test_a_discard_is_chosen_in_toasts_that_only_its_maker_sees():
    chat = Chat(Table(A="fffffc").draw().state)
    before = chat.panel
    assert "Pick 1 more" in chat.tap("−🐱", "Discard")
    assert chat.tap("−🐱") == "No 🐱 to spare: you have 1."
    assert "Pick 2 cards" in chat.tap("Start over")
    assert "Discard 🐟🐦 and keep 🐟×4  🐱×1  🐦×1?" in chat.tap("−🐟", "−🐦")
    assert chat.panel == before
    chat.tap("Discard")
    assert chat.state.hands[0] == cards("ffffcb")


def test_the_group_sees_the_same_whatever_is_discarded():
    panels = [Chat(Table(A="ffffc").draw().discard(card).state).panel for card in "fcb"]
    assert panels[0] == panels[1] == panels[2]


@pytest.mark.parametrize(
    ("step", "labels"),
    [
        (
            "second action",
            ["🦦 → 🐟2", "🦦 → 🐟3", "+🐟", "+🐱", "+🐦", "+🐦", "Deck", "End the turn"],
        ),
        ("discard", ["−🐟", "−🐱", "−🐦", "Start over", "Discard"]),
        ("toad", ["🍜2 Noodles: +2 points", "🍔3 Burger: +3 points", "🐸 Stay aboard"]),
        (
            "rat's second token",
            ["🍜2 Noodles: +2 points", "🍔3 Burger: +3 points", "One is enough"],
        ),
    ],
)
def test_each_smaller_decision_has_its_own_keyboard(step, labels):
    assert [label for row in Chat(STEPS[step]().state).labels[:-1] for label in row] == labels


def test_booty_is_priced_with_its_takers_bonuses():
    chat = chat_at("fish . . . A:snail")
    chat.tap("🍟1 Fries: +3 points")
    assert "Ann: 🐌 takes 🍟1" in chat.text


def test_the_weasel_needs_no_picking_for_its_second_action():
    chat = Chat(STEPS["second action"]().state)
    chat.tap("🦦 → 🐟2", "🦦 → 🐟2")
    assert chat.state == STEPS["second action"]().go("weasel", "fish", 2).state


def test_a_tap_out_of_turn_says_whose_turn_it_is():
    assert chat_at(B="cc").tap("Deck", by="B") == "🔴 Ann is to play. Your cards: 🐟×0  🐱×2  🐦×0"


@pytest.mark.parametrize("label", ["Deck", "Take my seat back"])
def test_a_tap_by_an_absent_player_takes_the_seat_back(label):
    chat = Chat(Table().leave("B").state)
    assert chat.tap("Take my seat back") == "You are in the game already."
    assert "Welcome back" in chat.tap(label, by="B")
    assert GAME.standing(chat.state, 1) is Standing.PLAYING


@pytest.mark.parametrize("action", ["", "seat-9-9", "card-7", "figure-fox", "take-0-1", "drop-0"])
def test_an_action_that_no_button_has_is_unknown(action):
    chat = chat_at()
    assert SCREENS.tap(chat.scene(0), chat.view(0), action, "") is None
    assert SCREENS.explain(chat.scene(0), chat.view(0), action) is None


def test_my_hand_shows_the_tappers_cards_and_on_their_turn_what_they_buy():
    chat = chat_at("fish . . A:rat .", A="f", B="cc")
    mine = chat.tap(HAND).splitlines()
    assert mine[0] == "Your cards: 🐟×1  🐱×0  🐦×0"
    assert {"🐀 → 🐟👑", "🪳 → 🐟1·2 🐱1 🐦1"} < set(mine)
    assert chat.tap(HAND, by="B") == "Your cards: 🐟×0  🐱×2  🐦×0"
    assert "no cards" in chat.tap(HAND, by=None)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_refusal_has_words_of_its_own(language):
    facts = {"ship": Ship.CAT, "cost": 3, "toll": 2, "held": 1, "berth": 2, "count": 2}
    words = {answer(SCREENS.refusal(scene(2, language), Refusal(why, **facts))) for why in Reason}
    assert len(words) == len(Reason)
