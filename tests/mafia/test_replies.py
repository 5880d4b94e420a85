"""How many replies a person's message gets, the replies to each topic, and the den's proposal."""

from random import Random

import pytest

from engine.agents import Level, next_move
from engine.mafia.computer import choose
from engine.mafia.moves import SMALL_TALK, Accuse, Ask, Claim, Pick, Remark, Topic, Vouch, Wish
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.scenario import HUMAN, Scenario
from tests.mafia.town import GAME


def replies_to(*lines):
    game = Scenario("bandit bandit judy").play(HUMAN, *lines).answered()
    return [said.line for said in game.state.today.lines if said.seat != HUMAN]


@pytest.mark.parametrize("topic", [Topic.QUIET, Topic.STUCK])
def test_a_call_to_speak_or_for_advice_gets_suspects(topic):
    assert [type(reply) for reply in replies_to(Ask(topic=topic))] == [Accuse, Accuse]


def test_a_remark_to_the_table_gets_one_remark():
    for topic in SMALL_TALK - {Topic.GREETING} | {Topic.REQUEST, Topic.ACCOUNT, Topic.MUSING}:
        assert replies_to(Ask(topic=topic)) == [Remark(answers=0)]


def test_a_person_who_is_stuck_is_not_advised_to_suspect_themselves():
    game = Scenario("bandit bandit judy").play(HUMAN, Ask(4, topic=Topic.STUCK))
    assert Accuse(HUMAN, answers=0) not in game.choices(4, Level.EASY)


def test_a_call_to_speak_is_answered_by_those_who_have_not_spoken():
    game = Scenario("bandit bandit judy")
    for seat in range(7):
        game.play(seat, Remark())
    lines = game.play(HUMAN, Ask(topic=Topic.QUIET)).answered().state.today.lines
    assert {said.seat for said in lines[8:]} == {7, 8}


def test_each_statement_of_a_message_gets_one_reply():
    assert [reply.answers for reply in replies_to(Vouch(3), Accuse(4, continues=True))] == [0, 1]


def test_a_long_message_gets_three_replies_and_its_question_is_among_them():
    rest = [Vouch(3, continues=True), Claim(Role.CITIZEN, continues=True)]
    rest += [Accuse(4, continues=True), Accuse(5, continues=True), Ask(continues=True)]
    assert [reply.answers for reply in replies_to(Ask(topic=Topic.GREETING), *rest)] == [2, 3, 5]


@pytest.mark.parametrize("level", Level)
def test_partners_propose_a_victim_before_any_other_night_move_and_then_follow_the_person(level):
    game = Scenario("bandit bandit mr_big judy yax", humans=[0]).until(Stage.NIGHT)
    levels, rng = dict.fromkeys(range(10), level), Random(0)
    for _ in range(2):
        game.apply(next_move(GAME, choose, levels, game.state, game.history, rng))
    assert {picked.seat for picked in game.knowledge(0).view.me.picks} == {1, 2}
    other = next(seat for seat in range(3, 10) if seat not in game.picks.values())
    assert game.play(0, Wish(other)).choices(1, level) == {Pick(other)}
