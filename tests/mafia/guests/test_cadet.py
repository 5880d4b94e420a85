"""The Cadet, who follows the officer and then takes over their checks."""

import pytest

from engine.mafia.events import Checked, Learned
from engine.mafia.moves import Act, Sleep
from engine.mafia.refusals import Reason
from tests.mafia.town import day_with, night_with, refused


def test_he_knows_the_officer_from_the_deal_and_the_officer_does_not_know_him():
    t = day_with("cadet mchorn bandit")
    assert t.cadet.findings == [Learned(t.cadet, "known", subject=t.mchorn)]
    assert not t.mchorn.findings


@pytest.mark.parametrize("officer", ["judy", "bogo", "clawhauser"])
def test_he_gets_the_officers_findings(officer):
    t = night_with(f"{officer} cadet bandit")
    t.everyone[0].checks(t.bandit)
    t.dawn()
    shared = Checked(t.cadet, t.bandit, "bandit", shared_by=0)
    assert t.cadet.heard(Checked) == t.cadet.findings[1:] == [shared]
    assert not t.heard(Checked)


def test_he_gets_nobody_elses_findings():
    t = night_with("cadet judy crow flash")
    t.crow.checks(t.ann)
    t.flash.compares(t.ann, t.bob)
    t.dawn()
    assert not t.cadet.findings[1:]


def test_a_cover_that_fools_the_officer_fools_him_too():
    t = night_with("cadet judy snake")
    t.snake.covers(t.snake)
    t.judy.checks(t.snake)
    t.dawn()
    assert t.cadet.findings[-1].role == "citizen"


def test_he_gets_the_officers_check_even_when_he_is_held():
    t = night_with("cadet judy owl bandit")
    t.owl.holds(t.cadet)
    t.judy.checks(t.bandit)
    t.dawn()
    assert t.cadet.heard(Checked)


@pytest.mark.parametrize("victim", ["cadet", "judy"])
def test_he_gets_no_check_on_the_night_that_he_or_the_officer_is_expelled_first(victim):
    t = night_with("cadet judy bandit")
    t.bandit.picks(getattr(t, victim))
    t.judy.checks(t.bandit)
    t.dawn()
    assert not t.cadet.heard(Checked)


def test_he_gets_no_checks_once_he_is_out():
    t = day_with("cadet judy bandit")
    t.votes_out(t.cadet)
    t.judy.checks(t.bandit)
    t.dawn()
    assert not t.cadet.heard(Checked)


def test_he_only_sleeps_while_the_officer_is_in():
    t = night_with("cadet judy bandit")
    assert t.cadet.moves == [Sleep()]
    with refused(Reason.NOT_YOUR_ABILITY):
        t.cadet.checks(t.bandit)


@pytest.mark.parametrize("hidden_roles", [False, True])
def test_he_checks_from_the_night_after_the_officer_is_voted_out(hidden_roles):
    t = day_with("cadet mchorn bandit", hidden_roles=hidden_roles)
    t.votes_out(t.mchorn)
    t.cadet.checks(t.bandit)
    t.dawn()
    assert t.cadet.findings[-1] == Checked(t.cadet, t.bandit, "bandit")


@pytest.mark.parametrize("how", ["expelled", "left"])
def test_if_the_officer_goes_at_night_he_checks_from_the_next_night(how):
    t = night_with("cadet judy bandit")
    t.bandit.picks(t.judy) if how == "expelled" else t.judy.leaves()
    assert t.cadet.moves == [Sleep()]
    t.nightfall()
    assert Act("check", t.bandit) in t.cadet.moves


def test_he_does_not_inherit_clawhausers_arrests():
    t = day_with("cadet clawhauser bandit")
    t.votes_out(t.clawhauser)
    t.cadet.checks(t.bandit)
    t.dawn()
    assert not t.bandit.arrested


def test_he_does_not_inherit_judys_second_vote():
    t = day_with("cadet judy bandit")
    t.judy.leaves()
    t.vote_on(t.ann, t.bob)
    t.cadet.votes(t.ann)
    t.bandit.votes(t.bob)
    t.count()
    assert t.gone == [t.judy]
