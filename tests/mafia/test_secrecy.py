"""Changing only what a viewer may not know leaves everything that they get the same.

These are particular cases. `test_random_decks.py` checks the same of whole games.
"""

import pytest

from engine.game import PUBLIC, visible
from engine.mafia.events import Dawn, Out
from tests.mafia.playing import scene_for, shown
from tests.mafia.town import GAME, night_with


def scene(state, viewer):
    return scene_for([f"player {seat}" for seat in range(len(state.players))], viewer)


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
