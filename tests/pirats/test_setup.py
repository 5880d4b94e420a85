import pytest

from engine.game import Setup
from engine.pirats.pieces import ALL_BONUSES, ALL_BOOTY, ALL_CARDS, Colour
from tests.pirats.table import GAME


def dealt(players=4, seed=1, **options):
    return GAME.start(Setup(players, seed, options=options)).state


def test_the_box_holds_54_cards_42_booty_and_14_bonuses_in_five_colours():
    assert ALL_CARDS == (18, 18, 18)
    assert (len(ALL_BOOTY), len(ALL_BONUSES)) == (42, 14)
    assert {booty.colour for booty in ALL_BOOTY} == set(ALL_BONUSES) == set(Colour)


@pytest.mark.parametrize("players", [1, 6])
def test_the_game_is_for_two_to_five(players):
    with pytest.raises(ValueError, match="not for"):
        dealt(players)


def test_two_groups_of_three_booty_and_a_bonus_lie_before_each_empty_ship():
    state = dealt()
    for pier in state.board.piers:
        assert pier.berths == (None,) * 4
        for group in (pier.near, pier.far):
            assert len(group.booty) == 3
            assert group.bonus is not None
    assert len(state.supply) == 8


def test_four_cards_lie_in_the_market():
    assert sum(dealt().board.market) == 4


def test_the_first_two_players_get_three_cards_and_the_others_four():
    state = dealt(5)
    assert [sum(state.hands[seat]) for seat in state.board.order] == [3, 3, 4, 4, 4]


def test_turn_order_is_random_and_its_first_player_begins():
    boards = [dealt(seed=seed).board for seed in range(30)]
    assert {board.order[0] for board in boards} == {0, 1, 2, 3}
    assert all(board.ask.seat == board.order[0] for board in boards)


def test_each_player_draws_their_own_four_species():
    crews = [player.crew for player in dealt(5).board.players]
    assert all(len(set(crew)) == 4 for crew in crews)
    assert len(set(crews)) > 1


def test_a_setting_gives_everyone_the_same_four():
    assert len({player.crew for player in dealt(5, crews="same").board.players}) == 1


def test_a_setting_turns_abilities_off():
    assert dealt().board.abilities
    assert not dealt(abilities="off").board.abilities


def test_the_seed_decides_the_deal():
    assert dealt(seed=7) == dealt(seed=7) != dealt(seed=8)


@pytest.mark.parametrize(
    ("edition", "options", "printed"),
    [
        (GAME.edition, {}, True),
        (GAME.edition, {"weasel": "narrow"}, False),
        (1, {"weasel": "printed"}, False),
        (2, {"by_the_book": "off"}, False),
        (2, {"by_the_book": "on"}, True),
    ],
)
def test_the_printed_weasel_is_the_default_from_edition_3(edition, options, printed):
    state = GAME.start(Setup(3, 1, options=options, edition=edition)).state
    assert state.board.by_the_book is printed
