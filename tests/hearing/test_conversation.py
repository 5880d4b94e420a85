"""Whom a typed line is for, what it asks, and what comes back. Ann types; Bob is a person too."""

import pytest

from bot.screens.listener import OFFERED, Place
from bot.screens.mafia.talk import transcript
from engine.mafia.moves import Accuse, Ask, Claim, Defend, Remark, Report, Topic, Vouch
from engine.mafia.roles import Role
from tests.hearing.typing_player import (
    ANN,
    BADGER,
    BOB,
    MOOSE,
    NAMES,
    PANDA,
    TIGER,
    after_moose_accused,
    answer,
    confirm,
    meant,
    response,
    second_day,
    town,
)
from tests.mafia.playing import scene_for

GROUP = {"place": Place.ALOUD}


@pytest.mark.parametrize(
    ("intent", "topic"),
    [
        ("voted", Topic.VOTE),
        ("night", Topic.NIGHT),
        ("role", Topic.ROLE),
        ("trust", Topic.TRUST),
        ("charge", Topic.CHARGE),
        ("joke", Topic.ANECDOTE),
        ("bot", Topic.MACHINE),
        ("offtopic", Topic.OFF_TOPIC),
        ("suspect", None),
    ],
)
def test_an_intent_is_put_to_the_computer_that_is_called(intent, topic):
    assert meant(second_day(), f"{intent} @Moose", **GROUP) == [Ask(MOOSE, topic=topic)]


@pytest.mark.parametrize("labels", ["why", "disagree", "no", "why ?they"])
def test_doubt_of_an_opinion_asks_for_its_reason(labels):
    t = after_moose_accused(TIGER)
    assert meant(t, labels, reply_to=MOOSE, **GROUP) == [Ask(MOOSE, TIGER, Topic.WHY)]


def test_a_reply_is_about_the_message_that_it_quotes():
    t = after_moose_accused(TIGER)
    t.judy.plays(Vouch(PANDA))
    quoted = "🤖 Moose → Ann: I do not like Tiger."
    assert meant(t, "why", reply_to=MOOSE, quoted=quoted) == [Ask(MOOSE, TIGER, Topic.WHY)]
    assert meant(t, "why", reply_to=MOOSE) == [Ask(MOOSE, PANDA, Topic.WHY)]


def test_a_follow_up_goes_to_the_same_computer_but_is_not_shown_as_naming_it():
    t = after_moose_accused(TIGER)
    assert meant(t, "opinion ?Panda") == [Ask(None, PANDA, to=MOOSE)]
    assert meant(t, "opinion ?Panda", reply_to=MOOSE) == [Ask(MOOSE, PANDA)]


def test_a_protest_goes_to_the_accuser_however_busy_the_chat():
    t = after_moose_accused(ANN)
    assert meant(t, "why ?me", **GROUP) == [Ask(MOOSE, ANN, Topic.WHY)]
    assert meant(t, "+me", **GROUP) == [Defend(to=MOOSE)]
    assert meant(t, "=citizen", **GROUP) == [Claim(Role.CITIZEN, to=MOOSE)]
    assert meant(town(), "why ?me", **GROUP) == []


def test_you_is_accused_only_where_it_is_no_guess():
    t = after_moose_accused(TIGER)
    assert meant(t, "-you") == meant(t, "-you", reply_to=MOOSE, **GROUP) == [Accuse(MOOSE)]
    guessed = response(t, "-you", undisturbed=True, **GROUP)
    assert not guessed.moves and "Moose" in guessed.question.text
    assert not response(t, "-you", **GROUP).replies
    t.bandit.plays(Vouch(PANDA))
    assert response(t, "-you").question and meant(t, "-you") == []


def test_he_is_asked_about_and_is_never_the_computer_that_spoke_last():
    t = after_moose_accused(TIGER)
    asked = response(t, "-they")
    assert not asked.moves and confirm(t, asked).moves == [[Accuse(TIGER, typed=True)]]
    assert "use a name" in response(town(), "-they").text


@pytest.mark.parametrize(
    "labels", ["role @Bob", "hello @Bob", "hello", "bot", "offtopic", "enemies", "help", "noise"]
)
def test_computers_and_the_bot_keep_out_of_peoples_own_talk(labels):
    t = after_moose_accused(TIGER)
    for context in {}, {"undisturbed": True}, {"reply_to": BOB}, {"quoted": "an onlooker's line"}:
        found = response(t, labels, **context, **GROUP)
        assert not (found.moves or found.replies)


def test_the_only_person_at_a_groups_table_is_answered_without_naming_anyone():
    t = town(computers="judy bandit bob cal dan eve")
    assert meant(t, "hello", **GROUP) == [Ask(topic=Topic.GREETING)]
    assert response(t, "enemies", **GROUP).text
    assert not response(t, "enemies", to_person=True, **GROUP).replies


def test_a_doubtful_line_in_a_group_is_asked_about_only_if_it_is_for_a_computer():
    assert not response(town(), "~-Tiger", **GROUP).replies
    assert "Tiger" in response(town(), "~-Tiger @Moose", **GROUP).question.text


def test_the_sure_part_is_made_and_only_the_doubtful_part_is_asked():
    t = town()
    asked = response(t, "=citizen -Tiger ~+Panda")
    assert [type(ways[0]) for ways in asked.moves] == [Claim, Accuse]
    assert "Panda" in asked.question.text and "Tiger" not in asked.question.text
    assert confirm(t, asked).moves == [[Vouch(PANDA, typed=True)]]


def test_a_second_tap_on_yes_makes_no_second_move():
    t = town()
    asked = response(t, "remark ~-Tiger")
    assert not asked.moves
    answer(t, confirm(t, asked).moves[0][0])
    assert confirm(t, asked).repeated and not confirm(t, asked).moves


def test_yes_and_no_answer_the_bots_own_question():
    t = after_moose_accused(PANDA)
    question = response(t, "~-Tiger").question.choices[0].meaning
    assert meant(t, "yes", question=question) == [Accuse(TIGER)]
    for labels in "no", "undo":
        dropped = response(t, labels, question=question)
        assert dropped.text and not dropped.moves


def test_a_name_alone_accuses_only_in_answer_to_whom_do_you_suspect():
    t = town()
    asked = response(t, "name ?Tiger")
    assert not asked.moves and confirm(t, asked, 1).moves == [[Ask(None, TIGER, typed=True)]]
    t.judy.plays(Ask(ANN))
    assert meant(t, "name ?Tiger") == meant(t, "name ?Tiger", **GROUP) == [Accuse(TIGER)]


def test_agreeing_takes_over_a_computers_opinion_and_nothing_else():
    t = after_moose_accused(TIGER)
    assert meant(t, "agree") == meant(t, "agree ?Moose", **GROUP) == [Accuse(TIGER)]
    assert meant(t, "agree", reply_to=BOB, **GROUP) == []
    t.judy.plays(Claim(Role.JUDY))
    assert meant(t, "agree") == meant(after_moose_accused(ANN), "agree")
    assert meant(after_moose_accused(ANN), "agree") == [Ask(MOOSE, topic=Topic.NOTED)]


def test_a_question_about_what_has_not_happened_is_answered_by_the_bot():
    for labels, words in ("voted @Moose", "not voted yet"), ("night @Moose", "No night"):
        found = response(town(), labels)
        assert not found.moves and words in found.text
    assert response(second_day(), "voted ?Bob").recall
    assert "voted out" in response(second_day(), "opinion ?Zebra").text


def test_the_computer_that_is_urged_answers_first_and_takes_a_side():
    t = town()
    [line] = meant(t, "@Panda -Tiger")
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
    asked = [answer(second_day(), Ask(seat, topic=topic))[0] for seat in (MOOSE, BADGER, TIGER)]
    assert len({type(play.move) for play in asked}) == 1


def test_asked_about_the_night_an_officer_repeats_what_it_has_told():
    t = second_day()
    t.judy.plays(Claim(Role.JUDY))
    t.judy.plays(Report(TIGER, criminal=False))
    assert answer(t, Ask(MOOSE, topic=Topic.NIGHT))[0].move == Report(TIGER, criminal=False)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_topic_is_described_and_not_quoted(language):
    scene = scene_for(NAMES[language], ANN, language)
    gists = [transcript.gist(scene, ANN, Ask(MOOSE, topic=topic)) for topic in Topic]
    assert len(set(gists)) == len(Topic)
    assert not [gist for gist in gists if "?" in gist or NAMES[language][MOOSE][2:] in gist]


def test_a_yes_that_replies_to_a_computer_does_not_answer_the_bots_question():
    t = after_moose_accused(TIGER)
    asked = response(t, "~-Panda").question.choices[0].meaning
    assert meant(t, "agree", question=asked) == [Accuse(PANDA)]
    assert meant(t, "agree", question=asked, reply_to=MOOSE) == [Accuse(TIGER)]


def test_an_offer_does_not_swallow_what_is_said_to_a_computer():
    t = after_moose_accused(TIGER)
    assert meant(t, "agree", question=OFFERED) == [Accuse(TIGER)]
    assert meant(t, "disagree", question=OFFERED) == [Ask(MOOSE, TIGER, Topic.WHY)]
    assert "without a tap" in response(t, "no", question=OFFERED).text


def test_a_group_is_not_told_of_an_offer_that_was_made_in_private():
    assert response(town(), "yes", question=OFFERED, undisturbed=True, **GROUP).private


def test_in_a_group_a_persons_name_alone_accuses_them_only_in_a_reply():
    t = town()
    t.judy.plays(Ask(ANN))
    assert meant(t, "name ?Bob", **GROUP) == []
    assert meant(t, "name ?Bob", reply_to=MOOSE, **GROUP) == [Accuse(BOB)]
    assert meant(t, "name ?Tiger", **GROUP) == [Accuse(TIGER)]
