"""Lines that are easily answered beside the point, and offers that are not tapped."""

from bot.screens.listener import OFFERED, Place, Typed
from bot.screens.mafia.typed import listener
from engine.mafia.moves import Accuse, Act, Ask, Claim, Nominate, Pick, Ready, Topic, Vote
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.hearing.test_any_time import den_with, told
from tests.hearing.test_every_phase import alone_as
from tests.hearing.typing_player import (
    ANN,
    MOOSE,
    PANDA,
    TIGER,
    after_moose_accused,
    confirm,
    meant,
    names,
    reading,
    response,
    town,
)
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME


def asked(t, text, labels):
    """Returns the addressee, subject and topic of each question that the text puts."""
    scene, view = scene_for(names(t), ANN, "en", True), GAME.view(t.state, ANN)
    found = listener.respond(scene, view, Typed(text, Place.ALONE), reading(t, labels))
    return [(ask.target, ask.about, ask.topic) for (ask,) in found.moves]


def moves_offered(found):
    return [offer.move for offer in found.offers]


def answer_to(t, first, labels):
    question = " ".join((OFFERED, *(offer.action for offer in first.offers)))
    return response(t, labels, question=question)


def test_a_remark_that_names_a_player_asks_in_private_whether_they_are_suspected():
    t = town()
    assert confirm(t, response(t, "remark ?Tiger")).moves[0][0].target == TIGER
    assert not response(t, "remark ?Tiger", place=Place.ALOUD, to_bot=True).question
    t.ann.plays(Accuse(TIGER))
    assert not response(t, "remark ?Tiger").question


def test_a_question_goes_to_the_computers_whose_names_open_it():
    t = after_moose_accused(TIGER)
    t.cal.plays(Accuse(MOOSE))
    assert asked(t, "moose what makes you say so", "why ?Moose") == [(MOOSE, TIGER, Topic.WHY)]
    assert asked(t, "why moose", "why ?Moose") == [(TIGER, MOOSE, Topic.WHY)]
    both = asked(t, "Moose and Panda, who are you?", "role @Moose @Panda")
    assert both == [(MOOSE, None, Topic.ROLE), (PANDA, None, Topic.ROLE)]


def test_asking_for_claims_reaches_the_computers_until_there_is_one():
    t = town()
    assert meant(t, "claims") == [Ask(None, topic=Topic.ROLE)]
    t.judy.plays(Claim(Role.JUDY))
    assert meant(t, "claims") == []


def test_a_confession_that_may_be_an_undo_is_asked_about():
    found = response(town(), "=bandit", doubtful={"statement": 0.7, "undo-claim": 0.2})
    assert not found.moves
    assert "against the town" in found.question.text


def test_yes_shows_the_offered_button_again():
    t = town()
    t.ann.plays(Nominate(TIGER))
    t.bob.plays(Nominate(PANDA))
    t.until(Stage.VOTE)
    again = answer_to(t, response(t, "name ?Tiger"), "yes")
    assert (moves_offered(again), again.moves, again.text) == ([Vote(TIGER)], (), None)


def test_ready_brings_back_an_untapped_nomination_once():
    t = town()
    reminder = answer_to(t, response(t, ">Tiger"), "ready")
    assert (moves_offered(reminder), reminder.moves) == ([Nominate(TIGER), Ready()], ())
    assert answer_to(t, reminder, "ready").moves == [[Ready()]]


def test_an_officer_who_orders_a_check_gets_only_the_button():
    found = response(alone_as("judy").until(Stage.NIGHT), "request ?Tiger")
    assert found.text is None
    assert [type(move) for move in moves_offered(found)] == [Act]


def test_the_den_admits_what_it_cannot_answer_and_offers_whoever_is_named():
    t = den_with("bandit", "nick")
    assert any(words in told(t, "suspect ?crow") for words in ("no answer", "can’t help"))
    assert Pick(TIGER) in moves_offered(response(t, "+Tiger"))
