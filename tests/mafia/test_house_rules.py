"""The house rules for secret ballots, confirmations and last words."""

import pytest

from engine.game import Setup
from engine.mafia.events import Counted, Voted
from engine.mafia.moves import Done, Vote
from engine.mafia.options import HouseRules
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.town import GAME, day_with, night_with, refused


def test_house_rules_are_off_unless_chosen():
    assert GAME.start(Setup(7, 1)).state.house == HouseRules()
    assert GAME.start(Setup(7, 1, options={"last_words": "on"})).state.house.last_words


def test_a_secret_ballot_shows_how_many_voted_but_not_who_or_how():
    t = day_with("judy bandit", secret_ballot=True)
    t.vote_on(t.ann)
    t.bob.votes(t.ann)
    assert (t.view.ballots, t.view.ballots_cast, t.cal.heard(Voted)) == ({}, 1, [])
    assert t.bob.view.me.ballot == Vote(t.ann)
    t.count()
    assert t.heard(Counted)[0].heads == ((Vote(t.ann), 1),)


def test_a_verdict_expels_only_once_confirmed():
    t = day_with("bogo bandit", confirmation=True)
    t.votes_out(t.ann)
    assert (t.stage, t.gone) == (Stage.CONFIRMATION, [])
    t.bob.votes(t.ann)
    t.count()
    assert t.gone == [t.ann]


def test_a_tied_confirmation_expels_nobody():
    t = day_with("bogo bandit", confirmation=True)
    t.votes_out(t.ann)
    t.bob.votes(t.ann)
    t.cal.spares()
    t.count()
    assert (t.stage, t.gone) == (Stage.NIGHT, [])


def test_a_vote_that_chose_nobody_needs_no_confirmation():
    t = day_with("bogo bandit", confirmation=True)
    t.vote_on(t.ann)
    t.count()
    assert t.stage is Stage.NIGHT


def test_a_confirmation_has_the_votes_weights_and_bans():
    t = night_with("judy bellwether mr_big", confirmation=True)
    t.mr_big.bars(t.bob)
    t.bellwether.leads(t.judy)
    t.dawn()
    t.votes_out(t.ann)
    with refused(Reason.BARRED):
        t.bob.spares()
    t.bellwether.votes(t.ann)
    t.cal.spares()
    t.dan.spares()
    t.count()
    assert t.gone == [t.ann]


def test_the_one_voted_out_has_last_words_and_only_they_can_end_them():
    t = day_with("judy bandit", last_words=True)
    t.votes_out(t.ann)
    assert t.ann.voice.aloud
    with refused(Reason.NOT_YOUR_WORD):
        t.bob.plays(Done())
    t.ann.plays(Done())
    assert t.stage is Stage.NIGHT
    assert not t.ann.voice.aloud


def test_those_expelled_at_night_have_last_words_in_the_morning():
    t = night_with("mchorn bandit", last_words=True)
    t.bandit.picks(t.ann)
    t.mchorn.expels(t.bob)
    t.dawn()
    assert t.view.speakers == (t.ann, t.bob)
    t.deadline()
    assert t.stage is Stage.DISCUSSION
    assert not t.ann.voice.aloud


@pytest.mark.parametrize("silent", ["nick", "eve"])
def test_neither_nick_nor_a_computer_player_has_last_words(silent):
    t = day_with("judy nick bandit bandit2", computers="eve", last_words=True)
    t.votes_out(getattr(t, silent))
    assert t.stage is Stage.NIGHT
