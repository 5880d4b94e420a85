"""Players who do nothing, and tables where nobody does."""

from msgspec.structs import replace

from igroteka.engine.game import Seat
from igroteka.engine.mafia import exits
from igroteka.engine.mafia.events import Exit, News, Warned
from igroteka.engine.mafia.state import DARK, State

ROUNDS_TO_ABANDON = 2


def note_move(state: State, seat: Seat) -> State:
    """Only moves by day count against idleness: those at night are nobody's business."""
    if state.players[seat].computer or state.players[seat].out:
        return state
    state = replace(state, last_tap=state.day)
    if state.stage in DARK or seat in state.today.active:
        return state
    return state.with_player(seat, warned=False).with_today(active=(*state.today.active, seat))


def excuse_everyone(state: State) -> State:
    return replace(state, last_tap=state.day).with_today(excused=state.in_game)


def judge_day(state: State, news: News) -> State:
    """Warn those who did nothing all day, and put out those who had been warned."""
    today = state.today
    idle = [seat for seat in state.humans if seat not in (*today.active, *today.excused)]
    due = [seat for seat in idle if state.players[seat].warned]
    if len(due) == len(state.humans):
        due = []  # an empty table is abandoned, which costs nobody a loss
    for seat in due:
        state = exits.put_out(state, news, seat, Exit.IDLE)
    state = exits.lift_arrests(state, news)

    if warned := tuple(seat for seat in idle if seat not in due):
        news.announce(Warned(warned))
    for seat in warned:
        state = state.with_player(seat, warned=True)
    return state


def is_abandoned(state: State) -> bool:
    """Asked at dawn."""
    return bool(state.humans) and state.day - 1 - state.last_tap >= ROUNDS_TO_ABANDON
