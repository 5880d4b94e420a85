"""The Owl, who keeps a player talking all night."""

import pytest

from engine.mafia.events import Checked, Dawn, Learned, NickUnmasked
from engine.mafia.moves import Act
from engine.mafia.refusals import Reason
from engine.mafia.state import Stage
from tests.mafia.town import night_with, refused


@pytest.mark.parametrize(
    ("role", "ability"),
    [
        ("judy", "check"),
        ("mchorn", "expel"),
        ("tiger", "expel"),
        ("crow", "check"),
        ("mr_big", "bar"),
        ("bellwether", "lead"),
        ("bat", "watch"),
    ],
)
def test_a_held_players_ability_does_nothing(role, ability):
    t = night_with(f"{role} owl bandit")
    held = t.everyone[0]
    t.owl.holds(held)
    held.plays(Act(ability, t.ann))
    t.dawn()
    assert t.heard(Dawn) == [Dawn(2)]
    assert held.findings == [Learned(held, "held", night=1)]
    assert [deed.effect for deed in t.state.deeds if deed.actor == held] == ["held"]


@pytest.mark.parametrize(("role", "ability"), [("yax", "protect"), ("bear", "shield")])
def test_a_held_guard_stops_nothing(role, ability):
    t = night_with(f"{role} owl bandit")
    t.owl.holds(t.everyone[0])
    t.everyone[0].plays(Act(ability, t.ann))
    t.bandit.picks(t.ann)
    t.dawn()
    assert t.gone == [t.ann]


def test_a_held_snake_covers_nobody():
    t = night_with("owl snake judy")
    t.owl.holds(t.snake)
    t.snake.covers(t.snake)
    t.judy.checks(t.snake)
    t.dawn()
    assert t.judy.findings == [Checked(t.judy, t.snake, "snake")]


def test_the_held_player_alone_is_told_and_only_at_dawn_even_if_they_had_nothing_to_do():
    t = night_with("owl bandit")
    before = t.ann.view
    t.owl.holds(t.ann)
    assert t.ann.view == before and not t.ann.heard(Learned)
    t.dawn()
    assert t.ann.heard(Learned) == [Learned(t.ann, "held", night=1)]
    assert not t.heard(Learned) and not t.owl.heard(Learned)


def test_the_hold_lasts_one_night():
    t = night_with("owl bandit")
    t.owl.holds(t.bandit)
    t.nightfall()
    t.bandit.picks(t.ann)
    t.dawn()
    assert t.gone == [t.ann]


def test_she_holds_another_player_and_not_the_same_two_nights_running():
    t = night_with("owl bandit")
    with refused(Reason.YOURSELF):
        t.owl.holds(t.owl)
    t.owl.holds(t.ann)
    t.nightfall()
    assert t.ann not in t.owl.view.me.tonight.targets["hold"]
    with refused(Reason.BAD_TARGET):
        t.owl.holds(t.ann)
    t.nightfall()
    assert Act("hold", t.ann) in t.owl.moves


def test_her_hold_stands_if_she_is_expelled_that_night():
    t = night_with("owl mchorn bandit")
    t.owl.holds(t.mchorn)
    t.bandit.picks(t.owl)
    t.mchorn.expels(t.bandit)
    t.dawn()
    assert t.gone == [t.owl]


def test_her_hold_is_dropped_if_she_leaves_before_dawn():
    t = night_with("owl bandit")
    t.owl.holds(t.bandit)
    t.bandit.picks(t.ann)
    t.owl.leaves()
    t.dawn()
    assert t.gone == [t.owl, t.ann] and not t.bandit.findings


def test_the_den_expels_nobody_if_she_holds_the_only_real_criminal_who_picked():
    t = night_with("owl bandit bandit2 nick")
    t.owl.holds(t.bandit)
    t.bandit.picks(t.ann)
    t.nick.picks(t.ann)
    t.dawn()
    assert not t.gone and t.state.deeds[-1].effect == "held"


def test_the_rest_of_a_den_that_agrees_still_expels_an_outsider():
    t = night_with("owl bandit bandit2")
    t.owl.holds(t.bandit)
    t.den_picks(t.ann)
    t.dawn()
    assert t.gone == [t.ann]


@pytest.mark.parametrize("skips", [False, True])
def test_holding_the_one_who_disagrees_does_not_make_an_agreement(skips):
    t = night_with("owl bandit bandit2")
    t.owl.holds(t.bandit)
    t.bandit.picks(None if skips else t.bob)
    t.bandit2.picks(t.ann)
    t.dawn()
    assert not t.gone


def test_a_held_pick_does_not_help_to_expel_a_member_of_the_den():
    t = night_with("owl bandit bandit2 nick")
    t.owl.holds(t.bandit)
    t.den_picks(t.nick)
    t.deadline()
    assert t.stage is Stage.DISCUSSION and not t.gone and not t.bandit2.heard(NickUnmasked)


def unmasked_while_held():
    """The held bandit's first pick is not needed, as the boss decides."""
    t = night_with("owl bandit bandit2 nick", boss_decides=True)
    t.owl.holds(t.bandit)
    t.den_picks(t.nick)
    t.deadline()
    assert t.stage is Stage.SECOND_PICK
    return t


def test_a_held_second_pick_does_nothing():
    t = unmasked_while_held()
    t.bandit.picks(t.ann)
    t.dawn()
    assert t.gone == [t.nick]


def test_the_second_pick_of_a_member_who_is_not_held_counts():
    t = unmasked_while_held()
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.bob)
    assert t.gone == [t.nick, t.bob]


def test_holding_nick_does_not_keep_the_den_from_its_second_pick():
    t = night_with("owl bandit bandit2 nick")
    t.owl.holds(t.nick)
    t.den_picks(t.nick)
    t.deadline()
    t.den_picks(t.ann)
    assert t.gone == [t.nick, t.ann]


@pytest.mark.parametrize(("role", "ability"), [("yax", "protect"), ("bear", "shield")])
def test_nick_stays_expelled_if_she_leaves_in_the_second_pick_and_frees_his_guard(role, ability):
    t = night_with(f"{role} owl bandit bandit2 nick")
    t.owl.holds(t.everyone[0])
    t.everyone[0].plays(Act(ability, t.nick))
    t.den_picks(t.nick)
    t.deadline()
    t.owl.leaves()
    t.den_picks(t.ann)
    assert t.gone == [t.owl, t.nick, t.ann]


def test_the_night_waits_for_a_held_player_as_for_any_other():
    t = night_with("owl bandit")
    t.owl.holds(t.bandit)
    assert t.bandit in t.phase.awaited and t.bandit.voice.channel == "den"


def test_she_does_not_stop_the_cats_luck():
    t = night_with("owl cat bandit")
    t.owl.holds(t.cat)
    t.bandit.picks(t.cat)
    t.dawn()
    assert not t.gone and [finding.text for finding in t.cat.findings] == ["held", "luck"]


def test_she_does_not_stop_the_chameleons_change():
    t = night_with("owl chameleon bandit")
    t.owl.holds(t.chameleon)
    t.bandit.picks(t.chameleon)
    t.dawn()
    assert not t.gone and t.chameleon.view.me.role == "bandit"


def test_she_does_not_stop_judys_second_vote():
    t = night_with("owl judy bandit")
    t.owl.holds(t.judy)
    t.dawn()
    t.vote_on(t.ann, t.bob)
    t.judy.votes(t.ann)
    t.bandit.votes(t.bob)
    t.count()
    assert t.gone == [t.ann]
