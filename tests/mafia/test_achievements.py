"""Each of Mafia's achievements for one game: who earns it, and who just misses it."""

import pytest
from msgspec.structs import replace

from engine.game import Timeout
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with

either_way = pytest.mark.parametrize("hit", [True, False])


def earners(t, feat):
    """Finishes the game by having the town's enemies leave, and returns who has earned the feat."""
    while not t.outcome:
        if enemies := [p for p in t.everyone if p.view.me.role.side.hostile]:
            enemies[0].leaves()
        else:
            t.dawn()
    results = zip(t.names, t.outcome.results, strict=True)
    return [name for name, result in results if feat in result.feats]


def vote_out_in_turn(t, *players):
    for player in players:
        t.dawn()
        t.votes_out(player)


def test_bloodhound_is_for_voting_out_two_criminals():
    t = day_with("bogo bandit bandit2")
    t.vote_on(t.bandit)
    t.ann.votes(t.bandit)
    t.until(Stage.DISCUSSION)
    t.votes_out(t.bandit2)
    assert earners(t, "bloodhound") == ["ann"]


@pytest.mark.parametrize(("night", "earned"), [(1, ["judy"]), (2, [])])
def test_hot_trail_is_for_finding_a_criminal_on_the_first_night(night, earned):
    t = day_with("judy bandit")
    for _ in range(night):
        t.nightfall()
    t.judy.checks(t.bandit)
    t.dawn()
    assert earners(t, "hot_trail") == earned


@pytest.mark.parametrize(("victim", "earned"), [("ann", ["yax"]), ("bob", [])])
def test_guardian_is_for_stopping_an_expulsion(victim, earned):
    t = night_with("yax judy bandit")
    t.yax.protects(t.ann)
    t.bandit.picks(getattr(t, victim))
    t.dawn()
    assert earners(t, "guardian") == earned


@pytest.mark.parametrize(("opposed", "earned"), [(True, ["judy"]), (False, [])])
def test_tipped_scales_is_for_judys_weight_changing_a_verdict(opposed, earned):
    t = day_with("judy bandit", sparing=True)
    t.vote_on(t.ann)
    t.judy.votes(t.ann)
    if opposed:
        t.ann.spares()
    t.count()
    assert earners(t, "tipped_scales") == earned


def test_tipped_scales_is_for_bellwethers_lead_too():
    t = night_with("bellwether bogo bandit", sparing=True)
    t.bellwether.leads(t.ann)
    t.dawn()
    t.vote_on(t.ann)
    t.bellwether.votes(t.ann)
    t.ann.spares()
    t.count()
    assert earners(t, "tipped_scales") == ["bellwether"]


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
    assert earners(day_with("judy nick bandit bandit2"), "sly_fox") == ["nick"]


def test_fox_hunt_is_for_unmasking_nick():
    t = night_with("judy nick bandit")
    t.bandit.picks(t.nick)
    t.dawn()
    t.votes_out(t.bandit)
    assert earners(t, "fox_hunt") == ["bandit"]


def test_last_bandit_is_for_winning_alone_after_the_gang_is_gone():
    t = day_with("bogo bandit bandit2", citizens=2)
    t.votes_out(t.bandit2)
    t.bandit.picks(t.ann)
    t.dawn()
    t.votes_out(t.bob)
    assert earners(t, "last_bandit") == ["bandit"]
    assert t.bandit2.result.won


def test_a_partner_who_leaves_makes_nobody_the_last_bandit():
    t = day_with("bogo bandit bandit2", citizens=2)
    t.bandit2.leaves()
    vote_out_in_turn(t, t.ann, t.bob)
    assert t.bandit.result.won and earners(t, "last_bandit") == []


@either_way
def test_flawless_is_for_voting_out_only_criminals(hit):
    t = day_with("bogo bandit bandit2", citizens=4)
    vote_out_in_turn(t, *([] if hit else [t.ann]), t.bandit, t.bandit2)
    assert ("bob" in earners(t, "flawless")) is hit


@either_way
def test_by_a_whisker_is_for_the_last_two_unless_the_others_left(hit):
    t = day_with("bogo bandit")
    vote_out_in_turn(t, t.ann, t.bob, t.cal)
    t.dawn()
    t.votes_out(t.dan) if hit else t.dan.leaves()
    vote_out_in_turn(t, t.bandit)
    assert earners(t, "by_a_whisker") == ["bogo", "eve"] * hit


@either_way
def test_last_laugh_is_for_the_first_nights_victim(hit):
    t = night_with("bogo bandit")
    if not hit:
        t.nightfall()
    t.bandit.picks(t.ann)
    t.dawn()
    assert earners(t, "last_laugh") == ["ann"] * hit


@either_way
def test_the_long_haul_is_for_winners_who_are_still_in_on_day_six(hit):
    t = day_with("bogo yax bandit")
    vote_out_in_turn(t, t.ann, t.bob, t.cal, t.dan, *[t.eve] * hit, t.bandit)
    assert earners(t, "long_haul") == ["bogo", "yax"] * hit


@either_way
def test_a_clean_getaway_is_for_a_gang_that_loses_nobody(hit):
    t = day_with("bogo bandit bandit2", citizens=2)
    vote_out_in_turn(t, *([] if hit else [t.bandit2, t.bob]), t.ann)
    assert earners(t, "clean_getaway") == ["bandit", "bandit2"] * hit


@either_way
def test_off_the_hook_is_for_a_criminal_who_is_found_out_and_wins(hit):
    t = night_with("bogo bandit bandit2", citizens=2)
    t.bogo.checks(t.bandit if hit else t.bob)
    vote_out_in_turn(t, t.ann)
    assert earners(t, "off_the_hook") == ["bandit"] * hit


@either_way
def test_a_thick_file_takes_two_different_criminals(hit):
    t = day_with("judy cadet bandit bandit2")
    for target in (t.bandit, t.bandit2 if hit else t.bandit):
        t.nightfall()
        t.judy.checks(target)
    t.dawn()
    assert earners(t, "thick_file") == ["judy"] * hit


@pytest.mark.parametrize(
    ("feat", "role", "act", "target", "miss"),
    [
        ("paws_up", "clawhauser", "checks", "bandit", "ann"),
        ("night_patrol", "mchorn", "expels", "bandit", "ann"),
        ("eyewitness", "bat", "watches", "eve", "ann"),
        ("broad_back", "bear", "shields", "eve", "ann"),
        ("night_owl", "owl", "holds", "bandit", "ann"),
    ],
)
@either_way
def test_a_town_role_earns_its_own_on_a_night_when_the_den_strikes(
    hit, feat, role, act, target, miss
):
    t = night_with(f"{role} bandit")
    getattr(getattr(t, role), act)(getattr(t, target if hit else miss))
    t.bandit.picks(t.eve)
    t.dawn()
    assert earners(t, feat) == [role] * hit


def test_one_mistake_spoils_a_night_patrol():
    t = day_with("mchorn bandit")
    for target in (t.ann, t.bandit):
        t.nightfall()
        t.mchorn.expels(target)
    t.dawn()
    assert earners(t, "night_patrol") == []


@either_way
def test_slow_and_sure_takes_two_different_pairs(hit):
    t = day_with("flash bandit")
    for other in (t.ann, t.bob if hit else t.ann):
        t.nightfall()
        t.flash.compares(t.bandit, other)
    t.dawn()
    assert earners(t, "slow_and_sure") == ["flash"] * hit


@pytest.mark.parametrize(
    ("feat", "role", "act"), [("big_favour", "mr_big", "bars"), ("birds_eye", "crow", "checks")]
)
@either_way
def test_a_criminal_earns_their_own_by_finding_the_officer(hit, feat, role, act):
    t = night_with(f"{role} judy bandit")
    getattr(getattr(t, role), act)(t.judy if hit else t.ann)
    vote_out_in_turn(t, getattr(t, role))
    assert earners(t, feat) == [role] * hit


@either_way
def test_a_first_case_is_for_the_cadet_of_an_officer_who_did_not_just_leave(hit):
    t = day_with("judy cadet bandit")
    t.votes_out(t.judy) if hit else (t.judy.leaves(), t.nightfall())
    t.cadet.checks(t.bandit)
    t.dawn()
    assert earners(t, "first_case") == ["cadet"] * hit


@either_way
def test_nine_lives_is_for_the_cat_who_escapes_and_lasts(hit):
    t = day_with("cat bandit")
    for _ in range(1 if hit else 2):
        t.nightfall()
        t.bandit.picks(t.cat)
    t.dawn()
    assert earners(t, "nine_lives") == ["cat"] * hit


@either_way
def test_new_colours_is_for_the_chameleon_who_wins_with_the_gang(hit):
    t = night_with("chameleon bandit", citizens=3)
    t.bandit.picks(t.chameleon if hit else t.bob)
    vote_out_in_turn(t, t.ann)
    assert earners(t, "new_colours") == ["chameleon"] * hit


@either_way
def test_a_curtain_call_is_for_the_peacock_who_is_voted_out(hit):
    t = day_with("peacock bandit")
    t.votes_out(t.peacock if hit else t.ann)
    assert earners(t, "curtain_call") == ["peacock"] * hit


@either_way
def test_a_parting_gift_is_for_the_skunk_who_takes_an_enemy_along(hit):
    t = day_with("skunk bandit")
    t.votes_out(t.skunk)
    t.skunk.takes(t.bandit if hit else t.ann)
    assert earners(t, "parting_gift") == ["skunk"] * hit


@either_way
def test_a_perfect_alibi_is_for_covering_the_criminal_who_is_checked(hit):
    t = night_with("snake judy bandit")
    t.snake.covers(t.bandit if hit else t.snake)
    t.judy.checks(t.bandit)
    vote_out_in_turn(t, t.snake)
    assert earners(t, "perfect_alibi") == ["snake"] * hit


@either_way
def test_top_cat_is_for_the_tigers_win(hit):
    t = day_with("tiger", citizens=3)
    vote_out_in_turn(t, t.ann, t.bob if hit else t.tiger)
    assert earners(t, "top_cat") == ["tiger"] * hit


def test_a_person_is_idle_only_if_they_never_took_part():
    t = day_with("bogo bandit")
    t.ann.is_ready()
    t.until(Stage.NIGHT, idle=True)
    t.dawn()
    t.bob.is_ready()
    t.bandit.leaves()
    assert [each.result.idle for each in (t.ann, t.bob, t.cal)] == [False, False, True]


@pytest.mark.parametrize(("excused", "idle"), [(False, True), (True, False)])
def test_one_who_sleeps_through_being_voted_out_on_the_first_day_is_idle(excused, idle):
    t = day_with("bandit peacock")
    t.ann.nominates(t.peacock)
    t.deadline()
    t.ann.votes(t.peacock)
    t.apply(Timeout(excused))
    t.bandit.leaves()
    t.dawn()
    assert t.peacock.result.won and t.peacock.result.idle is idle


def test_a_warning_in_a_game_from_an_earlier_release_does_not_make_a_person_idle():
    t = day_with("bogo bandit")
    t.step = replace(t.step, state=t.state.with_player(t.ann, warned=True))
    t.bandit.leaves()
    assert not t.ann.result.idle


def test_the_long_haul_counts_days_as_players_were_shown_them():
    t = day_with("bogo yax bandit", night_first=True)
    vote_out_in_turn(t, t.ann, t.bob, t.cal, t.dan, t.bandit)
    assert earners(t, "long_haul") == []
