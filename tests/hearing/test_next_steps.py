"""A line that names a player ends no day, and a reply shows the way on."""

from bot.hearing import Meaning
from bot.screens.listener import Place
from bot.screens.mafia.typed.hindsight import MafiaHindsight
from bot.screens.mafia.typed.listener import MafiaListener
from engine.game import PUBLIC, Refusal, visible
from engine.mafia.moves import Accuse, Nominate, Ready, Vote
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.hearing.typing_player import ANN, PANDA, TIGER, meant, names, response, town
from tests.mafia.playing import scene_for
from tests.mafia.town import GAME


def test_ready_with_a_name_is_only_offered_unless_the_name_is_a_call():
    found = response(town(), "ready ?Tiger")
    assert not found.moves and [offer.move for offer in found.offers] == [Ready()]
    assert meant(town(), "ready @Tiger") == [Ready()]


def test_a_vote_with_ready_offers_the_nomination_first():
    found = response(town(), "ready >Tiger")
    assert not found.moves
    assert [offer.move for offer in found.offers] == [Nominate(TIGER), Ready()]


def test_a_private_accusation_has_a_button_to_nominate_until_there_is_a_nomination():
    t = town()
    assert meant(t, "-Tiger") == [Accuse(TIGER)]
    assert len(response(t, "-Tiger").keyboard) == 1
    assert not response(t, "-Tiger", place=Place.ALOUD).keyboard
    t.judy.plays(Nominate(TIGER))
    assert not response(t, "-Tiger").keyboard
    t.ann.plays(Nominate(TIGER))
    assert not response(t, "-Panda").keyboard


def test_a_refusal_names_the_player_who_has_left():
    t = town()
    t.votes_out(t.dan)
    view, scene = GAME.view(t.until(Stage.DISCUSSION).state, ANN), scene_for(names(t), ANN, "en")
    told = MafiaListener().refusal(scene, view, Nominate(PANDA), Refusal(Reason.TARGET_GONE))
    assert "Panda" in told
    told = MafiaListener().refusal(scene, view, Vote(TIGER), Refusal(Reason.NOT_A_CANDIDATE))
    assert "Tiger" in told


def test_the_rules_are_offered_once_and_a_private_search_falls_back_on_help():
    found = response(town(), "help", doubtful={"help": 0.45, "rules": 0.3})
    assert found.page is not None and not found.question
    assert response(town(), "rules").if_not_found
    assert not response(town(), "rules", place=Place.ALOUD, to_bot=True).if_not_found


def test_after_the_game_the_chronicle_tells_who_expelled_a_player():
    t = town()
    t.votes_out(t.eve)
    t.bandit.picks(t.dan)
    t.until(Stage.DISCUSSION).votes_out(t.bandit)
    scene, view = scene_for(names(t), PUBLIC, "en"), GAME.view(t.state, PUBLIC)
    events = visible(t.history, PUBLIC)
    assert "chronicle" in MafiaHindsight().after_result(
        scene, view, events, Meaning(about=(PANDA,))
    )
