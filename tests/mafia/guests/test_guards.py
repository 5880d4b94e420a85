"""What stops an attempt at night: the Bear and the Cat, and how they meet Yax."""

import pytest

from engine.mafia.events import Dawn, Learned, NickUnmasked
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with, refused


def attempt(t, attacker, target):
    if attacker == "bandit":
        t.bandit.picks(target)
    else:
        getattr(t, attacker).expels(target)


attackers = pytest.mark.parametrize("attacker", ["bandit", "tiger", "mchorn"])

# The Bear


@attackers
def test_an_attempt_on_the_guarded_player_expels_the_bear_instead(attacker):
    t = night_with("bear bandit tiger mchorn")
    t.bear.shields(t.ann)
    attempt(t, attacker, t.ann)
    t.dawn()
    assert t.gone == [t.bear]


def test_the_bear_guards_another_player():
    t = night_with("bear bandit")
    with refused(Reason.YOURSELF):
        t.bear.shields(t.bear)


def test_the_town_cannot_tell_that_the_bear_left_in_anothers_place():
    def dawn(victim):
        t = night_with("bear bandit")
        t.bear.shields(t.ann)
        t.bandit.picks(getattr(t, victim))
        t.dawn()
        return t.heard(object), t.ann.heard(object), t.ann.view

    assert dawn("ann") == dawn("bear")


def test_the_bear_takes_only_the_first_attempt():
    t = night_with("bear bandit tiger")
    t.bear.shields(t.ann)
    t.bandit.picks(t.ann)
    t.tiger.expels(t.ann)
    t.dawn()
    assert t.gone == [t.bear, t.ann]


def test_the_bears_guard_ends_when_he_is_expelled():
    t = night_with("bear bandit tiger")
    t.bear.shields(t.ann)
    t.bandit.picks(t.bear)
    t.tiger.expels(t.ann)
    t.dawn()
    assert t.gone == [t.bear, t.ann]


def test_yax_can_cover_the_attempt_that_the_bear_takes():
    t = night_with("bear yax bandit")
    t.yax.protects(t.bear)
    t.bear.shields(t.ann)
    t.bandit.picks(t.ann)
    t.dawn()
    assert not t.gone


def test_the_bear_takes_no_second_attempt_though_yax_covered_him_from_the_first():
    t = night_with("bear yax bandit tiger")
    t.yax.protects(t.bear)
    t.bear.shields(t.ann)
    t.bandit.picks(t.ann)
    t.tiger.expels(t.ann)
    t.dawn()
    assert t.gone == [t.ann]


def test_an_attempt_meets_yax_before_the_bear():
    t = night_with("bear yax bandit tiger")
    t.yax.protects(t.ann)
    t.bear.shields(t.ann)
    t.bandit.picks(t.ann)
    t.tiger.expels(t.ann)
    t.dawn()
    assert not t.gone


def test_the_den_gets_no_second_pick_when_the_bear_leaves_in_nicks_place():
    t = night_with("bear nick bandit bandit2")
    t.bear.shields(t.nick)
    t.den_picks(t.nick)
    t.deadline()
    assert t.stage is Stage.DISCUSSION and t.gone == [t.bear]
    assert not t.bandit.heard(NickUnmasked)


def test_the_bear_takes_the_dens_second_pick():
    t = night_with("bear nick bandit bandit2")
    t.bear.shields(t.ann)
    t.den_picks(t.nick)
    t.deadline()
    t.den_picks(t.ann)
    assert t.gone == [t.bear, t.nick]


def test_the_bear_does_not_guard_against_an_arrest_or_a_bar():
    t = night_with("bear clawhauser mr_big bandit")
    t.bear.shields(t.bandit)
    t.clawhauser.checks(t.bandit)
    t.mr_big.bars(t.bandit)
    t.dawn()
    assert t.heard(Dawn) == [Dawn(2, arrested=t.bandit, barred=t.bandit)]


def test_the_bears_guard_is_dropped_if_he_leaves_before_dawn():
    t = night_with("bear bandit")
    t.bear.shields(t.ann)
    t.bandit.picks(t.ann)
    t.bear.leaves()
    t.dawn()
    assert t.gone == [t.bear, t.ann]


# The Cat


@attackers
def test_the_first_attempt_on_the_cat_fails_and_she_alone_is_told(attacker):
    t = night_with("cat bandit tiger mchorn")
    attempt(t, attacker, t.cat)
    t.dawn()
    assert t.heard(Dawn) == [Dawn(2)]
    assert t.cat.heard(Learned) == t.cat.findings == [Learned(t.cat, "luck", night=1)]
    assert not getattr(t, attacker).heard(Learned)


def test_the_cat_is_lucky_once_in_a_game():
    t = night_with("cat bandit")
    t.bandit.picks(t.cat)
    t.nightfall()
    t.bandit.picks(t.cat)
    t.dawn()
    assert t.gone == [t.cat]


def test_a_second_attempt_in_the_same_night_expels_the_cat():
    t = night_with("cat bandit tiger")
    t.bandit.picks(t.cat)
    t.tiger.expels(t.cat)
    t.dawn()
    assert t.gone == [t.cat]


def test_the_cats_luck_does_not_stop_a_vote():
    t = day_with("cat bandit")
    t.votes_out(t.cat)
    assert t.gone == [t.cat]


@pytest.mark.parametrize("guard", ["yax", "bear"])
def test_another_players_guard_comes_first_and_does_not_spend_the_cats_luck(guard):
    t = night_with(f"{guard} cat bandit")
    t.yax.protects(t.cat) if guard == "yax" else t.bear.shields(t.cat)
    t.bandit.picks(t.cat)
    t.nightfall()
    assert not t.cat.findings and len(t.gone) == (guard == "bear")
    t.bandit.picks(t.cat)
    t.dawn()
    assert t.cat not in t.gone


def test_of_two_attempts_on_a_guarded_cat_the_bear_takes_one_and_her_luck_the_other():
    t = night_with("bear cat bandit tiger")
    t.bear.shields(t.cat)
    t.bandit.picks(t.cat)
    t.tiger.expels(t.cat)
    t.dawn()
    assert t.gone == [t.bear] and t.cat.findings == [Learned(t.cat, "luck", night=1)]
