"""The Bat, and what counts as a visit."""

from engine.mafia.events import Learned
from engine.mafia.refusals import Reason
from tests.mafia.town import night_with, refused


def seen(t):
    t.dawn()
    return [*t.bat.findings[-1].about]


def test_she_alone_learns_who_came_in_seat_order_and_not_why():
    t = night_with("bat bellwether judy bandit owl")
    t.bat.watches(t.ann)
    t.owl.holds(t.ann)
    t.bandit.picks(t.ann)
    t.judy.checks(t.bob)
    t.bellwether.leads(t.ann)
    t.dawn()
    came = (t.bellwether, t.bandit, t.owl)
    assert t.bat.heard(Learned) == [Learned(t.bat, "visitors", came, subject=t.ann, night=1)]
    assert not t.heard(Learned) and not t.bandit.heard(Learned)


def test_she_watches_another_player_and_is_told_if_nobody_came():
    t = night_with("bat bandit")
    with refused(Reason.YOURSELF):
        t.bat.watches(t.bat)
    t.bat.watches(t.ann)
    assert seen(t) == []


def test_an_attempt_that_a_guard_stopped_is_a_visit():
    t = night_with("bat yax bandit tiger")
    t.bat.watches(t.ann)
    t.yax.protects(t.ann)
    t.bandit.picks(t.ann)
    t.tiger.expels(t.ann)
    assert seen(t) == [t.yax, t.bandit, t.tiger]


def test_the_attempt_that_the_bear_takes_is_no_visit_to_him():
    t = night_with("bat bear bandit")
    t.bat.watches(t.bear)
    t.bear.shields(t.ann)
    t.bandit.picks(t.ann)
    assert seen(t) == [] and t.gone == [t.bear]


def test_a_choice_that_was_held_or_lost_its_turn_is_no_visit():
    t = night_with("bat owl yax judy bandit")
    t.bat.watches(t.ann)
    t.owl.holds(t.yax)
    t.yax.protects(t.ann)
    t.bandit.picks(t.judy)
    t.judy.checks(t.ann)
    assert seen(t) == []


def test_flash_visits_both_of_his_players():
    for watched in ("ann", "bob"):
        t = night_with("bat flash bandit")
        t.bat.watches(getattr(t, watched))
        t.flash.compares(t.ann, t.bob)
        assert seen(t) == [t.flash]


def test_choosing_oneself_is_no_visit():
    t = night_with("bat snake")
    t.bat.watches(t.snake)
    t.snake.covers(t.snake)
    assert seen(t) == []


def dens_visitors(seed, held=False):
    t = night_with("bandit bandit2 bandit3 nick bat owl", seed=seed)
    t.bat.watches(t.ann)
    if held:
        t.owl.holds(t.bandit)
    for member in (t.nick, t.bandit, t.bandit2):
        member.picks(t.ann)
    return tuple(t.names[seat] for seat in seen(t))


def test_the_den_makes_one_visit_by_a_real_criminal_who_picked_and_the_seed_draws_which():
    draws = [dens_visitors(seed) for seed in range(12)]
    assert set(draws) == {("bandit",), ("bandit2",)}
    assert draws == [dens_visitors(seed) for seed in range(12)]


def test_a_held_criminal_is_never_the_dens_visitor():
    assert {dens_visitors(seed, held=True) for seed in range(12)} == {("bandit2",)}


def test_a_den_that_disagrees_visits_nobody():
    t = night_with("bat bandit bandit2")
    t.bat.watches(t.ann)
    t.bandit.picks(t.ann)
    t.bandit2.picks(t.bob)
    assert seen(t) == []


def test_the_dens_pick_of_nick_and_its_second_pick_are_both_visits():
    for watched in ("nick", "ann"):
        t = night_with("bat bandit bandit2 nick")
        t.bat.watches(getattr(t, watched))
        t.den_picks(t.nick)
        t.deadline()
        t.den_picks(t.ann)
        assert seen(t) in ([t.bandit], [t.bandit2])


def test_a_bat_who_is_expelled_that_night_learns_nothing():
    t = night_with("bat bandit")
    t.bat.watches(t.ann)
    t.bandit.picks(t.bat)
    t.dawn()
    assert not t.bat.findings
