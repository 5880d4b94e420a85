"""Whom a typed line is for, what it asks, and what comes back. Ann types; Bob is a person too."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.hearing.topics import TOPICS
from bot.screens.listener import Typed
from bot.screens.mafia.talk import computer_speech, transcript
from bot.screens.mafia.talk.listener import MafiaListener
from engine.agents import Level, next_move
from engine.game import Play
from engine.mafia.computer import choose
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Remark, Report, Topic, Vouch
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from engine.mafia.talk import FREE_SMALL_TALK, LINES_A_DAY
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME, day_with, refused

MOOSE, BADGER, ANN, BOB, TIGER, PANDA = 0, 1, 2, 3, 4, 5
NAMES = {
    "ru": ["🤖 Лось", "🤖 Барсук", "Аня", "Боря", "🤖 Тигр", "🤖 Панда", "🤖 Зебра"],
    "en": ["🤖 Moose", "🤖 Badger", "Ann", "Bob", "🤖 Tiger", "🤖 Panda", "🤖 Zebra"],
}


def town(**house):
    """Moose is Judy, and Badger the bandit."""
    return day_with("judy bandit", computers="judy bandit cal dan eve", **house)


def after_moose_accused(seat):
    t = town()
    t.ann.plays(Ask(MOOSE))
    t.judy.plays(Accuse(seat, answers=0))
    return t


def second_day(**house):
    t = town(**house)
    t.votes_out(t.eve)
    return t.until(Stage.DISCUSSION)


def meant(t, text, solo=False, **typed):
    language = "en" if text.isascii() else "ru"
    scene = scene_for(NAMES[language], ANN, language, solo=solo)
    meanings = MafiaListener().understand(scene, t.ann.view, Typed(text, (), **typed))
    return [replace(ways[0], typed=False) for ways in meanings]


def answer(t, line, language="en"):
    """Returns the computer players' next move, and its text."""
    t.ann.plays(line)
    levels = {seat: Level.HARD for seat in t.state.in_game if seat not in (ANN, BOB)}
    play = next_move(GAME, choose, levels, t.state, t.history, Random(1))
    t.apply(play)
    spoken = computer_speech.of_the_day(scene_for(NAMES[language], ANN, language), t.view)
    return Play(play.seat, replace(play.move, answers=None)), spoken[len(t.view.lines) - 1]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("лось почему ты за нее голосовал", Topic.VOTE),
        ("moose who did u vote yesterday", Topic.VOTE),
        ("лось что делал ночью", Topic.NIGHT),
        ("лось вскрывайся", Topic.ROLE),
        ("moose who do you trust", Topic.TRUST),
        ("лось а еще кто", Topic.OTHERS),
        ("moose did you kill him", Topic.CHARGE),
        ("лось приветтт", Topic.GREETING),
        ("thx moose", Topic.THANKS),
        ("лось красава", Topic.PRAISE),
        ("лось ахаха", Topic.JOKE),
        ("lol moose is such a dumb bot", Topic.INSULT),
        ("лось ты бот?", Topic.MACHINE),
        ("mosse say something", None),
    ],
)
def test_key_words_choose_the_question(text, topic):
    assert meant(second_day(), text) == [Ask(MOOSE, topic=topic)]


@pytest.mark.parametrize("text", ["почему?", "бред", "ты уверен?", "proof?", "как бы не так"])
def test_doubt_of_an_opinion_asks_for_its_reason(text):
    t = after_moose_accused(TIGER)
    assert meant(t, text, reply_to=MOOSE) == [Ask(MOOSE, TIGER, Topic.WHY)]


def test_a_reply_is_about_the_message_that_it_quotes():
    t = after_moose_accused(TIGER)
    t.judy.plays(Vouch(PANDA))
    quoted = "🤖 Лось → Аня: Не нравится мне Тигр."
    assert meant(t, "почему", reply_to=MOOSE, quoted=quoted) == [Ask(MOOSE, TIGER, Topic.WHY)]
    assert meant(t, "почему", reply_to=MOOSE) == [Ask(MOOSE, PANDA, Topic.WHY)]


@pytest.mark.parametrize("text", ["а панда?", "а про панду что думаешь", "and panda?"])
def test_a_follow_up_asks_the_same_computer_about_another_player(text):
    assert meant(after_moose_accused(TIGER), text, reply_to=MOOSE) == [Ask(MOOSE, PANDA)]


def test_a_protest_goes_to_the_accuser_however_busy_the_chat():
    t = after_moose_accused(ANN)
    for text in "а че сразу я", "why me?", "stop accusing me":
        assert meant(t, text) == [Ask(MOOSE, ANN, Topic.WHY)]
    assert meant(t, "я ничего не делала") == [Defend(to=MOOSE)]
    assert meant(t, "bro im town") == [Claim(Role.CITIZEN, to=MOOSE)]
    assert meant(town(), "а че сразу я") == []


def test_in_a_group_a_bare_you_draws_an_answer_and_never_accuses():
    t = after_moose_accused(TIGER)
    assert meant(t, "ты сам мафия", solo=True) == [Accuse(MOOSE)]
    assert meant(t, "ты сам мафия", undisturbed=True) == [Ask(MOOSE, topic=Topic.CHARGE)]
    assert meant(t, "согласна", undisturbed=True) == [Ask(MOOSE, topic=Topic.PRAISE)]
    assert meant(t, "ты сам мафия") == []


@pytest.mark.parametrize("text", ["Боря, ты кто?", "боря привет", "bad idea", "пойду за чаем"])
def test_computers_keep_out_of_peoples_own_talk(text):
    t = after_moose_accused(TIGER)
    assert meant(t, text, undisturbed=True) == []
    assert meant(t, "почему?", reply_to=BOB, undisturbed=True) == []


def test_in_a_group_too_a_computer_answers_an_unclear_line_that_names_it():
    assert meant(town(), "лось как уж на сковородке") == [Ask(MOOSE, MOOSE)]
    assert meant(town(), "боты вы тут?") == [Ask(topic=Topic.GREETING)]


def test_a_demand_for_proof_is_no_good_word():
    assert meant(town(), "panda prove ur innocent") == [Ask(PANDA, PANDA, Topic.WHY)]


def test_the_computer_that_is_urged_answers_first_and_takes_a_side():
    t = town()
    [line] = meant(t, "панда голосуй против тигра")
    play, _ = answer(t, line)
    assert line == Accuse(TIGER, to=PANDA)
    assert (play.seat, play.move.target) == (PANDA, TIGER)


@pytest.mark.parametrize("opinion", [Accuse, Vouch])
def test_asked_why_it_stands_by_its_word(opinion):
    t = town()
    t.judy.plays(opinion(TIGER))
    play, _ = answer(t, Ask(MOOSE, TIGER, Topic.WHY))
    assert (play.seat, type(play.move), play.move.target) == (MOOSE, opinion, TIGER)


@pytest.mark.parametrize("topic", [Topic.TRUST, Topic.OTHERS])
def test_it_neither_trusts_nor_names_again_whom_it_has_accused(topic):
    play, _ = answer(after_moose_accused(TIGER), Ask(MOOSE, topic=topic))
    assert isinstance(play.move, Vouch if topic is Topic.TRUST else Accuse)
    assert play.move.target != TIGER


def test_it_owns_to_its_vote_as_the_table_saw_it():
    play, words = answer(second_day(), Ask(MOOSE, topic=Topic.VOTE))
    assert play.move == Remark(cited=6) and "Zebra" in words
    assert "wrong" in words or "innocent" in words

    _, words = answer(second_day(hidden_roles=True), Ask(MOOSE, topic=Topic.VOTE))
    assert "Zebra" in words and "wrong" not in words and "innocent" not in words

    play, words = answer(second_day(secret_ballot=True), Ask(MOOSE, topic=Topic.VOTE))
    assert play.move == Remark() and "Zebra" not in words


@pytest.mark.parametrize("topic", [Topic.ROLE, Topic.NIGHT])
def test_no_question_tells_an_unclaimed_role_from_a_citizen(topic):
    asked = [answer(second_day(), Ask(seat, topic=topic))[1] for seat in (MOOSE, BADGER, TIGER)]
    assert len(set(asked)) == 1


def test_asked_about_the_night_an_officer_repeats_what_it_has_told():
    t = second_day()
    t.judy.plays(Claim(Role.JUDY))
    t.judy.plays(Report(TIGER, criminal=False))
    assert answer(t, Ask(MOOSE, topic=Topic.NIGHT))[0].move == Report(TIGER, criminal=False)


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("topic", Topic)
def test_every_topic_is_answered_in_new_words_each_time(topic, language):
    t, line = second_day(), Ask(MOOSE, TIGER if topic is Topic.WHY else None, topic)
    spoken = [answer(t, line, language)[1] for _ in range(LINES_A_DAY)]
    gist = transcript.gist(scene_for(NAMES[language], ANN, language), ANN, line)
    assert len(set(spoken)) == LINES_A_DAY and "mafia-" not in "".join([gist, *spoken])


def test_a_little_small_talk_costs_no_lines():
    t = town()
    for _ in range(FREE_SMALL_TALK + LINES_A_DAY):
        answer(t, Ask(MOOSE, topic=Topic.JOKE))
    with refused(Reason.TALKED_OUT):
        t.ann.plays(Ask(MOOSE, topic=Topic.JOKE))


def test_every_listed_topic_has_an_answer():
    assert set(TOPICS) - set(Topic) == {"plea", "me", "proof", "suspect"}


WORDS = "лось панда боря аня ты меня кто кого почему голосовал ночью роль мафия докажи боты а ? ,"


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=5), st.sampled_from([None, MOOSE, BOB]))
def test_a_guessed_addressee_adds_only_questions_that_can_be_shown(words, reply_to):
    t, text = after_moose_accused(ANN), " ".join(words)
    sure, guessed = (meant(t, text, reply_to=reply_to, undisturbed=u) for u in (False, True))
    assert all(isinstance(line, Ask) or line in sure for line in guessed)
    assert all(
        "mafia-" not in transcript.gist(scene_for(NAMES["en"]), ANN, line) for line in guessed
    )
