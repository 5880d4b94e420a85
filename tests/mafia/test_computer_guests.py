"""How computers play the guests, and what they make of games that have them."""

import pytest

from engine.agents import Level
from engine.mafia.moves import (
    Abstain,
    Accuse,
    Act,
    Claim,
    Ground,
    Nominate,
    Pick,
    Report,
    TakeAlong,
    Vote,
)
from engine.mafia.options import HouseRules
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.scenario import HUMAN, Scenario, check


def exposed(roles, officer, target):
    """Returns day 2, after the officer has claimed to be Judy and reported the target."""
    return Scenario(roles).night({}).play(officer, Claim(Role.JUDY), Report(target, True))


def voted_out(game, seat):
    game.play(HUMAN, Nominate(seat)).until(Stage.VOTE).play(HUMAN, Vote(seat))
    return game.until(Stage.PARTING)


def test_the_owl_holds_her_chief_suspect():
    game = exposed("owl bandit bandit judy", officer=3, target=1).until(Stage.NIGHT)
    assert game.choices(0) == {Act("hold", 1)}


def test_the_owl_tells_whom_she_held_on_a_quiet_night():
    game = Scenario("owl bandit").night({0: Act("hold", 1), 1: Pick(5)})
    game.night({0: Act("hold", 2), 1: Pick(5)}).night({0: Act("hold", 1), 1: Pick(6)})
    assert game.moves_of(0)[:2] == [Claim(Role.OWL), Accuse(1, Ground.DETAINED)]


def test_the_owl_clears_whom_she_held_while_the_only_criminal_struck():
    suspicion = Scenario("owl bandit").night({0: Act("hold", 2), 1: Pick(5)}).suspicion(0)
    assert suspicion[2] < suspicion[3] / 10


@pytest.mark.parametrize(("role", "ability"), [("bear", "shield"), ("bat", "watch")])
def test_the_bear_and_the_bat_go_to_the_known_officer(role, ability):
    game = Scenario(f"{role} bandit judy").play(2, Claim(Role.JUDY)).until(Stage.NIGHT)
    assert game.choices(0) == {Act(ability, 2)}


def test_the_bat_names_the_only_visitor_to_a_victim_and_is_believed():
    game = Scenario("bat bandit bandit").night({0: Act("watch", 5), 1: Pick(5)})
    assert game.moves_of(0)[:2] == [Claim(Role.BAT), Accuse(1, Ground.SEEN, cited=5)]
    assert game.suspicion(4)[1] > 0.7


def test_a_person_who_claims_the_bat_is_heeded_more_than_one_who_claims_the_cat():
    def suspicion(role):
        return (
            Scenario("bat cat bandit").night({}).play(HUMAN, Claim(role), Accuse(2)).suspicion(5)[2]
        )

    assert suspicion(Role.BAT) > 1.3 * suspicion(Role.CAT)


def test_the_skunk_takes_his_chief_suspect():
    game = voted_out(exposed("skunk bandit bandit judy", officer=3, target=1), 0)
    assert game.choices(0) == {TakeAlong(1)}


def test_the_skunk_takes_nobody_if_a_guess_could_lose_the_game():
    game = Scenario("skunk bandit bandit bandit").night({1: Pick(8)})
    assert voted_out(game, 0).choices(0) == {TakeAlong()}


def test_under_hidden_roles_a_computer_who_is_no_skunk_ends_the_pause():
    game = Scenario("skunk bandit", house=HouseRules(hidden_roles=True))
    assert voted_out(game, 5).choices(5) == {TakeAlong()}


def test_the_cadet_trusts_the_officer_and_sees_through_an_impostor():
    suspicion = Scenario("cadet judy bandit").play(HUMAN, Claim(Role.JUDY)).suspicion(0)
    assert suspicion[1] == 0 and suspicion[HUMAN] > 0.7


def test_the_cadet_reports_what_an_officer_who_is_out_had_found():
    game = Scenario("cadet judy bandit bandit").night({1: check(2)}).night({2: Pick(1)})
    assert game.moves_of(0)[:2] == [Claim(Role.CADET), Report(2, True)]


def test_the_snake_covers_the_partner_whom_the_town_suspects():
    game = Scenario("snake bandit bandit").night({}).play(HUMAN, Accuse(2)).until(Stage.NIGHT)
    assert Act("cover", 2) in game.moves_of(0)


def test_a_check_that_shows_a_citizen_is_doubted_only_while_the_snake_may_be_in():
    def doubt(criminal):
        return Scenario(f"judy {criminal} bandit").night({0: check(5)}).suspicion(0)[5]

    assert doubt("bandit") == 0 < doubt("snake") < 0.1


def test_the_den_follows_the_crow_to_the_officer_she_has_found():
    game = Scenario("crow bandit judy").night({0: check(2)}).until(Stage.NIGHT)
    game.play(1, Pick(5)).moves_of(0)
    assert game.moves_of(1) == [Pick(2)]


def test_the_tiger_is_unpredictable_but_wastes_no_night_on_an_officer_who_is_sure_to_be_guarded():
    def choices(roles):
        return Scenario(roles).play(2, Claim(Role.JUDY)).until(Stage.NIGHT).choices(0)

    assert {Act("expel", 2)} < choices("tiger bandit judy")
    assert Act("expel", 2) not in choices("tiger bandit judy yax")


def test_the_town_counts_the_tiger_among_its_enemies():
    assert sum(Scenario("tiger bandit peacock").suspicion(5)) == pytest.approx(2)


def test_the_den_turns_on_the_tiger_only_near_the_end():
    game = Scenario("crow bandit tiger").night({0: check(2)}).until(Stage.NIGHT)
    assert Pick(2) not in game.choices(0)
    game.night({0: Pick(3), 2: Act("expel", 4)}).until(Stage.NIGHT)
    assert game.choices(0) == {Pick(2)}


def test_the_den_picks_a_player_who_claims_to_be_the_chameleon():
    game = Scenario("bandit chameleon yax").play(1, Claim(Role.CHAMELEON))
    assert game.play(2, Claim(Role.YAX)).until(Stage.NIGHT).choices(0) == {Pick(1)}


def test_a_claim_to_be_the_chameleon_clears_nobody():
    game = Scenario("bandit chameleon cat").play(1, Claim(Role.CHAMELEON)).play(2, Claim(Role.CAT))
    suspicion = game.suspicion(5)
    assert suspicion[2] < suspicion[1] == pytest.approx(suspicion[6])


def test_the_turned_chameleon_is_not_taken_for_nick():
    game = Scenario("bandit bandit nick chameleon").night({0: Pick(3)})
    game.play(HUMAN, Nominate(1)).until(Stage.VOTE).play(HUMAN, Vote(1))
    assert game.until(Stage.NIGHT).choices(0) == {Pick(2)}


def test_the_holder_of_a_guests_role_challenges_an_impostor():
    game = Scenario("bear bandit").play(HUMAN, Claim(Role.BEAR)).answered()
    game.moves_of(0)
    assert game.state.players[0].claim is Role.BEAR


def test_the_peacock_does_not_vote_for_the_rival_who_could_overtake_him():
    game = Scenario("peacock bandit").play(HUMAN, Nominate(0)).play(0, Nominate(1))
    assert game.until(Stage.VOTE).choices(0) == {Abstain()}


def test_with_a_secret_deck_a_claim_earns_less_trust_and_officers_dispute_each_other():
    def after_claims(secret_deck, *roles):
        game = Scenario("cat judy bandit bandit", secret_deck=secret_deck)
        for seat, role in enumerate(roles):
            game.play(seat, Claim(role))
        return game.suspicion(5)

    assert after_claims(True, Role.CAT)[0] > 2 * after_claims(False, Role.CAT)[0]
    assert after_claims(True, Role.BOGO, Role.JUDY)[0] > 0.4


def test_where_votes_can_change_only_the_last_one_is_weighed_and_a_computer_keeps_its_own():
    def suspicion(*targets):
        game = Scenario("bandit bandit", house=HouseRules(changeable_votes=True))
        game.until(Stage.VOTE).play(HUMAN, *map(Vote, targets))
        assert len(game.moves_of(4)) == 1
        return game.until(Stage.NIGHT).suspicion(5)

    assert suspicion(2, 3) == suspicion(3)


def test_a_turned_chameleon_who_is_voted_out_leaves_the_dealt_criminals_to_find():
    game = Scenario("bandit bandit chameleon").night({0: Pick(2)})
    game.play(HUMAN, Nominate(2)).until(Stage.VOTE).play(HUMAN, Vote(2)).until(Stage.NIGHT)
    suspicion = game.mind(5).public_suspicion
    assert sum(suspicion[seat] for seat in game.state.in_game) == pytest.approx(2, abs=0.05)


def test_a_clean_report_is_trusted_less_while_the_chameleon_may_turn():
    def cleared(roles):
        game = Scenario(roles).night({}).play(0, Claim(Role.JUDY), Report(4, False))
        return game.suspicion(5)[4]

    assert cleared("judy bandit bandit chameleon") > 1.5 * cleared("judy bandit bandit cat")


def test_a_crow_who_has_found_the_tiger_in_a_secret_deck_knows_him_for_a_rival():
    game = Scenario("bandit crow judy tiger", secret_deck=True).night({1: check(3)})
    assert game.mind(1).rivalry(3) == 1


def test_where_the_boss_decides_computers_follow_a_person_who_picks_last():
    game = Scenario("bandit mr_big", humans=(0,), house=HouseRules(boss_decides=True))
    game.until(Stage.NIGHT).settle(Level.HARD)
    target = next(seat for seat in (5, 6) if seat != game.picks[1])
    game.play(0, Pick(target)).settle(Level.HARD)
    assert game.state.stage is Stage.DISCUSSION and target not in game.state.in_game


def test_the_den_follows_the_crow_to_a_protector_whom_she_has_found():
    game = Scenario("bandit crow judy yax").night({1: check(3)}).until(Stage.NIGHT)
    assert game.play(0, Pick(6)).choices(1) == {Pick(3)}


def test_a_clean_check_does_not_turn_the_crow_against_her_partner():
    game = Scenario("bandit crow judy").night({1: check(5)})
    assert game.suspicion(1)[5] == pytest.approx(game.suspicion(1)[0])
