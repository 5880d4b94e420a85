"""What the engine and the computer players cache never changes a result."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.agents import Level, PublicLog, Temper, next_move, play_out
from engine.game import PUBLIC, Leave, Play, Setup, Timeout, visible
from engine.mafia.computer import choose, probability
from engine.mafia.computer.mind import Mind
from engine.mafia.moves import Retract
from tests.mafia.town import GAME

SEATS = range(9)
PEOPLE = (0, 1)
TABLES = [
    {"deck": "box"},
    {"deck": "city", "secret_ballot": "sealed"},
    {"deck": "chaos", "hidden_roles": "on"},
]


def start(options, seed, computers):
    return GAME.start(Setup(len(SEATS), seed, tuple(computers), options, GAME.edition))


def steps_with_people(options, seed):
    """Yields a game's steps. Its people make any kind of move, often retract, and may leave."""
    rng, levels = Random(seed), {seat: Level.HARD for seat in SEATS if seat not in PEOPLE}
    step, history = start(options, seed, levels), []
    while not GAME.outcome(state := step.state):
        yield step
        history += step.events
        person = rng.choice(PEOPLE)
        legal = GAME.legal_moves(state, person)
        if legal and rng.random() < 0.3:
            kind = rng.choice([*dict.fromkeys(map(type, legal))])
            action = Play(person, rng.choice([move for move in legal if type(move) is kind]))
        elif person in state.in_game and state.day > 2 and rng.random() < 0.02:
            action = Leave(person)
        else:
            action = next_move(GAME, choose, levels, state, history, rng) or Timeout(excused=True)
        step = GAME.apply(state, action)


@pytest.mark.parametrize("options", TABLES)
def test_a_state_that_has_been_played_on_answers_as_a_freshly_loaded_one(options):
    for step in steps_with_people(options, seed=1):
        state, loaded = step.state, replace(step.state)
        assert GAME.phase(state) == GAME.phase(loaded)
        for seat in SEATS:
            assert GAME.view(state, seat) == GAME.view(loaded, seat)
            assert GAME.legal_moves(state, seat) == GAME.legal_moves(loaded, seat)


@pytest.mark.parametrize("options", TABLES)
def test_a_player_who_shares_the_log_believes_exactly_what_one_who_starts_afresh_does(options):
    log, history, rng = None, [], Random(0)
    for step in steps_with_people(options, seed=2):
        log = log or PublicLog(GAME.view(step.state, PUBLIC), [])
        log.events += visible(step.events, PUBLIC)
        history += step.events
        for seat in step.state.computers[:3]:
            view = GAME.view(step.state, seat)
            known = Level.HARD, view, view.me, visible(history, seat), [], rng
            shared, afresh = Mind(*known, public=log), Mind(*known)
            assert shared.record == afresh.record
            assert shared.public_suspicion == afresh.public_suspicion
            assert shared.hostility == afresh.hostility
    assert Retract in {type(getattr(told.event, "line", None)) for told in history}


@pytest.mark.parametrize("options", TABLES)
def test_self_play_gives_the_same_game_without_the_shared_log(options):
    def afresh(level, knowledge, rng):
        return choose(level, replace(knowledge, public=None), rng)

    def game(agent, seed):
        first, rng = start(options, seed, SEATS), Random(seed)
        levels = {seat: rng.choice([Level.EASY, Level.HARD]) for seat in SEATS}
        tempers = {seat: rng.choice([*Temper]) for seat in SEATS}
        return [*play_out(GAME, agent, levels, first.state, first.events, rng, tempers)]

    for seed in range(3):
        assert game(choose, seed) == game(afresh, seed)


def test_the_shared_log_gets_only_public_events():
    first, logs = start({}, 0, SEATS), set()

    def spy(level, knowledge, rng):
        logs.add(knowledge.public)
        return choose(level, knowledge, rng)

    levels = dict.fromkeys(SEATS, Level.HARD)
    rest = play_out(GAME, spy, levels, first.state, first.events, Random(0))
    history = [*first.events, *(told for _, step in rest for told in step.events)]
    [log] = logs
    assert log.events == visible(history, PUBLIC)
    assert log.reader(lambda view, _: view) == GAME.view(first.state, PUBLIC)


@pytest.mark.parametrize("size", range(1, 6))
def test_with_clues_about_single_players_the_estimate_is_exact_for_any_gang(size, monkeypatch):
    weights = probability.Weights(9, size, {8: False})
    weights.add(probability.about(seat, 0.3 + seat) for seat in range(8))
    monkeypatch.setattr(probability, "MAX_EXACT_GANGS", 0)
    estimate = weights.chances()
    monkeypatch.setattr(probability, "MAX_EXACT_GANGS", 100)
    assert estimate == pytest.approx(weights.chances())
    assert sum(estimate) == pytest.approx(size)
