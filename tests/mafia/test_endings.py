"""Victory and the draw."""

from engine.game import Outcome, Stop
from engine.mafia.events import Deed, DrawLooms, Ending
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with, refused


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
