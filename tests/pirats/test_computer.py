from collections import Counter
from random import Random

import pytest

from engine.agents import Knowledge, Level, play_out
from engine.game import PUBLIC, Setup, visible
from engine.pirats.computer import choose, search, traits
from engine.pirats.computer.sampling import hidden_pieces, sample_state
from engine.pirats.moves import Take
from tests.pirats.table import GAME, Table, booty


def positions(levels, seed, options=None):
    """Yields every state of a game between computers, with its history."""
    players = len(levels)
    step = GAME.start(Setup(players, seed, tuple(range(players)), options or {}))
    history = step.events
    yield step.state, history
    for _, later in play_out(
        GAME, choose, dict(enumerate(levels)), step.state, history, Random(seed)
    ):
        history += later.events
        yield later.state, history


def results(levels, seed, options=None):
    *_, (state, _) = positions(levels, seed, options)
    return GAME.outcome(state).results


def knowledge(state, history, seat):
    view = GAME.view(state, seat)
    return Knowledge(seat, view, visible(history, seat), GAME.legal_moves(state, seat))


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 1)
    monkeypatch.setattr(search, "HORIZON", 2)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [2, 5])
def test_every_level_plays_a_game_to_its_end(level, players, short_search):
    assert any(result.won for result in results([level] * players, seed=players))


@pytest.mark.parametrize(
    "options", [{key: value} for key, values in GAME.options.items() for value in values[1:]]
)
def test_search_copes_with_every_option(options, short_search):
    assert any(result.won for result in results([Level.HARD, Level.EASY], 1, options))


def test_easy_beats_random_from_either_seat():
    pair = [Level.EASY, Level.RANDOM]
    wins = sum(results(pair[:: (1, -1)[seed % 2]], seed)[seed % 2].won for seed in range(20))
    assert wins >= 18


def test_hard_looks_ahead_to_deny_a_rival_the_token_that_easy_would_leave(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 40)
    table = Table(
        "fish . . B:snail A:snail | fries3 noodles2 cans0 +dolls | -",
        supply=[],
        tokens={"B": "+cans +cans +cans"},
    )
    known = knowledge(table.state, table.told, 0)
    assert choose(Level.EASY, known, Random(0)) == Take(booty("fries3"))
    assert {choose(Level.HARD, known, Random(seed)) for seed in range(8)} == {Take(booty("cans0"))}


@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_sampled_state_fits_all_that_the_player_has_seen(players):
    for state, history in positions([Level.RANDOM, *[Level.EASY] * (players - 1)], seed=players):
        view = GAME.view(state, 0)
        hidden = hidden_pieces(view, 0, view.hand, visible(history, 0))
        sampled = sample_state(hidden, Random(0))
        seen = GAME.view(sampled, 0)
        assert (seen.board, seen.hand, seen.hand_sizes) == (view.board, view.hand, view.hand_sizes)
        assert (len(sampled.deck), len(sampled.supply)) == (len(state.deck), len(state.supply))
        assert not Counter(b for group in state.supply for b in group.booty) - Counter(hidden.booty)
        for sure, held in zip(hidden.hands, state.hands, strict=True):
            assert all(known <= real for known, real in zip(sure, held, strict=True))


def test_hard_search_is_repeatable_from_its_seed():
    state, history = next(positions([Level.EASY] * 2, seed=1))
    known = knowledge(state, history, state.board.ask.seat)
    first, second = (choose(Level.HARD, known, Random(7)) for _ in range(2))
    assert first == second
    assert first in known.legal


def test_traits_name_the_crew_and_the_place_in_turn():
    state, _ = next(positions([Level.EASY] * 3, seed=1))
    first = state.board.order[0]
    assert traits(GAME.view(state, first)) == {
        "species": state.board.players[first].crew,
        "turn": ("1",),
    }
    assert traits(GAME.view(state, PUBLIC)) == {}
