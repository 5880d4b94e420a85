"""The two criminals among the guests."""

import pytest

from engine.mafia.events import Checked, Compared, Out
from engine.mafia.moves import Act
from engine.mafia.refusals import Reason
from tests.mafia.town import night_with, refused


@pytest.mark.parametrize("role", ["snake", "crow"])
def test_each_is_a_criminal_who_picks_with_the_den(role):
    t = night_with(f"{role} bandit", citizens=3)
    criminal = t.everyone[0]
    assert t.bandit.view.me.den == (criminal, t.bandit)
    criminal.picks(t.ann)
    t.dawn()
    assert t.view.ending == "criminals" and criminal.result.won


@pytest.mark.parametrize("covered", ["snake", "bandit", "nick"])
def test_a_covered_member_of_the_den_shows_as_a_citizen_to_a_check(covered):
    t = night_with("snake bandit nick judy")
    t.snake.covers(target := getattr(t, covered))
    t.judy.checks(target)
    t.dawn()
    assert t.judy.findings == [Checked(t.judy, target, "citizen")]


def test_the_snake_covers_nobody_outside_the_den():
    t = night_with("snake bandit")
    with refused(Reason.BAD_TARGET):
        t.snake.covers(t.ann)


@pytest.mark.parametrize(("other", "same_team"), [("ann", True), ("snake", False)])
def test_a_covered_criminal_is_town_for_flash(other, same_team):
    t = night_with("bandit snake flash")
    t.snake.covers(t.bandit)
    t.flash.compares(t.bandit, getattr(t, other))
    t.dawn()
    assert t.flash.findings == [Compared(t.flash, t.bandit, getattr(t, other), same_team)]


def test_a_covered_criminal_cannot_be_arrested_that_night_but_can_the_next():
    t = night_with("snake bandit clawhauser")
    t.snake.covers(t.bandit)
    t.clawhauser.checks(t.bandit)
    t.nightfall()
    assert not t.bandit.arrested
    t.clawhauser.checks(t.bandit)
    t.dawn()
    assert t.bandit.arrested
    assert [finding.role for finding in t.clawhauser.findings] == ["citizen", "bandit"]


def test_a_cover_does_not_stop_an_expulsion_or_change_the_role_that_is_shown():
    t = night_with("snake bandit mchorn")
    t.snake.covers(t.bandit)
    t.mchorn.expels(t.bandit)
    t.dawn()
    assert t.heard(Out) == [Out(t.bandit, "bandit", "night")]


@pytest.mark.parametrize(
    ("ability", "feats"), [("check", ()), ("expel", ("hot_trail", "night_patrol"))]
)
def test_a_check_that_the_cover_fools_earns_the_officer_no_achievement(ability, feats):
    t = night_with("snake bogo")
    t.snake.covers(t.snake)
    t.bogo.plays(Act(ability, t.snake))
    t.until("over")
    assert t.bogo.result.feats == feats


def test_the_cover_stands_if_the_snake_is_expelled_that_night():
    t = night_with("snake bandit tiger judy")
    t.snake.covers(t.bandit)
    t.tiger.expels(t.snake)
    t.judy.checks(t.bandit)
    t.dawn()
    assert t.judy.findings[0].role == "citizen"


def test_an_arrested_snake_covers_nobody():
    t = night_with("snake bandit clawhauser")
    t.clawhauser.checks(t.snake)
    t.nightfall()
    with refused(Reason.ARRESTED):
        t.snake.covers(t.bandit)


def test_the_crow_alone_learns_the_role_of_a_player_outside_the_den():
    t = night_with("crow bandit tiger")
    t.crow.checks(t.tiger)
    t.dawn()
    assert t.crow.findings == [Checked(t.crow, t.tiger, "tiger")] and not t.bandit.heard(Checked)


def test_the_crow_cannot_pick_nick_any_more_than_a_bandit():
    t = night_with("crow bandit nick")
    for member in (t.nick, t.bandit):
        with refused(Reason.BAD_TARGET):
            t.crow.checks(member)


def test_a_crow_who_is_arrested_that_night_learns_nothing():
    t = night_with("crow clawhauser")
    t.clawhauser.checks(t.crow)
    t.crow.checks(t.ann)
    t.dawn()
    assert not t.crow.findings
