"""Lines about oneself, and retractions that say what they take back. Ann types."""

import pytest

from bot.screens.listener import Place
from bot.screens.mafia.typed.listener import MafiaListener
from engine.game import PUBLIC, Refusal, visible
from engine.mafia.computer import clues, public_record
from engine.mafia.moves import Ask, Defend, Remark, Retract, Topic
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from engine.mafia.talk import bare
from tests.hearing.typing_player import (
    ANN,
    MOOSE,
    NAMES,
    PANDA,
    TIGER,
    after_moose_accused,
    answer,
    meant,
    response,
    second_day,
    town,
)
from tests.mafia.playing import scene_for


@pytest.mark.parametrize("labels", ["=bandit", "=mr_big", "laugh =bandit"])
def test_a_confession_accuses_nobody_and_is_answered_as_one(labels):
    for t in after_moose_accused(ANN), after_moose_accused(TIGER):
        assert meant(t, labels) == [Ask(MOOSE, topic=Topic.CONFESSION)]
    assert meant(town(), labels, place=Place.ALOUD) == [Ask(topic=Topic.CONFESSION)]


def test_a_confession_is_not_believed():
    assert answer(town(), Ask(MOOSE, topic=Topic.CONFESSION))[0].move == Remark()


def test_to_accuse_oneself_is_no_move_against_the_last_speaker():
    found = response(after_moose_accused(TIGER), "-me")
    assert not found.moves and "did not understand" in found.text


def types(t, *lines):
    """Makes the first legal move for each statement, as the bot does. Returns the refusals."""
    refusals = []
    for labels in lines:
        start = len(t.view.lines)
        for ways in response(t, labels).moves:
            for line in ways:
                begun = len(t.view.lines) > start
                try:
                    t.ann.plays(MafiaListener().continuing(line) if begun else line)
                except Refusal as refusal:
                    refusals.append(refusal.reason)
                else:
                    break
    return refusals


def known(t):
    return public_record.Reader(t.view, visible(t.history, PUBLIC)).read()


def believed(t):
    """Returns those of Ann's statements that the computer players still rely on."""
    file = known(t)
    assert file.claim(ANN) is (t.view.residents[ANN].claim or Role.CITIZEN)
    found = {
        "claim": file.claim(ANN) is Role.JUDY,
        "accusation": TIGER in file.targets_of(ANN, public_record.StanceKind.ACCUSATION),
        "good word": PANDA in file.targets_of(ANN, public_record.StanceKind.VOUCH),
    }
    return {name for name, stands in found.items() if stands}


SAID = {"claim": "=officer", "accusation": "-Tiger", "good word": "+Panda"}
RETRACTIONS = {
    "claim": "undo-claim | undo-claim ?officer | undo-claim ?judy | undo ?officer | undo =citizen",
    "accusation": "undo-accusation | undo ?Tiger | undo +Tiger | undo @Tiger",
    "good word": "undo-support | undo-support ?Panda | undo ?Panda | undo -Panda",
}
CASES = [(thing, labels) for thing, row in RETRACTIONS.items() for labels in row.split(" | ")]


@pytest.mark.parametrize(("thing", "labels"), CASES)
def test_a_retraction_takes_back_what_it_names_and_nothing_else(thing, labels):
    others = [line for name, line in SAID.items() if name != thing]
    for order in [SAID[thing], *others], [*others, SAID[thing]]:
        t = town()
        assert types(t, *order, labels) == []
        assert believed(t) == SAID.keys() - {thing}


@pytest.mark.parametrize("labels", ["undo-claim ?yax", "undo +me", "undo ?Moose"])
def test_a_retraction_of_something_else_takes_nothing_back(labels):
    t = town()
    types(t, *SAID.values(), labels)
    assert believed(t) == SAID.keys()


def test_a_retraction_that_names_nothing_takes_back_the_last_message_and_says_what_it_was():
    t = town()
    types(t, "+Panda", "=officer -Tiger")
    before, made = t.ann.view, meant(t, "undo")
    types(t, "undo")
    assert believed(t) == {"good word"}
    echo = MafiaListener().echo(scene_for(NAMES["en"]), before, t.ann.view, made)
    assert echo.striptags() == "↩️ Taken back: my role is Judy; I suspect Tiger"


@pytest.mark.parametrize("labels", ["undo-claim ?officer", "undo ?Moose", "undo-support"])
def test_to_take_back_what_was_never_said_is_refused_and_loses_nothing(labels):
    t = town()
    assert types(t, SAID["accusation"], labels) == [Reason.NOTHING_SAID]
    assert believed(t) == {"accusation"}


def test_a_confession_can_be_taken_back():
    t = town()
    types(t, SAID["accusation"], "=bandit", "undo +me")
    assert [bare(said.line) for said in t.view.lines[2:]] == [Retract(), Defend()]
    assert believed(t) == {"accusation"}


def test_what_was_said_twice_is_taken_back_at_once():
    t = town()
    types(t, *SAID.values(), *SAID.values(), "undo-claim ?officer", "undo-accusation")
    assert believed(t) == {"good word"}


def test_a_corrected_role_is_no_lie():
    t = town()
    types(t, "=officer", "-Tiger", "undo =citizen")
    assert known(t).claims[ANN] == (Role.CITIZEN,)


@pytest.mark.parametrize("labels", ["undo-claim ?officer", "undo-check ?Tiger", "undo-check"])
def test_a_check_is_taken_back_by_name_or_with_the_role(labels):
    t = second_day()
    types(t, "=officer -Tiger!", "+Panda")
    assert known(t).reports == {(ANN, TIGER): True}
    types(t, labels)
    assert not known(t).reports and "good word" in believed(t) and not known(t).recanted


@pytest.mark.parametrize(
    ("thing", "labels"),
    [
        ("claim", "undo-claim ?officer"),
        ("accusation", "undo-accusation ?Tiger"),
        ("good word", "undo ?Panda"),
    ],
)
def test_an_earlier_days_words_can_be_taken_back_but_a_false_role_is_remembered(thing, labels):
    t = town()
    types(t, *SAID.values())
    t.until(Stage.DISCUSSION)
    assert types(t, labels) == []
    assert believed(t) == SAID.keys() - {thing}
    assert clues.liars(known(t), {}) == [ANN] * (thing == "claim")


def test_a_claim_gives_way_to_the_one_before_it():
    t = town()
    types(t, "=citizen", "=officer", "-Tiger", "undo-claim ?officer")
    assert t.view.residents[ANN].claim is Role.CITIZEN
