"""What the host relies on in every game. A new game is tested here by being registered."""

import re
from random import Random

import pytest

from igroteka.bot.games import GAMES
from igroteka.bot.store.codec import decode, encode
from igroteka.bot.tables.record import Entry, entry_type
from igroteka.bot.texts import LANGUAGES, texts
from igroteka.engine.agents import Level, play_out
from igroteka.engine.game import (
    PUBLIC,
    Leave,
    Play,
    Refusal,
    Setup,
    Standing,
    Stop,
    Timeout,
    hears,
    visible,
)

pytestmark = pytest.mark.parametrize("hosted", GAMES.values(), ids=list(GAMES))
seeds = pytest.mark.parametrize("seed", range(6))


def some_setup(game, seed):
    rng = Random(seed)
    options = {key: rng.choice(values) for key, values in game.options.items()}
    return Setup(rng.randint(game.min_players, game.max_players), seed, options=options)


def random_play(game, setup):
    """Each input, with the state before it and the step it led to."""
    rng, step = Random(setup.seed), game.start(setup)
    yield None, None, step
    while game.outcome(state := step.state) is None:
        action = _random_input(game, state, rng.sample(range(setup.players), setup.players), rng)
        step = game.apply(state, action)
        yield state, action, step


def _random_input(game, state, seats, rng):
    if rng.random() < 0.002 and game.standing(state, seats[0]) is Standing.PLAYING:
        return Leave(seats[0])
    for seat in seats if rng.random() > 0.05 else ():
        if moves := game.legal_moves(state, seat):
            return Play(seat, rng.choice(moves), seat in game.phase(state).computers)
    return Timeout(excused=rng.random() < 0.5)


@seeds
def test_a_game_ends_and_survives_save_and_load_at_any_step(hosted, seed):
    game = hosted.game
    setup = some_setup(game, seed)
    for before, action, step in random_play(game, setup):
        entry = decode(encode(Entry(0, action, step.events)), entry_type(game))
        assert entry == Entry(0, action, step.events)
        if action:
            assert game.apply(decode(encode(before), game.state_type), entry.input) == step
    assert len(game.outcome(step.state).results) in (0, setup.players)


@seeds
def test_a_view_changes_only_with_an_event_for_its_viewer_or_a_new_phase(hosted, seed):
    game = hosted.game
    setup = some_setup(game, seed)
    for before, action, step in random_play(game, setup):
        if action is None or game.outcome(step.state):
            continue
        phase = game.phase(step.state)
        for viewer in (PUBLIC, *range(0, setup.players, 3)):
            moved_on = phase.id != game.phase(before).id and hears(viewer, phase.audience)
            if not (moved_on or visible(step.events, viewer)):
                assert game.view(step.state, viewer) == game.view(before, viewer)


@seeds
def test_a_phase_has_a_short_id_that_never_comes_back_and_a_known_timer(hosted, seed):
    game, ids = hosted.game, [""]
    for _, _, step in random_play(game, some_setup(game, seed)):
        if game.outcome(step.state) is None:
            phase = game.phase(step.state)
            assert re.fullmatch("[a-z0-9]{1,8}", phase.id) and phase.timer in game.timers
            assert phase.id == ids[-1] or phase.id not in ids
            ids.append(phase.id)


@pytest.mark.parametrize("excused", [False, True])
def test_timeouts_alone_end_a_game(hosted, excused):
    game = hosted.game
    state = game.start(Setup(game.usual_players, seed=1)).state
    for _ in range(3000):
        if game.outcome(state := game.apply(state, Timeout(excused)).state):
            break
    assert game.outcome(state)


def test_a_stopped_game_has_no_results_and_takes_no_more_input(hosted):
    game = hosted.game
    state = game.apply(game.start(Setup(game.min_players, seed=1)).state, Stop()).state
    assert game.outcome(state).results == ()
    with pytest.raises(Refusal):
        game.apply(state, Timeout())


def test_the_seed_decides_the_deal(hosted):
    deals = [hosted.game.start(Setup(hosted.game.max_players, seed)) for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_computer_players_finish_a_game_by_themselves(hosted):
    game, seats = hosted.game, tuple(range(hosted.game.usual_players))
    step, levels = game.start(Setup(len(seats), 1, seats)), dict.fromkeys(seats, Level.EASY)
    *_, (_, last) = play_out(game, hosted.agent, levels, step.state, step.events, Random(1))
    results = game.outcome(last.state).results
    assert len(results) == len(seats) and {f for r in results for f in r.feats} <= set(game.feats)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_texts_that_the_host_looks_up_exist(hosted, language):
    game = hosted.game
    keys = ["title", "pitch", "command", *(f"timer-{timer}" for timer in game.timers)]
    keys += [f"feat-{feat}{end}" for feat in game.feats for end in ("", "-about")]
    for option, values in hosted.options.items():
        keys += [f"option-{option}", *(f"option-{option}-{value}" for value in values)]
    assert all(texts(language).plain(f"{game.name}-{key}") for key in keys)
