"""Idle players, who are warned and then put out, and abandoned games, in which nobody moves."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import elimination
from engine.mafia.events import StepBuilder, Warned
from engine.mafia.role_parts import Exit
from engine.mafia.state import AT_NIGHT, Stage, State

ROUNDS_TO_ABANDON = 2
_AFTER_VOTE = (*AT_NIGHT, Stage.EVENING_WORDS)


def note_move(state: State, seat: Seat) -> State:
    """Records that a player has moved.

    Any person's move keeps the game from being abandoned. Only a move by day keeps that person from
    being idle, because moves at night are secret.
    """
    if state.players[seat].computer or state.players[seat].out:
        return state
    if state.last_tap != state.day:  # a copy would lose the state's cached properties
        state = replace(state, last_tap=state.day)
    return note_presence(state, seat)


def inactive(state: State) -> tuple[Seat, ...]:
    """Returns the people who have done nothing yet today, or nobody once the day's vote is over."""
    if state.stage in _AFTER_VOTE:
        return ()
    active = state.today.active
    return tuple([seat for seat in state.humans if seat not in active])


def note_presence(state: State, seat: Seat) -> State:
    """Marks a person as active today. Unlike a move, this does not delay abandoning the game."""
    if state.stage in _AFTER_VOTE or seat in state.today.active or seat not in state.humans:
        return state
    if state.players[seat].warned or state.players[seat].absent:
        state = state.with_player(seat, warned=False, absent=False)
    return state.with_today(active=(*state.today.active, seat))


def excuse_everyone(state: State) -> State:
    """Makes sure that nobody counts as idle today, and that the game is not abandoned."""
    excused = (*state.in_game, *state.today.expelled)
    return replace(state, last_tap=state.day).with_today(excused=excused)


def note_absent(state: State) -> State:
    """At the end of the first day, marks the people who did nothing, even if they are now out."""
    today = state.today
    if state.house.day_number(state.day) != 1:
        return state
    for seat in (*state.in_game, *today.expelled):
        if not (state.players[seat].computer or seat in today.active or seat in today.excused):
            state = state.with_player(seat, absent=True)
    return state


def warn_or_remove_idle(state: State, step: StepBuilder) -> State:
    """Warns those who did nothing all day, and puts out those who had already been warned."""
    today = state.today
    idle = [seat for seat in state.humans if seat not in (*today.active, *today.excused)]
    due = [seat for seat in idle if state.players[seat].warned]
    if len(due) == len(state.humans):
        due = []  # if all are idle, the game is abandoned instead, and nobody loses
    for seat in due:
        state = elimination.put_out(state, step, seat, Exit.IDLE)
    state = elimination.lift_arrests(state, step)

    if warned := tuple(seat for seat in idle if seat not in due):
        step.announce(Warned(warned))
    for seat in warned:
        state = state.with_player(seat, warned=True)
    return state


def is_abandoned(state: State) -> bool:
    """Whether no person has moved for `ROUNDS_TO_ABANDON` full rounds. Call it at dawn."""
    return bool(state.humans) and state.day - 1 - state.last_tap >= ROUNDS_TO_ABANDON
