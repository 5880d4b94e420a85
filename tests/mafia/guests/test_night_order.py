"""The order of a night with guests, and what everyone sees of it."""

from engine.game import PUBLIC, visible
from engine.mafia.events import Deed
from engine.mafia.moves import Act, Sleep
from engine.mafia.roles import Role
from engine.mafia.state import Stage
from tests.mafia.town import day_with, night_with

ORDER = ["owl", "snake", "yax", "bear", None, "tiger", "judy"]
ORDER += ["flash", "crow", "mr_big", "bellwether", "bat"]
EVERYONE = " ".join(sorted(filter(None, ORDER))) + " cadet cat chameleon peacock skunk"


def turns(t):
    """Has everyone use their ability on Ann, or else on whomever they may."""
    for player in t.everyone:
        if acts := [move for move in player.moves if isinstance(move, Act)]:
            player.plays(next((act for act in acts if t.ann in act.targets), acts[0]))
    t.dawn()
    return [None if deed.actor is None else t.names[deed.actor] for deed in t.state.deeds]


def test_the_turns_come_in_this_order():
    assert turns(night_with(EVERYONE)) == ORDER


def test_the_cadet_takes_the_officers_place_in_it():
    t = day_with(EVERYONE)
    t.votes_out(t.judy)
    assert turns(t) == ["cadet" if name == "judy" else name for name in ORDER]


def test_the_den_can_stop_the_tiger():
    t = night_with("tiger bandit")
    t.bandit.picks(t.tiger)
    t.tiger.expels(t.bandit)
    t.dawn()
    assert t.gone == [t.tiger]


def test_the_dens_second_pick_can_stop_the_tiger():
    t = night_with("tiger bandit bandit2 nick")
    t.tiger.expels(t.ann)
    t.den_picks(t.nick)
    t.deadline()
    t.den_picks(t.tiger)
    assert t.gone == [t.tiger, t.nick]


def test_the_tiger_can_stop_the_officer():
    t = night_with("tiger mchorn")
    t.tiger.expels(t.mchorn)
    t.mchorn.expels(t.tiger)
    t.dawn()
    assert t.gone == [t.mchorn]


def test_the_tiger_cannot_undo_the_dens_earlier_turn():
    t = night_with("tiger bandit")
    t.bandit.picks(t.ann)
    t.tiger.expels(t.bandit)
    t.dawn()
    assert t.gone == [t.bandit, t.ann]


def test_everyone_gets_a_prompt_and_the_night_waits_for_the_last_answer():
    t = night_with(EVERYONE)
    assert t.phase.awaited == t.view.in_game and t.phase.discreet
    t.den_picks(None)
    for player in t.everyone:
        assert t.stage is Stage.NIGHT and Sleep() in player.moves
        player.sleeps()
    assert t.stage is Stage.DISCUSSION


def test_nothing_public_shows_who_acted():
    t = night_with(EVERYONE)
    before = t.view, t.phase.id, t.phase.seconds
    for player in t.everyone:
        player.plays(player.moves[-1])
        assert not visible(t.step.events, PUBLIC)
        assert (t.view, t.phase.id, t.phase.seconds) == before


def test_a_deck_with_no_den_has_no_turn_for_one():
    t = night_with("tiger judy")
    for player in t.everyone:
        player.sleeps()
    assert t.stage is Stage.DISCUSSION
    assert not [told for told in t.history if isinstance(told.event, Deed)]


def test_a_deck_with_no_officer_is_played_to_its_end():
    t = night_with("bandit", citizens=4)
    assert t.view.pool == (Role.CITIZEN, Role.BANDIT)
    t.bandit.picks(t.ann)
    t.dawn()
    t.votes_out(t.bandit)
    assert t.view.ending == "town"


def test_nick_left_alone_in_the_den_expels_nobody():
    t = day_with("tiger nick bandit bandit2")
    t.bandit.leaves()
    t.votes_out(t.bandit2)
    t.nick.picks(t.tiger)
    t.dawn()
    assert t.gone == [t.bandit, t.bandit2]
