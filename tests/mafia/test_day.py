"""The discussion, the vote, and the roles that affect the vote."""

import pytest

from engine.game import Standing
from engine.mafia.events import Counted, Dawn, Led, Out
from engine.mafia.moves import Vote
from engine.mafia.refusals import Reason
from engine.mafia.role_parts import Exit
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.town import GAME, day_with, night_with, refused


def test_a_player_holds_one_nomination_and_may_change_it():
    t = day_with("judy bandit")
    t.ann.nominates(t.bob)
    t.ann.nominates(t.cal)
    t.deadline()
    assert t.view.candidates == (t.cal,)


def test_nobody_nominates_themselves():
    t = day_with("judy bandit")
    with refused(Reason.YOURSELF):
        t.ann.nominates(t.ann)


def test_with_no_nomination_everyone_is_a_candidate():
    t = day_with("judy bandit")
    t.deadline()
    assert t.view.candidates == tuple(t.everyone)


def test_discussion_lasts_a_minute_and_15_seconds_for_each_player_in_the_game():
    t = day_with("judy bandit")
    t.ann.leaves()
    assert t.phase.seconds == 60 + 6 * 15


def test_discussion_may_end_once_more_than_half_are_ready():
    t = day_with("judy bandit", citizens=4)
    t.ann.nominates(t.bob)
    for player in (t.ann, t.bob, t.cal):
        player.is_ready()
    assert not t.phase.ripe
    t.dan.is_ready()
    assert t.phase.ripe


def test_discussion_does_not_end_early_without_a_candidate():
    t = day_with("judy bandit")
    for player in t.everyone:
        player.is_ready()
    assert not t.phase.ripe


def test_computer_players_cannot_cut_the_humans_talk_short():
    t = day_with("judy bandit", citizens=3, computers="judy bandit cal")
    t.cal.nominates(t.ann)
    for player in (t.judy, t.bandit, t.cal, t.ann):
        player.is_ready()
    assert not t.phase.ripe
    t.bob.is_ready()
    assert t.phase.ripe


def test_only_a_new_candidate_gets_time_to_answer_and_a_minute_a_day_at_most():
    t = day_with("judy bandit")
    t.ann.nominates(t.bob)
    assert (t.step.hold, t.phase.max_hold) == (20, 60)
    t.cal.nominates(t.bob)
    assert t.step.hold == 0


def test_the_most_votes_expel_and_show_the_role():
    t = day_with("bogo bandit")
    t.vote_on(t.bogo, t.ann)
    t.bob.votes(t.bogo)
    t.cal.votes(t.bogo)
    t.dan.votes(t.ann)
    t.count()
    assert t.heard(Out) == [Out(t.bogo, Role.BOGO, Exit.VOTE)]


def test_a_tie_expels_nobody():
    t = day_with("bogo bandit")
    t.vote_on(t.ann, t.bob)
    t.cal.votes(t.ann)
    t.dan.votes(t.bob)
    t.count()
    assert (t.gone, t.stage) == ([], Stage.NIGHT)


def test_votes_are_open_and_final():
    t = day_with("bogo bandit")
    t.vote_on(t.ann, t.bob)
    t.cal.votes(t.ann)
    assert t.view.ballots == {t.cal: Vote(t.ann)}
    with refused(Reason.ALREADY_VOTED):
        t.cal.votes(t.bob)


def test_a_vote_is_for_a_candidate_other_than_oneself():
    t = day_with("bogo bandit")
    t.vote_on(t.ann, t.bob)
    with refused(Reason.YOURSELF):
        t.ann.votes(t.ann)
    with refused(Reason.NOT_A_CANDIDATE):
        t.ann.votes(t.cal)


def test_abstentions_count_for_nothing():
    t = day_with("bogo bandit")
    t.vote_on(t.ann)
    t.bob.abstains()
    t.cal.abstains()
    t.dan.votes(t.ann)
    t.count()
    assert t.gone == [t.ann]


def test_a_single_candidate_leaves_with_one_vote():
    t = day_with("bogo bandit")
    t.vote_on(t.ann)
    with refused(Reason.NO_SPARING):
        t.cal.spares()
    t.bob.votes(t.ann)
    t.count()
    assert t.gone == [t.ann]


@pytest.mark.parametrize("rules", [{"sparing": True}, {"edition": 1}, {"edition": 2}])
def test_letting_a_single_candidate_stay_is_a_house_rule_and_the_earlier_default(rules):
    t = day_with("bogo bandit", **rules)
    t.vote_on(t.ann)
    t.bob.votes(t.ann)
    t.ann.spares()
    t.count()
    assert not t.gone


def test_with_several_candidates_there_is_no_letting_them_stay():
    t = day_with("bogo bandit")
    t.vote_on(t.ann, t.bob)
    with refused(Reason.SEVERAL_CANDIDATES):
        t.cal.spares()


def test_no_votes_expel_nobody():
    t = day_with("bogo bandit")
    t.vote_on(t.ann)
    t.count()
    assert not t.gone


def test_the_vote_closes_when_all_who_may_vote_have():
    t = night_with("bogo mr_big")
    t.mr_big.bars(t.ann)
    t.until(Stage.VOTE)
    for player in t.everyone:
        if player != t.ann:
            player.abstains()
    assert t.stage is Stage.NIGHT


def test_the_expelled_do_not_talk_vote_or_act():
    t = day_with("judy bandit")
    t.votes_out(t.judy)
    with refused(Reason.OUT):
        t.judy.checks(t.bandit)
    t.until(Stage.VOTE)
    with refused(Reason.OUT):
        t.judy.votes(t.bandit)
    assert not t.judy.voice.aloud
    assert GAME.standing(t.state, t.judy) is Standing.OUT


def test_a_move_out_of_its_time_is_refused():
    t = day_with("judy bandit")
    with refused(Reason.WRONG_TIME):
        t.judy.checks(t.bandit)


def test_judys_vote_counts_twice_but_is_shown_as_one_head():
    t = day_with("judy bandit")
    t.vote_on(t.ann, t.bob)
    t.judy.votes(t.bob)
    t.cal.votes(t.ann)
    t.count()
    assert t.gone == [t.bob]
    assert dict(t.heard(Counted)[0].heads) == {Vote(t.ann): 1, Vote(t.bob): 1}


@pytest.mark.parametrize(("rivals", "doubled"), [(0, False), (1, True), (2, True), (3, False)])
def test_the_count_says_that_a_vote_counted_twice_only_where_it_changed_the_verdict(
    rivals, doubled
):
    t = day_with("judy bandit")
    t.vote_on(t.ann, t.bob)
    t.judy.votes(t.bob)
    for player in (t.cal, t.dan, t.eve)[:rivals]:
        player.votes(t.ann)
    t.count()
    assert t.heard(Counted)[0].doubled is doubled


def led_vote(target="ann", roles="bogo bandit", **rules):
    """Returns a game in a vote on Dan and Eve, the day after Bellwether chose her target."""
    t = night_with(f"bellwether {roles}", **rules)
    t.bellwether.leads(getattr(t, target))
    t.dawn()
    t.vote_on(t.dan, t.eve)
    return t


def test_bellwethers_target_votes_as_she_does_and_all_are_told_at_the_count():
    t = led_vote()
    t.ann.votes(t.dan)
    t.bellwether.votes(t.eve)
    assert not t.ann.heard(Led)
    t.count()
    assert t.gone == [t.eve]
    assert t.heard(Led) == [Led(t.ann, Vote(t.eve))]
    assert t.heard(Counted)[-1].heads == ((Vote(t.eve), 2),)


def test_in_edition_2_only_bellwethers_target_is_told():
    t = led_vote(edition=2)
    t.bellwether.votes(t.eve)
    t.count()
    assert t.ann.heard(Led) and not t.heard(Led)
    assert t.heard(Counted)[-1] == Counted(((Vote(t.eve), 1),), t.eve, secret_parts=True)


@pytest.mark.parametrize("target", ["ann", "eve"])
def test_bellwether_supplies_a_missing_vote_even_against_the_voter(target):
    t = led_vote(target)
    t.bellwether.votes(t.eve)
    t.bob.votes(t.dan)
    t.count()
    assert t.gone == [t.eve]


@pytest.mark.parametrize("deed", ["abstains", "leaves", None])
def test_when_bellwether_casts_no_vote_her_targets_own_stands_and_nothing_is_said(deed):
    t = led_vote()
    t.ann.votes(t.dan)
    if deed:
        getattr(t.bellwether, deed)()
    t.count()
    assert t.dan in t.gone
    assert not t.ann.heard(Led)


def test_bellwether_gives_no_vote_to_a_target_who_may_not_vote():
    t = night_with("bellwether bogo mr_big")
    t.bellwether.leads(t.ann)
    t.mr_big.bars(t.ann)
    t.dawn()
    t.vote_on(t.dan, t.eve)
    t.bellwether.votes(t.eve)
    t.bob.votes(t.dan)
    t.count()
    assert not t.gone


def test_judy_led_by_bellwether_still_counts_twice():
    t = led_vote("judy", roles="judy bandit")
    t.bellwether.votes(t.eve)
    t.ann.votes(t.dan)
    t.bob.votes(t.dan)
    t.count()
    assert t.gone == [t.eve]


def test_bellwethers_hold_lasts_one_day():
    t = led_vote().until(Stage.VOTE)
    t.bellwether.votes(t.eve)
    t.count()
    assert not t.ann.heard(Led)


def test_mr_bigs_target_talks_and_nominates_but_does_not_vote_for_one_day():
    t = night_with("judy mr_big")
    t.mr_big.bars(t.ann)
    t.dawn()
    assert t.heard(Dawn)[0].barred == t.ann
    assert t.ann.voice.aloud
    t.ann.nominates(t.bob)
    t.until(Stage.VOTE)
    with refused(Reason.BARRED):
        t.ann.votes(t.bob)
    t.until(Stage.VOTE)
    assert t.ann in t.view.voters


def test_mr_bigs_target_can_be_voted_out():
    t = night_with("judy mr_big")
    t.mr_big.bars(t.ann)
    t.dawn()
    t.votes_out(t.ann)
    assert t.gone == [t.ann]
