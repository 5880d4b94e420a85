"""The contract that every game must meet. A new game is tested here as soon as it is registered."""

import re
from contextlib import suppress
from importlib import import_module
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.screens.scene import Scene
from bot.store.codec import decode, encode
from bot.tables.model.record import Entry, entry_type
from bot.wording.texts import LANGUAGES, texts
from engine.agents import Level, play_out
from engine.game import (
    PUBLIC,
    Leave,
    Play,
    Refusal,
    Setup,
    Standing,
    Stop,
    Timeout,
    Told,
    hears,
    visible,
)

pytestmark = pytest.mark.parametrize("registered", GAMES.values(), ids=list(GAMES))
seeds = pytest.mark.parametrize("seed", range(6))


def some_setup(game, seed):
    rng = Random(seed)
    options = {key: rng.choice(values) for key, values in game.options.items()}
    players = rng.randint(game.min_players, game.max_players)
    return Setup(players, seed, options=options, edition=game.edition)


def random_play(game, setup):
    """Plays a random game, and yields each (state before, input, step)."""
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
def test_a_game_ends_and_survives_save_and_load_at_any_step(registered, seed):
    game = registered.game
    setup = some_setup(game, seed)
    for before, action, step in random_play(game, setup):
        entry = decode(encode(Entry(0, action, step.events)), entry_type(game))
        assert entry == Entry(0, action, step.events)
        if action:
            assert game.apply(decode(encode(before), game.state_type), entry.input) == step
    assert len(game.outcome(step.state).results) in (0, setup.players)


@seeds
def test_a_view_changes_only_with_an_event_for_its_viewer_or_a_new_phase(registered, seed):
    game = registered.game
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
def test_minor_events_are_not_narrated_and_change_no_panels_key(registered, seed):
    game, screens = registered.game, registered.screens
    setup = some_setup(game, seed)
    names, users = tuple(map(str, range(setup.players))), (None,) * setup.players
    for before, _, step in islice(random_play(game, setup), 1, 300):
        minor = all(isinstance(told.event, screens.minor_events) for told in step.events)
        if not minor or game.phase(step.state).id != game.phase(before).id:
            continue
        assert game.outcome(step.state) is None
        for viewer in (PUBLIC, *range(setup.players)):
            was, view = game.view(before, viewer), game.view(step.state, viewer)
            scene = Scene(texts("en"), viewer, names, users)
            assert not screens.narrate(scene, view, visible(step.events, viewer))
            assert screens.panel_key(view) == screens.panel_key(was)
            assert screens.private_panel_key(view) == screens.private_panel_key(was)


def leaks(game, seed):
    """Returns which outputs let a viewer tell a game from a copy with different secrets.

    Each game makes that copy in `tests/NAME/disguise.py`.
    """
    disguise, rng = import_module(f"tests.{game.name}.disguise").disguise, Random(seed)
    setup, found = some_setup(game, seed), set()
    for state, action, step in islice(random_play(game, setup), 1, 200):
        viewer = rng.choice([PUBLIC, *range(setup.players)])
        twin = disguise(state, viewer, rng)
        if game.view(twin, viewer) != game.view(state, viewer):
            found.add("view")
        if game.voice(twin, viewer) != game.voice(state, viewer):
            found.add("voice")
        phases = game.phase(twin), game.phase(state)
        if not phases[1].discreet and phases[0].awaited != phases[1].awaited:
            found.add("awaited")
        asked = viewer is not PUBLIC and hears(viewer, game.phase(state).audience)
        if asked and game.legal_moves(twin, viewer) != game.legal_moves(state, viewer):
            found.add("moves")
        with suppress(Refusal):
            found |= _tells_apart(game, viewer, step, game.apply(twin, action))
    deals = [game.start(Setup(game.min_players, seed)) for seed in range(8)]
    return found.union(*(_tells_apart(game, PUBLIC, deals[0], deal) for deal in deals))


def _tells_apart(game, viewer, *steps):
    """Reports a leak if the shared events differ though the views that follow them are equal."""
    views = [game.view(step.state, viewer) for step in steps]
    heard = [visible((t for t in step.events if t.audience != (viewer,)), viewer) for step in steps]
    return {"events"} if views[0] == views[1] and heard[0] != heard[1] else set()


@seeds
def test_nothing_hidden_reaches_a_viewer(registered, seed):
    assert not leaks(registered.game, seed)


def test_the_secrecy_check_catches_a_game_that_shows_another_seats_view(registered):
    class Peeping(type(registered.game)):
        def view(self, state, viewer):
            return super().view(state, 0 if viewer is PUBLIC else viewer)

    assert "view" in leaks(Peeping(), seed=1)


def test_the_secrecy_check_catches_a_game_that_makes_private_events_public(registered):
    def aloud(step):
        return replace(step, events=tuple(Told(told.event, PUBLIC) for told in step.events))

    class Loud(type(registered.game)):
        def start(self, setup):
            return aloud(super().start(setup))

        def apply(self, state, action):
            return aloud(super().apply(state, action))

    # A game may take no step that tells its copy apart, so several are tried.
    assert next(filter(None, (leaks(Loud(), seed) for seed in range(20))), None) == {"events"}


@seeds
def test_a_move_is_accepted_exactly_when_it_is_listed(registered, seed):
    game, rng, seen = registered.game, Random(seed), {}
    setup = some_setup(game, seed)
    for state, action, _ in islice(random_play(game, setup), 1, 200):
        if isinstance(action, Play):
            listed = game.legal_moves(state, action.seat)
            seen |= dict.fromkeys(listed)
            for move in rng.sample(list(seen), min(len(seen), 8)):
                try:
                    game.apply(state, replace(action, move=move))
                except Refusal:
                    assert move not in listed
                else:
                    assert move in listed


@seeds
def test_a_phase_awaits_only_seats_that_can_move_and_somebody_until_it_is_ripe(registered, seed):
    game = registered.game
    for state, _, _ in islice(random_play(game, some_setup(game, seed)), 1, 100, 3):
        phase = game.phase(state)
        assert bool(phase.awaited) != phase.ripe
        for seat in phase.awaited:
            assert game.legal_moves(state, seat) or game.standing(state, seat) is Standing.AWAY


@seeds
def test_a_phase_has_a_short_id_that_never_comes_back_and_a_known_timer(registered, seed):
    game, ids = registered.game, [""]
    for _, _, step in random_play(game, some_setup(game, seed)):
        if game.outcome(step.state) is None:
            phase = game.phase(step.state)
            assert re.fullmatch("[a-z0-9]{1,8}", phase.id) and phase.timer in game.timers
            assert phase.id == ids[-1] or phase.id not in ids
            ids.append(phase.id)


@pytest.mark.parametrize("excused", [False, True])
def test_timeouts_alone_end_a_game(registered, excused):
    game = registered.game
    state = game.start(Setup(game.usual_players, seed=1)).state
    for _ in range(3000):
        if game.outcome(state := game.apply(state, Timeout(excused)).state):
            break
    assert game.outcome(state)


def test_a_stopped_game_has_no_results_and_takes_no_more_input(registered):
    game = registered.game
    state = game.apply(game.start(Setup(game.min_players, seed=1)).state, Stop()).state
    assert game.outcome(state).results == ()
    with pytest.raises(Refusal):
        game.apply(state, Timeout())


def test_the_seed_decides_the_deal(registered):
    deals = [
        registered.game.start(Setup(registered.game.usual_players, seed)) for seed in (1, 1, 2)
    ]
    assert deals[0] == deals[1] != deals[2]


def test_computer_players_finish_a_game_by_themselves(registered):
    game, seats = registered.game, tuple(range(registered.game.usual_players))
    step, levels = game.start(Setup(len(seats), 1, seats)), dict.fromkeys(seats, Level.EASY)
    *_, (_, last) = play_out(game, registered.agent, levels, step.state, step.events, Random(1))
    results = game.outcome(last.state).results
    assert len(results) == len(seats) and {f for r in results for f in r.feats} <= set(game.feats)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_texts_that_the_bot_looks_up_exist(registered, language):
    game = registered.game
    keys = ["title", "pitch", "command", *(f"timer-{timer}" for timer in game.timers)]
    keys += [f"feat-{feat}{end}" for feat in game.feats for end in ("", "-about")]
    for option, values in registered.options.items():
        keys += [f"option-{option}", *(f"option-{option}-{value}" for value in values)]
    assert all(texts(language).plain(f"{game.name}-{key}") for key in keys)
