"""The night's abilities, their order, and arrests."""

import pytest
from msgspec.structs import replace

from engine.mafia.events import (
    Checked,
    Compared,
    Dawn,
    Deed,
    Farewell,
    Led,
    Out,
    Picked,
    Released,
)
from engine.mafia.moves import Pick, Sleep, Vote
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.town import night_with, refused


def test_everyone_gets_a_prompt_and_a_citizens_is_to_sleep():
    t = night_with("judy yax nick bandit mr_big")
    assert all(player.moves for player in t.everyone)
    assert t.ann.moves == [Sleep()]


def test_nobody_talks_at_night():
    assert not any(player.voice.aloud for player in night_with("judy bandit").everyone)


def test_the_night_ends_early_only_once_even_the_citizens_have_answered():
    t = night_with("judy bandit", citizens=3)
    t.bandit.picks(t.ann)
    for player in (t.judy, t.ann, t.bob):
        player.sleeps()
    assert t.stage is Stage.NIGHT
    t.cal.sleeps()
    assert t.stage is Stage.DISCUSSION


def test_a_choice_can_be_changed_and_its_result_arrives_at_dawn():
    t = night_with("judy bandit")
    t.judy.checks(t.ann)
    t.judy.checks(t.bandit)
    assert not t.judy.view.me.findings
    t.dawn()
    assert t.judy.heard(Checked) == [Checked(t.judy, t.bandit, Role.BANDIT)]


def test_every_ability_is_optional():
    t = night_with("mchorn bandit")
    t.mchorn.expels(t.ann)
    t.mchorn.sleeps()
    t.dawn()
    assert not t.gone


def test_the_same_target_may_be_picked_on_consecutive_nights():
    t = night_with("judy yax bandit")
    for _ in range(2):
        t.yax.protects(t.ann)
        t.bandit.picks(t.ann)
        t.nightfall()
    assert not t.gone


def test_only_mr_big_may_target_himself():
    t = night_with("bogo yax bellwether mr_big")
    for player, acts in [
        (t.bogo, t.bogo.checks),
        (t.yax, t.yax.protects),
        (t.bellwether, t.bellwether.leads),
        (t.mr_big, t.mr_big.picks),
    ]:
        with refused(Reason.YOURSELF):
            acts(player)
    t.mr_big.bars(t.mr_big)
    t.dawn()
    assert t.view.barred == (t.mr_big,)


def test_nobody_uses_another_roles_ability():
    t = night_with("mchorn bandit")
    for acts in (t.mchorn.checks, t.ann.picks, t.bandit.bars):
        with refused(Reason.NOT_YOUR_ABILITY):
            acts(t.bob)


def test_bogo_either_checks_or_expels():
    t = night_with("bogo bandit")
    t.bogo.checks(t.bandit)
    t.bogo.expels(t.ann)
    t.dawn()
    assert (t.gone, t.bogo.heard(Checked)) == ([t.ann], [])


def test_the_dawn_report_is_in_seat_order_whoever_expelled_whom():
    def report(by_den, by_officer):
        t = night_with("mchorn bandit")
        t.bandit.picks(getattr(t, by_den))
        t.mchorn.expels(getattr(t, by_officer))
        t.dawn()
        return t.heard(Dawn | Out)

    assert report("ann", "bob") == report("bob", "ann")
    assert len(report("ann", "bob")) == 3


def test_a_check_of_nick_shows_nick_and_does_not_arrest_him():
    t = night_with("clawhauser nick bandit bandit2")
    t.clawhauser.checks(t.nick)
    t.dawn()
    assert t.clawhauser.heard(Checked)[0].role is Role.NICK
    assert not t.nick.arrested


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("bandit", "mr_big", True),
        ("judy", "ann", True),
        ("ann", "bandit", False),
        ("nick", "bandit", False),
    ],
)
def test_flash_learns_whether_two_share_a_team_and_nick_is_town(one, other, same):
    t = night_with("flash judy nick bandit mr_big")
    t.flash.compares(getattr(t, one), getattr(t, other))
    t.dawn()
    assert t.flash.heard(Compared)[0].same_team is same


def test_flash_names_two_different_other_players():
    t = night_with("flash judy bandit")
    with refused(Reason.NEEDS_TWO):
        t.flash.compares(t.ann, t.ann)
    with refused(Reason.YOURSELF):
        t.flash.compares(t.flash, t.ann)


def test_yax_stops_an_expulsion_by_anyone_and_nothing_is_announced():
    t = night_with("yax mchorn bandit")
    t.yax.protects(t.ann)
    t.bandit.picks(t.ann)
    t.mchorn.expels(t.ann)
    t.dawn()
    assert t.step.events[-2].event == Dawn(day=2)
    assert not any(player.heard(Deed | Out) for player in t.everyone)


def test_yax_stops_no_check_arrest_or_bar():
    t = night_with("yax clawhauser bandit mr_big")
    t.yax.protects(t.bandit)
    t.clawhauser.checks(t.bandit)
    t.mr_big.bars(t.bandit)
    t.dawn()
    assert t.heard(Dawn) == [Dawn(2, arrested=t.bandit, barred=t.bandit)]


def test_yax_does_not_stop_bellwether():
    t = night_with("yax bellwether bogo bandit")
    t.yax.protects(t.ann)
    t.bellwether.leads(t.ann)
    t.until(Stage.VOTE)
    t.bellwether.votes(t.bob)
    t.count()
    assert t.ann.heard(Led)


def test_yaxs_protection_holds_after_he_is_expelled():
    t = night_with("yax mchorn bandit")
    t.yax.protects(t.ann)
    t.bandit.picks(t.yax)
    t.mchorn.expels(t.ann)
    t.dawn()
    assert t.gone == [t.yax]


def test_officer_expelled_first_neither_checks_nor_arrests():
    t = night_with("clawhauser bandit")
    t.clawhauser.checks(t.bandit)
    t.bandit.picks(t.clawhauser)
    t.dawn()
    assert t.heard(Dawn)[0].arrested is None
    assert not t.clawhauser.heard(Checked)


def test_officer_expelled_first_expels_nobody_and_learns_of_it_in_the_morning():
    t = night_with("mchorn bandit")
    t.bandit.picks(t.mchorn)
    t.mchorn.expels(t.bandit)
    assert not t.mchorn.heard(Farewell)
    t.dawn()
    assert t.gone == [t.mchorn]
    assert t.mchorn.heard(Farewell)


def test_the_den_acts_before_the_officer_expels_its_member():
    t = night_with("mchorn bandit bandit2")
    t.bandit.picks(t.ann)
    t.mchorn.expels(t.bandit)
    t.dawn()
    assert t.gone == [t.bandit, t.ann]


def test_flash_expelled_by_the_officer_learns_nothing():
    t = night_with("mchorn flash bandit")
    t.flash.compares(t.ann, t.bob)
    t.mchorn.expels(t.flash)
    t.dawn()
    assert not t.flash.heard(Compared)


@pytest.mark.parametrize(("officer", "deed"), [("mchorn", "expels"), ("clawhauser", "checks")])
def test_mr_big_expelled_or_arrested_that_night_bars_nobody(officer, deed):
    t = night_with(f"{officer} bandit mr_big")
    t.mr_big.bars(t.ann)
    getattr(getattr(t, officer), deed)(t.mr_big)
    t.dawn()
    assert not t.view.barred


def test_on_someone_expelled_earlier_a_check_and_flash_answer_and_the_rest_do_nothing():
    t = night_with("judy flash mr_big")
    t.mr_big.picks(t.ann)
    t.mr_big.bars(t.ann)
    t.judy.checks(t.ann)
    t.flash.compares(t.ann, t.bob)
    t.dawn()
    assert t.judy.heard(Checked)
    assert t.flash.heard(Compared)
    assert t.heard(Dawn) == [Dawn(2, expelled=(t.ann,))]


def after_arrest():
    t = night_with("clawhauser bandit mr_big")
    t.clawhauser.checks(t.mr_big)
    t.dawn()
    return t


def test_the_arrested_talk_and_nominate_but_do_not_vote():
    t = after_arrest()
    assert t.mr_big.voice.aloud
    t.mr_big.nominates(t.ann)
    t.until(Stage.VOTE)
    with refused(Reason.ARRESTED):
        t.mr_big.votes(t.ann)


def test_the_arrested_neither_pick_nor_use_abilities():
    t = after_arrest()
    t.nightfall()
    for acts in (t.mr_big.picks, t.mr_big.bars):
        with refused(Reason.ARRESTED):
            acts(t.ann)
    assert t.mr_big.moves == [Sleep()]


def test_an_arrested_criminal_still_reads_and_writes_in_the_den():
    t = after_arrest()
    t.nightfall()
    t.bandit.picks(t.ann)
    assert t.mr_big.view.me.picks == (Picked(t.bandit, t.ann),)
    assert (t.mr_big.voice.listeners, t.bandit.voice.listeners) == ((t.bandit,), (t.mr_big,))


def test_the_arrested_can_be_voted_out():
    t = after_arrest()
    t.votes_out(t.mr_big)
    assert t.gone == [t.mr_big]


def test_all_arrests_last_until_clawhauser_goes_and_their_lifting_is_announced():
    t = after_arrest()
    t.nightfall()
    t.clawhauser.checks(t.bandit)
    t.dawn()
    assert t.bandit.arrested and t.mr_big.arrested
    t.votes_out(t.clawhauser)
    assert t.heard(Released) == [Released((t.bandit, t.mr_big))]
    assert Pick(t.ann) in t.bandit.moves


def test_by_day_rights_come_back_at_once():
    t = after_arrest()
    t.vote_on(t.ann)
    t.clawhauser.leaves()
    assert Vote(t.ann) in t.mr_big.moves


def test_at_night_rights_come_back_from_the_morning():
    t = after_arrest()
    t.nightfall()
    t.clawhauser.leaves()
    assert t.mr_big.arrested
    t.dawn()
    assert not t.mr_big.arrested


def test_a_state_stored_without_findings_shows_the_same_ones():
    t = night_with("judy flash bandit")
    t.judy.checks(t.bandit)
    t.flash.compares(t.ann, t.bandit)
    t.nightfall()
    t.bandit.picks(t.judy)
    t.judy.checks(t.ann)
    t.dawn()
    assert len(t.state.findings) == 2
    assert replace(t.state, findings=None).all_findings == t.state.findings
