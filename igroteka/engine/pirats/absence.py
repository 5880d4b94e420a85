"""Players who are late, leave or come back, and the computer that stands in for them."""

from igroteka.engine.game import Play, Refusal, Seat
from igroteka.engine.pirats.events import Log, Returned, TimedOut, WentAway
from igroteka.engine.pirats.moves import Move, Reason
from igroteka.engine.pirats.state import Ask, State, with_attendance

DESERTED_ROUNDS = 3


def admit(state: State, play: Play[Move]) -> State:
    """Check that the seat is this mover's to play, and note that a human was here."""
    attendance = state.attendance
    if play.by_computer:
        if not attendance.by_computer(play.seat):
            raise Refusal(Reason.NOT_YOUR_MOVE)
        return state
    if play.seat in attendance.away:
        raise Refusal(Reason.AWAY)
    return _present(state, play.seat) if play.seat in attendance.humans else state


def time_out(state: State, ask: Ask, excused: bool, log: Log) -> State:
    """Hand a human's decision, and any more of theirs this turn, to the computer."""
    seat, attendance = ask.seat, state.attendance
    log.tell(TimedOut(seat))
    state = with_attendance(state, covered=(*attendance.covered, seat))
    if excused:
        return with_attendance(state, seen=state.board.turn)
    if not state.board.opens_turn(ask):
        return state
    if seat in attendance.missed:
        return leave(state, seat, log)
    return with_attendance(state, missed=(*attendance.missed, seat))


def leave(state: State, seat: Seat, log: Log) -> State:
    if seat in state.attendance.away:
        raise Refusal(Reason.AWAY)
    log.tell(WentAway(seat))
    return with_attendance(state, away=(*state.attendance.away, seat))


def come_back(state: State, seat: Seat, log: Log) -> State:
    if seat not in state.attendance.away:
        raise Refusal(Reason.NOT_AWAY)
    log.tell(Returned(seat))
    # A turn whose time has run out stays the computer's.
    return with_attendance(_present(state, seat), covered=state.attendance.covered)


def deserted(state: State) -> bool:
    idle_turns = state.board.turn - state.attendance.seen
    return bool(state.attendance.humans) and idle_turns >= DESERTED_ROUNDS * len(state.board.order)


def _present(state: State, seat: Seat) -> State:
    def others(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(other for other in seats if other != seat)

    was = state.attendance
    return with_attendance(
        state,
        away=others(was.away),
        missed=others(was.missed),
        covered=others(was.covered),
        seen=state.board.turn,
    )
