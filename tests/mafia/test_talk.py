"""What may be said to computer players, and taking it back."""

from engine.game import PUBLIC
from engine.mafia.events import Said, Wished
from engine.mafia.line_limit import LINES_A_DAY
from engine.mafia.moves import (
    Accuse,
    Ask,
    Claim,
    Defend,
    Ground,
    Line,
    Remark,
    Report,
    Retract,
    Vouch,
    Wish,
)
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from engine.mafia.talk import TIME_TO_READ_REPLY, unretracted
from tests.mafia.town import day_with, night_with, refused


def test_there_is_no_talk_by_buttons_without_computer_players():
    t = day_with("judy bandit")
    assert not any(isinstance(move, Line) for move in t.ann.moves)
    with refused(Reason.CANNOT_SAY):
        t.ann.plays(Accuse(t.bob))


def test_anyone_may_claim_a_town_role_that_is_in_the_game_except_nick():
    t = day_with("judy nick yax bandit bandit2", computers="eve")
    t.yax.leaves()
    assert t.view.claimable == (Role.CITIZEN, Role.JUDY)
    t.bandit.plays(Claim(Role.JUDY))
    assert t.view.residents[t.bandit].claim is Role.JUDY
    with refused(Reason.CANNOT_SAY):
        t.nick.plays(Claim(Role.NICK))


def test_a_double_tap_says_a_line_once_but_an_answered_line_may_be_said_again():
    t = day_with("judy bandit", computers="eve")
    t.ann.plays(Ask(t.eve))
    with refused(Reason.ALREADY_SAID):
        t.ann.plays(Ask(t.eve, typed=True))
    t.eve.plays(Accuse(t.bob, answers=0))
    t.ann.plays(Ask(t.eve))
    assert len(t.view.lines) == 3


def test_lines_run_out_and_taking_them_back_buys_no_more():
    t = day_with("judy bandit", computers="eve")
    for _ in range(LINES_A_DAY):
        t.ann.plays(Defend())
        t.ann.plays(Retract())
    with refused(Reason.TALKED_OUT):
        t.ann.plays(Defend())
    with refused(Reason.NOTHING_SAID):
        t.ann.plays(Retract())


def test_a_report_needs_a_claim_and_a_night_but_not_the_truth():
    t = day_with("judy bandit", computers="eve")
    t.bandit.plays(Claim(Role.JUDY))
    with refused(Reason.CANNOT_SAY):
        t.bandit.plays(Report(t.ann, criminal=True))
    t.until(Stage.DISCUSSION)
    with refused(Reason.CANNOT_SAY):
        t.judy.plays(Report(t.ann, criminal=False))
    t.bandit.plays(Report(t.ann, criminal=True))
    assert t.view.lines[-1] == Said(t.bandit, Report(t.ann, criminal=True))


def test_only_a_computer_gives_grounds():
    with refused(Reason.CANNOT_SAY):
        (t := day_with("judy bandit", computers="eve")).ann.plays(Accuse(t.bob, Ground.ARRESTED))


def test_a_retracted_claim_gives_way_to_the_one_before():
    t = day_with("judy yax bandit", computers="eve")
    t.ann.plays(Claim(Role.YAX))
    t.until(Stage.DISCUSSION)
    t.ann.plays(Claim(Role.JUDY))
    t.bob.plays(Claim(Role.JUDY))
    t.ann.plays(Retract())
    t.bob.plays(Retract())
    assert [t.view.residents[seat].claim for seat in (t.ann, t.bob)] == [Role.YAX, None]


def test_a_retracted_line_takes_its_answers_along_except_a_claim():
    t = day_with("judy bandit", computers="eve judy")
    t.ann.plays(Vouch(t.bob))
    t.ann.plays(Claim(Role.JUDY))
    t.eve.plays(Remark(answers=1))
    t.judy.plays(Claim(Role.JUDY, answers=1))
    t.ann.plays(Retract())
    assert list(unretracted(t.view.lines)) == [0, 3]


def test_a_persons_line_holds_the_day_open_for_the_answer():
    t = day_with("judy bandit", computers="eve")
    t.ann.plays(Defend())
    assert t.step.hold == TIME_TO_READ_REPLY


def test_a_wish_is_for_the_den_alone_and_is_no_pick():
    t = night_with("judy bandit bandit2", computers="bandit2")
    t.bandit.plays(Wish(t.ann))
    assert t.bandit2.heard(Wished) and not t.heard(Wished, PUBLIC) and not t.ann.heard(Wished)
    assert not t.bandit.view.me.picks
    with refused(Reason.CANNOT_SAY):
        t.ann.plays(Wish(t.bob))


def test_only_the_den_is_told_that_a_wish_names_one_of_its_own():
    t = night_with("judy bandit bandit2", computers="bandit2")
    with refused(Reason.ONE_OF_THE_DEN):
        t.bandit.plays(Wish(t.bandit2))
    with refused(Reason.CANNOT_SAY):
        t.ann.plays(Wish(t.bandit2))


def test_a_question_about_someone_who_is_out_is_told_so():
    t = day_with("judy bandit", computers="eve")
    t.judy.leaves()
    with refused(Reason.TARGET_GONE):
        t.ann.plays(Ask(t.eve, about=t.judy))


def test_a_named_retraction_takes_that_line_and_its_answers_and_leaves_the_rest():
    t = day_with("judy bandit", computers="eve")
    t.ann.plays(Claim(Role.JUDY))
    t.eve.plays(Vouch(t.ann, answers=0))
    t.ann.plays(Accuse(t.bob))
    t.bob.plays(Claim(Role.JUDY))
    t.ann.plays(Retract(Role.JUDY))
    assert list(unretracted(t.view.lines)) == [2, 3]
    assert [t.view.residents[seat].claim for seat in (t.ann, t.bob)] == [None, Role.JUDY]


def test_only_what_was_said_can_be_named_in_a_retraction():
    t = day_with("judy bandit", computers="eve")
    t.ann.plays(Accuse(t.bob))
    t.cal.plays(Claim(Role.JUDY))
    unsaid = Retract(Role.JUDY), Retract(about=t.cal), Retract(about=t.bob, hostile=False)
    for line in *unsaid, Retract(about=99), Retract(hostile=True):
        with refused(Reason.NOTHING_SAID):
            t.ann.plays(line)


def test_retractions_about_earlier_days_run_out():
    t = day_with("judy bandit", computers="eve").until(Stage.DISCUSSION)
    for _ in range(LINES_A_DAY):
        t.ann.plays(Retract(about=t.bob))
    with refused(Reason.NOTHING_SAID):
        t.ann.plays(Retract(about=t.bob))
