"""Properties of computer players' talk, in whole games with a person who says random lines."""

from functools import cache

import pytest

from bot.screens.mafia.talk import computer_speech
from bot.wording.texts import LANGUAGES
from engine.agents import Level, Temper
from engine.game import PUBLIC, Play, Timeout
from engine.mafia.moves import Accuse, Ask, Ground
from engine.mafia.state import Stage
from tests.mafia.playing import scene_for
from tests.mafia.scripted_person import PERSON, chatty, exchanges, game_with
from tests.mafia.town import GAME
from tests.mafia.witness import Witness, fits

RULES = (
    {"officer": "clawhauser"},
    {"officer": "judy", "secret_ballot": "sealed", "runoff": "on"},
    {"hidden_roles": "on", "confirmation": "on"},
    {"officer": "judy", "secret_ballot": "on", "sparing": "on"},
    {"officer": "judy"},
    {"deck": "bat,owl,flash,bandit,tiger"},
)


@cache
def games():
    levels = (Level.HARD, Level.EASY, Level.HARD)
    tempers = dict(enumerate(Temper))
    return [
        list(game_with(chatty, seed, 8 + seed % 4, levels[seed % 3], RULES[seed % 6], tempers))
        for seed in range(36)
    ]


def test_every_reason_is_true_of_the_public_record():
    given = set()
    for game in games():
        for _, history, action in game:
            if isinstance(action, Play) and getattr(action.move, "ground", None):
                given.add(action.move.ground)
                assert Witness(history).confirms(action.seat, action.move), action
    # These have tests of their own.
    rare = {Ground.MISREPORTED, Ground.DODGED, Ground.SEEN, Ground.DETAINED, Ground.DEFIANT}
    rare |= {Ground.SILENCE, Ground.ADVOCATE}
    assert given >= set(Ground) - rare - {Ground.HASTE}  # which only old records hold


def test_a_person_is_never_blamed_for_silence():
    moves = (action.move for game in games() for *_, action in game if isinstance(action, Play))
    assert Accuse(PERSON, Ground.SILENCE) not in (
        Accuse(move.target, move.ground) for move in moves if isinstance(move, Accuse)
    )


def test_whatever_a_person_says_is_answered_by_the_very_next_move():
    said = [exchange for game in games() for exchange in exchanges(game)]
    assert len(said) > 200 and all(reply for _, reply in said)
    assert sum(fits(line, reply) for line, reply in said) >= 0.9 * len(said)
    asked = [(line, reply) for line, reply in said if line.line in (Ask(), Ask(reply.seat))]
    assert asked and all(isinstance(reply.line, Accuse) for _, reply in asked)


def test_even_a_random_computer_answers():
    said = list(exchanges(game_with(chatty, 1, level=Level.RANDOM)))
    assert said and all(reply for _, reply in said)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_is_repeated_within_a_day(language):
    where = scene_for("ABCDEFGHIJK", PUBLIC, language)
    for state, _, action in (moment for game in games()[:12] for moment in game):
        if state.stage is Stage.DISCUSSION and isinstance(action, Timeout):
            spoken = computer_speech.of_the_day(where, GAME.view(state, PUBLIC)).values()
            assert len(set(spoken)) == len(spoken)
