"""How computer players treat a person: on the first day, when accused, and in the vote."""

from collections import Counter
from random import Random

import pytest

from engine.agents import Level, Temper
from engine.mafia.computer import choose, clues, grounds
from engine.mafia.moves import (
    Abstain,
    Accuse,
    Act,
    Ask,
    Claim,
    Defend,
    Ground,
    Nominate,
    Pick,
    Remark,
    Report,
    Topic,
    Vote,
    Vouch,
)
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia import first_day
from tests.mafia.scenario import HUMAN, Scenario, check


def table(**kwargs):
    return Scenario("bandit bandit judy", **kwargs)


def test_a_lone_person_who_talks_sees_the_second_day_and_starts_no_stampede():
    games, totals = 20, Counter()
    for seed in range(games):
        totals.update(first_day.figures(*first_day.first_round(seed)))
    assert totals["The person is out before day 2"] == 0
    assert totals["Votes against a player whom the voter last vouched for"] == 0
    assert totals["Votes against the leading candidate"] < 5 * games
    assert totals["Roles claimed by computers"] < games / 3


def test_a_persons_first_hunch_sways_only_some_computers():
    game = table().play(HUMAN, Accuse(4)).answered()
    swayed = [seat for seat in (3, 5, 6, 7, 8) if game.choices(seat) == {Nominate(4)}]
    assert swayed == [5, 8]
    assert game.choices(3, temper=Temper.AGREEABLE) == {Nominate(4)}
    assert game.choices(5, temper=Temper.STUBBORN) != {Nominate(4)}


def test_on_the_first_day_it_does_not_follow_the_votes_already_cast():
    game = table().play(HUMAN, Nominate(4)).play(3, Nominate(6)).until(Stage.VOTE)
    before = game.choices(5)
    assert game.play(0, Vote(4)).play(1, Vote(4)).play(2, Vote(4)).choices(5) == before
    assert Vote(6) in before


@pytest.mark.parametrize("seat", [0, 2, 5])
def test_no_role_votes_against_a_lone_person_on_the_first_day_without_evidence(seat):
    game = table().play(3, Nominate(HUMAN)).until(Stage.VOTE)
    assert game.choices(seat) == {Abstain()}


def test_two_people_or_a_second_day_get_no_such_grace():
    for game in (table(humans=[8, HUMAN]), table().night({})):
        assert game.play(3, Nominate(HUMAN)).until(Stage.VOTE).choices(5) == {Vote(HUMAN)}


def test_a_disputed_claim_ends_the_grace_for_all_but_the_persons_partners():
    game = Scenario("bandit bandit judy nick", humans=[0]).play(0, Claim(Role.JUDY))
    game.play(2, Claim(Role.JUDY), Nominate(0)).until(Stage.VOTE)
    assert game.choices(5) == {Vote(0)}
    assert game.choices(1) == game.choices(3) == {Abstain()}


@pytest.mark.parametrize("night_first", [False, True])
def test_nobody_expels_or_guards_a_lone_person_before_the_second_day(night_first):
    game = Scenario("bandit bandit tiger yax mchorn", house=HouseRules(night_first=night_first))
    game.until(Stage.DISCUSSION).play(HUMAN, Claim(Role.MCHORN)).until(Stage.NIGHT)
    targets = {getattr(move, "target", None) for seat in range(5) for move in game.choices(seat)}
    assert HUMAN not in targets


def test_the_den_may_pick_them_on_the_second_night():
    game = table().play(HUMAN, Claim(Role.JUDY)).night({}).until(Stage.NIGHT)
    assert game.choices(0) == {Pick(HUMAN)}


def test_an_officer_denies_a_persons_charge_and_claims_only_under_more_pressure():
    game = table().night({}).play(3, Nominate(2)).play(HUMAN, Accuse(2))
    assert game.choices(2) == {Defend(answers=0)}
    game.play(2, Defend(answers=0)).play(4, Remark(answers=0))
    assert Claim(Role.JUDY) not in game.choices(2)
    assert game.play(HUMAN, Nominate(2)).choices(2) == {Claim(Role.JUDY)}


def test_a_person_who_keeps_to_an_accusation_that_a_claim_answered_is_not_defiant():
    game = table().play(HUMAN, Accuse(2)).play(2, Claim(Role.JUDY)).play(HUMAN, Nominate(2))
    game.until(Stage.VOTE).play(HUMAN, Vote(2)).until(Stage.NIGHT)
    record = game.mind(5).record
    assert not record.defied and not record.defiant


def test_naming_a_role_after_claiming_to_be_a_citizen_is_no_lie():
    game = table().play(HUMAN, Claim(Role.CITIZEN)).night({}).play(HUMAN, Claim(Role.JUDY))
    direct = table().night({}).play(HUMAN, Claim(Role.JUDY))
    assert not clues.liars(game.mind(5).record, {})
    assert game.suspicion(5) == direct.suspicion(5)


def test_it_does_not_vote_against_a_player_for_whom_it_has_vouched_today():
    game = table().night({}).play(5, Vouch(HUMAN)).play(3, Nominate(HUMAN))
    assert game.until(Stage.VOTE).choices(5) == {Abstain()}


def test_it_takes_a_good_word_back_aloud_and_then_votes_freely():
    game = table().night({2: check(HUMAN)}).play(5, Vouch(HUMAN))
    game.play(2, Claim(Role.JUDY), Report(HUMAN, criminal=True), Nominate(HUMAN))
    assert game.moves_of(5)[0] == Accuse(HUMAN, Ground.EXPOSED, cited=2)
    assert game.until(Stage.VOTE).choices(5) == {Vote(HUMAN)}


def test_it_votes_against_the_suspect_that_it_has_named():
    game = table().play(5, Accuse(6)).play(3, Nominate(6)).play(HUMAN, Nominate(4))
    assert game.until(Stage.VOTE).choices(5) == {Vote(6)}


def test_a_vote_that_nearly_everyone_cast_is_no_reason_to_trust():
    def ground(voters):
        game = table().play(HUMAN, Nominate(0)).until(Stage.VOTE)
        for seat in voters:
            game.play(seat, Vote(0))
        return grounds.vouch(game.until(Stage.DISCUSSION).mind(5), 4).ground

    assert ground(range(2, 6)) is Ground.HUNTER and ground(range(1, 10)) is None


def test_on_the_first_day_it_finds_reasons_in_the_talk():
    game = table().play(HUMAN, Ask(topic=Topic.GREETING)).play(3, Accuse(6)).play(4, Accuse(6))
    game.play(7, Accuse(0), Accuse(1))
    assert grounds.accusation(game.mind(5), 3).ground is None
    assert grounds.accusation(game.mind(5), 4) == Accuse(4, Ground.ECHO, cited=6)
    assert grounds.accusation(game.mind(5), 7) == Accuse(7, Ground.SCATTER)
    game.play(8, Vouch(6))
    assert grounds.accusation(game.mind(3), 8) == Accuse(8, Ground.ADVOCATE, cited=6)


def test_a_claimed_watcher_says_whom_it_watched_and_a_bluffer_keeps_to_one_name():
    game = Scenario("bandit bandit bat").night({2: Act("watch", 5)})
    game.play(2, Claim(Role.BAT)).play(0, Claim(Role.BAT)).play(HUMAN, Ask(2, topic=Topic.NIGHT))
    assert game.choices(2) == {Remark(cited=5, answers=2)}
    game.answered().play(HUMAN, Ask(0, topic=Topic.NIGHT))
    [bluff] = game.choices(0)
    assert isinstance(bluff, Remark) and bluff.cited in range(1, 10)


@pytest.mark.parametrize("typed", [True, False])
def test_once_a_lone_person_types_computers_volunteer_no_more_opinions(typed):
    game = table().play(0, Accuse(5)).play(1, Remark()).play(2, Remark()).play(3, Nominate(6))
    game.play(HUMAN, Ask(4, topic=Topic.JOKE, typed=typed)).answered()
    before = len(game.state.today.lines)
    for seat in (3, 5):
        while move := choose(Level.HARD, game.knowledge(seat), Random(0)):
            game.play(seat, move)
    assert (len(game.state.today.lines) == before) is typed
