"""Leaving, idleness and empty tables."""

import pytest

from engine.game import Outcome, Return
from engine.mafia.events import Dropped, Ending, Out, Warned
from engine.mafia.moves import Vote
from engine.mafia.refusals import Reason
from engine.mafia.role_parts import Exit
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with, refused


def spend_round(t, *idle):
    """Plays one round, in which everyone but the idle players moves by day."""
    for player in t.everyone:
        if player not in idle:
            player.is_ready()
    t.until(Stage.DISCUSSION, idle=True)


def in_stage(stage):
    """Returns a game with the house rules that add stages, played up to this stage."""
    if stage is Stage.PARTING:
        t = day_with("judy skunk bandit bandit2")
        t.votes_out(t.skunk)
        return t
    house = dict.fromkeys(("sparing", "confirmation", "last_words", "runoff"), True)
    t = day_with("judy nick bandit bandit2", **house)
    script = (
        lambda: t.vote_on(t.eve),
        lambda: (t.ann.votes(t.eve), t.bob.spares(), t.count()),
        lambda: (t.ann.votes(t.eve), t.count()),
        lambda: (t.ann.votes(t.eve), t.count()),
        t.deadline,
        lambda: (t.bandit.picks(t.nick), t.bandit2.picks(t.nick), t.deadline()),
        lambda: (t.bandit.picks(t.dan), t.deadline()),
    )
    for act in script:
        if t.stage is not stage:
            act()
    assert t.stage is stage
    return t


@pytest.mark.parametrize("leaver", ["ann", "judy", "bandit"])
@pytest.mark.parametrize("stage", [stage for stage in Stage if stage is not Stage.OVER])
def test_a_leaver_in_any_stage_is_shown_and_loses_while_the_game_goes_on(stage, leaver):
    t = in_stage(stage)
    player = getattr(t, leaver)
    player.leaves()
    assert Out(player, player.view.me.role, Exit.LEFT) in t.heard(Out)
    assert not player.moves
    t.until(Stage.OVER)
    assert not player.result.won


def test_a_leaver_loses_even_when_their_team_wins():
    t = day_with("judy bandit")
    t.ann.leaves()
    t.votes_out(t.bandit)
    assert (t.ann.result.won, t.bob.result.won) == (False, True)


def test_a_leaver_cannot_come_back_or_leave_twice():
    t = day_with("judy bandit")
    t.ann.leaves()
    with refused(Reason.NO_RETURN):
        t.apply(Return(t.ann))
    with refused(Reason.OUT):
        t.ann.leaves()


def test_leaving_drops_nominations_by_and_of_the_leaver():
    t = day_with("judy bandit")
    t.ann.nominates(t.bob)
    t.cal.nominates(t.ann)
    t.ann.leaves()
    assert not t.view.nominations
    assert t.cal.heard(Dropped) == [Dropped(t.cal, t.ann)]


def test_leaving_drops_votes_by_and_for_the_leaver_and_those_voters_vote_again():
    t = day_with("judy bandit")
    t.vote_on(t.ann, t.bob)
    t.ann.votes(t.bob)
    t.cal.votes(t.ann)
    t.ann.leaves()
    assert not t.view.ballots
    assert Vote(t.bob) in t.cal.moves


def test_with_no_candidate_left_the_vote_closes_and_nobody_counts_as_idle():
    t = day_with("judy bandit")
    t.bob.nominates(t.ann)
    t.deadline()
    t.ann.leaves()
    assert (t.stage, t.gone, t.heard(Warned)) == (Stage.NIGHT, [t.ann], [])


def test_leaving_drops_night_choices_by_and_at_the_leaver():
    t = night_with("mchorn yax bandit")
    t.mchorn.expels(t.ann)
    t.yax.protects(t.mchorn)
    t.bandit.picks(t.mchorn)
    t.mchorn.leaves()
    assert (t.yax.view.me.choice, t.bandit.view.me.picks) == (None, ())
    t.bandit.picks(t.bob)
    t.dawn()
    assert t.gone == [t.mchorn, t.bob]


def test_nick_leaving_during_the_second_pick_does_not_cancel_it():
    t = in_stage(Stage.SECOND_PICK)
    t.nick.leaves()
    t.bandit.picks(t.ann)
    t.dawn()
    assert [out.seat for out in t.heard(Out)] == [t.eve, t.nick, t.ann]


def test_leaving_by_day_can_decide_the_game_at_once():
    t = day_with("judy bandit")
    t.bandit.leaves()
    assert t.view.ending is Ending.TOWN


def test_leaving_at_night_decides_nothing_before_dawn():
    t = night_with("judy bandit")
    t.bandit.leaves()
    assert not t.outcome
    t.dawn()
    assert t.view.ending is Ending.TOWN


def test_an_idle_player_is_warned_after_a_day_and_out_after_a_second():
    t = day_with("judy bandit")
    spend_round(t, t.ann)
    assert (t.heard(Warned), t.gone) == ([Warned((t.ann,))], [])
    spend_round(t, t.ann)
    assert t.heard(Out) == [Out(t.ann, Role.CITIZEN, Exit.IDLE)]
    t.votes_out(t.bandit)
    assert not t.ann.result.won


def test_any_day_move_clears_the_warning():
    t = day_with("judy bandit")
    spend_round(t, t.ann)
    spend_round(t)
    spend_round(t, t.ann)
    assert not t.gone


def test_night_moves_do_not_count_against_idleness():
    t = day_with("judy bandit")
    for _ in range(2):
        t.ann.is_ready()
        t.until(Stage.NIGHT, idle=True)
        if t.judy.moves:
            t.judy.checks(t.ann)
            t.deadline()
    assert t.judy in t.gone


def test_the_barred_and_the_arrested_are_not_idle():
    t = night_with("clawhauser bandit mr_big")
    t.clawhauser.checks(t.bandit)
    t.mr_big.bars(t.ann)
    t.deadline()
    spend_round(t, t.ann, t.bandit)
    assert not t.heard(Warned)


def test_nobody_is_idle_through_the_bots_delay():
    assert not night_with("judy bandit").heard(Warned)


def test_computer_players_are_never_idle():
    t = day_with("judy bandit", computers="ann")
    spend_round(t, t.ann)
    assert not t.heard(Warned)


def test_two_rounds_without_a_human_tap_close_the_game_with_no_result():
    t = day_with("judy bandit", computers="ann")
    for _ in range(2):
        t.ann.is_ready()
        t.until(Stage.DISCUSSION, idle=True)
    assert (t.view.ending, t.outcome, t.gone) == (Ending.ABANDONED, Outcome(), [])


def test_a_game_with_only_computer_players_left_is_played_out_at_once():
    t = day_with("judy bandit", citizens=3, computers="judy bandit bob cal")
    assert not t.phase.unattended
    t.ann.leaves()
    assert t.phase.unattended
