"""Games with random decks and house rules end, replay from their records, and keep their secrets.

`MAFIA_SEEDS=500 make test ARGS=tests/mafia/test_random_decks.py` plays more of them.
"""

import os
from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from msgspec import Raw
from msgspec.structs import replace

from bot.cli import replay
from bot.store.codec import encode
from bot.tables.model.record import RECORD_FORMAT, Entry, Record
from bot.wording.texts import LANGUAGES
from engine.agents import Level, play_out
from engine.game import PUBLIC, Refusal, Setup, Timeout, Told
from engine.mafia import Mafia, computer, decks
from engine.mafia.decks import own
from engine.mafia.events import Checked, Deed, Opened, Turned
from engine.mafia.moves import Act, Nominate, Pick, Vote
from engine.mafia.roles import OFFICERS, Role, in_order
from engine.mafia.state import Stage
from tests.mafia.leaks import leaks, names
from tests.mafia.playing import SCREENS, random_steps, scene_for, shown
from tests.mafia.town import GAME

seeds = pytest.mark.parametrize("seed", range(int(os.environ.get("MAFIA_SEEDS", "12"))))
MOST_STEPS = 10_000
BY_DAY = (Role.SKUNK, Role.PEACOCK)
FAVOURED = {Nominate: BY_DAY, Vote: BY_DAY, Pick: (Role.CHAMELEON, Role.NICK, Role.CAT)}
"""Moves are mostly aimed at the roles whose rules they set off."""


def random_setup(seed):
    """Every fourth seed has a named deck. Most tables have few citizens, so roles meet often."""
    rng = Random(seed)
    options = {key: rng.choice(values) for key, values in GAME.options.items()}
    named = decks.NAMED[::-1][seed // 4 % len(decks.NAMED)]  # chaos first: it has most to hide
    options["deck"] = random_deck(rng) if seed % 4 else named
    sizes = decks.sizes(options)
    players = rng.choice(sizes if rng.random() < 0.15 else sizes[:4])
    computers = sorted(rng.sample(range(players), rng.choice((0, players // 2))))
    return Setup(players, seed, tuple(computers), options, GAME.edition)


def random_deck(rng):
    others = [role for role in Role if role not in OFFICERS]
    while True:
        roles = rng.sample(others, max(rng.randint(1, 13), rng.randint(1, 13)))
        roles += rng.sample(OFFICERS, rng.random() < 0.8)
        with suppress(Refusal):
            own.check(roles := roles + [Role.BANDIT] * rng.randint(0, 2))
            return own.written(roles)


def random_play(setup, game=GAME):
    return random_steps(setup, Random(setup.seed), game, FAVOURED)


def check_record(setup, steps, language):
    """Checks that the exported game has ended, replays exactly, and can be told."""
    entries = tuple(Raw(encode(Entry(0, action, step.events))) for action, step in steps)
    players = tuple(names(steps[0][1].state))
    exported = encode(Record(RECORD_FORMAT, GAME.name, language, players, setup, entries))
    record = replay.read(exported)
    assert replay.check(*record) is None
    assert len(list(replay.tell(*record))) > len(players)


def show(before, step, language, rng):
    """Draws the step for the group, and for a player or two who are told something in private."""
    if before and before.stage is step.state.stage and rng.random() < 0.8:
        return  # most steps only refresh a panel
    told = sorted({seat for each in step.events for seat in each.audience or ()})
    anyone = rng.randrange(len(step.state.players))
    for viewer in {PUBLIC, anyone, *rng.sample(told, min(2, len(told)))}:
        scene = scene_for(names(step.state), viewer, language)
        assert all(message.text for _, message in shown(scene, before, step))
        assert viewer is PUBLIC or SCREENS.card(scene, GAME.view(step.state, viewer)).text


@seeds
def test_a_game_of_random_moves_ends_replays_and_shows_nobody_anothers_secret(seed):
    setup, rng, steps = random_setup(seed), Random(seed), []
    language = rng.choice(sorted(LANGUAGES))
    for before, action, step in islice(random_play(setup), MOST_STEPS):
        assert not leaks(GAME, before, step, rng), f"step {len(steps)} of {setup}"
        show(before, step, language, rng)
        steps.append((action, step))
    check_record(setup, steps, language)


@seeds
def test_computer_players_bring_it_to_a_result_that_replays(seed):
    setup = random_setup(seed)
    setup, rng = replace(setup, computers=tuple(range(setup.players))), Random(seed)
    first, levels = GAME.start(setup), {seat: rng.choice([*Level]) for seat in setup.computers}
    rest = play_out(GAME, computer.choose, levels, first.state, first.events, rng)
    steps = [(None, first), *islice(rest, MOST_STEPS)]
    check_record(setup, steps, "en")
    assert len(GAME.outcome(steps[-1][1].state).results) == setup.players


@seeds
def test_timeouts_alone_end_it_from_any_point(seed):
    for _, _, step in islice(random_play(random_setup(seed)), 0, None, 25):
        state = step.state
        for _ in range(100):
            state = state if state.ending else GAME.apply(state, Timeout(seed % 2 == 0)).state
        assert state.ending


# Planted leaks, which show that the check can fail


def with_view(change):
    class Leaky(Mafia):
        def view(self, state, viewer):
            return change(state, super().view(state, viewer))

    return Leaky()


def with_secrets(change):
    return with_view(lambda s, view: replace(view, me=view.me and change(s, view.me)))


def with_events(change):
    def changed(step):
        return replace(step, events=tuple(change(step.state, told) for told in step.events))

    class Leaky(Mafia):
        def start(self, setup):
            return changed(super().start(setup))

        def apply(self, state, action):
            return changed(super().apply(state, action))

    return Leaky()


def told_to(kind, audience):
    return with_events(lambda s, t: Told(t.event, audience(s)) if type(t.event) is kind else t)


def dealt(state):
    return in_order(player.dealt for player in state.players)


def roles_now(state):
    return in_order(player.role for player in state.players)


class LongerPauseForTheSkunk(Mafia):
    def phase(self, state):
        phase = super().phase(state)
        skunk = state.stage is Stage.PARTING and state.role(state.today.parting) is Role.SKUNK
        return replace(phase, seconds=60) if skunk else phase


class NoButtonForTheTiger(Mafia):
    def legal_moves(self, state, seat):
        moves = super().legal_moves(state, seat)
        return [m for m in moves if not (type(m) is Act and state.role(m.target) is Role.TIGER)]


class OutcastsReachSpeakers(Mafia):
    def voice(self, state, viewer):
        voice = super().voice(state, viewer)
        return replace(voice, listeners=voice.listeners + state.today.speakers)


def sees_all_at_once(state, view):
    speaking = view.me and view.me.seat in state.today.speakers
    return replace(view, deeds=state.deeds) if speaking else view


CHAOS, TURNCOAT = {"deck": "chaos"}, {"deck": "chameleon,bandit"}
SPECTATORS = {"deck": "tiger,bandit", "see_all": "on", "last_words": "on"}
PLANTED = {
    "chaos's list": ("view", CHAOS, with_view(lambda s, view: replace(view, deck=dealt(s)))),
    "chaos's list at the opening": (
        "Opened",
        CHAOS,
        with_events(
            lambda s, t: Told(Opened(dealt(s), s.house), PUBLIC) if type(t.event) is Opened else t
        ),
    ),
    "the seed": ("view", {}, with_view(lambda s, view: replace(view, ballots_cast=s.seed))),
    "the Chameleon's change in the deck": (
        "view",
        TURNCOAT,
        with_view(lambda s, view: replace(view, deck=roles_now(s))),
    ),
    "the Chameleon to a bandit who is out": (
        "view",
        {"deck": "chameleon,bandit,bandit"},
        with_secrets(lambda s, me: replace(me, den=me.den and s.den)),
    ),
    "the Chameleon's change aloud": ("Turned", TURNCOAT, told_to(Turned, lambda s: PUBLIC)),
    "the Cadet's findings": (
        "view",
        {"deck": "cadet,judy,bandit"},
        with_secrets(lambda s, me: replace(me, findings=s.all_findings)),
    ),
    "a check to the den": ("Checked", {"deck": "judy,bandit"}, told_to(Checked, lambda s: s.den)),
    "the Skunk by his pause": (
        "phase",
        {"deck": "skunk,bandit", "hidden_roles": "on"},
        LongerPauseForTheSkunk(),
    ),
    "the Tiger by a missing move": ("moves", {"deck": "owl,tiger"}, NoButtonForTheTiger()),
    "the night before last words": ("view", SPECTATORS, with_view(sees_all_at_once)),
    "the night's moves to the den": ("Deed", SPECTATORS, told_to(Deed, lambda s: s.den)),
    "a spectator's words to a speaker": ("relay", SPECTATORS, OutcastsReachSpeakers()),
}


@pytest.mark.parametrize(("where", "options", "game"), PLANTED.values(), ids=list(PLANTED))
def test_a_planted_leak_is_caught(where, options, game):
    setups = (Setup(7, seed, (), options, GAME.edition) for seed in range(200))
    steps = (each for setup in setups for each in random_play(setup, game))
    rng = Random(0)
    assert any(where in leaks(game, before, step, rng) for before, _, step in steps)
