import pytest

from bot.telegram.messages import Button
from engine.game import Refusal, Standing
from engine.pirats.moves import Reason
from engine.pirats.pieces import Ship
from tests.pirats.chat import SCREENS, Chat, answer, scene
from tests.pirats.decisions import DECISIONS
from tests.pirats.table import GAME, Table, cards

RAT, HAND = "🐀 Rat", "My hand"
NOODLES, BURGER = "🍜 Noodles (2): +2 points", "🍔 Burger (3): +3 points"
AUTO_ON = "Turn auto-pick on"


def chat_at(*drawing, **position):
    return Chat(Table(*drawing, **position).state)


def test_the_keyboard_is_the_board():
    assert chat_at("cat B:toad . A:rat .", market="ffcc").labels[1:] == [
        ["🐟1", "🐟2", "🐟3", "🐟👑", "+🐟"],
        ["🔷🐸", "🐱2", "🔴🐀", "🐱👑", "+🐱"],
        ["🐦1", "🐦2", "🐦3", "🐦👑", "—"],
        ["Deck", HAND, "Species", "Scoring"],
    ]


@pytest.mark.parametrize("step", DECISIONS)
def test_no_decision_takes_more_than_five_rows_of_keys(step):
    assert len(Chat(DECISIONS[step]().state).labels) <= 5


def test_a_figure_then_a_seat_names_the_move_and_a_second_tap_makes_it():
    table = Table("fish B:raccoon . . .", A="fff")
    chat = Chat(table.state)
    assert chat.tap(RAT) == "🐀 Rat can reach seats 2, 3 of the Fish. Tap a seat."
    assert chat.tap("🐟3").startswith(
        "🐀 Rat goes to seat 3 of the Fish: 2 cards of the Fish and 1 for the raccoon."
    )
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
    assert "the captain’s seat of the Fish: 1 card" in chat.tap("🔴🐀", "🐟👑")


def test_a_tap_that_does_not_work_says_why_in_numbers_and_keeps_the_figure():
    chat = chat_at("fish B:raccoon . . .", A="ff")
    assert (
        chat.tap(RAT, "🐟3") == "That needs 2 cards of the Fish and 1 for the raccoon; you have 2."
    )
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
        (["+🐟", "+🐱", "+🐟"], ""),
        (["+🐟", "+🐱", "+🐦", "+🐱", "+🐱"], "cb"),
        (["+🐦", "+🐱", "+🐦", "+🐦", "+🐦"], "bb"),
        (["+🐦", "+🐦", "+🐦"], "bb"),
        (["+🐟", "+🐟", "+🐟"], ""),
    ],
)
def test_two_market_cards_are_picked_then_confirmed(taps, hand):
    chat = chat_at(market="fcbb")
    chat.tap(*taps)
    assert chat.state.hands[0] == cards(hand)


def test_the_market_buttons_of_the_first_release_still_work():
    chat = chat_at(market="fcbb")
    for slot in (1, 3, 3):
        chat.press(Button("", f"g:table:phase:card-{slot}"), 0)
    assert chat.state.hands[0] == cards("cb")


def test_a_discard_is_chosen_in_toasts_that_only_its_maker_sees():
    chat = Chat(Table(A="fffffc").draw().state)
    before = chat.panel
    assert "Pick 1 more" in chat.tap("−🐱 Cat", "Discard")
    assert chat.tap("−🐱 Cat") == "No more cards of the Cat to spare: you have 1."
    assert "Pick 2 cards" in chat.tap("Start over")
    assert "Discard 1 Fish and 1 Bird and keep 4 Fish, 1 Cat and 1 Bird?" in chat.tap(
        "−🐟 Fish", "−🐦 Bird"
    )
    assert chat.panel == before
    chat.tap("Discard")
    assert chat.state.hands[0] == cards("ffffcb")


def test_the_group_sees_the_same_whatever_is_discarded():
    panels = [Chat(Table(A="ffffc").draw().discard(card).state).panel for card in "fcb"]
    assert panels[0] == panels[1] == panels[2]


@pytest.mark.parametrize(
    ("step", "labels"),
    [
        ("narrow second action", ["🦦 To seat 2", "+🐟", "+🐱", "+🐦", "End the turn"]),
        ("discard", ["−🐟 Fish", "−🐱 Cat", "−🐦 Bird", "Start over", "Discard", AUTO_ON]),
        ("toad", [NOODLES, BURGER, "Stay aboard", AUTO_ON]),
        ("rat's second token", [NOODLES, BURGER, "One is enough", AUTO_ON]),
    ],
)
def test_each_smaller_decision_has_its_own_keyboard(step, labels):
    assert [label for row in Chat(DECISIONS[step]().state).labels[:-1] for label in row] == labels


def test_booty_is_priced_with_its_takers_bonuses_and_can_be_changed_until_confirmed():
    chat, fries = chat_at("fish . . . A:snail"), "🍟 Fries (1): +3 points"
    assert chat.tap(BURGER, fries) == "Take fries (1) for 3 points? Tap again to confirm."
    assert not chat.events
    chat.tap(fries)
    assert "Ann’s snail takes fries (1)" in chat.text


@pytest.mark.parametrize(
    ("step", "label"),
    [
        ("toad", "Stay aboard"),
        ("rat's second token", "One is enough"),
        ("second action", "Pass"),
    ],
)
def test_declining_is_confirmed_too(step, label):
    chat = Chat(DECISIONS[step]().state)
    assert chat.tap(label).endswith("Tap again to confirm.")
    assert not chat.events
    assert (chat.tap(label), bool(chat.events)) == ("Done!", True)


def test_auto_pick_is_confirmed_and_only_its_owner_turns_it_off():
    chat = Chat(DECISIONS["toad"]().state)
    chat.tap(AUTO_ON)
    assert GAME.phase(chat.state).computers == ()
    chat.tap(AUTO_ON)
    chat.tap("Turn auto-pick off", by="B")
    assert GAME.phase(chat.state).computers == (0,)
    chat.tap("Turn auto-pick off")
    assert GAME.phase(chat.state).computers == ()
    assert not any("off" in button.text for button in chat.buttons)


def test_the_narrow_weasel_needs_no_picking_for_its_second_action():
    chat = Chat(DECISIONS["narrow second action"]().state)
    chat.tap("🦦 To seat 2", "🦦 To seat 2")
    assert chat.state == DECISIONS["narrow second action"]().go("weasel", "fish", 2).state


def test_by_the_book_any_figure_is_picked_for_the_second_action():
    table = Table(A="fc").go("weasel", "fish", 1)
    chat = Chat(table.state)
    chat.tap(RAT, "🐱1", "🐱1")
    assert chat.state == table.go("rat", "cat", 1).state


def test_a_tap_out_of_turn_says_whose_turn_it_is():
    assert chat_at(B="cc").tap("Deck", by="B") == "🔴 Ann is to play. Your cards: 2 Cats."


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
    chat = chat_at("cat . . A:rat .", A="f", B="cc")
    assert chat.tap(HAND).splitlines() == [
        "Your cards: 1 Fish.",
        "",
        "Raccoon, weasel, toad, snail can reach seat 1 of the Fish.",
        "Cockroach can reach seats 1, 2 of the Fish; seat 1 of the Cat; seat 1 of the Bird.",
    ]
    assert chat.tap(HAND, by="B") == "Your cards: 2 Cats."
    assert "no cards" in chat.tap(HAND, by=None)


def test_a_hand_with_too_many_moves_for_an_alert_names_the_figures_that_have_one():
    chat = chat_at("fish . A:rat . . \n cat A:toad . . .", A="ffccbb")
    assert "That can move the raccoon, weasel, snail, cockroach, rat and toad." in chat.tap(HAND)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_refusal_has_words_of_its_own(language):
    facts = {"ship": Ship.CAT, "cost": 3, "toll": 2, "held": 1, "berth": 2, "count": 2}
    words = {answer(SCREENS.refusal(scene(2, language), Refusal(why, **facts))) for why in Reason}
    assert len(words) == len(Reason)
