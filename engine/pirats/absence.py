"""Players who time out, leave or come back, and when the computer plays for them."""

from engine.game import Play, Refusal, Seat
from engine.pirats.events import Delegated, Log, Returned, TimedOut, WentAway
from engine.pirats.moves import Move, Reason
from engine.pirats.state import Ask, State, with_attendance

DESERTED_ROUNDS = 3


def check_sender(state: State, ask: Ask, play: Play[Move]) -> State:
    """Checks that the sender, person or computer, may play this seat. Marks a person present."""
    attendance = state.attendance
    if play.by_computer:
        if not attendance.computer_decides(ask):
            raise Refusal(Reason.NOT_YOUR_MOVE)
        return count_computer_turn(state, ask)
    if play.seat in attendance.away:
        raise Refusal(Reason.AWAY)
    return _mark_present(state, play.seat) if play.seat in attendance.humans else state


def count_computer_turn(state: State, ask: Ask) -> State:
    """Notes that the computer makes this decision, if it opens the turn of an absent person."""
    seat, attendance = ask.seat, state.attendance
    if seat in attendance.humans and attendance.by_computer(seat) and state.board.opens_turn(ask):
        counts = attendance.computer_turns
        return with_attendance(state, computer_turns=counts | {seat: counts.get(seat, 0) + 1})
    return state


def idle(state: State) -> list[Seat]:
    """Returns the people for whom the computer has played at least half of their turns."""
    rounds = state.board.turn // len(state.board.order)
    return [seat for seat, count in state.attendance.computer_turns.items() if 2 * count >= rounds]


def time_out(state: State, ask: Ask, excused: bool, log: Log) -> State:
    """Hands a person's decision, and the rest of their decisions this turn, to the computer.

    A player who misses two turns in a row is marked as away. An excused timeout is not a miss.
    """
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
    present = _mark_present(state, seat)
    if state.attendance.paused:
        return present
    # If their time ran out in this turn, the computer still finishes the turn.
    return with_attendance(present, covered=state.attendance.covered)


def delegate(state: State, seat: Seat, on: bool, log: Log) -> State:
    if seat in state.attendance.away:
        raise Refusal(Reason.AWAY)
    if seat not in state.attendance.humans or on == (seat in state.attendance.delegating):
        raise Refusal(Reason.NOT_NOW)
    log.tell(Delegated(seat, on))
    others = _without(state.attendance.delegating, seat)
    return with_attendance(state, delegating=(*others, seat) if on else others)


def deserted(state: State) -> bool:
    """Whether no person has moved for `DESERTED_ROUNDS`.

    This ends only edition 1 games, in which the computers play on. Later editions pause instead.
    """
    attendance = state.attendance
    idle = state.board.turn - attendance.seen >= DESERTED_ROUNDS * len(state.board.order)
    return idle and bool(attendance.humans) and not attendance.waits


def _mark_present(state: State, seat: Seat) -> State:
    was = state.attendance
    return with_attendance(
        state,
        away=_without(was.away, seat),
        missed=_without(was.missed, seat),
        covered=_without(was.covered, seat),
        seen=state.board.turn,
    )


def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
