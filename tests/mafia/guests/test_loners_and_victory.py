"""The Tiger, the Peacock, and who wins when there are more than two sides."""

import pytest

from engine.game import Stop
from engine.mafia.events import NickUnmasked
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from engine.mafia.victory import ending_with
from tests.mafia.town import day_with, night_with, refused


def ending(roles):
    return ending_with([*map(Role, roles.split())])


def test_it_is_a_draw_if_nobody_is_left():
    t = night_with("tiger bandit", citizens=1)
    for player in t.everyone:
        player.leaves()
    assert t.view.ending == "draw" and not t.view.winners


@pytest.mark.parametrize("other", ["", "citizen", "judy", "bandit", "peacock"])
def test_the_tiger_wins_with_at_most_one_other(other):
    assert ending(f"tiger {other}") == "tiger"


@pytest.mark.parametrize("left", ["citizen", "chameleon nick", "citizen peacock", "peacock"])
def test_the_town_wins_when_the_criminals_and_the_tiger_are_all_out(left):
    assert ending(left) == "town"


@pytest.mark.parametrize("left", ["citizen citizen", "bandit bandit", "bandit snake crow citizen"])
def test_no_other_side_wins_while_the_tiger_is_in(left):
    assert ending(f"tiger {left}") is None


def test_with_the_tiger_out_the_criminals_win_when_they_are_as_many_as_the_rest():
    assert ending("snake crow citizen judy") == "criminals"
    assert ending("snake crow citizen judy chameleon") is None


def test_the_peacock_counts_among_the_rest():
    assert ending("bandit citizen peacock") is None
    assert ending("bandit peacock") == "criminals"


def test_the_town_cannot_win_one_against_the_tiger_and_a_bandit_by_voting():
    for out, winner in (("tiger", "criminals"), ("bandit", "tiger")):
        t = day_with("tiger bandit", citizens=1)
        t.votes_out(getattr(t, out))
        assert t.view.ending == winner


def test_the_tiger_expels_one_other_player_each_night_and_wins_alone():
    t = night_with("tiger bandit", citizens=2)
    with refused(Reason.YOURSELF):
        t.tiger.expels(t.tiger)
    t.tiger.expels(t.bandit)
    t.nightfall()
    t.tiger.expels(t.ann)
    t.dawn()
    assert t.view.winners == (t.tiger,) and t.tiger.result.team == "tiger"


def test_the_tiger_loses_once_he_is_out():
    t = day_with("tiger bandit")
    t.votes_out(t.tiger)
    t.dawn()
    t.votes_out(t.bandit)
    assert t.ann.result.won and not t.tiger.result.won


def test_the_tiger_is_no_member_of_the_den_and_earns_it_no_second_pick():
    t = night_with("tiger nick bandit bandit2")
    assert not t.tiger.view.me.den and not t.tiger.voice.channel
    t.tiger.expels(t.nick)
    t.deadline()
    assert t.gone == [t.nick] and not t.bandit.heard(NickUnmasked)


@pytest.mark.parametrize(
    "pair", ["tiger peacock", "tiger bandit", "tiger ann", "peacock bandit", "peacock ann"]
)
def test_for_flash_the_tiger_and_the_peacock_are_each_on_a_team_of_one(pair):
    t = night_with("flash tiger peacock bandit")
    t.flash.compares(*(getattr(t, name) for name in pair.split()))
    t.dawn()
    assert not t.flash.findings[0].same_team


@pytest.mark.parametrize("role", ["tiger", "peacock"])
def test_clawhauser_sees_a_loners_role_and_arrests_only_criminals(role):
    t = night_with(f"{role} clawhauser bandit")
    t.clawhauser.checks(loner := t.everyone[0])
    t.dawn()
    assert t.clawhauser.findings[0].role == role and not loner.arrested


def test_the_game_goes_on_after_the_peacock_is_voted_out_and_his_win_waits_for_the_result():
    t = day_with("peacock bandit", hidden_roles=True)
    t.votes_out(t.peacock)
    assert t.stage is Stage.NIGHT and not t.view.winners
    assert t.view.residents[t.peacock].role is None


@pytest.mark.parametrize(
    ("leaving", "result"),
    [("tiger bandit", "town"), ("tiger ann", "criminals"), ("bandit ann", "tiger"), ("", "draw")],
)
def test_the_peacocks_win_stands_beside_any_other_result(leaving, result):
    t = day_with("peacock tiger bandit", citizens=2)
    t.votes_out(t.peacock)
    for name in leaving.split():
        getattr(t, name).leaves()
    t.until(Stage.OVER)
    assert t.view.ending == result and t.peacock.result.won


def test_the_vote_that_ends_the_game_is_the_peacocks_win_too():
    t = day_with("peacock bandit", citizens=1)
    t.votes_out(t.peacock)
    assert t.view.winners == (t.peacock, t.bandit)


@pytest.mark.parametrize("how", ["expelled", "left", "still in"])
def test_the_peacock_loses_if_he_leaves_in_any_other_way_or_is_still_in(how):
    t = night_with("peacock bandit")
    if how != "still in":
        t.bandit.picks(t.peacock) if how == "expelled" else t.peacock.leaves()
    t.dawn()
    t.votes_out(t.bandit)
    assert t.view.ending == "town" and not t.peacock.result.won


def test_a_stopped_game_has_no_winner_not_even_the_peacock():
    t = day_with("peacock bandit")
    t.votes_out(t.peacock)
    t.apply(Stop())
    assert not t.view.winners and not t.outcome.results
