from random import Random

import pytest

from engine.game import Leave, Outcome, Play, Return, Setup, Standing
from engine.pirats.moves import DrawDeck
from tests.pirats.decisions import DECISIONS
from tests.pirats.table import GAME, Table, refused

every_decision = pytest.mark.parametrize("step", DECISIONS)


def away(table, seat=0):
    return GAME.standing(table.state, seat) is Standing.AWAY


def miss_turn(table, excused=False):
    return table.time_out(excused).idle_turn(by_computer=True)


@every_decision
def test_a_turn_has_90_seconds_and_a_smaller_choice_30(step):
    seconds = 90 if step in ("action", "captain's booty") else 30
    assert GAME.phase(DECISIONS[step]().state).seconds == seconds


@every_decision
def test_at_the_deadline_the_computer_makes_the_decision(step):
    table = DECISIONS[step]()
    board = table.board
    assert GAME.phase(table.state).computers == ()
    table.time_out()
    assert (table.board, GAME.phase(table.state).computers) == (board, (0,))
    assert table.play(table.moves()[0], by_computer=True).board != board
    assert not away(table)


@every_decision
def test_if_the_computer_is_late_too_a_plain_move_is_made(step):
    expected = DECISIONS[step]()
    assert DECISIONS[step]().time_out().time_out().board == expected.play(expected.moves()[0]).board


@every_decision
def test_on_leaving_the_computer_takes_over_the_decision(step):
    table = DECISIONS[step]()
    board = table.board
    table.leave("A")
    assert (away(table), GAME.phase(table.state).computers) == (True, (0,))
    assert table.play(table.moves()[0], by_computer=True).board != board


@every_decision
def test_the_owner_takes_the_seat_back_with_the_hand_as_it_stands(step):
    table = DECISIONS[step]()
    hand, moves = table.hand("A"), table.moves()
    table.leave("A").come_back("A")
    assert (table.hand("A"), table.moves(), away(table)) == (hand, moves, False)
    assert GAME.phase(table.state).computers == ()


@every_decision
def test_someone_elses_coming_and_going_does_not_restart_the_decision(step):
    table = DECISIONS[step]()
    phase = GAME.phase(table.state)
    assert GAME.phase(table.leave("B").state) == phase
    assert GAME.phase(table.come_back("B").state) == phase


@every_decision
def test_leaving_and_coming_back_gains_no_time(step):
    table = DECISIONS[step]()
    phase = GAME.phase(table.state)
    assert GAME.phase(table.leave("A").come_back("A").state) == phase
    assert GAME.phase(table.time_out().leave("A").come_back("A").state).computers == (0,)


def test_the_computer_finishes_the_late_players_turn_and_no_more():
    table = Table(A="ffffff").time_out().play(DrawDeck(), by_computer=True)
    assert (table.asked, GAME.phase(table.state).computers) == ("A discard", (0,))
    table.idle_turn(by_computer=True).idle_turn()
    assert (table.asked, GAME.phase(table.state).computers) == ("A action", ())


def test_a_late_player_may_still_beat_the_computer_to_it():
    assert Table(A="f").time_out().go("rat", "fish", 1).ship("fish") == "A:rat . . ."


def test_the_computer_never_moves_for_a_player_who_is_here():
    with refused("not_your_move"):
        Table().play(DrawDeck(), by_computer=True)


def test_after_two_missed_turns_in_a_row_the_computer_plays_the_seat():
    table = miss_turn(Table()).idle_turn()
    assert not away(table)
    assert away(table.time_out())


def test_a_turn_played_in_between_forgives_a_missed_one():
    table = miss_turn(Table()).idle_turn().idle_turn().idle_turn()
    assert not away(table.time_out())


def test_a_missed_smaller_choice_is_not_a_missed_turn():
    table = miss_turn(DECISIONS["discard"]()).idle_turn()
    assert not away(table.time_out())


def test_a_delay_of_the_bots_counts_against_nobody():
    table = Table()
    for _ in range(8):
        miss_turn(table, excused=True)
    assert (away(table, 0), away(table, 1), table.outcome) == (False, False, None)


def test_an_absent_player_must_return_before_moving():
    with refused("away"):
        Table().leave("A").draw()


def test_nobody_leaves_twice_or_returns_without_leaving():
    with refused("away"):
        Table().leave("A").leave("A")
    with refused("not_away"):
        Table().come_back("A")


def test_a_player_who_does_not_return_has_lost_whatever_the_score():
    table = DECISIONS["last sailing"]().leave("A").time_out()
    assert [(result.won, result.score) for result in table.outcome.results] == [
        (False, None),
        (True, 0),
    ]


def test_in_edition_1_three_rounds_with_no_human_move_close_the_game_without_a_result():
    table = Table(edition=1).seat_computer("B").draw().leave("A")
    for _ in range(5):
        table.idle_turn(by_computer=True)
    assert table.outcome is None
    assert table.idle_turn(by_computer=True).outcome == Outcome()


def computers(table):
    return GAME.phase(table.state).computers


@pytest.mark.parametrize(("edition", "playing"), [(1, True), (2, False)])
def test_from_edition_2_nothing_is_played_with_no_person_left(edition, playing):
    state = GAME.apply(GAME.start(Setup(3, 1, (1, 2), edition=edition)).state, Leave(0)).state
    assert bool(GAME.phase(state).computers) is playing
    assert bool(GAME.legal_moves(state, state.board.ask.seat)) is playing


def test_a_computers_move_that_arrives_in_a_pause_is_refused():
    with refused("not_your_move"):
        Table().seat_computer("B").draw().leave("A").play(DrawDeck(), by_computer=True)


def test_whoever_ends_a_pause_gets_the_turn_that_they_missed():
    table = miss_turn(Table().seat_computer("B")).idle_turn(by_computer=True).time_out()
    assert (away(table), computers(table)) == (True, ())
    assert (table.come_back("A").asked, computers(table)) == ("A action", ())


def test_a_pause_that_runs_out_closes_the_game_without_a_result():
    assert Table().leave("A").leave("B").time_out().outcome == Outcome()


@every_decision
def test_booty_and_discards_are_left_to_the_computer_and_taken_back_but_never_an_action(step):
    table = DECISIONS[step]()
    phase, small = GAME.phase(table.state), "action" not in step
    assert computers(table.delegate("A")) == ((0,) if small else ())
    assert GAME.phase(table.delegate("A", on=False).state) == phase


def test_a_sailing_waits_for_nobody_who_delegates_and_nobody_counts_as_late():
    table = Table("fish . B:snail B:toad A:snail").delegate("B").take("fries1")
    table.play(table.moves()[0], by_computer=True)
    assert (table.tokens("B"), table.asked) == ("noodles2 burgers3", "B action")
    assert (computers(table), table.state.attendance.missed) == ((), ())


def test_only_a_person_at_the_table_changes_who_makes_their_small_choices():
    with refused("away"):
        Table().leave("B").delegate("B")
    for table in (Table().seat_computer("B"), Table().delegate("B")):
        with refused("not_now"):
            table.delegate("B")


@pytest.mark.parametrize(("back_on_turn", "idle"), [(8, False), (None, True)])
def test_one_whose_turns_were_mostly_the_computers_is_idle_though_they_came_back(
    back_on_turn, idle
):
    rng = Random(1)

    def play(state):
        phase = GAME.phase(state)
        [seat] = phase.awaited
        move = rng.choice(GAME.legal_moves(state, seat))
        return GAME.apply(state, Play(seat, move, by_computer=bool(phase.computers))).state

    state = GAME.apply(GAME.start(Setup(2, 1, (), {}, GAME.edition)).state, Leave(0)).state
    while state.board.turn != back_on_turn and not GAME.outcome(following := play(state)):
        state = following
    state = GAME.apply(state, Return(0)).state
    while not GAME.outcome(state):
        state = play(state)
    assert [result.idle for result in GAME.outcome(state).results] == [idle, False]
    assert not GAME.forfeits(state)
