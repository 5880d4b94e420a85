import pytest

from engine.pirats.events import Flipped, Sailed
from engine.pirats.moves import Advance, Stay
from tests.pirats.table import Table, letters, refused


class TestRaccoon:
    def test_whoever_jumps_it_gives_its_owner_a_card_on_top_of_the_cost(self):
        table = Table("fish B:raccoon . . .", A="ff").go("rat", "fish", 2)
        assert (table.hand("A"), table.hand("B"), letters(table.board.spent)) == ("", "f", "f")

    def test_without_the_card_there_is_no_jump(self):
        with refused("too_few_cards", cost=2, toll=1, held=2):
            Table("fish B:raccoon . . .", A="ffc").go("rat", "fish", 3)

    def test_your_own_is_free(self):
        assert Table("fish A:raccoon . . .", A="ff").go("rat", "fish", 2).hand("A") == "f"

    def test_one_that_is_not_jumped_gets_nothing(self):
        table = Table("fish B:raccoon A:rat . . \n cat . C:raccoon . .", players=3, A="f", B="c")
        table.go("rat", "fish", 3).go("rat", "cat", 1)
        assert (table.hand("B"), table.hand("C")) == ("", "")

    def test_each_one_jumped_is_paid(self):
        table = Table("fish B:raccoon C:raccoon . .", players=3, A="fff").go("rat", "fish", 3)
        assert [table.hand(name) for name in "ABC"] == ["", "f", "f"]

    def test_it_is_paid_on_the_way_to_the_captains_seat(self):
        table = Table("fish . A:rat B:raccoon .", A="ff").go("rat", "fish", "captain")
        assert (table.hand("A"), table.hand("B")) == ("", "f")

    def test_it_is_paid_by_a_captain_from_shore(self):
        table = Table("fish B:raccoon B:rat B:toad .", A="ffff").go("rat", "fish", "captain")
        assert (table.hand("A"), table.hand("B")) == ("", "f")


class TestCockroach:
    def test_it_pays_one_card_less(self):
        assert Table(A="ff").go("cockroach", "fish", 3).hand("A") == ""

    def test_one_step_is_free(self):
        assert Table().go("cockroach", "fish", 1).ship("fish") == "A:cockroach . . ."

    def test_it_becomes_captain_for_nothing_from_aboard(self):
        table = Table("fish . . A:cockroach .").go("cockroach", "fish", "captain")
        assert table.ship("fish") == ". . . A:cockroach"

    def test_it_becomes_captain_for_two_from_shore(self):
        table = Table("fish B:snail B:rat B:toad .", A="fff").go("cockroach", "fish", "captain")
        assert table.hand("A") == "f"

    def test_it_pays_two_raccoons_in_full(self):
        drawing = "fish B:raccoon C:raccoon . ."
        table = Table(drawing, players=3, A="ff").go("cockroach", "fish", 3)
        assert [table.hand(name) for name in "ABC"] == ["", "f", "f"]
        with refused("too_few_cards", cost=0, toll=2, held=1):
            Table(drawing, players=3, A="f").go("cockroach", "fish", 3)


class TestWeasel:
    def test_it_may_move_again_paying_again_but_not_a_third_time(self):
        table = Table(A="fff").go("weasel", "fish", 1).go("weasel", "fish", 2)
        assert (table.ship("fish"), table.hand("A")) == (". A:weasel . .", "f")
        assert table.asked == "B action"

    def test_it_goes_from_shore_to_captain_in_one_turn_and_does_not_sail_in_it(self):
        table = Table(A="ffff").go("weasel", "fish", 3).go("weasel", "fish", "captain")
        assert (table.ship("fish"), table.asked) == (". . . A:weasel", "B action")
        assert not table.events(Sailed)

    def test_promoted_by_its_first_action_the_narrow_weasel_can_only_draw_or_pass(self):
        table = Table("fish . . A:weasel .", A="ff", by_the_book=False)
        table.go("weasel", "fish", "captain")
        assert table.asked == "A second_action"
        assert not any(isinstance(move, Advance) for move in table.moves())
        assert table.draw().asked == "B action"

    @pytest.mark.parametrize(("source", "hand"), [(None, "bb"), ("fc", "fc")])
    def test_its_second_action_may_be_a_draw(self, source, hand):
        assert Table(A="f").go("weasel", "fish", 1).draw(source).hand("A") == hand

    def test_that_draw_is_held_to_the_hand_limit(self):
        assert Table(A="ffffff").go("weasel", "fish", 1).draw().asked == "A discard"

    def test_its_second_action_is_optional(self):
        assert Table(A="ff").go("weasel", "fish", 1).decline().asked == "B action"

    def test_its_second_action_is_offered_even_to_an_empty_hand(self):
        assert Table(A="f").go("weasel", "fish", 1).asked == "A second_action"

    def test_the_narrow_second_action_moves_no_other_figure(self):
        with refused("weasel_only"):
            Table(A="ff", by_the_book=False).go("weasel", "fish", 1).go("rat", "fish", 2)

    def test_a_draw_gives_no_second_action(self):
        assert Table("fish A:weasel . . .").draw().asked == "B action"


class TestRat:
    def test_it_may_take_two_booty_from_a_crew_seat(self):
        table = Table("fish B:rat . . A:snail").take("fries1", "noodles2", "burgers3")
        assert (table.tokens("B"), table.ship("fish")) == ("noodles2 burgers3", ". . . .")

    def test_the_second_token_is_optional(self):
        table = Table("fish . . B:snail A:rat").take("fries1").decline()
        assert (table.tokens("A"), table.asked) == ("fries1 +fries", "B booty")

    def test_it_takes_one_when_one_is_left(self):
        table = Table("fish . B:rat B:snail A:snail").take("fries1", "noodles2")
        assert (table.tokens("B"), table.asked) == ("noodles2 burgers3", "B action")

    def test_as_captain_of_a_full_crew_it_takes_two_and_the_bonus(self):
        table = Table("fish C:snail C:weasel B:snail A:rat", players=3)
        table.take("burgers3", "noodles2")
        assert [table.tokens(name) for name in "ABC"] == ["burgers3 noodles2 +fries", "fries1", ""]
        assert table.ship("fish") == ". C:snail C:weasel ."


class TestToad:
    def test_it_may_keep_its_seat_instead_of_taking_booty(self):
        table = Table("fish . B:toad . A:snail").take("fries1").stay()
        assert (table.ship("fish"), table.tokens("B")) == (". B:toad . .", "")

    def test_it_may_take_booty_like_any_other(self):
        table = Table("fish . B:toad . A:snail").take("fries1", "burgers3")
        assert (table.ship("fish"), table.tokens("B")) == (". . . .", "burgers3")

    def test_it_is_asked_even_about_the_last_token(self):
        assert Table("fish . . B:toad A:rat").take("fries1", "noodles2").asked == "B booty"

    def test_it_cannot_stay_as_captain(self):
        with refused("not_now"):
            Table("fish . . . A:toad").stay()

    def test_with_nothing_left_it_moves_forward_like_any_other(self):
        table = Table("fish . B:toad B:snail A:rat").take("fries1", "noodles2")
        assert table.ship("fish") == ". . B:toad ."

    def test_the_booty_it_leaves_goes_to_those_behind(self):
        table = Table("fish . C:snail B:toad A:rat", players=3).take("fries1", "noodles2").stay()
        assert table.tokens("C") == "burgers3"

    def test_a_figure_with_no_booty_moves_up_behind_it(self):
        table = Table("fish C:snail C:weasel B:toad A:rat", players=3)
        table.take("fries1", "noodles2").stay()
        assert table.ship("fish") == ". C:snail B:toad ."


class TestSnail:
    def test_another_ships_card_is_shown_and_discarded_and_it_stops(self):
        table = Table(A="f", deck="cf").go("snail", "fish", 1)
        assert (table.ship("fish"), letters(table.board.spent)) == ("A:snail . . .", "fc")
        assert len(table.events(Flipped)) == 1

    def test_its_ships_card_moves_it_one_seat_for_free(self):
        table = Table(A="ff", deck="fc").go("snail", "fish", 1)
        assert (table.ship("fish"), table.hand("A")) == (". A:snail . .", "f")

    def test_it_repeats_as_far_as_seat_three(self):
        table = Table(A="f", deck="ffff").go("snail", "fish", 1)
        assert (table.ship("fish"), len(table.state.deck)) == (". . A:snail .", 2)

    @pytest.mark.parametrize(
        ("drawing", "berth"), [("fish . . . .", 3), ("fish . . A:snail .", "captain")]
    )
    def test_no_card_is_turned_on_seat_three_or_as_captain(self, drawing, berth):
        assert len(Table(drawing, A="fff", deck="ff").go("snail", "fish", berth).state.deck) == 2

    def test_it_swaps_with_a_raccoon_and_pays_nothing(self):
        table = Table("fish . B:raccoon . .", A="ff", deck="fc").go("snail", "fish", 1)
        assert table.ship("fish") == "B:raccoon A:snail . ."
        assert (table.hand("A"), table.hand("B")) == ("f", "")

    def test_its_paid_move_jumps_and_never_swaps(self):
        table = Table("fish A:snail B:raccoon . .", A="ff").go("snail", "fish", 3)
        assert (table.ship("fish"), table.hand("B")) == (". B:raccoon A:snail .", "f")

    def test_a_snail_that_is_swapped_back_turns_no_card(self):
        table = Table("fish . . B:snail .", A="ff", deck="fff").go("snail", "fish", 2)
        assert (table.ship("fish"), len(table.state.deck)) == (". B:snail A:snail .", 2)

    def test_moving_up_after_a_sailing_turns_no_card(self):
        table = Table("fish B:snail . B:weasel A:rat", deck="ff").take("fries1", "noodles2")
        assert (table.ship("fish"), len(table.state.deck)) == (". B:snail . .", 2)

    def test_with_the_deck_empty_it_turns_up_a_discard(self):
        assert Table(A="f", deck="").go("snail", "fish", 1).ship("fish") == ". . A:snail ."


class TestAbilitiesOff:
    def test_the_raccoon_takes_no_toll_and_the_cockroach_pays_in_full(self):
        table = Table("fish B:raccoon . . .", A="ff", abilities=False).go("cockroach", "fish", 2)
        assert (table.hand("A"), table.hand("B")) == ("f", "")

    def test_the_weasel_acts_once(self):
        assert Table(A="ff", abilities=False).go("weasel", "fish", 1).asked == "B action"

    def test_the_snail_stays_put(self):
        table = Table(A="f", deck="ff", abilities=False).go("snail", "fish", 1)
        assert table.ship("fish") == "A:snail . . ."

    def test_the_rat_takes_one_and_the_toad_must_take(self):
        table = Table("fish . . B:toad A:rat", abilities=False).take("fries1")
        assert table.asked == "B booty"
        assert Stay() not in table.moves()


def test_by_the_book_the_second_action_may_move_any_figure_and_there_is_no_third():
    for species, ship in (("rat", "cat"), ("weasel", "fish")):
        table = Table(A="ffcc").go("weasel", "fish", 1).go(species, ship, 2)
        assert (f"A:{species}" in table.ship(ship), table.asked) == (True, "B action")


def test_by_the_book_two_captains_sail_in_two_turns():
    table = Table("cat . . A:weasel . \n fish . . A:snail .", A="fc")
    table.go("weasel", "cat", "captain").go("snail", "fish", "captain").draw().take("fries1")
    assert (table.ship("fish"), table.ship("cat")) == (". . . .", ". . . A:weasel")
    assert table.draw().take("fries1").ship("cat") == ". . . ."
