"""The house rule "the expelled see all"."""

import pytest

from engine.mafia.events import Deed, Unveiled
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with


def sees_all(player):
    view = player.view
    signs = {view.reveals_all, bool(player.heard(Unveiled)), all(r.role for r in view.residents)}
    [agreed] = signs
    return agreed


@pytest.mark.parametrize("hidden_roles", [False, True])
def test_an_expelled_player_is_shown_the_roles_and_nobody_else_is(hidden_roles):
    t = day_with("judy bandit", see_all=True, hidden_roles=hidden_roles)
    t.votes_out(t.ann)
    assert sees_all(t.ann) and not sees_all(t.bob) and not t.view.reveals_all


def test_without_the_rule_they_are_shown_nothing():
    t = day_with("judy bandit")
    t.votes_out(t.ann)
    t.dawn()
    assert not sees_all(t.ann) and not t.ann.heard(Deed) and not t.ann.view.deeds


def test_they_get_each_nights_moves_at_its_dawn():
    t = day_with("judy bandit", see_all=True)
    t.votes_out(t.ann)
    t.judy.checks(t.bandit)
    t.bandit.picks(t.bob)
    assert not t.ann.heard(Deed)
    t.dawn()
    moves = [Deed(1, None, "expel", (t.bob,)), Deed(1, t.judy, "check", (t.bandit,))]
    assert t.ann.heard(Deed) == moves and not t.judy.heard(Deed)
    assert [*t.bob.view.deeds] == moves


def test_they_see_the_chaos_decks_list_and_a_turned_chameleon():
    t = day_with("chameleon bandit", see_all=True, chaos=True)
    t.votes_out(t.ann)
    t.bandit.picks(t.chameleon)
    t.dawn()
    resident = t.ann.view.residents[t.chameleon]
    assert (resident.role, resident.was) == ("bandit", "chameleon")
    assert len(t.ann.view.deck) == 7 and not t.view.deck


@pytest.mark.parametrize("ends", ["done", "deadline"])
@pytest.mark.parametrize("when", ["by day", "at night"])
def test_they_see_nothing_until_their_last_words_are_over(when, ends):
    t = night_with("bandit", see_all=True, last_words=True)
    if when == "at night":
        t.bandit.picks(t.ann)
    t.dawn()
    if when == "by day":
        t.votes_out(t.ann)
    assert t.view.speakers == (t.ann,)
    assert not sees_all(t.ann) and not t.ann.view.deeds and not t.ann.heard(Deed)
    t.ann.is_done() if ends == "done" else t.deadline()
    assert sees_all(t.ann) and not t.ann.voice.aloud


def test_the_skunk_sees_nothing_until_he_has_chosen():
    t = day_with("skunk bandit", see_all=True)
    t.votes_out(t.skunk)
    assert not sees_all(t.skunk)
    t.skunk.takes(t.ann)
    assert sees_all(t.skunk) and sees_all(t.ann)


def test_an_unmasked_nick_sees_nothing_before_dawn():
    t = night_with("nick bandit bandit2", see_all=True)
    t.den_picks(t.nick)
    t.deadline()
    assert t.stage is Stage.SECOND_PICK and not sees_all(t.nick)


def test_a_player_who_left_or_was_idle_does_not_see_all_or_hear_from_those_who_do():
    t = day_with("bandit judy yax", see_all=True)
    t.ann.leaves()
    for _ in range(2):
        for player in t.everyone:
            if player != t.bob:
                player.is_ready()
        t.until(Stage.NIGHT, idle=True)
        t.bandit.picks(t.everyone[-1])
        t.dawn()
    assert t.view.residents[t.bob].out is Exit.IDLE
    assert not sees_all(t.ann) and not sees_all(t.bob) and not t.bob.heard(Deed)
    assert t.eve.voice.listeners == (t.dan,)


@pytest.mark.parametrize("see_all", [False, True])
def test_those_who_see_all_cannot_write_to_a_player_with_last_words_to_say(see_all):
    t = night_with("bandit tiger", see_all=see_all, last_words=True)
    t.bandit.picks(t.ann)
    t.tiger.expels(t.bob)
    t.dawn()
    t.ann.is_done()
    assert t.ann.voice.listeners == (() if see_all else (t.bob,))
    t.bob.is_done()
    assert t.ann.voice.listeners == (t.bob,)
