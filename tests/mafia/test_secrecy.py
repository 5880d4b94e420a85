"""Changing only what a viewer may not know leaves everything that they get the same."""

from random import Random

import pytest

from engine.game import PUBLIC, Timeout, visible
from engine.mafia.events import (
    Checked,
    Chose,
    Compared,
    Dawn,
    Dealt,
    Deed,
    Led,
    NickUnmasked,
    Out,
    Picked,
)
from tests.mafia.disguise import disguise
from tests.mafia.playing import SCREENS, random_game, scene_for, shown
from tests.mafia.town import GAME, night_with

SEEDS = range(12)


def twins(seed):
    rng = Random(seed)
    for _, step in random_game(seed):
        state = step.state
        if not state.ending:
            viewer = rng.choice([PUBLIC, *range(len(state.players))])
            yield viewer, state, disguise(state, viewer, rng)


def scene(state, viewer):
    return scene_for([f"player {seat}" for seat in range(len(state.players))], viewer)


@pytest.mark.parametrize("seed", SEEDS)
def test_views_and_moves_tell_no_secret(seed):
    for viewer, state, twin in twins(seed):
        assert GAME.view(state, viewer) == GAME.view(twin, viewer)
        assert GAME.voice(state, viewer) == GAME.voice(twin, viewer)
        # The second pick locks everyone's choices, but so does the deadline of any night.
        if viewer is not PUBLIC and state.stage is twin.stage:
            assert GAME.legal_moves(state, viewer) == GAME.legal_moves(twin, viewer)


@pytest.mark.parametrize("seed", SEEDS)
def test_events_and_screens_tell_no_more_than_the_view_does(seed):
    compared = 0
    for viewer, state, twin in twins(seed):
        steps = [GAME.apply(either, Timeout()) for either in (state, twin)]
        views = [GAME.view(step.state, viewer) for step in steps]
        heard = [visible(step.events, viewer) for step in steps]
        led = any(isinstance(event, Led) for events in heard for event in events)
        if views[0] == views[1] and not led:
            compared += 1
            assert heard[0] == heard[1]
            where = scene(state, viewer)
            assert list(shown(where, state, steps[0])) == list(shown(where, twin, steps[1]))
            assert SCREENS.card(where, views[0]) == SCREENS.card(where, views[1])
    assert compared


@pytest.mark.parametrize("seed", SEEDS)
def test_a_night_move_reaches_only_its_maker_or_the_den(seed):
    for before, step in random_game(seed):
        for told in step.events:
            match told.event:
                case Chose(seat) | Checked(seat) | Compared(seat) | Dealt(seat):
                    assert told.audience == (seat,)
                case Picked() | NickUnmasked():
                    assert set(told.audience) <= set(before.den) & set(before.in_game)
                case Deed():
                    assert told.audience == ()


@pytest.mark.parametrize("officer", ["bogo", "mchorn"])
@pytest.mark.parametrize("hidden_roles", [False, True])
def test_the_dawn_does_not_tell_who_expelled_whom(officer, hidden_roles):
    def dawn(by_den, by_officer):
        t = night_with(f"{officer} bandit", hidden_roles=hidden_roles, last_words=True)
        t.bandit.picks(getattr(t, by_den))
        getattr(t, officer).expels(getattr(t, by_officer))
        night = t.state
        t.dawn()
        assert t.heard(Dawn)[0].expelled and len(t.heard(Out)) == 2
        return [
            (
                visible(t.step.events, viewer),
                GAME.view(t.state, viewer),
                list(shown(scene(night, viewer), night, t.step)),
            )
            for viewer in (PUBLIC, t.ann, t.bob, t.cal)
        ]

    assert dawn("ann", "bob") == dawn("bob", "ann")


def test_the_dawn_does_not_tell_which_was_the_second_pick():
    t = night_with("judy bandit bandit2 nick")
    for victim in (t.nick, t.judy):
        t.bandit.picks(victim)
        t.bandit2.picks(victim)
        if victim == t.nick:
            t.deadline()
    t.dawn()
    assert [*t.heard(Dawn)[0].expelled] == [out.seat for out in t.heard(Out)] == [t.judy, t.nick]


def test_nicks_prompt_is_exactly_a_bandits():
    def prompts(roles):
        t = night_with(roles)
        t.everyone[0].picks(t.ann)
        return [list(shown(scene(t.state, seat), None, t.step)) for seat in range(3)]

    assert prompts("nick bandit bandit2 judy") == prompts("bandit nick bandit2 judy")


def test_the_second_pick_changes_no_screen_outside_the_den():
    t = night_with("judy nick bandit bandit2")
    t.bandit.picks(t.nick)
    t.bandit2.picks(t.nick)
    night, picked = t.state, t.step
    t.deadline()
    for viewer in (PUBLIC, t.nick, t.judy, t.ann):
        where = scene(night, viewer)
        assert list(shown(where, night, t.step)) == list(shown(where, night, picked))
