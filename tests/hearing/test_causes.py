"""The bot says why a vote was lost or a player left, and shows no more than was asked."""

import pytest

from bot.handlers.commands.rules import search
from bot.hearing import Meaning
from bot.screens.mafia import phrases
from bot.screens.mafia.typed.hindsight import MafiaHindsight
from engine.game import PUBLIC, visible
from engine.mafia.state import Stage
from tests.hearing.typing_player import ANN, BADGER, MOOSE, names, response, town
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME, day_with


def played_out():
    """Ann is voted out on the first day, and the only criminal on the second."""
    t = town()
    t.votes_out(t.ann)
    t.until(Stage.DISCUSSION).votes_out(t.bandit)
    return scene_for(names(t), PUBLIC, "en"), GAME.view(t.state, PUBLIC), visible(t.history, PUBLIC)


def test_a_watcher_is_told_of_their_own_exit_and_nothing_later():
    own = MafiaHindsight().before_result(*played_out(), ANN, Meaning())
    assert all(words in own for words in ("Day 1", "Ann: voted out", "If your team wins"))
    other = MafiaHindsight().before_result(*played_out(), ANN, Meaning(about=(BADGER,)))
    assert "still in the game" in other
    assert "Bandit" not in own + other


def test_after_the_result_a_question_about_a_player_gets_only_that_player():
    told = MafiaHindsight().after_result(*played_out(), Meaning(about=(BADGER,)))
    assert all(words in told for words in ("Bandit", "Day 2", "voted out"))
    by_role = MafiaHindsight().after_result(*played_out(), Meaning(about_role="judy"))
    assert names(town())[MOOSE] in by_role
    assert "Badger" not in by_role
    assert not MafiaHindsight().after_result(*played_out(), Meaning(about_role="bandit"))


@pytest.mark.parametrize(
    ("line", "is_rule"),
    [
        ("should i tell people my role?", True),
        ("tell me my role", False),
        ("скажи мою роль", False),
    ],
)
def test_whether_to_tell_a_role_gets_the_rule_and_not_the_card(line, is_rule):
    short = response(town(), "my-role").short_answer
    assert any(short(entry.question) for entry in search.questions(line, "mafia")) == is_rule


def test_how_to_check_gets_the_prompt_only_while_a_check_is_pending():
    t = town(computers="bandit ann bob cal dan eve")
    [entry] = search.questions("how do i check someone", "mafia")
    assert "made at night" in response(t, "rules", seat=MOOSE).short_answer(entry.question).text
    t.votes_out(t.eve)
    prompt = response(t, "rules", seat=MOOSE).short_answer(entry.question).text
    assert prompt == response(t, "help", seat=MOOSE).text


def test_the_head_count_says_why_play_goes_on_without_the_dealt_criminals():
    t = day_with("bandit chameleon", citizens=6)
    t.votes_out(t.eve)
    t.bandit.picks(t.chameleon)
    t.until(Stage.DISCUSSION).votes_out(t.bandit)
    count = phrases.head_count(scene_for(names(t), PUBLIC, "en"), GAME.view(t.state, PUBLIC))
    assert "Chameleon must have joined" in count
    assert "none of them" not in count


def test_a_lost_vote_is_explained_and_asks_the_computers_nothing():
    t = day_with("judy mr_big", citizens=6, computers="judy mr_big")
    t.votes_out(t.eve)
    t.mr_big.bars(t.ann)
    t.until(Stage.DISCUSSION)
    for labels in ("why ?me", "how-vote"):
        found = response(t, labels)
        assert "Mr. Big" in found.text
        assert not found.moves


def test_a_protest_at_night_gets_the_announcement_of_the_led_vote():
    t = day_with("bandit bellwether", citizens=6, computers="bandit bellwether")
    t.votes_out(t.eve)
    t.bellwether.leads(t.ann)
    t.until(Stage.DISCUSSION).vote_on(t.bob, t.cal)
    t.ann.votes(t.bob)
    t.bellwether.votes(t.cal)
    t.nightfall()
    assert "Bellwether makes" in response(t, "account").recall(visible(t.history, PUBLIC))
