import pytest

from engine.game import PUBLIC, Outcome, Stop
from engine.pirats.events import FinaleBegan, Sailed
from engine.pirats.moves import DrawDeck
from engine.pirats.pieces import Ship
from engine.pirats.scoring import feats, score
from engine.pirats.state import with_player
from tests.pirats.table import GAME, Table, owner, refused

LAST = "cat . . . A:snail | cans0 cans0 cans0 +dolls | -"
"""A position in which A sails at once for the cat's last treasure, which is worth nothing."""


def last_sailing(others="", **position):
    return Table(f"{LAST}\n{others}", supply=[], **position)


def test_the_game_ends_when_a_ship_has_sailed_and_has_no_group_left():
    table = last_sailing()
    assert table.events(FinaleBegan) == [FinaleBegan(Ship.CAT)]
    assert table.outcome.results


def test_each_other_ship_with_anyone_aboard_sails_once_fish_before_bird():
    table = last_sailing("bird . . . B:snail \n fish B:weasel . . .").take("fries1", "burgers3")
    assert [event.ship for event in table.events(Sailed)] == [Ship.CAT, Ship.FISH, Ship.BIRD]
    assert table.outcome.results[1].score == 6


def test_an_empty_ship_does_not_sail():
    assert len(last_sailing().events(Sailed)) == 1


def test_those_left_on_the_exhausted_ship_do_not_sail_again():
    drawing = "cat B:snail B:weasel B:raccoon A:snail | cans0 cans0 cans0 +dolls | -"
    table = Table(drawing, supply=[])
    assert (table.ship("cat"), len(table.events(Sailed))) == (". B:snail . .", 1)
    assert table.outcome.results


def test_without_a_captain_nobody_gets_the_bonus():
    assert last_sailing("fish . . B:snail .").take("burgers3").tokens("B") == "burgers3"


def test_toads_do_not_stay_in_the_last_sailings():
    with refused("not_now"):
        last_sailing("fish . . B:toad .").stay()


def test_five_rounds_of_nothing_but_draws_end_the_game():
    table = Table("fish B:snail . . .")
    for _ in range(9):
        table.idle_turn()
    assert table.asked == "B action"
    table.draw().discard("bb")
    assert table.events(FinaleBegan) == [FinaleBegan(None)]
    assert table.take("burgers3").outcome.results[1].won


def test_a_move_starts_the_count_of_rounds_again():
    table = Table()
    for _ in range(9):
        table.idle_turn()
    table.go("rat", "bird", 1)
    for _ in range(9):
        table.idle_turn()
    assert not table.events(FinaleBegan)


def test_a_stopped_game_has_no_result_and_takes_no_moves():
    table = Table().apply(Stop())
    assert table.outcome == Outcome()
    with refused("game_over"):
        table.play(DrawDeck(), by="A")


@pytest.mark.parametrize(
    ("tokens", "points"),
    [
        pytest.param("noodles2 burgers5", 7, id="booty is worth its number"),
        pytest.param("fries2 fries3 +fries", 9, id="a bonus adds to each token of its colour"),
        pytest.param("burgers3 +fries", 3, id="and to no other"),
        pytest.param("+cans +dolls", 0, id="a bonus alone is worth nothing"),
        pytest.param("cans0 cans0", 0, id="cans need an opener"),
        pytest.param("cans0 cans0 +cans +cans", 16, id="bonuses of one colour add up"),
        pytest.param("dolls0 +dolls noodles2 +noodles burgers3 +burgers", 10, id="the rest"),
    ],
)
def test_score(tokens, points):
    assert score(owner(tokens)) == points


def test_most_points_wins():
    results = last_sailing(tokens={"A": "fries1", "B": "fries2"}).outcome.results
    assert [(result.won, result.score) for result in results] == [(False, 1), (True, 2)]


def test_equal_top_scores_share_the_win():
    results = last_sailing(players=3, tokens={"A": "fries2", "C": "noodles2"}).outcome.results
    assert [result.won for result in results] == [True, False, True]


def test_a_view_names_winners_only_once_the_game_is_scored():
    def winners(table):
        return GAME.view(table.state, PUBLIC).winners

    tokens = {"B": "fries2"}
    assert winners(last_sailing(tokens=tokens)) == [1]
    assert winners(Table(tokens=tokens)) == winners(Table(tokens=tokens).apply(Stop())) == []


class TestFeats:
    def test_boarder_becomes_captain_straight_from_shore(self):
        table = Table("fish B:snail B:toad B:rat .", A="fff").go("rat", "fish", "captain")
        assert feats(table.player("A")) == ("boarder",)
        table = Table("fish . . A:rat .", A="f").go("rat", "fish", "captain")
        assert feats(table.player("A")) == ()

    def test_family_sails_with_three_figures_on_one_ship(self):
        assert feats(Table("fish B:snail B:toad B:rat A:rat").player("B")) == ("family",)
        assert feats(Table("fish A:snail B:toad B:rat A:rat").player("B")) == ()

    @pytest.mark.parametrize(
        ("berth", "deck", "earned"), [(1, "ff", ("racer",)), (1, "fc", ()), (2, "ff", ())]
    )
    def test_racer_slides_twice_in_one_move(self, berth, deck, earned):
        assert feats(Table(A="ff", deck=deck).go("snail", "fish", berth).player("A")) == earned

    def test_taxman_is_paid_three_times(self):
        table = Table("fish B:raccoon . . .", A="ff")
        table.state = with_player(table.state, 1, tolls=2)
        assert feats(table.player("B")) == ()
        assert feats(table.go("rat", "fish", 2).player("B")) == ("taxman",)

    def test_gourmet_scores_in_all_five_colours(self):
        tokens = "fries1 noodles2 burgers3 dolls0 +dolls cans0"
        assert feats(owner(tokens)) == ()
        assert feats(owner(f"{tokens} +cans")) == ("gourmet",)

    def test_cannery_scores_twenty_for_cans(self):
        assert feats(owner("cans0 " * 4 + "+cans")) == ()
        assert feats(owner("cans0 " * 5 + "+cans")) == ("cannery",)

    def test_they_come_with_the_result(self):
        table = last_sailing(tokens={"B": "cans0 " * 5 + "+cans"})
        assert [result.feats for result in table.outcome.results] == [(), ("cannery",)]
