"""What each temper does, beside what `EVEN` does in the same position."""

from random import Random

import pytest

from engine.agents import Level, Temper, next_move
from engine.mafia.computer import choose
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Nominate,
    Ready,
    Report,
    Vote,
    Vouch,
)
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.scenario import HUMAN, Scenario, check
from tests.mafia.town import GAME


def table():
    return Scenario("bandit bandit judy")


def with_a_full_list():
    return table().play(0, Nominate(6)).play(1, Nominate(7)).play(2, Nominate(8))


def test_a_bold_player_opens_the_day():
    game, levels = table(), dict.fromkeys(range(10), Level.HARD)
    for seed in range(5):
        situation = GAME, choose, levels, game.state, game.history, Random(seed)
        assert next_move(*situation, tempers={4: Temper.BOLD}).seat == 4


def test_a_reserved_player_nominates_on_a_hunch_only_if_nobody_else_will():
    game = table()
    assert game.choices(4, temper=Temper.RESERVED) == {Ready()}
    for seat in range(9):
        game.play(seat, Ready())
    assert {type(move) for move in game.choices(4, temper=Temper.RESERVED)} == {Nominate}


def test_a_stubborn_player_returns_to_yesterdays_suspect():
    game = table().play(4, Accuse(6)).night({})
    assert game.choices(4, temper=Temper.STUBBORN) == {Nominate(6)} != game.choices(4)
    assert game.play(3, Nominate(6)).choices(4, temper=Temper.STUBBORN) == {Accuse(6)}


def test_an_agreeable_player_joins_an_accusation_and_adds_no_candidate():
    game = table().play(3, Nominate(6), Accuse(6))
    assert game.choices(4, temper=Temper.AGREEABLE) == {Accuse(6)}
    assert {type(move) for move in game.choices(4)} == {Nominate}


def test_a_touchy_player_accuses_its_accuser_back_and_nominates_them():
    game = table().play(HUMAN, Accuse(4))
    assert game.choices(4, temper=Temper.TOUCHY) == {Accuse(HUMAN, Ground.GRUDGE, answers=0)}
    assert game.choices(4) == {Defend(answers=0)}
    game = with_a_full_list().play(3, Accuse(4))
    assert game.choices(4, temper=Temper.TOUCHY) == {Nominate(3)} != game.choices(4)


def test_a_loyal_player_stands_up_for_a_friend():
    game = with_a_full_list().play(7, Vouch(4))
    assert game.choices(4, temper=Temper.LOYAL) == {Vouch(7)}
    assert Vouch(7) not in game.choices(4)


@pytest.mark.parametrize("temper", Temper)
def test_no_temper_outweighs_a_check(temper):
    game = table().play(4, Accuse(6), Vouch(1)).play(6, Accuse(4)).night({2: check(1)})
    game.play(2, Claim(Role.JUDY), Report(1, criminal=True), Nominate(1))
    for seat in (0, 1, 3):
        game.play(seat, Nominate(6))
    assert game.until(Stage.VOTE).choices(4, temper=temper) == {Vote(1)}


@pytest.mark.parametrize("temper", Temper)
def test_a_temper_is_the_same_in_a_citizen_and_a_bandit(temper):
    def choices(roles):
        game = Scenario(roles).play(3, Nominate(6), Accuse(6)).play(5, Accuse(4)).play(7, Vouch(4))
        unasked = game.choices(4, temper=temper)
        return unasked, game.play(HUMAN, Ask(4)).choices(4, temper=temper)

    assert choices("bandit bandit judy") == choices("bandit citizen judy citizen bandit")
