"""The daily limit on a person's talk."""

from engine.mafia import line_limit
from engine.mafia.line_limit import LINES_A_DAY, LONGEST_MESSAGE, OVERDRAFT
from engine.mafia.moves import Accuse, Ask, Defend, Remark, Retract, Topic, Vouch
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.town import day_with, refused


def with_lines_left(left):
    t = day_with("judy bandit", computers="eve")
    for _ in range(LINES_A_DAY - left):
        t.ann.plays(Defend())
        t.eve.plays(Remark())
    return t


def test_a_person_sees_how_many_lines_are_left_and_gets_them_back_the_next_day():
    t = with_lines_left(2)
    assert [each.view.me.lines_left for each in (t.ann, t.bob, t.eve)] == [2, LINES_A_DAY, None]
    assert t.until(Stage.NIGHT).ann.view.me.lines_left is None
    assert t.until(Stage.DISCUSSION).ann.view.me.lines_left == LINES_A_DAY
    assert day_with("judy bandit").ann.view.me.lines_left is None


def test_the_only_person_sees_no_limit_until_the_safety_bound_is_near(monkeypatch):
    monkeypatch.setattr(line_limit, "LINES_A_DAY_ALONE", 3 * LINES_A_DAY)
    t, seen = day_with("judy bandit", computers="judy bandit bob cal dan eve"), []
    for _ in range(3 * LINES_A_DAY):
        seen.append(t.ann.view.me.lines_left)
        t.ann.plays(Defend())
        t.eve.plays(Remark())
    assert seen == [None] * 2 * LINES_A_DAY + [*range(LINES_A_DAY, 0, -1)]
    with refused(Reason.TALKED_OUT):
        t.ann.plays(Defend())


def test_the_last_message_is_taken_whole():
    t = with_lines_left(1)
    for line in Defend(), Accuse(t.bob, continues=True), Vouch(t.cal, continues=True):
        t.ann.plays(line)
        assert t.ann.view.me.lines_left == 0
    t.eve.plays(Remark())
    with refused(Reason.TALKED_OUT):
        t.ann.plays(Accuse(t.dan, continues=True))


def test_a_message_costs_one_line_whatever_it_begins_with():
    for first in Ask(topic=Topic.GREETING), Retract(), Vouch(3, continues=True):
        t = with_lines_left(5)
        t.ann.plays(first)
        t.ann.plays(Accuse(t.bob, continues=True))
        assert t.ann.view.me.lines_left == 4


def test_a_message_cannot_go_on_for_ever():
    t = with_lines_left(1)
    for number in range(LONGEST_MESSAGE):
        t.ann.plays(Accuse(number % 2, continues=True))
    with refused(Reason.TALKED_OUT):
        t.ann.plays(Defend(continues=True))


def test_messages_that_begin_with_a_retraction_are_taken_whole_but_run_out_too():
    t = with_lines_left(0)
    for _ in range(OVERDRAFT):
        t.ann.plays(Retract())
        t.ann.plays(Accuse(t.bob, continues=True))
        t.eve.plays(Remark())
    t.ann.plays(Retract())
    with refused(Reason.TALKED_OUT):
        t.ann.plays(Accuse(t.bob, continues=True))
