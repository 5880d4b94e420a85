"""Computer players' choices in set positions. Roles are listed by seat."""

from random import Random

import pytest

from engine.agents import Level
from engine.mafia.computer import choose, grounds, probability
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
    Report,
    ReportPair,
    Retract,
    Sleep,
    Spare,
    Vote,
    Vouch,
    Wish,
)
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.scenario import HUMAN, Scenario, check


def test_suspicions_add_up_to_the_criminals_in_the_deck():
    assert Scenario("bandit bandit judy").suspicion(5) == pytest.approx(
        [2 / 9] * 5 + [0] + [2 / 9] * 4
    )


def test_voting_a_criminal_out_looks_better_than_sparing_one():
    game = Scenario("bandit bandit judy", house=HouseRules(sparing=True)).play(3, Nominate(0))
    game.until(Stage.VOTE).play(3, Vote(0)).play(4, Vote(0)).play(5, Spare()).until(Stage.NIGHT)
    suspicion = game.suspicion(8)
    assert suspicion[4] < suspicion[6] < suspicion[5]


def test_a_humans_accusation_steers_the_nomination():
    assert Scenario("bandit bandit judy").play(HUMAN, Accuse(4)).answered().choices(5) == {
        Nominate(4)
    }


def test_a_humans_good_word_lowers_suspicion():
    suspicion = Scenario("bandit bandit judy").play(HUMAN, Vouch(4)).suspicion(5)
    assert suspicion[4] < suspicion[6]


def test_a_human_officers_report_is_believed():
    game = Scenario("bandit bandit judy", humans=[2]).night({2: check(1)})
    assert game.play(2, Claim(Role.JUDY), Report(1, criminal=True)).suspicion(5)[1] > 0.8


def test_what_is_taken_back_or_contradicted_counts_for_nothing():
    def after(*lines):
        return Scenario("bandit bandit judy").play(HUMAN, *lines).suspicion(5)

    assert after(Claim(Role.JUDY), Accuse(4), Retract(), Retract()) == after()
    assert after(Accuse(4), Vouch(4)) == after(Vouch(4)) != after()


def test_a_computer_that_a_person_nominates_defends_itself_before_anyone_else_moves():
    game = Scenario("bandit bandit judy").play(HUMAN, Nominate(4))
    assert game.choices(5) == {None}
    assert game.choices(4) == {Defend()}


def test_a_denial_tips_a_close_vote():
    def votes_against_the_person(*lines):
        game = Scenario("bandit bandit judy").night({})
        game.play(3, Nominate(HUMAN)).play(4, Nominate(6))
        known = game.play(HUMAN, *lines).until(Stage.VOTE).knowledge(5)
        return sum(choose(Level.HARD, known, Random(seed)) == Vote(HUMAN) for seed in range(100))

    assert 0 < votes_against_the_person(Defend()) < votes_against_the_person() - 10


def test_the_quick_estimate_is_close_to_weighing_every_gang(monkeypatch):
    rng = Random(0)
    votes = [(*rng.sample(range(14), 2), 1.1, 1.05, 0.55) for _ in range(40)]
    clues = [*votes, (0, 1, 4.8, 80.0, 1.0), (2, 3, 25.0, 25.0, 3.0), (4, 5, 0.06, 0.06, 1.0)]
    weights = probability.Weights(14, 4, {13: False})
    estimate = weights.chances(clues)
    monkeypatch.setattr(probability, "MAX_EXACT_GANGS", 10**6)
    exact = weights.chances(clues)
    assert estimate != exact and estimate == pytest.approx(exact, abs=0.06)


def test_where_roles_are_hidden_a_nights_victim_is_thought_honest_and_the_voted_out_unknown():
    game = Scenario("bandit bandit judy", house=HouseRules(hidden_roles=True))
    game.play(3, Nominate(0)).until(Stage.VOTE).play(3, Vote(0)).night({1: Pick(5)})
    suspicion = game.suspicion(8)
    assert suspicion[5] < 0.05 and 0.15 < suspicion[0] < 0.5


def test_sealed_ballots_are_weighed_once_opened_and_secret_ones_never():
    def after_a_vote(**house):
        game = Scenario("bandit bandit judy", house=HouseRules(sparing=True, **house)).play(
            3, Nominate(0)
        )
        game.until(Stage.VOTE).play(4, Vote(0)).play(6, Vote(0)).play(5, Spare())
        return game.until(Stage.NIGHT).suspicion(8)

    assert after_a_vote(sealed_ballot=True) == after_a_vote()
    secret = after_a_vote(secret_ballot=True)
    assert secret[4] == secret[5]


def test_claiming_the_role_of_someone_who_is_out_gives_a_liar_away():
    game = Scenario("bandit bandit judy").play(HUMAN, Claim(Role.JUDY)).night({0: Pick(2)})
    assert game.moves_of(5)[:2] == [Nominate(HUMAN), Accuse(HUMAN, Ground.LYING)]


def test_a_check_that_proves_wrong_is_held_against_whoever_reported_it():
    game = Scenario("bandit bandit judy").night({})
    game.play(HUMAN, Claim(Role.JUDY), Report(5, criminal=True)).night({0: Pick(5)})
    reply = game.play(HUMAN, Ask(4, about=HUMAN)).choices(4)
    assert reply == {Accuse(HUMAN, Ground.MISREPORTED, cited=5, answers=0)}


def test_not_voting_for_a_criminal_is_a_reason_only_for_those_who_did_vote_for_them():
    game = Scenario("bandit bandit").play(4, Nominate(0)).play(0, Nominate(6)).until(Stage.VOTE)
    for voter, target in ((4, 0), (5, 0), (7, 0), (HUMAN, 6), (8, 6)):
        game.play(voter, Vote(target))
    game.until(Stage.DISCUSSION)
    assert (Ground.DODGED, 0) in grounds._soft_evidence(game.mind(4), HUMAN)
    assert (Ground.DODGED, 0) not in grounds._soft_evidence(game.mind(8), HUMAN)


def test_a_computer_that_has_said_nothing_for_two_days_is_blamed_for_it():
    game = Scenario("bandit bandit").play(4, Defend()).night({}).night({})
    assert grounds.accusation(game.mind(4), 5) == Accuse(5, Ground.SILENCE)


def test_asked_about_itself_a_computer_repeats_the_role_that_it_has_claimed():
    game = Scenario("bandit bandit judy").play(2, Claim(Role.JUDY)).play(HUMAN, Ask(2, about=2))
    assert game.choices(2) == {Claim(Role.JUDY, answers=1)}


def test_the_roles_holder_does_not_discuss_an_impostors_check_but_objects():
    game = Scenario("bandit bandit judy").night({}).play(HUMAN, Claim(Role.JUDY), Report(5, False))
    assert game.reply(2, to=1) == Claim(Role.JUDY, answers=1)


def test_a_claim_is_not_answered_with_a_claim_to_another_role():
    game = Scenario("bandit bandit judy yax").play(0, Claim(Role.JUDY)).play(HUMAN, Claim(Role.YAX))
    assert game.reply(2, to=1) == Vouch(HUMAN, answers=1)


def test_of_two_who_claim_one_role_a_computer_keeps_to_the_one_it_has_accused():
    game = Scenario("bandit bandit judy").play(2, Claim(Role.JUDY)).play(0, Claim(Role.JUDY))
    game.play(5, Accuse(0)).play(HUMAN, Accuse(2)).play(2, Defend(answers=3))
    reply = Accuse(0, Ground.RIVAL, cited=2, answers=5)
    assert game.play(HUMAN, Ask(5, about=2)).choices(5) == {reply}


def test_officer_keeps_cover_until_a_check_finds_a_criminal():
    game = Scenario("bandit bandit judy").night({2: check(5)})
    assert Claim(Role.JUDY) not in game.moves_of(2)
    assert game.night({2: check(1)}).moves_of(2)[:4] == [
        Claim(Role.JUDY),
        Report(1, criminal=True),
        Report(5, criminal=False),
        Nominate(1),
    ]


def test_officer_challenges_an_impostor():
    game = Scenario("bandit bandit judy").play(HUMAN, Claim(Role.JUDY)).answered()
    game.moves_of(2)
    assert game.state.players[2].claim is Role.JUDY


def test_town_votes_out_whom_the_officer_exposed():
    game = Scenario("bandit bandit judy").night({2: check(1)}).play(0, Nominate(6))
    game.moves_of(2)
    assert game.until(Stage.VOTE).choices(5) == {Vote(1)}


@pytest.mark.parametrize(("sparing", "ballot"), [(False, Abstain()), (True, Spare())])
def test_lone_candidate_who_is_known_innocent_gets_no_vote(sparing, ballot):
    game = Scenario("bandit bandit judy", house=HouseRules(sparing=sparing)).night({2: check(5)})
    assert game.play(0, Nominate(5)).until(Stage.VOTE).choices(2) == {ballot}


def test_exposed_criminal_either_denies_it_or_claims_the_role():
    said = set()
    for first_nominee in range(1, 10):
        game = Scenario("bandit bandit judy").play(0, Nominate(first_nominee)).night({2: check(1)})
        game.moves_of(2)
        said |= {move for move in game.moves_of(1) if isinstance(move, Claim | Report | Accuse)}
    assert said == {Accuse(2, Ground.SLANDER), Claim(Role.JUDY), Report(2, criminal=True)}


def test_officer_checks_nobody_twice():
    game = Scenario("bandit bandit judy").night({2: check(1)}).until(Stage.NIGHT)
    assert {act.target for act in game.choices(2)} <= {0, *range(3, 10)}


def test_bogo_checks_first_and_expels_the_criminal_he_found():
    game = Scenario("bandit bandit bogo").until(Stage.NIGHT)
    assert {act.ability for act in game.choices(2)} == {"check"}
    assert game.night({2: check(1)}).until(Stage.NIGHT).choices(2) == {Act("expel", 1)}


def test_mchorn_expels_only_on_good_grounds():
    assert Scenario("bandit bandit mchorn").until(Stage.NIGHT).choices(2) == {Sleep()}
    game = Scenario("bandit bandit mchorn").play(0, Claim(Role.MCHORN))
    assert game.until(Stage.NIGHT).choices(2) == {Act("expel", 0)}


def test_yax_guards_the_known_officer():
    game = Scenario("bandit bandit judy yax").play(2, Claim(Role.JUDY))
    assert game.until(Stage.NIGHT).choices(3) == {Act("protect", 2)}


def test_bellwether_takes_the_vote_of_her_chief_suspect():
    game = Scenario("bandit bandit judy bellwether").play(1, Claim(Role.BELLWETHER))
    assert game.until(Stage.NIGHT).choices(3) == {Act("lead", 1)}


def test_flash_speaks_up_when_a_comparison_exposes_someone():
    game = Scenario("bandit bandit judy flash").night({0: Pick(5), 3: Act("compare", 1, 5)})
    assert game.moves_of(3)[:3] == [
        Claim(Role.FLASH),
        ReportPair(1, 5, same_team=False),
        Nominate(1),
    ]


def test_den_goes_for_the_known_officer():
    game = Scenario("bandit bandit judy").play(2, Claim(Role.JUDY))
    assert game.until(Stage.NIGHT).choices(0) == {Pick(2)}


def test_mr_big_bars_the_officer_whom_yax_is_sure_to_guard():
    game = Scenario("mr_big bandit judy yax").play(2, Claim(Role.JUDY)).until(Stage.NIGHT)
    pick, bar = game.moves_of(0)
    assert pick.target != 2
    assert bar == Act("bar", 2)


def test_mr_big_does_not_waste_his_bar_on_the_victim():
    game = Scenario("mr_big bandit judy", humans=[1]).until(Stage.NIGHT)
    _, bar = game.moves_of(0)
    pick, new_bar = game.play(1, Pick(bar.target)).moves_of(0)
    assert pick.target == bar.target != new_bar.target


@pytest.mark.parametrize("level", Level)
def test_den_agrees_on_an_outsider(level):
    game = Scenario("bandit bandit mr_big nick judy").until(Stage.NIGHT).settle(level)
    (victim,) = set(game.picks.values())
    assert len(game.picks) == 4
    assert victim > 3


@pytest.mark.parametrize("level", Level)
def test_den_follows_the_earliest_human_pick(level):
    game = (
        Scenario("bandit bandit mr_big nick judy", humans=[0, 1]).until(Stage.NIGHT).settle(level)
    )
    assert game.play(1, Pick(7)).play(0, Pick(8)).settle(level).picks == {0: 8, 1: 7, 2: 7, 3: 7}


def test_den_follows_a_persons_latest_wish_or_pick():
    game = Scenario("bandit bandit judy", humans=[0]).until(Stage.NIGHT)
    assert game.play(0, Wish(7)).settle(Level.HARD).picks == {1: 7}
    assert game.play(0, Wish(8), Pick(6)).choices(1) == {Pick(6)}


def test_den_does_not_follow_a_human_who_names_a_member():
    game = Scenario("bandit bandit mr_big judy", humans=[0]).until(Stage.NIGHT).play(0, Pick(1))
    assert game.settle(Level.HARD).picks[2] > 2


def test_last_criminal_knows_the_other_member_for_nick():
    assert Scenario("bandit nick judy").until(Stage.NIGHT).choices(0) == {Pick(1)}


def test_member_who_keeps_spoiling_the_night_is_taken_for_nick():
    game = Scenario("bandit bandit nick judy", humans=[2]).night({2: Pick(None)})
    assert Pick(2) not in game.until(Stage.NIGHT).choices(0)
    assert game.night({2: Pick(None)}).until(Stage.NIGHT).choices(0) == {Pick(2)}


@pytest.mark.parametrize("suspect", [0, 6])
def test_nick_talks_and_nominates_just_as_a_citizen_would(suspect):
    def second_day(roles):
        game = Scenario(roles).night({0: Pick(5)})
        return game.play(HUMAN, Accuse(suspect)).answered().moves_of(3)

    as_nick = second_day("bandit bandit judy nick citizen")
    assert as_nick == second_day("bandit bandit judy citizen nick")
    assert Nominate(suspect) in as_nick


def test_nick_picks_just_as_a_bandit_would():
    as_nick = Scenario("nick bandit bandit judy").until(Stage.NIGHT)
    as_bandit = Scenario("bandit nick bandit judy").until(Stage.NIGHT)
    assert as_nick.choices(0) == as_bandit.choices(0)


def test_nick_votes_against_the_den():
    game = Scenario("bandit bandit judy nick").play(5, Nominate(0)).play(6, Nominate(7))
    assert game.until(Stage.VOTE).choices(3) == {Vote(0)}
