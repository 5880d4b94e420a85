"""Victory, the draw, and achievements."""

import pytest

from engine.game import Outcome, Stop
from engine.mafia.events import Deed, DrawLooms, Ending
from engine.mafia.refusals import Reason
from engine.mafia.role_parts import CRIMINALS
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with, refused


def feats(t):
    """Finishes the game by having the criminals leave, and returns each player's achievements."""
    while not t.outcome:
        if criminals := [p for p in t.everyone if p.view.me.role.side is CRIMINALS]:
            criminals[0].leaves()
        else:
            t.dawn()
    results = zip(t.names, t.outcome.results, strict=True)
    return {name: result.feats for name, result in results if result.feats}


def test_town_wins_when_no_criminal_is_left_its_expelled_and_nick_too():
    t = night_with("judy nick bandit")
    t.bandit.picks(t.ann)
    t.dawn()
    t.votes_out(t.bandit)
    assert t.view.ending is Ending.TOWN
    assert t.ann.result.won and t.nick.result.won and not t.bandit.result.won


def test_criminals_win_when_they_are_as_many_as_the_town():
    t = day_with("judy bandit bandit2", citizens=2)
    t.votes_out(t.ann)
    assert t.view.ending is Ending.CRIMINALS
    assert [result.won for result in t.outcome.results] == [False, True, True, False, False]


def test_an_arrested_criminal_still_counts():
    t = night_with("clawhauser bandit bandit2", citizens=2)
    t.clawhauser.checks(t.bandit)
    t.dawn()
    t.votes_out(t.ann)
    assert t.view.ending is Ending.CRIMINALS


def test_victory_waits_until_the_whole_night_is_resolved():
    t = night_with("mchorn bandit bandit2", citizens=2)
    t.bandit.picks(t.ann)
    t.mchorn.expels(t.bandit)
    t.dawn()
    assert (t.gone, t.outcome) == ([t.bandit, t.ann], None)


def test_three_rounds_with_nobody_out_are_a_draw_after_a_warning():
    t = day_with("judy bandit").until(Stage.DISCUSSION)
    assert not t.heard(DrawLooms)
    t.until(Stage.DISCUSSION)
    assert t.heard(DrawLooms)
    t.until(Stage.DISCUSSION)
    assert t.view.ending is Ending.DRAW
    assert [result.won for result in t.outcome.results] == [False] * 7


def test_anyone_going_out_restarts_the_count_to_a_draw():
    t = day_with("judy bandit").until(Stage.DISCUSSION).until(Stage.DISCUSSION)
    t.votes_out(t.ann)
    t.until(Stage.OVER)
    assert t.view.day == 7


def test_a_stopped_game_has_no_results_and_takes_no_moves():
    t = day_with("judy bandit")
    t.apply(Stop())
    assert t.outcome == Outcome()
    with refused(Reason.GAME_OVER):
        t.ann.is_ready()


def test_the_end_shows_every_role_and_every_night():
    t = night_with("judy bandit")
    t.judy.checks(t.bandit)
    t.dawn()
    assert not t.view.deeds
    t.votes_out(t.bandit)
    assert all(resident.role for resident in t.view.residents)
    assert Deed(1, t.judy, "check", (t.bandit,)) in t.view.deeds


def test_bloodhound_is_for_voting_out_two_criminals():
    t = day_with("bogo bandit bandit2")
    t.vote_on(t.bandit)
    t.ann.votes(t.bandit)
    t.until(Stage.DISCUSSION)
    t.votes_out(t.bandit2)
    assert feats(t) == {"ann": ("bloodhound",)}


@pytest.mark.parametrize(("night", "earned"), [(1, {"judy": ("hot_trail",)}), (2, {})])
def test_hot_trail_is_for_finding_a_criminal_on_the_first_night(night, earned):
    t = day_with("judy bandit")
    for _ in range(night):
        t.nightfall()
    t.judy.checks(t.bandit)
    t.dawn()
    assert feats(t) == earned


@pytest.mark.parametrize(("victim", "earned"), [("ann", {"yax": ("guardian",)}), ("bob", {})])
def test_guardian_is_for_stopping_an_expulsion(victim, earned):
    t = night_with("yax judy bandit")
    t.yax.protects(t.ann)
    t.bandit.picks(getattr(t, victim))
    t.dawn()
    assert feats(t) == earned


@pytest.mark.parametrize(("opposed", "earned"), [(True, {"judy": ("tipped_scales",)}), (False, {})])
def test_tipped_scales_is_for_judys_weight_changing_a_verdict(opposed, earned):
    t = day_with("judy bandit", sparing=True)
    t.vote_on(t.ann)
    t.judy.votes(t.ann)
    if opposed:
        t.ann.spares()
    t.count()
    assert feats(t) == earned


def test_tipped_scales_is_for_bellwethers_lead_too():
    t = night_with("bellwether bogo bandit", sparing=True)
    t.bellwether.leads(t.ann)
    t.dawn()
    t.vote_on(t.ann)
    t.bellwether.votes(t.ann)
    t.ann.spares()
    t.count()
    assert feats(t) == {"bellwether": ("tipped_scales",)}


def test_a_catch_goes_to_the_vote_as_it_was_counted():
    t = night_with("bellwether bogo bandit bandit2")
    t.bellwether.leads(t.ann)
    t.dawn()
    t.vote_on(t.bandit, t.eve)
    t.ann.votes(t.eve)
    t.bellwether.votes(t.bandit)
    t.count()
    assert t.state.players[t.ann].catches == 1


def test_sly_fox_is_for_nick_lasting_until_the_town_wins():
    assert feats(day_with("judy nick bandit bandit2")) == {"nick": ("sly_fox",)}


def test_fox_hunt_is_for_unmasking_nick():
    t = night_with("judy nick bandit")
    t.bandit.picks(t.nick)
    t.dawn()
    t.votes_out(t.bandit)
    assert feats(t) == {"bandit": ("fox_hunt",)}


def test_last_bandit_is_for_winning_alone_after_the_gang_is_gone():
    t = day_with("bogo bandit bandit2", citizens=2)
    t.votes_out(t.bandit2)
    t.bandit.picks(t.ann)
    t.dawn()
    t.votes_out(t.bob)
    assert feats(t) == {"bandit": ("last_bandit",)}
    assert t.bandit2.result.won
