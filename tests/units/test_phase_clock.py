from bot.tables.model.phase_clock import (
    FAIR_TIME,
    MAX_POSTPONEMENT,
    PhaseClock,
    PromptDelivery,
    ReminderTime,
)
from bot.tables.model.timeline import Timeline

DAY = PhaseClock("d1", began=0, deadline=100, seconds=100, hold_limit=130)


def make_up(clock, shown, now, failed=False):
    return clock.postponed_for(PromptDelivery(shown, failed), now, Timeline())


def test_a_prompt_shown_in_good_time_moves_nothing():
    assert make_up(DAY, shown=5, now=100) == DAY


def test_a_late_prompt_puts_the_deadline_back_and_excuses_everyone():
    clock = make_up(DAY, shown=95, now=100)
    assert (clock.deadline, clock.excused) == (95 + FAIR_TIME, True)


def test_a_short_delay_is_made_up_without_a_new_deadline_on_show():
    clock = make_up(DAY, shown=73, now=100)
    assert (clock.deadline, clock.ends, clock.excused) == (100, 103, False)


def test_a_deadline_is_not_put_back_for_ever():
    clock = DAY
    while (later := make_up(clock, clock.ends, clock.ends, failed=True)).ends > clock.ends:
        clock = later
    assert clock.ends == 100 + MAX_POSTPONEMENT


def test_holds_stop_at_their_limit():
    held = DAY.hold(90, 20, Timeline())
    assert held.deadline == 110
    assert held.hold(100, 400, Timeline()).deadline == 130


def test_only_the_awaited_player_calls_off_an_early_reminder():
    turn = PhaseClock("t1", 0, 100, 100, reminder=ReminderTime(before=15, seat=2, by=20))
    assert (turn.reminds, turn.seen_by(1).reminds, turn.seen_by(2).reminds) == (20, 20, 85)
