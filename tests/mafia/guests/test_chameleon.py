"""The Chameleon, who joins the criminals when they come for him."""

import pytest

from engine.mafia.events import Dawn, DrawLooms, Out, Turned
from engine.mafia.moves import Act, Pick
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with


def turned(roles="chameleon bandit", **kwargs):
    t = night_with(roles, **kwargs)
    t.den_picks(t.chameleon)
    t.dawn()
    return t


def test_he_is_town_at_first_and_does_not_know_the_den():
    t = day_with("chameleon bandit")
    assert t.chameleon.view.me.den == () and t.bandit.view.me.den == (t.bandit,)
    t.votes_out(t.bandit)
    assert t.chameleon.result.won and t.chameleon.result.team == "town"


def test_when_the_dens_attempt_reaches_him_he_stays_and_is_a_bandit_from_that_dawn():
    t = turned()
    me = t.chameleon.view.me
    assert not t.gone and (me.role, me.was) == ("bandit", "chameleon")
    t.nightfall()
    assert Pick(t.ann) in t.chameleon.moves and t.chameleon.voice.listeners == (t.bandit,)


def test_he_and_the_den_are_told_and_so_is_nick():
    t = turned("chameleon bandit bandit2 nick")
    den = (t.chameleon, t.bandit, t.bandit2, t.nick)
    for member in den:
        assert member.heard(Turned) == [Turned(t.chameleon, "bandit", den)]
        assert member.view.me.den == den


def test_the_town_hears_only_that_nobody_left():
    t, quiet = turned(computers="eve"), night_with("chameleon bandit", computers="eve")
    quiet.dawn()
    assert t.heard(Dawn) == [Dawn(2)]
    assert (t.ann.heard(object), t.ann.view) == (quiet.ann.heard(object), quiet.ann.view)


def test_the_public_deck_still_lists_him_as_the_chameleon():
    t = turned()
    assert t.view.deck.count("bandit") == t.view.deck.count("chameleon") == 1


@pytest.mark.parametrize("attacker", ["tiger", "mchorn"])
def test_an_attempt_by_anyone_else_expels_him(attacker):
    t = night_with(f"{attacker} chameleon bandit")
    t.everyone[0].expels(t.chameleon)
    t.dawn()
    assert t.gone == [t.chameleon]


@pytest.mark.parametrize(("guard", "ability"), [("yax", "protect"), ("bear", "shield")])
def test_an_attempt_that_a_guard_stops_does_not_reach_him(guard, ability):
    t = night_with(f"{guard} chameleon bandit")
    t.everyone[0].plays(Act(ability, t.chameleon))
    t.bandit.picks(t.chameleon)
    t.nightfall()
    assert t.chameleon.view.me.role == "chameleon"
    t.bandit.picks(t.chameleon)
    t.dawn()
    assert t.chameleon.view.me.role == "bandit"


def test_the_dens_second_pick_turns_him_too_and_nick_is_not_told():
    t = night_with("chameleon bandit bandit2 nick")
    t.den_picks(t.nick)
    t.deadline()
    t.den_picks(t.chameleon)
    assert t.gone == [t.nick] and t.bandit.heard(Turned)
    assert not t.nick.heard(Turned) and t.chameleon not in t.nick.view.me.den


def test_he_is_town_until_dawn_for_checks_arrests_and_flash():
    t = night_with("chameleon bandit clawhauser flash")
    t.bandit.picks(t.chameleon)
    t.clawhauser.checks(t.chameleon)
    t.flash.compares(t.chameleon, t.ann)
    t.dawn()
    assert t.clawhauser.findings[0].role == "chameleon" and not t.chameleon.arrested
    assert t.flash.findings[0].same_team


def test_he_can_still_be_expelled_on_the_night_that_he_turns_and_then_leaves_as_town():
    t = night_with("chameleon bandit mchorn")
    t.bandit.picks(t.chameleon)
    t.mchorn.expels(t.chameleon)
    t.dawn()
    assert t.heard(Out) == [Out(t.chameleon, "chameleon", "night")] and not t.bandit.heard(Turned)
    t.votes_out(t.bandit)
    assert t.chameleon.result.won


def test_afterwards_a_check_shows_a_bandit_who_can_be_arrested():
    t = turned("chameleon bandit clawhauser")
    t.nightfall()
    t.clawhauser.checks(t.chameleon)
    t.dawn()
    assert t.clawhauser.findings[0].role == "bandit" and t.chameleon.arrested


def test_afterwards_the_snake_may_cover_him_and_the_crow_cannot_pick_him():
    t = turned("chameleon snake crow")
    t.nightfall()
    assert Act("cover", t.chameleon) in t.snake.moves
    assert Act("check", t.chameleon) not in t.crow.moves


def test_he_turns_once_so_the_den_can_then_expel_him():
    t = turned()
    t.nightfall()
    t.bandit.picks(t.chameleon)
    t.dawn()
    assert t.gone == [t.chameleon]


@pytest.mark.parametrize(
    ("hidden_roles", "role", "was"), [(False, "bandit", "chameleon"), (True, None, None)]
)
def test_on_leaving_he_shows_as_a_turned_chameleon_unless_roles_are_hidden(hidden_roles, role, was):
    t = turned(hidden_roles=hidden_roles)
    t.votes_out(t.chameleon)
    resident = t.view.residents[t.chameleon]
    assert t.heard(Out) == [Out(t.chameleon, role, "vote", was)]
    assert (resident.role, resident.was) == (role, was)


def test_his_change_can_win_the_game_at_that_dawn_and_he_wins_with_the_criminals():
    t = turned(citizens=2)
    result = t.chameleon.result
    assert t.view.ending == "criminals"
    assert (result.won, result.team, result.role) == (True, "criminals", "chameleon")


def test_he_carries_on_alone_if_the_last_bandit_is_expelled_as_he_turns():
    t = night_with("chameleon bandit mchorn")
    t.bandit.picks(t.chameleon)
    t.mchorn.expels(t.bandit)
    t.dawn()
    assert t.outcome is None
    t.votes_out(t.chameleon)
    assert t.view.ending == "town" and not t.chameleon.result.won


def test_his_change_restarts_the_count_towards_a_draw():
    t = night_with("chameleon bandit")
    t.nightfall()
    t.nightfall()
    assert len(t.heard(DrawLooms)) == 1
    t.bandit.picks(t.chameleon)
    t.until(Stage.OVER)
    assert (t.view.ending, t.view.day, len(t.heard(DrawLooms))) == ("draw", 7, 2)


def test_a_member_who_was_out_before_he_turned_is_not_shown_him():
    t = day_with("chameleon bandit bandit2")
    t.votes_out(t.bandit2)
    t.bandit.picks(t.chameleon)
    t.dawn()
    assert t.bandit2.view.me.den == (t.bandit, t.bandit2) and not t.bandit2.heard(Turned)
    assert t.chameleon.view.me.den == (t.chameleon, t.bandit, t.bandit2)


def test_a_member_who_was_told_of_him_still_has_him_listed_once_out():
    t = turned("chameleon bandit bandit2")
    t.votes_out(t.bandit2)
    assert t.bandit2.view.me.den == (t.chameleon, t.bandit, t.bandit2)
