"""Players who do nothing, and tables where nobody does."""

from msgspec.structs import replace

from engine.game import Seat
from engine.mafia import exits
from engine.mafia.events import News, Warned
from engine.mafia.role_parts import Exit
from engine.mafia.state import DARK, Stage, State

ROUNDS_TO_ABANDON = 2


def note_move(state: State, seat: Seat) -> State:
    """Only moves by day count against idleness: those at night are nobody's business."""
    if state.players[seat].computer or state.players[seat].out:
        return state
    return note_presence(replace(state, last_tap=state.day), seat)


def unheard(state: State) -> tuple[Seat, ...]:
    """The people who have done nothing yet today, while that can still be put right."""
    if state.stage in (*DARK, Stage.EVENING_WORDS):
        return ()
    return tuple([seat for seat in state.humans if seat not in state.today.active])


def note_presence(state: State, seat: Seat) -> State:
    """Talk alone keeps a player in the game, but not a table open: that takes a move."""
    if seat not in unheard(state):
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
