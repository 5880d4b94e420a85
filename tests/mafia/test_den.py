"""The den's picks, and Nick."""

from engine.game import PUBLIC, Voice
from engine.mafia.events import NickUnmasked, Picked
from engine.mafia.moves import Sleep
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.town import GAME, day_with, night_with, refused

DEN_OF_THREE = "bogo nick bandit bandit2"


def night_of_picks(roles=DEN_OF_THREE, **picks):
    t = night_with(roles)
    for member, target in picks.items():
        getattr(t, member).picks(target and getattr(t, target))
    return t


def expelled_by(**picks):
    t = night_of_picks(**picks)
    t.dawn()
    return [t.names[seat] for seat in t.gone]


def test_the_den_expels_whom_all_its_picks_name():
    assert expelled_by(nick="ann", bandit="ann", bandit2="ann") == ["ann"]


def test_one_different_pick_nicks_too_expels_nobody():
    assert expelled_by(nick="bob", bandit="ann", bandit2="ann") == []


def test_whoever_picked_nothing_is_left_out():
    assert expelled_by(bandit="ann") == ["ann"]


def test_a_skip_is_a_disagreement():
    assert expelled_by(bandit="ann", bandit2=None) == []


def test_nick_alone_expels_nobody():
    assert expelled_by(nick="ann") == []


def test_a_member_is_expelled_when_all_the_others_name_them_whatever_their_own_pick():
    assert expelled_by(nick="bandit", bandit2="bandit", bandit="ann") == ["bandit"]


def test_against_a_member_a_missing_pick_is_not_left_out():
    assert expelled_by(bandit2="bandit") == []


def test_when_two_members_qualify_nobody_is_expelled():
    assert expelled_by(roles="bogo bandit bandit2", bandit="bandit2", bandit2="bandit") == []


def test_nick_alone_cannot_expel_a_member_either():
    assert expelled_by(roles="bogo nick bandit", nick="bandit") == []


def test_an_arrested_members_pick_is_not_needed():
    t = night_with("clawhauser nick bandit bandit2")
    t.clawhauser.checks(t.bandit2)
    t.nightfall()
    t.bandit.picks(t.nick)
    t.dawn()
    assert t.gone == [t.nick]


def test_the_night_waits_for_the_den_to_agree():
    t = night_of_picks(nick="ann", bandit="ann", bandit2="bob")
    for player in t.everyone:
        if Sleep() in player.moves:
            player.sleeps()
    assert t.stage is Stage.NIGHT
    t.bandit2.picks(t.ann)
    assert t.gone == [t.ann]


def test_only_members_see_the_picks():
    t = night_of_picks(bandit="ann")
    assert [player for player in t.everyone if player.heard(Picked)] == [
        t.nick,
        t.bandit,
        t.bandit2,
    ]


def test_the_den_writes_to_each_other_at_night_only():
    t = day_with(DEN_OF_THREE)
    assert t.nick.voice.channel is None
    t.nightfall()
    assert t.nick.voice == Voice(False, "den", (t.bandit, t.bandit2))
    assert t.ann.voice.channel is None


def test_an_expelled_member_gets_nothing_from_the_den():
    t = day_with(DEN_OF_THREE)
    t.votes_out(t.bandit2)
    t.bandit.picks(t.ann)
    assert not t.bandit2.heard(Picked)
    assert not t.bandit2.view.me.picks
    assert t.bandit.voice.listeners == (t.nick,)


def test_the_expelled_write_only_to_each_other():
    t = day_with("judy bandit")
    t.votes_out(t.ann)
    t.bandit.picks(t.bob)
    t.dawn()
    t.cal.leaves()
    assert t.ann.voice == Voice(False, "outcasts", (t.bob,))
    assert t.cal.voice == Voice(False)


def second_pick(roles=DEN_OF_THREE):
    t = night_of_picks(roles, bandit="nick", bandit2="nick")
    t.deadline()
    return t


def test_expelling_nick_gives_the_den_one_more_victim():
    t = second_pick()
    assert (t.phase.timer, t.phase.seconds) == ("second_pick", 30)
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.ann)
    assert t.gone == [t.nick, t.ann]


def test_the_second_pick_too_must_agree():
    t = second_pick()
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.bob)
    t.deadline()
    assert t.gone == [t.nick]


def test_the_second_pick_comes_before_the_police():
    t = night_of_picks(bandit="nick", bandit2="nick")
    t.bogo.expels(t.bandit)
    t.deadline()
    t.bandit.picks(t.bogo)
    t.dawn()
    assert t.gone == [t.bogo, t.nick]


def test_everyone_else_is_frozen_during_the_second_pick():
    t = second_pick()
    for acts in (t.bogo.checks, t.nick.picks):
        with refused(Reason.NIGHT_CLOSED):
            acts(t.ann)


def test_nobody_else_is_told_of_the_second_pick_not_even_nick():
    t = night_of_picks(bandit="nick", bandit2="nick")
    others = (PUBLIC, t.nick, t.bogo, t.ann)

    def known():
        return [(GAME.view(t.state, v), GAME.voice(t.state, v), t.heard(object, v)) for v in others]

    before = known()
    t.deadline()
    t.bandit.picks(t.ann)
    assert known() == before
    assert t.phase.audience == (t.bandit, t.bandit2)
    assert t.bandit.voice.listeners == (t.bandit2,)


def test_no_second_pick_when_yax_protects_nick():
    t = night_of_picks(f"yax {DEN_OF_THREE}", bandit="nick", bandit2="nick")
    t.yax.protects(t.nick)
    t.deadline()
    assert (t.stage, t.gone) == (Stage.DISCUSSION, [])


def test_no_second_pick_when_the_police_expel_nick():
    t = night_with(DEN_OF_THREE)
    t.bogo.expels(t.nick)
    t.deadline()
    assert (t.stage, t.gone) == (Stage.DISCUSSION, [t.nick])


def test_no_second_pick_when_a_vote_expels_nick():
    t = day_with(DEN_OF_THREE)
    t.votes_out(t.nick)
    t.dawn()
    assert not t.bandit.heard(NickUnmasked)
