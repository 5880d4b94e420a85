"""The Skunk, and the pause in which he takes a player along."""

import pytest

from engine.mafia.events import FloorGiven, Out, Parted, PartingOpened, Released, Warned
from engine.mafia.moves import TakeAlong
from engine.mafia.refusals import Reason
from engine.mafia.role_parts import Exit
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with, refused


def pause(roles="skunk bandit bandit2", **kwargs):
    t = day_with(roles, **kwargs)
    t.votes_out(t.skunk)
    assert t.stage is Stage.PARTING
    return t


def test_a_skunk_who_is_voted_out_names_a_player_who_leaves_too():
    t = pause()
    t.skunk.takes(t.bandit)
    assert t.heard(Parted) == [Parted(t.skunk, t.bandit)]
    assert t.heard(Out) == [Out(t.skunk, "skunk", Exit.VOTE), Out(t.bandit, "bandit", Exit.TAKEN)]
    assert t.stage is Stage.NIGHT


def test_he_has_30_seconds_and_only_he_is_awaited():
    t = pause()
    assert (t.phase.timer, t.phase.seconds, t.phase.awaited) == ("parting", 30, (t.skunk,))
    assert not t.ann.moves and not t.ann.view.me.may_take
    with refused(Reason.WRONG_TIME):
        t.ann.takes(t.bob)


def test_he_may_name_only_a_player_who_is_in_the_game():
    t = pause()
    assert t.skunk.view.me.may_take == t.view.in_game
    for nobody in (t.skunk, -1, 99):
        with refused(Reason.TARGET_GONE):
            t.skunk.takes(nobody)


@pytest.mark.parametrize("how", ["by choice", "by the deadline", "by leaving"])
def test_he_may_take_nobody(how):
    t = pause()
    ways = {"by the deadline": t.deadline, "by leaving": t.skunk.leaves}
    t.skunk.takes(None) if how == "by choice" else ways[how]()
    assert t.heard(Parted) == [Parted(t.skunk)] and t.stage is Stage.NIGHT
    assert t.gone == [t.skunk] and t.view.residents[t.skunk].out is Exit.VOTE


@pytest.mark.parametrize("how", ["expelled", "left"])
def test_a_skunk_who_goes_out_in_another_way_takes_nobody(how):
    t = night_with("skunk bandit")
    t.bandit.picks(t.skunk) if how == "expelled" else t.skunk.leaves()
    t.nightfall()
    assert t.gone == [t.skunk] and not t.heard(PartingOpened)


def test_he_chooses_after_the_confirmation():
    t = day_with("skunk bandit", confirmation=True)
    t.votes_out(t.skunk)
    assert t.stage is Stage.CONFIRMATION
    t.all_vote(t.skunk)
    assert t.stage is Stage.PARTING


def test_a_skunk_whom_the_confirmation_spares_takes_nobody():
    t = day_with("skunk bandit", confirmation=True)
    t.votes_out(t.skunk)
    t.ann.spares()
    t.count()
    assert t.stage is Stage.NIGHT and not t.gone


def test_he_chooses_after_a_runoff_too():
    t = day_with("skunk bandit", runoff=True)
    t.vote_on(t.skunk, t.ann)
    t.bob.votes(t.skunk)
    t.cal.votes(t.ann)
    t.count()
    t.all_vote(t.skunk)
    assert t.stage is Stage.PARTING


def test_he_chooses_before_last_words_and_the_player_whom_he_takes_gets_them_too():
    t = pause(last_words=True)
    assert not t.heard(FloorGiven)
    t.skunk.takes(t.ann)
    assert t.stage is Stage.EVENING_WORDS and t.view.speakers == (t.skunk, t.ann)


def test_he_chooses_before_the_check_for_victory():
    endings = {}
    for taken in ("bandit", "ann"):
        t = pause("skunk bandit", citizens=1)
        t.skunk.takes(getattr(t, taken))
        endings[taken] = t.view.ending
    assert endings == {"bandit": "town", "ann": "criminals"}


def test_he_and_the_player_whom_he_takes_still_win_with_their_side():
    t = pause("skunk bandit")
    t.skunk.takes(t.ann)
    t.dawn()
    t.votes_out(t.bandit)
    assert t.skunk.result.won and t.ann.result.won


@pytest.mark.parametrize("taken", ["cat", "chameleon", "ann", "bob"])
def test_nothing_guards_against_him(taken):
    t = night_with("skunk cat chameleon yax bear owl bandit")
    t.owl.holds(t.skunk)
    t.yax.protects(t.ann)
    t.bear.shields(t.bob)
    t.dawn()
    t.votes_out(t.skunk)
    t.skunk.takes(getattr(t, taken))
    assert t.gone == [t.skunk, getattr(t, taken)]


def test_it_is_no_vote_so_a_peacock_whom_he_takes_loses():
    t = pause("skunk peacock bandit")
    t.skunk.takes(t.peacock)
    t.bandit.leaves()
    t.dawn()
    assert t.view.ending == "town" and not t.peacock.result.won


def test_taking_clawhauser_lifts_his_arrests_at_once():
    t = night_with("skunk clawhauser bandit")
    t.clawhauser.checks(t.bandit)
    t.dawn()
    t.votes_out(t.skunk)
    t.skunk.takes(t.clawhauser)
    assert t.heard(Released) == [Released((t.bandit,))] and t.bandit.moves


def test_taking_nick_gives_the_den_no_second_pick_and_nick_no_last_words():
    t = pause("skunk nick bandit bandit2", last_words=True)
    t.skunk.takes(t.nick)
    assert t.view.speakers == (t.skunk,)
    t.skunk.is_done()
    assert t.stage is Stage.NIGHT


def test_a_player_who_leaves_in_the_pause_can_no_longer_be_taken():
    t = pause()
    t.ann.leaves()
    assert t.stage is Stage.PARTING and TakeAlong(t.ann) not in t.skunk.moves


def test_victory_waits_for_him_even_if_the_last_criminal_leaves_in_the_pause():
    t = pause("skunk bandit")
    t.bandit.leaves()
    assert t.outcome is None
    t.skunk.takes(None)
    assert t.view.ending == "town"


def test_idle_players_are_judged_once_after_the_pause():
    t = day_with("skunk bandit")
    t.bandit.nominates(t.skunk)
    t.deadline()
    for voter in (t.bob, t.cal, t.dan):
        voter.votes(t.skunk)
    t.deadline()
    assert not t.heard(Warned)
    t.skunk.takes(t.ann)
    assert t.heard(Warned) == [Warned((t.eve,))]


def test_the_game_waits_for_a_skunk_who_is_its_last_person():
    t = pause("skunk bandit", computers="bandit ann bob cal dan eve")
    assert not t.phase.unattended and not t.phase.computers
    t.skunk.takes(t.bandit)
    assert t.view.ending == "town" and not t.view.played_out


def test_a_computer_skunk_is_asked_though_it_is_out():
    t = pause("skunk bandit", computers="skunk ann")
    assert t.phase.computers == (t.skunk,)


def test_while_he_chooses_he_cannot_talk_and_the_expelled_cannot_write_to_him():
    t = night_with("skunk bandit")
    t.bandit.picks(t.ann)
    t.dawn()
    t.votes_out(t.skunk)
    assert not (t.skunk.voice.aloud or t.skunk.voice.channel) and t.bob.voice.aloud
    assert t.ann.voice.listeners == ()
    t.skunk.takes(None)
    assert t.ann.voice.listeners == (t.skunk,)


def test_nobody_else_gets_the_pause_while_roles_are_shown():
    t = day_with("skunk bandit", chaos=True)
    t.votes_out(t.ann)
    assert t.stage is Stage.NIGHT


def test_under_hidden_roles_everyone_voted_out_gets_the_same_pause():
    def seen_by_others(roles):
        t = day_with(roles, hidden_roles=True)
        out = t.everyone[0]
        t.votes_out(out)
        during = t.view, t.phase, t.ann.view, out.voice
        assert t.stage is Stage.PARTING
        out.takes(None)
        return during, t.ann.heard(object)

    skunk = seen_by_others("skunk peacock bandit")
    assert skunk == seen_by_others("peacock skunk bandit")
    assert skunk[0] == seen_by_others("bandit peacock skunk")[0]


def test_in_that_pause_only_the_skunk_may_name_a_player():
    t = day_with("skunk bandit", hidden_roles=True)
    t.votes_out(t.ann)
    assert t.ann.moves == [TakeAlong()]
    with refused(Reason.NOT_YOUR_ABILITY):
        t.ann.takes(t.bandit)


def test_under_hidden_roles_the_pause_stays_after_the_skunk_has_gone():
    t = night_with("skunk bandit", hidden_roles=True)
    t.bandit.picks(t.skunk)
    t.dawn()
    t.votes_out(t.ann)
    assert t.stage is Stage.PARTING


@pytest.mark.parametrize(("chaos", "then"), [(False, Stage.NIGHT), (True, Stage.PARTING)])
def test_under_hidden_roles_a_deck_without_him_has_the_pause_only_if_it_is_secret(chaos, then):
    t = day_with("bandit", hidden_roles=True, chaos=chaos)
    t.votes_out(t.ann)
    assert t.stage is then


def test_if_he_leaves_in_the_pause_nobody_waits_for_his_last_words():
    t = pause(last_words=True)
    t.skunk.leaves()
    assert t.stage is Stage.NIGHT and not t.heard(FloorGiven)
