"""The deck and the start of a game."""

from itertools import product
from random import Random

import pytest

from engine.game import Setup
from engine.mafia import decks
from engine.mafia.decks import chaos
from engine.mafia.decks.box_table import DECKS
from engine.mafia.events import Dealt, Opened
from engine.mafia.role_parts import Slot
from engine.mafia.roles import OFFICERS, Role, in_slot
from tests.mafia.town import GAME, day_with

SIZES = range(5, 17)


def dealt(players, seed=0, **options):
    """Deals by the first edition, whose deck table never changes."""
    return decks.deal(players, options, Random(seed), edition=1)


def count(roles, *kinds):
    return sum(role in kinds for role in roles)


@pytest.mark.parametrize(
    ("kinds", "row"),
    [
        ([Role.CITIZEN], "3 4 4 4 5 4 6 6 6 7 7 7"),
        (OFFICERS, "1 1 1 1 1 1 1 1 1 1 1 1"),
        (in_slot(Slot.CELEBRITY), "0 0 0 1 1 2 1 2 2 2 3 4"),
        ([Role.BANDIT], "1 1 2 2 2 2 2 2 3 3 3 3"),
        ([Role.MR_BIG], "0 0 0 0 0 1 1 1 1 1 1 1"),
    ],
)
def test_the_deck_follows_the_table(kinds, row):
    assert " ".join(str(count(dealt(players), *kinds)) for players in SIZES) == row


def test_officer_and_celebrities_are_drawn_at_random():
    assert {role for seed in range(40) for role in dealt(10, seed)} == {*decks.box.ROLES}


def test_a_table_of_six_can_agree_on_flash_and_yax_in_place_of_citizens():
    roles = dealt(6, officer="bogo", flash="always", yax="always")
    assert sorted(roles) == ["bandit", "bogo", "citizen", "citizen", "flash", "yax"]


def test_mr_big_by_agreement_takes_a_bandits_place():
    assert count(dealt(7, mr_big="always"), Role.MR_BIG, Role.BANDIT) == 2
    assert Role.MR_BIG in dealt(7, mr_big="always")
    assert count(dealt(10, mr_big="never"), Role.BANDIT) == 3


def test_a_celebrity_left_out_is_never_dealt():
    roles = dealt(16, nick="never")
    assert Role.NICK not in roles
    assert count(roles, Role.CITIZEN) == 8


def test_nick_is_dealt_only_with_two_criminals():
    assert Role.NICK not in dealt(6, nick="always")
    assert Role.NICK in dealt(7, nick="always")


def test_an_unknown_option_or_value_is_ignored():
    assert dealt(9, officer="gazelle", weather="rain") == dealt(9)


@pytest.mark.parametrize("players", range(5, 25))
def test_todays_deck_seats_everyone_and_outgrows_the_box_only_in_citizens_and_bandits(players):
    shape, roles = DECKS[max(DECKS)][players], decks.deal(players, {}, Random(0))
    slots = Slot.CELEBRITY, Slot.BANDIT, Slot.BOSS
    assert tuple(count(roles, *in_slot(slot)) for slot in slots) == shape[:3]
    assert len(roles) == players and shape.bosses <= 1
    assert players > 16 or (count(roles, Role.CITIZEN) <= 7 and shape.bandits <= 3)


@pytest.mark.parametrize("players", range(5, 25))
@pytest.mark.parametrize("criminals", ["fewer", "usual", "more"])
def test_the_box_has_mr_big_among_any_two_criminals(players, criminals):
    roles = decks.deal(players, {"criminals": criminals}, Random(0))
    assert Role.MR_BIG in roles or count(roles, Role.BANDIT) == 1
    assert criminals == "more" or count(roles, Role.CITIZEN) >= 2


def draws(name, players, seeds=30):
    return [decks.deal(players, {"deck": name}, Random(seed)) for seed in range(seeds)]


@pytest.mark.parametrize("players", range(5, 25))
def test_classic_has_a_commissioner_a_doctor_and_a_don_and_no_other_special_role(players):
    [roles] = draws("classic", players, seeds=1)
    assert sorted(role for role in roles if not role.repeats) == ["judy", "mr_big", "yax"]
    assert len(roles) == players


@pytest.mark.parametrize("name", ["city", "chaos"])
@pytest.mark.parametrize("players", range(7, 25))
def test_every_draw_seats_the_table_and_would_pass_as_a_deck_of_ones_own(name, players):
    for roles in draws(name, players):
        decks.own.check(roles)
        assert len(roles) == players and players in decks.own.sizes(roles)


def test_the_city_has_a_loner_from_nine_players_and_draws_on_every_guest_at_24():
    loners = in_slot(Slot.LONER)
    assert all(count(draws("city", n, 1)[0], *loners) >= (n >= 9) for n in range(7, 25))
    guests = {role for role in Role if not role.is_printed}
    assert {role for roles in draws("city", 24) for role in roles} >= guests


@pytest.mark.parametrize("players", range(7, 25))
def test_no_chaos_draw_is_lost_by_the_first_dawn_to_one_wrong_vote(players):
    """Plays the worst case: each way of losing a player takes one who is no criminal."""
    for roles in draws("chaos", players):
        gang = [role for role in roles if role.side.name == "criminals"]
        others = len(roles) - len(gang) - 2  # the vote and the den
        others -= count(roles, Role.TIGER, Role.SKUNK, Role.NICK, Role.BOGO)
        turned = Role.CHAMELEON in roles
        assert others > len(gang) + turned, roles


def test_chaos_rejects_a_draw_that_one_wrong_vote_could_lose():
    roles = [Role.JUDY, Role.BANDIT, Role.BANDIT, *[Role.CITIZEN] * 3]
    assert chaos.survives_a_wrong_vote([*roles, Role.CAT])
    assert not chaos.survives_a_wrong_vote([*roles, Role.SKUNK])


def test_chaos_draws_on_every_role():
    assert {role for roles in draws("chaos", 16, seeds=200) for role in roles} == {*Role}


def test_one_criminal_more_or_fewer_but_never_none():
    gangs = [
        count(dealt(10, criminals=c), *in_slot(Slot.BANDIT, Slot.BOSS))
        for c in ("fewer", "usual", "more")
    ]
    assert gangs == [2, 3, 4]
    assert count(dealt(5, criminals="fewer"), *in_slot(Slot.BANDIT, Slot.BOSS)) == 1
    assert Role.NICK not in dealt(7, criminals="fewer", nick="always")


@pytest.mark.parametrize("players", range(5, 25))
def test_no_agreement_deals_a_game_already_won(players):
    optional = [role for role in in_slot(Slot.CELEBRITY, Slot.BOSS) if role.is_printed]
    keys = ["criminals", *optional]
    rng = Random(players)
    for values in product(*(GAME.options[key] for key in keys)):
        roles = decks.deal(players, dict(zip(keys, values, strict=True)), rng)
        assert len(roles) == players
        assert 0 < count(roles, *in_slot(Slot.BANDIT, Slot.BOSS)) < players / 2
        assert count(roles, *OFFICERS) == 1
        assert all(roles.count(role) <= 1 for role in optional)


def test_the_game_opens_with_a_day():
    assert GAME.phase(GAME.start(Setup(8, 1)).state).timer == "discussion"


def test_the_opening_lists_the_deck_in_an_order_that_tells_no_seat():
    t = day_with("bandit yax judy", citizens=2)
    assert t.heard(Opened)[0].deck == ("citizen", "citizen", "judy", "yax", "bandit")


def test_each_player_learns_only_their_own_role():
    t = day_with("judy bandit")
    assert t.judy.heard(Dealt) == [Dealt(t.judy, Role.JUDY)]
    assert not t.heard(Dealt)


def test_the_den_learns_who_is_in_it_nick_included_but_no_roles():
    t = day_with("nick bandit mr_big judy")
    for member in (t.nick, t.bandit, t.mr_big):
        assert member.view.me.den == (t.nick, t.bandit, t.mr_big)
        assert not any(resident.role for resident in member.view.residents)
    assert not t.judy.view.me.den
