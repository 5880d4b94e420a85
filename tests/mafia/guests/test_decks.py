"""A deck of one's own, a table that is too small for its deck, and the secret deck."""

from collections import Counter

import pytest

from engine.game import PUBLIC, Refusal, Setup, Stop
from engine.mafia import decks
from engine.mafia.decks import own
from engine.mafia.decks.own import Flaw
from engine.mafia.roles import OFFICERS, Role
from tests.mafia.town import GAME


def start(players, deck, edition=GAME.edition, **options):
    return GAME.start(Setup(players, 1, (), {"deck": deck, **options}, edition))


def dealt(*args, **options):
    return Counter(player.role for player in start(*args, **options).state.players)


def flaw(deck):
    with pytest.raises(Refusal) as refusal:
        own.read(deck)
    return refusal.value.reason, refusal.value.facts


def test_the_default_deck_holds_only_printed_roles():
    assert all(role.is_printed for role in dealt(24, "box"))
    assert start(24, "box") == GAME.start(Setup(24, 1, edition=GAME.edition))


def test_an_own_deck_is_dealt_whole_with_citizens_in_the_other_seats():
    expected = {"owl": 1, "tiger": 1, "bandit": 2, "citizen": 4}
    assert dealt(8, "bandit,tiger,owl,bandit") == expected


@pytest.mark.parametrize("role", Role, ids=str)
def test_an_own_deck_may_hold_any_role(role):
    officer = [] if role in OFFICERS else [Role.JUDY]
    assert role in dealt(9, own.written([role, *officer, Role.BANDIT, Role.BANDIT]))


def test_the_order_in_which_it_is_written_does_not_change_the_deal():
    assert start(7, "owl,bandit,judy") == start(7, "judy,owl,bandit")


def test_the_boxs_options_do_not_shape_it():
    options = {"officer": "bogo", "yax": "always", "criminals": "more"}
    assert dealt(7, "judy,bandit", **options) == dealt(7, "judy,bandit")


def test_only_citizens_and_bandits_repeat():
    assert len(own.read("citizen,citizen,bandit,bandit")) == 4
    for role in ("owl", "judy", "snake", "tiger"):
        assert flaw(f"bandit,{role},{role}") == (Flaw.REPEATED, {"role": role})


def test_it_has_at_most_one_officer():
    assert flaw("bandit,bogo,judy") == (Flaw.TWO_OFFICERS, {"role": "judy", "other": "bogo"})


def test_it_needs_an_enemy_for_the_town_and_the_tiger_is_one():
    assert flaw("judy,peacock") == (Flaw.NO_ENEMY, {})
    assert own.read("tiger") == (Role.TIGER,)


def test_no_side_may_have_won_at_the_deal():
    twelve = ",".join(["bandit"] * 12)
    assert flaw(twelve) == (Flaw.WON_AT_THE_DEAL, {"side": "criminals", "most": 24})


@pytest.mark.parametrize(
    ("deck", "fewest"),
    [("bandit", 5), ("bandit,bandit,snake", 7), ("judy,owl,bat,cat,bear,bandit", 6)],
)
def test_it_serves_tables_with_a_seat_for_each_role_at_which_no_side_has_won(deck, fewest):
    assert decks.sizes({"deck": deck}) == range(fewest, 25)


def test_the_cadet_is_refused_without_an_officer():
    assert flaw("cadet,bandit") == (Flaw.NEEDS_OFFICER, {"role": "cadet"})


def test_nick_is_refused_without_two_criminals_and_the_chameleon_does_not_count():
    expected = (Flaw.NEEDS_CRIMINALS, {"role": "nick", "count": 2})
    assert flaw("nick,bandit") == flaw("nick,bandit,chameleon,tiger") == expected
    assert Role.NICK in own.read("nick,snake,crow")


def test_the_chameleon_is_refused_without_a_criminal():
    assert flaw("chameleon,tiger") == (Flaw.NEEDS_CRIMINALS, {"role": "chameleon", "count": 1})


def test_an_unknown_role_and_too_many_roles_are_refused():
    assert flaw("bandit,wolf") == (Flaw.UNKNOWN_ROLE, {"word": "wolf"})
    assert flaw("bandit" + ",citizen" * 24) == (Flaw.TOO_MANY, {"count": 25, "most": 24})


@pytest.mark.parametrize("deck", ["city", "chaos", "bandit,bandit,snake"])
def test_a_table_that_is_too_small_for_its_deck_plays_the_box_openly(deck):
    assert start(5, deck) == start(5, "box")


def test_a_stored_deck_that_cannot_be_played_counts_as_the_box():
    assert start(9, "cadet,bandit") == start(9, "") == start(9, "box")


@pytest.mark.parametrize("edition", [1, 2, 3])
def test_an_earlier_edition_has_no_other_deck_and_none_of_the_new_house_rules(edition):
    rules = dict.fromkeys(("night_first", "boss_decides", "changeable_votes", "see_all"), "on")
    for deck in ("chaos", "tiger"):
        assert start(9, deck, edition, **rules) == start(9, "box", edition)


def test_the_chaos_decks_list_is_secret_until_the_end_and_its_pool_is_every_role():
    step = start(12, "chaos")
    assert step.events[0].event.deck == ()
    for viewer in (PUBLIC, *range(12)):
        view = GAME.view(step.state, viewer)
        assert view.deck == () and [*view.pool] == decks.all_roles(GAME.edition)
    assert len(GAME.view(GAME.apply(step.state, Stop()).state, PUBLIC).deck) == 12


def test_citizens_that_a_deck_names_do_not_raise_its_smallest_table():
    options = {"deck": "judy,bandit,bandit" + ",citizen" * 7}
    assert decks.played(9, options) == decks.OWN
    assert decks.plan(9, options).certain.count(Role.CITIZEN) == 6
