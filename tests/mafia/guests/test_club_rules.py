"""The house rules "night first", "the boss decides" and "votes can change"."""

import pytest

from engine.mafia.events import Counted, DiscussionOpened, DrawLooms, VotedInSecret, Warned
from engine.mafia.moves import Vote
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.town import GAME, day_with, night_with, refused

# Night first


def test_the_game_opens_with_a_night_and_the_day_after_it_is_shown_as_the_first():
    t = day_with("judy bandit", night_first=True)
    assert t.stage is Stage.NIGHT and not t.heard(DiscussionOpened) and not GAME.under_way(t.state)
    t.bandit.picks(t.ann)
    t.judy.checks(t.bandit)
    t.dawn()
    assert t.gone == [t.ann] and t.judy.findings and GAME.under_way(t.state)
    assert t.view.house.day_number(t.view.day) == 1


@pytest.mark.parametrize("night_first", [False, True])
def test_a_draw_takes_three_full_rounds_and_the_opening_night_is_not_one(night_first):
    t = day_with("bandit", night_first=night_first).until(Stage.OVER)
    assert t.view.ending == "draw"
    assert (len(t.heard(DiscussionOpened)), len(t.heard(DrawLooms))) == (3, 1)


@pytest.mark.parametrize("night_first", [False, True])
def test_abandoning_takes_two_full_rounds_and_the_opening_night_is_not_one(night_first):
    t = day_with("bandit", night_first=night_first).until(Stage.OVER, idle=True)
    assert t.view.ending == "abandoned" and len(t.heard(DiscussionOpened)) == 2


def test_nobody_is_idle_for_the_day_that_was_skipped():
    t = day_with("bandit", night_first=True).until(Stage.VOTE, idle=True)
    assert not t.heard(Warned)


def test_a_player_who_is_expelled_on_the_opening_night_gets_last_words():
    t = day_with("bandit", night_first=True, last_words=True)
    t.bandit.picks(t.ann)
    t.dawn()
    assert t.stage is Stage.MORNING_WORDS and t.view.speakers == (t.ann,)


# The boss decides


def expelled_after(picks, held=None):
    """`picks` is like "bandit:ann nick:", in the order that they are made. No name is a skip."""
    t = night_with("mr_big bandit bandit2 nick owl yax judy", boss_decides=True)
    if held:
        t.owl.holds(getattr(t, held))
    for pick in picks.split():
        member, target = pick.split(":")
        getattr(t, member).picks(getattr(t, target, None))
    t.dawn()
    return " ".join(t.names[seat] for seat in t.gone)


def test_the_most_picked_player_goes_even_against_mr_big():
    assert expelled_after("mr_big:ann bandit:bob bandit2:bob") == "bob"


def test_nicks_pick_counts_only_for_a_player_whom_a_real_criminal_picked():
    assert expelled_after("mr_big:ann bandit:bob nick:bob") == "bob"
    assert expelled_after("nick:ann bandit:bob") == "bob"
    assert expelled_after("nick:ann bandit:") == ""


def test_a_tie_goes_to_mr_bigs_pick():
    assert expelled_after("bandit:ann mr_big:bob") == "bob"


def test_otherwise_a_tie_goes_to_the_earliest_pick():
    assert expelled_after("bandit2:bob bandit:ann mr_big:") == "bob"


def test_a_changed_pick_is_as_late_as_its_change():
    assert expelled_after("bandit2:cal bandit:ann bandit2:bob") == "ann"


def test_skips_are_ignored():
    assert expelled_after("mr_big: bandit2: nick: bandit:ann") == "ann"


def test_a_held_pick_is_dropped_so_a_held_mr_big_breaks_no_tie():
    assert expelled_after("bandit:ann mr_big:bob bandit2:bob", held="mr_big") == "ann"
    assert expelled_after("bandit:ann nick:ann", held="bandit") == ""


def test_one_pick_can_expel_a_member_of_the_den():
    assert expelled_after("bandit:bandit2") == "bandit2"


def test_the_night_does_not_wait_for_the_den_to_agree():
    t = night_with("bandit bandit2", boss_decides=True)
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.bob)
    assert not t.bandit.view.me.tonight.split
    for citizen in t.everyone[2:]:
        citizen.sleeps()
    assert t.gone == [t.ann]


def test_the_boss_decides_the_second_pick_too():
    t = night_with("bandit mr_big nick judy", boss_decides=True)
    t.bandit.picks(t.nick)
    t.deadline()
    t.bandit.picks(t.ann)
    t.mr_big.picks(t.bob)
    assert t.gone == [t.nick, t.bob]


# Votes can change


def changeable(roles="bandit", **house):
    t = day_with(roles, changeable_votes=True, **house)
    t.vote_on(t.ann, t.bob)
    return t


def test_only_a_voters_last_ballot_counts():
    t = changeable()
    t.cal.votes(t.ann)
    t.cal.abstains()
    t.cal.votes(t.bob)
    with refused(Reason.REPEATED):
        t.cal.votes(t.bob)
    t.count()
    assert t.heard(Counted) == [Counted(((Vote(t.bob), 1),), t.bob)]


def test_the_vote_still_closes_when_the_last_voter_has_voted():
    t = changeable()
    for voter in t.everyone:
        voter.abstains()
    assert t.stage is Stage.NIGHT


def test_a_ballot_can_change_in_a_runoff_and_in_a_confirmation():
    t = changeable(runoff=True, confirmation=True)
    t.cal.votes(t.ann)
    t.dan.votes(t.bob)
    t.count()
    t.cal.votes(t.ann)
    t.cal.votes(t.bob)
    t.count()
    assert t.stage is Stage.CONFIRMATION and t.view.candidates == (t.bob,)
    t.cal.votes(t.bob)
    t.cal.spares()
    t.count()
    assert not t.gone


@pytest.mark.parametrize("ballot", ["secret_ballot", "sealed_ballot"])
def test_nobody_else_hears_that_a_secret_ballot_changed(ballot):
    t = changeable(**{ballot: True})
    t.cal.votes(t.ann)
    before = t.view
    t.cal.votes(t.bob)
    assert t.view == before and len(t.heard(VotedInSecret)) == 1


def test_a_led_vote_follows_bellwethers_last_ballot():
    t = night_with("bellwether bandit", changeable_votes=True)
    t.bellwether.leads(t.cal)
    t.dawn()
    t.vote_on(t.ann, t.bob)
    t.bellwether.votes(t.ann)
    t.bellwether.votes(t.bob)
    t.count()
    assert t.view.tally.heads == ((Vote(t.bob), 2),)
